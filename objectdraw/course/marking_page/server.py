"""The marking page's addresses, and what each does."""

from __future__ import annotations

import functools
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from flask import Flask, Response, abort, render_template, request
from werkzeug.exceptions import HTTPException

from objectdraw.checking.errors import CourseError
from objectdraw.checking.pages.feedback import SCRIPTS
from objectdraw.checking.pages.rendering import asset
from objectdraw.checking.results import printable
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.classroom.versions import code_hash
from objectdraw.course.marking_page import views
from objectdraw.course.marking_page.anonymity import Mask
from objectdraw.course.marking_page.history import Conflict, History
from objectdraw.course.marking_page.launcher import Launcher
from objectdraw.course.marking_page.overview import Overview, key_of
from objectdraw.course.marking_page.publisher import Publisher
from objectdraw.course.marking_page.sent import Sent
from objectdraw.course.marking_page.steps import Step
from objectdraw.course.marking_page.views import View
from objectdraw.course.spreadsheets.tables import Unavailable, plain

_PAGE = Path(__file__).with_name("page")
_OUR_SCRIPTS = ("common", "saving", "history", "roster", "editor", "panel", "work", "keys", "main")


def create_app(overview: Overview, publisher: Publisher, launcher: Launcher) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_PAGE)
    app.config["MAX_CONTENT_LENGTH"] = 1024 * 1024
    for kind in (CourseError, OSError, HTTPException):
        app.register_error_handler(kind, functools.partial(_explain, overview))
    app.add_url_rule("/", "page", functools.partial(_page, overview))
    app.get("/page.css")(_styles)
    app.get("/page.js")(_scripts)
    api = _Api(overview, publisher, launcher)
    routes: dict[tuple[str, str], Callable[..., View]] = {
        ("GET", "/class"): api.news,
        ("GET", "/students/<key>"): api.student,
        ("POST", "/students/<key>/mark"): api.mark,
        ("POST", "/students/<key>/adjust"): api.adjust,
        ("POST", "/students/<key>/run"): api.run,
        ("POST", "/stop"): api.stop,
        ("GET", "/history"): api.history,
        ("POST", "/undo"): api.undo,
        ("POST", "/overwritten"): api.answer_overwritten,
    }
    for (method, path), view in routes.items():
        app.add_url_rule(path, view_func=_one_at_a_time(view, overview), methods=[method])
    return app


def _page(overview: Overview) -> str:
    folder = key_of(str(overview.graded.out.resolve()))
    return render_template("index.html", token=request.args["token"], folder=folder)


def _styles() -> Response:
    ours = (_PAGE / "marking.css").read_text("utf-8")
    return Response(f"{asset('page.css')}\n{ours}", mimetype="text/css")


def _scripts() -> Response:
    ours = [(_PAGE / f"{name}.js").read_text("utf-8") for name in _OUR_SCRIPTS]
    return Response("\n".join([asset(*SCRIPTS), *ours]), mimetype="text/javascript")


def _explain(overview: Overview, error: Exception) -> tuple[View, int]:
    """The page tries again after a 503, and asks the marker what to do after a 409."""
    if isinstance(error, HTTPException):
        return {"error": error.description}, error.code or 400
    message = str(error)
    if isinstance(error, OSError):
        message = f"{error.filename or 'A file'} cannot be used: {error.strerror}."
    may_pass = isinstance(error, (Unavailable, OSError))
    status = 503 if may_pass else 409 if isinstance(error, Conflict) else 400
    return {"error": _mask(overview).text(message)}, status


def _mask(overview: Overview) -> Mask:
    return overview.mask() if "hide" in request.args else Mask()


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
        self._history = History(overview)

    def news(self) -> View:
        """What has changed since the version that the page has."""
        overview, publisher, launcher = self._overview, self._publisher, self._launcher
        mask, lab = _mask(overview), overview.graded.lab
        since = request.args.get("since", 0, type=int)
        changed = [student for student, at in overview.changed_at.items() if at > since]
        return {
            "version": overview.version,
            "lab": views.lab_view(lab) if since < overview.opened_at else None,
            "rows": [views.row_view(overview, each, mask) for each in changed],
            "comments": views.earlier_comments(overview, mask) if changed else None,
            "overwritten": [
                views.step_view(step, lab, mask) for step in self._history.overwritten()
            ],
            "outputs": {
                "current": publisher.is_current,
                "problem": mask.text(publisher.problem),
                "notes": list(map(mask.text, publisher.notes)),
                "folder": mask.text(str(overview.graded.out.resolve())),
            },
            "program": {
                "key": key_of(launcher.student),
                "running": launcher.is_running,
                "output": mask.text(launcher.output),
            },
        }

    def student(self, key: str) -> View:
        record = self._overview.record(self._find(key), replays=True)
        mask = _mask(self._overview)
        marks = views.marks_view(self._overview, record, mask)
        return {"student": marks, **views.work_view(record, mask)}

    def mark(self, key: str) -> View:
        sent, student = Sent(), self._with_same_work(key)
        item, old, new = sent.text("item"), sent.number("old"), sent.number("new")
        self._history.mark(sent.text("id"), student, item, old, new)
        return self._saved(student)

    def adjust(self, key: str) -> View:
        sent, student = Sent(), self._with_same_work(key)
        old, new = (self._adjustment(student, sent.part(each)) for each in ("old", "new"))
        if new:
            comment = "\n".join(printable(new.comment).strip().splitlines())
            new = replace(new, item=plain(new.item), comment=comment)
        if not (old or new) or (new and new.points is None and not (new.comment or new.settles)):
            raise CourseError("Give points, a comment or both.")
        step = Step(old, new, int(sent.number("copies") or 0))
        self._history.adjust(sent.text("id"), step, list(map(self._find, sent.texts("others"))))
        return self._saved(student) | {"change": self._change(sent.text("id"))}

    def history(self) -> View:
        made = [name for name, change in self._history.changes.items() if change.steps]
        return {"changes": list(map(self._change, made))}

    def undo(self) -> View:
        sent = Sent()
        if sent.is_true("unsent") and sent.text("id") not in self._history.changes:
            return {"change": None}
        self._history.undo(sent.text("id"), is_undone=sent.is_true("undone"))
        return {"change": self._change(sent.text("id"))}

    def answer_overwritten(self) -> View:
        """One that cannot be put back does not hold up the rest."""
        sent, errors = Sent(), []
        answer = self._history.put_back if sent.is_true("restore") else self._history.accept
        chosen = sent.texts("steps")
        for step in self._history.overwritten():
            if (name := views.step_id(step)) in chosen:
                chosen.remove(name)
                try:
                    answer(step)
                except CourseError as error:
                    errors.append(error)
        if errors:
            raise errors[0]
        return {}

    def run(self, key: str) -> View:
        if not Sent().is_true("warned"):
            raise CourseError("Nothing protects your files from this program. Agree to that first.")
        student, graded = self._find(key), self._overview.graded
        self._launcher.start(student, graded.folder(student) / "work", graded.lab.run)
        return {}

    def stop(self) -> View:
        self._launcher.stop()
        return {}

    def _find(self, key: str) -> str:
        if key not in self._overview.by_key:
            abort(404, "That student is no longer in this class.")
        return self._overview.by_key[key]

    def _with_same_work(self, key: str) -> str:
        student = self._find(key)
        if Sent().text("work") != code_hash(self._overview.record(student).files):
            raise Conflict("Their work has changed since you looked at it.")
        return student

    def _saved(self, student: str) -> View:
        record = self._overview.record(student)
        return {"student": views.marks_view(self._overview, record, _mask(self._overview))}

    def _change(self, name: str) -> View:
        change, lab = self._history.changes[name], self._overview.graded.lab
        return {"id": name, **views.change_view(change, lab, _mask(self._overview))}

    def _adjustment(self, student: str, sent: Sent | None) -> Adjustment | None:
        if sent is None:
            return None
        restore = self._overview.mask().restore
        item, comment = restore(sent.text("item")), restore(sent.text("comment"))
        checks = self._overview.graded.lab.checks
        named = (check for check in checks if item in (check.id, check.id.partition("::")[2]))
        return Adjustment(student, item, sent.number("points"), comment, next(named, None))
