"""A download's files and folders, looked at in the same way whether or not it is zipped."""

import os
import re
import threading
import zipfile
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import IO

from objectdraw.course.intake.paths import is_zip_link, tidy, zip_name


class Refused(Exception):
    """A file that will not be read. The message ends a sentence that starts with its name."""


class Node(ABC):
    """A file or a folder. Nothing is read until it is asked for."""

    __slots__ = ("is_folder", "is_link", "name")

    def __init__(self, name: str, is_folder: bool, is_link: bool = False) -> None:
        self.name, self.is_folder, self.is_link = tidy(name), is_folder, is_link

    @abstractmethod
    def children(self) -> list["Node"]:
        """List what is in this folder, by name."""

    @abstractmethod
    def open(self) -> AbstractContextManager[IO[bytes]]:
        """Open this file. This is thread-safe."""


# Each file or folder that was handed in, under the name that the student gave it.
# The name "" means that the folder's contents are the submission.
Uploads = list[tuple[str, Node]]


class DiskNode(Node):
    __slots__ = ("_path",)

    def __init__(self, path: Path) -> None:
        is_ordinary = (path.is_dir() or path.is_file()) and not path.is_symlink()
        super().__init__(path.name, path.is_dir(), is_link=not is_ordinary)
        self._path = str(path)

    def children(self) -> list[Node]:
        return [DiskNode(Path(self._path, name)) for name in sorted(os.listdir(self._path))]

    def open(self) -> IO[bytes]:
        if not os.path.isfile(self._path):
            raise OSError("not an ordinary file")
        return open(self._path, "rb")


class ZipFolder(Node):
    __slots__ = ("files", "folders")

    def __init__(self, name: str) -> None:
        super().__init__(name, is_folder=True)
        self.folders: dict[str, ZipFolder] = {}
        self.files: list[Node] = []

    def children(self) -> list[Node]:
        return sorted([*self.folders.values(), *self.files], key=lambda node: node.name)

    def open(self) -> IO[bytes]:
        raise IsADirectoryError(self.name)


class ZipMember(Node):
    __slots__ = ("_archive", "_info", "_lock")

    def __init__(
        self, name: str, archive: zipfile.ZipFile, info: zipfile.ZipInfo, lock: threading.Lock
    ) -> None:
        super().__init__(name, is_folder=False, is_link=is_zip_link(info))
        self._archive, self._info, self._lock = archive, info, lock

    def children(self) -> list[Node]:
        raise NotADirectoryError(self.name)

    @contextmanager
    def open(self) -> Iterator[IO[bytes]]:
        # The members share one file position, which zipfile does not guard in every release.
        with self._lock, open_member(self._archive, self._info) as stream:
            yield stream


def open_member(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> IO[bytes]:
    """Open a zip member, unless it is locked or compressed in a way that defeats size limits."""
    if member.flag_bits & 1:
        raise Refused("is locked with a password; zip it again without one")
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise Refused("is compressed in an unusual way; zip it again with the standard settings")
    return archive.open(member)


def zip_tree(archive: zipfile.ZipFile, name: str) -> Node:
    """Arrange a zip's flat list of names into folders."""
    top, lock = ZipFolder(name), threading.Lock()
    for info in archive.infolist():
        *folders, file = re.split(r"[/\\]", zip_name(info))
        here = top
        for folder in folders:
            if folder not in ("", "."):
                here = here.folders.setdefault(folder, ZipFolder(folder))
        if file:
            here.files.append(ZipMember(file, archive, info, lock))
    return top
