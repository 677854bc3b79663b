"""Starting, interrupting and ending the grader's processes. These also run on Windows."""

import contextlib
import socket
import subprocess
import sys

import pytest
from support.labs import folder_of, small_lab, work_with
from support.shell import environment

from objectdraw.checking.sandbox.base import Sandbox
from objectdraw.course.grading import grade

CTRL_C = """
    import os, signal, sys
    signal.signal(signal.SIGINT, signal.default_int_handler)  # A background job starts out deaf.

    def press_ctrl_c():
        if sys.platform == "win32":
            os.kill(0, signal.CTRL_C_EVENT)
        else:
            os.killpg(0, signal.SIGINT)
    """
ALONE = (
    {"creationflags": subprocess.CREATE_NO_WINDOW}
    if sys.platform == "win32"
    else {"start_new_session": True}
)


@pytest.fixture
def in_a_terminal_of_its_own(write):
    def run(source):
        command = [sys.executable, write(CTRL_C + source)]
        result = subprocess.run(
            command, env=environment(), input="", capture_output=True, text=True, **ALONE
        )
        return result.stdout + result.stderr

    return run


def test_ctrl_c_does_not_reach_a_worker(in_a_terminal_of_its_own):
    source = """
    import time
    from subprocess import PIPE
    from objectdraw.checking.processes.family import Family

    waiting = "print(flush=True); input(); print('unharmed')"
    worker = Family([sys.executable, "-c", waiting], stdin=PIPE, stdout=PIPE)
    worker.stdout.readline()
    try:
        press_ctrl_c()
        time.sleep(60)
    except KeyboardInterrupt:
        print(worker.communicate(b"\\n")[0].decode().strip())
    """
    assert in_a_terminal_of_its_own(source) == "unharmed\n"


def test_ctrl_c_stops_a_pool_without_waiting_for_a_result(in_a_terminal_of_its_own):
    source = """
    import threading
    from objectdraw.checking.pool import grading_pool
    from objectdraw.checking.processes.child import Child

    def is_waiting_for_a_result():
        frame = sys._current_frames()[threading.main_thread().ident]
        names = set()
        while frame:
            names.add(frame.f_code.co_name)
            frame = frame.f_back
        return "wait" in names and "submit" not in names

    def work(_):
        while not is_waiting_for_a_result():
            pass
        press_ctrl_c()
        print("stopped" if Child.interrupted.wait(60) else "left to finish")

    try:
        with grading_pool() as pool:
            list(pool.map(work, [1]))
    except KeyboardInterrupt:
        pass
    """
    assert in_a_terminal_of_its_own(source) == "stopped\n"


def test_a_process_whose_parent_has_died_is_ended_too(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        orphan = (
            f"import socket; line = socket.create_connection({server.getsockname()}); "
            "print(flush=True); line.recv(1)"
        )
        risky = f"""
            import os, subprocess, sys
            subprocess.Popen([sys.executable, "-c", {orphan!r}], stdout=-1).stdout.readline()
            os._exit(0)
        """
        lab = small_lab(tmp_path / "lab")
        work = folder_of(tmp_path / "ada", {"work.py": work_with(risky)})
        assert grade(lab, work, Sandbox()).score == 5
        server.settimeout(60)
        with server.accept()[0] as line:
            line.settimeout(60)
            with contextlib.suppress(ConnectionResetError):  # How Windows says the same.
                assert line.recv(1) == b""
