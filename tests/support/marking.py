"""`objectdraw mark`, running as a user would run it."""

import contextlib
import http.client
import json
import subprocess
import sys
from urllib.parse import urlsplit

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
