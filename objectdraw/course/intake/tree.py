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

from objectdraw.course.intake.contents import open_member
from objectdraw.course.intake.paths import is_zip_link, tidy, zip_name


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


class DiskNode(Node):
    __slots__ = ("_path",)

    def __init__(self, path: Path) -> None:
        super().__init__(path.name, path.is_dir(), path.is_symlink())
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
