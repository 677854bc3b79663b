"""The script that a worker process starts with.

It loads the very objectdraw that it lies in, without putting that package's neighbours (in a
handout, the student's own files) on the import path.
"""

import gc
import importlib.util
import os
import sys

if __name__ == "__main__":
    gc.disable()  # Importing makes many objects and no garbage. The worker turns it on again.
    here = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if entry != here]
    start = os.path.join(os.path.dirname(here), "__init__.py")
    spec = importlib.util.spec_from_file_location("objectdraw", start)
    assert spec is not None and spec.loader is not None
    sys.modules["objectdraw"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(sys.modules["objectdraw"])

    from objectdraw.checking.worker import main

    main(sys.argv[1])
