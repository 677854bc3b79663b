"""Run this file to check your work. It tells you what passes, and the first thing to fix."""

import os
import sys

if __name__ == "__main__":
    from objectdraw.checking.start import check_folder

    sys.exit(check_folder(os.path.dirname(os.path.abspath(__file__)), sys.argv[1:]))
