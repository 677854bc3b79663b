"""The marking page's addresses, and what each does."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

from flask import Flask, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException

from objectdraw.checking.errors import CourseError
from objectdraw.checking.pages.feedback import SCRIPTS
from objectdraw.checking.pages.rendering import asset
from objectdraw.checking.results import printable
from objectdraw.course.classroom.adjustments import Adjustment
from objectdraw.course.classroom.attempt import code_hash
from objectdraw.course.classroom.spreadsheet import Unavailable
from objectdraw.course.marking_page import views
from objectdraw.course.marking_page.edits import Conflict, Edits
from objectdraw.course.marking_page.launcher import Launcher
from objectdraw.course.marking_page.overview import Overview, key_of
from objectdraw.course.marking_page.publisher import Publisher
from objectdraw.course.marking_page.views import View

_PAGE = Path(__file__).with_name("page")
_OUR_SCRIPTS = ("common", "saving", "roster", "editor", "panel", "work", "keys", "main")
_LONGEST_TEXT = 10_000
_LARGEST_NUMBER = 1e6


def create_app(overview: Overview, publisher: Publisher, launcher: Launcher) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_PAGE)
    app.config["MAX_CONTENT_LENGTH"] = 1024 * 1024
    app.register_error_handler(CourseError, _explain)
    app.register_error_handler(OSError, _explain)
    app.register_error_handler(HTTPException, _explain)
    app.get("/")(_page)
    app.get("/page.css")(_styles)
    app.get("/page.js")(_scripts)
    api = _Api(overview, publisher, launcher)
    routes: dict[tuple[str, str], Callable[..., View]] = {
        ("GET", "/class"): api.news,
        ("GET", "/students/<key>"): api.student,
        ("POST", "/students/<key>/mark"): api.mark,
        ("POST", "/students/<key>/adjust"): api.adjust,
        ("POST", "/students/<key>/confirm"): api.confirm,
        ("POST", "/students/<key>/run"): api.run,
        ("POST", "/stop"): api.stop,
        ("POST", "/undone"): api.settle_undone,
    }
    for (method, path), view in routes.items():
        app.add_url_rule(path, view_func=_one_at_a_time(view, overview), methods=[method])
    return app


def _page() -> str:
    return render_template("index.html", token=request.args["token"])


def _styles() -> Response:
    ours = (_PAGE / "marking.css").read_text("utf-8")
    return Response(f"{asset('page.css')}\n{ours}", mimetype="text/css")


def _scripts() -> Response:
    ours = [(_PAGE / f"{name}.js").read_text("utf-8") for name in _OUR_SCRIPTS]
    return Response("\n".join([asset(*SCRIPTS), *ours]), mimetype="text/javascript")


def _explain(error: Exception) -> tuple[View, int]:
    """The page tries again after a 503, and asks the marker what to do after a 409."""
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 400
    if isinstance(error, OSError):
        return {"error": f"{error.filename or 'A file'} cannot be used: {error.strerror}."}, 503
    status = 503 if isinstance(error, Unavailable) else 409 if isinstance(error, Conflict) else 400
    return {"error": str(error)}, status


def _one_at_a_time(view: Callable[..., View], overview: Overview) -> Callable[..., View]:
    @functools.wraps(view)
    def locked(**arguments: str) -> View:
        with overview.lock:
            overview.refresh()
            return view(**arguments)

    return locked


class _Api:
    def __init__(self, overview: Overview, publisher: Publisher, launcher: Launcher) -> None:
        self._overview, self._publisher, self._launcher = overview, publisher, launcher
        self._edits = Edits(overview)

    def news(self) -> View:
        """What has changed since the version that the page has."""
        overview, publisher, launcher = self._overview, self._publisher, self._launcher
        since = request.args.get("since", 0, type=int)
        changed = [student for student, at in overview.changed_at.items() if at > since]
        return {
            "version": overview.version,
            "lab": views.lab_view(overview.graded.lab) if since < overview.opened_at else None,
            "rows": [views.row_view(overview, each, hide=_hides_names()) for each in changed],
            "comments": views.earlier_comments(overview) if changed else None,
            "undone": [(key_of(student), file) for student, file in self._edits.undone()],
            "outputs": {
                "current": publisher.is_current,
                "problem": publisher.problem,
                "notes": publisher.notes,
                "folder": str(overview.graded.out.resolve()),
            },
            "program": {
                "key": key_of(launcher.student),
                "running": launcher.is_running,
                "output": launcher.output,
            },
        }

    def student(self, key: str) -> View:
        record = self._overview.record(self._find(key), replays=True)
        marks = views.marks_view(self._overview, record, hide=_hides_names())
        return {"student": marks, **views.work_view(record, hide=_hides_names())}

    def mark(self, key: str) -> View:
        student = self._with_same_work(key)
        self._edits.set_mark(student, _text(_sent("item")), *map(_number, _old_and_new()))
        return self._saved(student)

    def adjust(self, key: str) -> View:
        student = self._with_same_work(key)
        others = _sent("others") or []
        if not isinstance(others, list):
            abort(400, "The other students should be a list.")
        students = [student, *(self._find(_text(each)) for each in others)]
        old, new = (self._adjustment(student, each) for each in _old_and_new())
        if new:
            new = replace(new, comment="\n".join(printable(new.comment).strip().splitlines()))
            if new.points is None and not new.comment:
                raise CourseError("Give points, a comment or both.")
        count = self._edits.adjust(students, old, new)
        return self._saved(student) | {"count": count}

    def confirm(self, key: str) -> View:
        student = self._with_same_work(key)
        self._overview.graded.confirm_marks(student)
        return self._saved(student)

    def run(self, key: str) -> View:
        if _sent("warned") is not True:
            raise CourseError("Nothing protects your files from this program. Agree to that first.")
        student, graded = self._find(key), self._overview.graded
        self._launcher.start(student, graded.folder(student) / "work", graded.lab.run)
        return {}

    def stop(self) -> View:
        self._launcher.stop()
        return {}

    def settle_undone(self) -> View:
        if _sent("restore"):
            self._edits.restore()
        else:
            self._edits.accept_undone()
        return {}

    def _find(self, key: str) -> str:
        if key not in self._overview.by_key:
            abort(404, "That student is no longer in this class.")
        return self._overview.by_key[key]

    def _with_same_work(self, key: str) -> str:
        student = self._find(key)
        if _sent("work") != code_hash(self._overview.record(student).files):
            raise Conflict("Their work has changed since you looked at it.")
        return student

    def _saved(self, student: str) -> View:
        record = self._overview.record(student)
        return {"student": views.marks_view(self._overview, record, hide=_hides_names())}

    def _adjustment(self, student: str, sent: Any) -> Adjustment | None:
        if sent is None:
            return None
        if not isinstance(sent, dict):
            abort(400, "An adjustment has an item, points and a comment.")
        item, comment = _text(sent.get("item")), _text(sent.get("comment"))
        checks = self._overview.graded.lab.checks
        named = (check for check in checks if item in (check.id, check.id.partition("::")[2]))
        return Adjustment(student, item, _number(sent.get("points")), comment, next(named, None))


def _hides_names() -> bool:
    return "hide" in request.args


def _sent(name: str) -> Any:
    body = request.get_json()
    if not isinstance(body, dict):
        abort(400, "The request should be a JSON object.")
    return body.get(name)


def _old_and_new() -> tuple[Any, Any]:
    return _sent("old"), _sent("new")


def _text(value: Any) -> str:
    if not isinstance(value, str) or len(value) > _LONGEST_TEXT:
        raise CourseError(f"Give text of at most {_LONGEST_TEXT:,} characters.")
    return value.encode(errors="replace").decode()


def _number(value: Any) -> float | None:
    if value is not None and not (type(value) in (int, float) and abs(value) < _LARGEST_NUMBER):
        raise CourseError("Points should be a number such as 2 or -1.5.")
    return None if value is None else float(value)
