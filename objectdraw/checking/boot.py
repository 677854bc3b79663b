"""The script that each of the grader's processes starts with: boot.py MODULE [SOCKET].

It loads the very objectdraw that it lies in, without putting that package's neighbours (in a
handout, the student's own files) on the import path.
"""

import gc
import importlib
import importlib.util
import os
import sys

if __name__ == "__main__":
    gc.disable()  # Importing makes many objects and no garbage. It is turned on again later.
    if sys.platform == "linux" and (user := os.environ.pop("OBJECTDRAW_USER", "")):
        import pwd

        account = pwd.getpwnam(user)
        os.setgroups([])
        os.setgid(account.pw_gid)
        os.setuid(account.pw_uid)
    if sys.flags.no_site:  # As for that user. Programs still expect exit(), quit() and help().
        import site

        site.setquit()
        site.sethelper()

    library = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    if os.path.basename(sys.path[0]) == "checking":
        del sys.path[0]
    start = os.path.join(library, "__init__.py")
    spec = importlib.util.spec_from_file_location("objectdraw", start)
    assert spec is not None and spec.loader is not None
    sys.modules["objectdraw"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["objectdraw"])

    if sys.argv[1] == "fork_server":
        from objectdraw.checking.processes.fork_server import serve

        sys.argv[1:] = serve()
    if sys.argv[2:]:
        import socket

        from objectdraw.checking.sandbox.seccomp import confine

        with socket.socket(fileno=int(sys.argv[2])) as parent:
            confine(parent)
    importlib.import_module(f"objectdraw.checking.{sys.argv[1]}").main()
