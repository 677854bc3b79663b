"""Packing the installed packages that a lab's checks need, for any student's Python and system."""

from __future__ import annotations

import functools
import sys
from dataclasses import dataclass, field
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

from objectdraw.checking.folders import Files
from objectdraw.course.files import zipped

_PYTHONS = [f"3.{minor}" for minor in range(10, max(15, sys.version_info.minor) + 1)]
_SYSTEMS = (("win32", "Windows", "nt"), ("darwin", "Darwin", "posix"), ("linux", "Linux", "posix"))
# What a requirement's marker may find on a student's computer.
_COMPUTERS = [
    {
        "python_version": python,
        "python_full_version": f"{python}.0",
        "sys_platform": platform,
        "platform_system": system,
        "os_name": family,
    }
    for python in _PYTHONS
    for platform, system, family in _SYSTEMS
]
_ALWAYS = ("pytest", "Jinja2")  # One runs the checks, and the other writes their page.
_COMPILED = {".so", ".pyd", ".dll", ".dylib", ".exe"}
_COMPILED_ONLY_FOR_SPEED = {"coverage", "markupsafe", "pyyaml"}
_INSTALLERS_NOTES = {"RECORD", "INSTALLER", "REQUESTED", "WHEEL", "direct_url.json"}
_README = """\
The packages that this lab's checks use, unchanged except that compiled parts are left out.
Each one's licence is in its .dist-info folder.

"""


class _CannotCarry(Exception):
    """Its text is the reason."""


@dataclass
class _Selection:
    """A package and those that it requires."""

    files: Files = field(default_factory=dict)
    releases: set[str] = field(default_factory=set)
    warnings: list[str] = field(default_factory=list)
    seen: set[tuple[str, frozenset[str]]] = field(default_factory=set)

    def add(self, name: str, extras: frozenset[str] = frozenset()) -> None:
        if (name, extras) in self.seen:
            return
        self.seen.add((name, extras))
        package = _installed(name)
        self.files |= _portable_files(package)
        self.releases.add(f"{package.name} {package.version}")
        supported = SpecifierSet(",".join(package.metadata.get_all("Requires-Python", [])))
        if refused := [python for python in _PYTHONS if f"{python}.99" not in supported]:
            self.warnings.append(
                f"The handout carries {package.name} {package.version}, which does not support "
                f"Python {', '.join(refused)}. If students have that, install a release that "
                "does, and write the handout again."
            )
        for requirement in map(Requirement, package.requires or ()):
            applies = [_applies(requirement, computer, extras) for computer in _COMPUTERS]
            try:
                if any(applies):
                    self.add(requirement.name, frozenset(requirement.extras))
            except _CannotCarry as reason:
                if all(applies):
                    raise
                self.warnings.append(
                    f"The handout lacks {requirement.name}, which {package.name} needs where "
                    f"{requirement.marker}, because {reason}."
                )


@functools.cache
def pack_packages(needs: tuple[str, ...]) -> tuple[bytes, tuple[str, ...]]:
    """A zip of what check.py and a lab's `needs` use, and a warning for whatever it must lack."""
    files: Files = {}
    releases: set[str] = set()
    warnings: list[str] = []
    for need in (*_ALWAYS, *(name for name in needs if name not in sys.stdlib_module_names)):
        selection = _Selection()
        try:
            selection.add(need)
        except _CannotCarry as reason:
            warnings.append(
                f"The handout cannot carry {need}, because {reason}. Students must install it "
                "before they can check their work, and check.py will tell them how."
            )
        else:
            files |= selection.files
            releases |= selection.releases
            warnings += selection.warnings
    files["README.txt"] = (_README + "\n".join(sorted(releases, key=str.lower)) + "\n").encode()
    return zipped(dict(sorted(files.items()))), tuple(dict.fromkeys(warnings))


def _applies(requirement: Requirement, computer: dict[str, str], extras: frozenset[str]) -> bool:
    marker = requirement.marker
    return not marker or any(marker.evaluate(computer | {"extra": each}) for each in {"", *extras})


def _installed(name: str) -> metadata.Distribution:
    """`needs` may give a package's name, or that of the module that it provides."""
    try:
        return metadata.distribution(name)
    except metadata.PackageNotFoundError:
        for provider in metadata.packages_distributions().get(name, ()):
            return metadata.distribution(provider)
    raise _CannotCarry(f"pip has not installed {name} for {sys.executable}")


def _portable_files(package: metadata.Distribution) -> Files:
    paths = [path for path in package.files or () if not path.is_absolute()]
    paths = [path for path in paths if path.parts[0] != ".." and "__pycache__" not in path.parts]
    modules = {path.with_suffix("") for path in paths if path.suffix == ".py"}
    compiled = {path for path in paths if _COMPILED.intersection(path.suffixes)}
    if canonicalize_name(package.name) not in _COMPILED_ONLY_FOR_SPEED and not all(
        _has_source(path, modules) for path in compiled
    ):
        raise _CannotCarry(f"{package.name} has compiled parts, which suit only one system")
    if all(path.name.startswith("__editable__") for path in modules) or not all(
        Path(path.locate()).is_file() for path in paths
    ):
        raise _CannotCarry(f"the files of {package.name} were not installed by a plain pip install")
    return {
        path.as_posix(): path.read_binary()
        for path in paths
        if path not in compiled and path.suffix != ".pth" and path.name not in _INSTALLERS_NOTES
    }


def _has_source(compiled: PurePath, modules: set[metadata.PackagePath]) -> bool:
    """mypyc and Cython leave the Python source beside the module that they make from it."""
    name = compiled.name.partition(".")[0]
    return name.endswith("__mypyc") or compiled.with_name(name) in modules
