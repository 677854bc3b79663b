#!/usr/bin/env bash
# Gradescope runs this once, while it builds the autograder's image.
set -euo pipefail
source="$(cd "$(dirname "$0")" && pwd)"

refuse() {
    echo "This autograder needs $1: choose Ubuntu 22.04 or later as its base image." >&2
    exit 1
}

if ! python3 -m pip --version > /dev/null 2>&1; then
    command -v apt-get > /dev/null || refuse "Python 3 with pip, or apt-get to install them"
    apt-get update
    apt-get install -y python3 python3-pip
fi
python3 -c 'import sys; sys.exit(sys.version_info < (3, 10))' || refuse "Python 3.10 or later"

# The packages go beside the autograder, as Gradescope's own tools need the system's Python as it is.
# The folder's name is how objectdraw tells their code from a student's.
python3 -m pip install --upgrade --target "$source/site-packages" {{packages}}
python3 -m compileall -q "$source/objectdraw"
