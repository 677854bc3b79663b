"""What comes along with a submission but is no part of it."""

from collections.abc import Collection

CLUTTER = {"__macosx", "__pycache__", "thumbs.db", "desktop.ini", "node_modules", "site-packages"}
CLUTTER_ENDINGS = (".pyc", ".pyo", ".pth", ".dist-info", ".egg-info", ".exe", ".dll")
START_UP_HOOKS = {"sitecustomize", "usercustomize"}
SETTINGS = {"pytest.ini", "pytest.toml", "tox.ini", "setup.cfg", "pyproject.toml"}

ENVIRONMENT_SIGNS = {"pyvenv.cfg", "conda-meta"}
ENVIRONMENT_PARTS = ENVIRONMENT_SIGNS | {
    *("bin", "scripts", "lib", "lib64", "libs", "library", "dlls"),
    *("include", "share", "etc", "man", "pkgs", "ssl", "tools"),
}

# The handout's own folders, which hold thousands of files, and a file to know each by.
_HANDOUT_SIGNS = {"objectdraw": "__init__.py", "checks": "lab.ini"}

# A student's file with one of these names would be imported in place of the grader's.
OURS = {"objectdraw", "checks", "check", "handout", "conftest", "pytest", "_pytest", "coverage"}


def is_clutter(name: str) -> bool:
    """Tell whether a system or an editor made this file or folder, and no person."""
    return name.startswith((".", "~$")) or name.lower() in CLUTTER


def junk_among(names: Collection[str], folder: str) -> set[str]:
    """Pick out, from the names in one folder, those that are never opened."""
    lowered = {name.lower() for name in names}
    if _HANDOUT_SIGNS.get(folder.lower()) in lowered:
        return set(names)
    # Leave out a virtual environment's parts and not its whole folder, because
    # `python -m venv .` puts them beside the student's work.
    parts = ENVIRONMENT_PARTS if lowered & ENVIRONMENT_SIGNS else set()
    return {name for name in names if name.lower() in parts or is_junk(name)}


def is_ours(name: str) -> bool:
    """Tell whether this name, at the top of a submission, is the handout's or the grader's."""
    stem, _, suffix = name.lower().partition(".")
    is_page = stem == "handout" or (stem, suffix) == ("feedback", "html")
    return is_page or (stem in OURS and suffix in ("", "py", "zip"))


def is_junk(name: str) -> bool:
    """Tell whether this name is left out wherever it is. Some could change how pytest runs."""
    name = name.lower().rstrip(". ")  # Windows ignores those endings.
    return (
        is_clutter(name)
        or name in SETTINGS
        or name.endswith(CLUTTER_ENDINGS)
        or name.partition(".")[0] in START_UP_HOOKS
    )
