"""Run this file to check your work. It tells you the first thing to fix, and what passes.

python check.py                    checks your work
python check.py --zip hand-in.zip  puts your work in one file, to hand in
python check.py --tests            runs the tests that you wrote, if the lab asks for any
"""

import os
import sys

if __name__ == "__main__":
    folder = os.path.dirname(os.path.realpath(__file__))
    if not os.path.isfile(os.path.join(folder, "objectdraw", "__init__.py")):
        sys.exit("check.py needs the rest of its folder. Extract the whole handout, then run it.")
    sys.path.insert(0, folder)
    try:
        from objectdraw.checking.handout.start import check_folder
    except SystemExit as refusal:  # The last run's page must not pass for this one's.
        with open(os.path.join(folder, "feedback.html"), "wb") as page:
            reason = str(refusal).replace("<", "&lt;").encode("ascii", "xmlcharrefreplace")
            page.write(b"<!doctype html><h1>Your work was not checked</h1><p>" + reason)
        raise

    sys.exit(check_folder(folder, sys.argv[1:]))
