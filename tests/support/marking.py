"""`objectdraw mark`, running as a user would run it, and its page."""

import contextlib
import http.client
import json
import subprocess
import sys
import uuid
from urllib.parse import urlsplit

import pytest
from support.desktop import PATIENCE_SECONDS, eventually
from support.shell import environment

from objectdraw.course.marking_page.overview import key_of


class Server:
    def __init__(self, process):
        self.process = process
        self.address = process.stdout.readline().split()[-1]
        self.port, self.query = urlsplit(self.address).port, urlsplit(self.address).query

    def request(self, path, body=None, **headers):
        """The status, and the answer as text."""
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        with contextlib.closing(connection):
            method, data = ("GET", None) if body is None else ("POST", json.dumps(body))
            connection.request(method, path, data, {"Content-Type": "application/json"} | headers)
            response = connection.getresponse()
            return response.status, response.read().decode()

    def ask(self, path, body=None):
        status, text = self.request(f"{path}?{self.query}", body)
        return {"status": status, **json.loads(text)}

    def student(self, student):
        return self.ask(f"/students/{key_of(student)}")["student"]

    def change(self, student, kind, **body):
        body.setdefault("id", str(uuid.uuid4()))
        body.setdefault("work", self.student(student)["work"])
        return self.ask(f"/students/{key_of(student)}/{kind}", body)

    def wait_for_outputs(self):
        eventually(lambda: self.ask("/class")["outputs"]["current"], "the outputs")

    def page_of(self, student):
        return f"{self.address}&student={key_of(student)}"


@contextlib.contextmanager
def marking(out, *options, **settings):
    command = [sys.executable, "-m", "objectdraw", "mark", out, "--no-browser", *options]
    env = environment(**settings)
    with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            yield Server(process)
        finally:
            process.terminate()
            process.stdout.read()


def expect(locator):
    library = pytest.importorskip("playwright.sync_api")
    library.expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    return library.expect(locator)


def shows(page, name):
    expect(page.locator("#name")).to_have_text(name)
    expect(page.locator("#panel:not([inert])")).to_be_visible()


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def saved(page, path):
    expect(page.locator("#status")).to_have_text("Saved")
    return path.read_text("utf-8-sig").splitlines()[1:]
