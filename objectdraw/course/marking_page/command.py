"""`objectdraw mark`, from opening the class to Ctrl-C."""

from __future__ import annotations

import contextlib
import logging
import secrets
import signal
import socket
import sys
import threading
import webbrowser
from pathlib import Path

from waitress.server import create_server

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import printable
from objectdraw.course.marking_page.guards import ADDRESS, guard
from objectdraw.course.marking_page.overview import Overview, key_of
from objectdraw.course.marking_page.playing import Playing
from objectdraw.course.marking_page.publisher import Publisher
from objectdraw.course.marking_page.server import create_app

_PORTS = range(20_000, 30_000)


def mark(
    out: Path,
    *,
    port: int = 0,
    hide_names: bool = False,
    browser: bool = True,
    no_sandbox: bool = False,
) -> None:
    """Serve the page until Ctrl-C. Port 0 is the usual one for this class, or any that is free."""
    overview = Overview(out)
    publisher, playing = Publisher(overview), Playing(out, is_sandbox_waived=no_sandbox)
    listener = listen(port) if port else _listen_as_usual(out)
    port, token = listener.getsockname()[1], secrets.token_urlsafe(24)
    app = create_app(overview, publisher, playing)
    guard(app, port, token)
    address = f"http://{ADDRESS}:{port}/?token={token}{'&hide' * hide_names}"
    logging.getLogger("waitress.queue").setLevel(logging.ERROR)  # A short queue is no news.
    for name in ("SIGTERM", "SIGHUP"):  # As when the terminal is closed. Windows has no SIGHUP.
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) != signal.SIG_IGN:
            signal.signal(getattr(signal, name), lambda *_: sys.exit())
    with publisher.running(), contextlib.ExitStack() as cleanup:
        cleanup.enter_context(listener)
        cleanup.callback(playing.stop)
        print(f"The marking page is at {address}\nCtrl-C closes it.", flush=True)
        if browser:  # In a thread, since with some browsers this waits until they are closed.
            threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
        create_server(app, sockets=[listener]).run()  # It returns after Ctrl-C.
    if publisher.problem:
        raise CourseError(
            f"Your marks are saved, but the outputs are out of date. {publisher.problem}\n"
            "Then run this command again."
        )
    print(printable("\n".join([*publisher.notes, f"The grades are in {out / 'grades.csv'}"])))


def _listen_as_usual(out: Path) -> socket.socket:
    """A browser keeps unsaved changes for one port, so they are found there after a restart."""
    try:
        return listen(_PORTS[int(key_of(str(out.resolve())), 16) % len(_PORTS)])
    except CourseError:
        return listen(0)


def listen(port: int) -> socket.socket:
    try:
        return socket.create_server((ADDRESS, port))
    except (OSError, OverflowError) as error:
        raise CourseError(f"Port {port} cannot be used ({error}). Give another --port.") from error
