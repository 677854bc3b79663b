"""The script that each of the grader's processes starts with.

    boot.py MODULE [SANDBOX SCRATCH [SOCKET]]

It loads the very objectdraw that it lies in, without putting that package's neighbours (in a
handout, the student's own files) on the import path. Then it enters any sandbox, and calls the
module's main(). The parent listens on the socket for requests to start a process.
"""

import gc
import importlib
import importlib.util
import os
import sys

if __name__ == "__main__":
    gc.disable()  # Importing makes many objects and no garbage. It is turned on again later.
    library = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
    if os.path.basename(sys.path[0]) == "checking":
        del sys.path[0]
    start = os.path.join(library, "__init__.py")
    spec = importlib.util.spec_from_file_location("objectdraw", start)
    assert spec is not None and spec.loader is not None
    sys.modules["objectdraw"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["objectdraw"])

    module, *arguments = sys.argv[1:]
    del sys.argv[1:]
    if module == "fork_server":
        from objectdraw.checking.processes.fork_server import serve

        module, *arguments = serve()
    if arguments:
        from objectdraw.checking.sandbox.mechanisms import enter

        enter(*arguments[:2])
    if arguments[2:]:
        import socket

        from objectdraw.checking.sandbox.seccomp import ask_before_new_processes

        with socket.socket(fileno=int(arguments[2])) as parent:
            ask_before_new_processes(parent)
    importlib.import_module(f"objectdraw.checking.{module}").main()
