"""The marking page's files and addresses."""

from __future__ import annotations

import functools
from collections.abc import Callable
from pathlib import Path

from flask import Flask, Response, render_template, request
from werkzeug.exceptions import HTTPException

from objectdraw.checking.errors import CourseError
from objectdraw.checking.feedback.pages.findings import SCRIPTS
from objectdraw.checking.feedback.pages.rendering import asset
from objectdraw.course.marking_page.api import Api, mask_for
from objectdraw.course.marking_page.history import Conflict
from objectdraw.course.marking_page.overview import Overview, key_of
from objectdraw.course.marking_page.playing import Playing
from objectdraw.course.marking_page.publisher import Publisher
from objectdraw.course.marking_page.views import View
from objectdraw.course.spreadsheets.tables import Unavailable

_PAGE = Path(__file__).with_name("page")
_OUR_SCRIPTS = (
    *("common", "saving", "history", "roster", "editor", "panel"),
    *("work", "controls", "play", "keys", "main"),
)


def create_app(overview: Overview, publisher: Publisher, playing: Playing) -> Flask:
    app = Flask(__name__, static_folder=None, template_folder=_PAGE)
    app.config["MAX_CONTENT_LENGTH"] = 1024 * 1024
    for kind in (CourseError, OSError, HTTPException):
        app.register_error_handler(kind, functools.partial(_explain, overview))
    app.add_url_rule("/", "page", functools.partial(_page, overview))
    app.get("/page.css")(_styles)
    app.get("/page.js")(_scripts)
    api = Api(overview, publisher, playing)
    routes: dict[tuple[str, str], Callable[..., View]] = {
        ("GET", "/class"): api.news,
        ("GET", "/students/<key>"): api.student,
        ("POST", "/students/<key>/mark"): api.mark,
        ("POST", "/students/<key>/adjust"): api.adjust,
        ("GET", "/history"): api.history,
        ("POST", "/undo"): api.undo,
        ("POST", "/overwritten"): api.answer_overwritten,
    }
    for (method, path), view in routes.items():
        app.add_url_rule(path, view_func=_one_at_a_time(view, overview), methods=[method])
    # These do not wait their turn with the others, so that a slow program holds up no mark.
    app.post("/students/<key>/run")(api.run)
    app.post("/frame")(api.frame)
    app.post("/stop")(api.stop)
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
    return {"error": mask_for(overview).text(message)}, status


def _one_at_a_time(view: Callable[..., View], overview: Overview) -> Callable[..., View]:
    @functools.wraps(view)
    def locked(**arguments: str) -> View:
        with overview.lock:
            overview.refresh()
            return view(**arguments)

    return locked
