"""The labs and examples that come with the package, and the files of the package itself."""

from __future__ import annotations

from pathlib import Path

from objectdraw.checking.folders import Files, read_folder
from objectdraw.course.files import under

PACKAGE = Path(__file__).resolve().parents[1]
TEMPLATES = PACKAGE / "course" / "templates"
# Installed, they are inside the package. In a checkout they are beside it.
_HOME = PACKAGE if (PACKAGE / "labs").is_dir() else PACKAGE.parent
LABS = _HOME / "labs"
EXAMPLES = _HOME / "examples"


def labs() -> dict[str, Path]:
    """In teaching order. A copy of the library in a handout has none."""
    order = LABS / "order.txt"
    names = order.read_text(encoding="utf-8").split() if order.is_file() else []
    return {name: LABS / name for name in names if (LABS / name).is_dir()}


def examples() -> dict[str, Path]:
    """Each example's script: NAME.py, or NAME/main.py."""
    scripts = {path.stem: path for path in EXAMPLES.glob("[a-z]*.py")}
    scripts |= {path.parent.name: path for path in EXAMPLES.glob("*/main.py")}
    return dict(sorted(scripts.items()))


def library_files(*, without: tuple[str, ...] = ()) -> Files:
    """A copy of objectdraw, less some of its packages. It never holds a lab's solution."""
    files = read_folder(PACKAGE, skip=("labs", "examples", *without))
    return under("objectdraw", {k: v for k, v in files.items() if "/templates/" not in k})
