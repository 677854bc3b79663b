"""Who may use the server. Any web page can send requests to this computer, so each is checked."""

from __future__ import annotations

import secrets

from flask import Flask, Response, abort, request

ADDRESS = "127.0.0.1"

_HEADERS = {
    "Content-Security-Policy": (
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; "
        "img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


def guard(app: Flask, port: int, token: str) -> None:
    """The token goes in each address. A cookie would also be sent to every other local server."""
    hosts = (f"{ADDRESS}:{port}", f"localhost:{port}")

    @app.before_request
    def refuse_strangers() -> None:
        host = request.headers.get("Host")
        if host not in hosts:  # A site can point a name of its own at this computer.
            abort(403, f"The marking page answers only as {hosts[0]}.")
        if request.headers.get("Origin", f"http://{host}") != f"http://{host}":
            abort(403, "The marking page does not answer other sites.")
        if not secrets.compare_digest(request.args.get("token", "").encode(), token.encode()):
            abort(403, "Open the address that `objectdraw mark` printed. It is new each time.")

    @app.after_request
    def add_headers(response: Response) -> Response:
        response.headers.update(_HEADERS)
        return response
