"""Every file that one student sent, seen through folders and archives and read within limits."""

import gzip
import io
import tarfile
import tempfile
import zipfile
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack
from functools import partial
from typing import IO, cast

from objectdraw.checking.junk import junk_among
from objectdraw.course.intake.paths import (
    Parts,
    blames_machine,
    is_zip_link,
    portable,
    show,
    split,
    zip_name,
)
from objectdraw.course.intake.tree import Node, Refused, Uploads, open_member

MB = 1024 * 1024
MAX_FILES = 2_000
MAX_FILE_BYTES = 20 * MB
MAX_TOTAL_BYTES = 100 * MB
MAX_ARCHIVE_BYTES = 500 * MB
MAX_ARCHIVE_ENTRIES = 200_000
MAX_ARCHIVE_DEPTH = 4
MAX_FOLDER_DEPTH = 30

ARCHIVES = (".zip", ".tar", ".tgz", ".gz")
CLOSED_ARCHIVES = (".rar", ".7z", ".bz2", ".xz", ".zipx")
# What the standard library raises for an archive that is cut short or garbled.
DAMAGE = (
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error),
    *(OSError, EOFError, ValueError, OverflowError, RuntimeError),
)

Opener = Callable[[], AbstractContextManager[IO[bytes]]]
Listing = dict[Parts, Opener]


class Contents:
    """The files in some uploads. An archive counts as a folder.

    Whatever cannot be read is explained in `problems`. Open archives are closed by `stack`.
    """

    def __init__(self, uploads: Uploads, stack: ExitStack, problems: list[str]) -> None:
        self.files: Listing = {}
        self._stack = stack
        self._problems = problems
        self._read: dict[Parts, bytes | None] = {}
        self._seen = self._bytes_read = self._archive_bytes = 0
        listing = self._list_uploads(uploads)
        first, *others = list(listing) or [("",)]
        if not others and len(first) == 1 and is_archive(first[0]):
            self._add(self._list_archive(first[0], listing[first]), (), depth=1)
        else:
            self._add(listing, (), depth=0)

    def read(self, path: Parts) -> bytes | None:
        """Give a file's bytes, or None after noting why not."""
        if path not in self._read:
            self._read[path] = None
            try:
                self._read[path] = self._read_within_limits(path)
            except (Refused, *DAMAGE) as error:
                self._complain(explain(show(path), error))
        return self._read[path]

    def _read_within_limits(self, path: Parts) -> bytes | None:
        data = b""
        if self._bytes_read <= MAX_TOTAL_BYTES:
            with self.files[path]() as stream:
                data = stream.read(MAX_FILE_BYTES + 1)
            self._bytes_read += len(data)
        if self._bytes_read > MAX_TOTAL_BYTES:
            self._over_limit(f"{MAX_TOTAL_BYTES // MB} MB")
            return None
        if len(data) > MAX_FILE_BYTES:
            raise Refused(f"is over the limit of {MAX_FILE_BYTES // MB} MB; send a smaller file")
        return data

    def _add(self, listing: Listing, inside: Parts, depth: int) -> None:
        # Shallow files go first: they are the likeliest to be the work if a limit is reached.
        for parts in sorted(listing, key=lambda parts: (len(parts), parts)):
            path = inside + parts
            self._seen += 1
            if self._seen > MAX_FILES:
                self._over_limit(f"{MAX_FILES:,} files")
                return
            if path[-1].lower().endswith(CLOSED_ARCHIVES):
                self._complain(f"{show(path)} is a kind of archive that is not read; send a .zip.")
            elif not is_archive(path[-1]):
                self.files[path] = listing[parts]
            elif depth < MAX_ARCHIVE_DEPTH:
                self._add(self._list_archive(show(path), listing[parts]), path, depth + 1)
            else:
                self._over_limit(f"{MAX_ARCHIVE_DEPTH} archives inside one another")

    def _list_uploads(self, uploads: Uploads) -> Listing:
        listing: Listing = {}
        waiting: deque[tuple[Parts, Node]]
        waiting = deque(((name,) if name else (), node) for name, node in uploads)
        while waiting:
            path, node = waiting.popleft()
            if ".." in path:
                self._complain("The submission names files outside its own folder; zip it afresh.")
            elif len(path) > MAX_FOLDER_DEPTH:
                self._over_limit(f"{MAX_FOLDER_DEPTH} folders inside one another")
            elif node.is_folder:
                waiting.extend(((*path, each.name), each) for each in self._inside(node, path))
            elif portable(path) in listing:
                self._complain(
                    f"{show(path)} has the same name as another file, so it was left out; "
                    "rename one of them."
                )
            else:
                listing[portable(path)] = node.open
        return _without_junk(listing)

    def _inside(self, folder: Node, path: Parts) -> list[Node]:
        """List a folder, so that junk is never entered and no link is followed."""
        try:
            children = folder.children()
        except OSError as error:
            self._complain(explain(folder.name, error))
            return []
        junk = junk_among([child.name for child in children], path[-1] if path else "") - {".."}
        return [child for child in children if child.name not in junk and not child.is_link]

    def _list_archive(self, label: str, opener: Opener) -> Listing:
        listing: Listing = {}
        try:
            for count, (name, member) in enumerate(self._members(opener)):
                parts = split(name)
                if count >= MAX_ARCHIVE_ENTRIES:
                    self._over_limit(f"{MAX_ARCHIVE_ENTRIES:,} entries in one archive")
                    break
                if ".." in parts:
                    self._complain(f"{label} names files outside its own folder; zip it afresh.")
                elif len(parts) > MAX_FOLDER_DEPTH:
                    self._over_limit(f"{MAX_FOLDER_DEPTH} folders inside one another")
                elif parts and member:
                    listing[parts] = member
        except (Refused, *DAMAGE) as error:
            self._complain(explain(label, error))
        return _without_junk(listing)

    def _members(self, opener: Opener) -> Iterator[tuple[str, Opener | None]]:
        """Name each entry, with a way to open it if it is an ordinary file."""
        with ExitStack() as reading:
            stream = reading.enter_context(opener())
            if isinstance(stream, zipfile.ZipExtFile):
                stream = self._spool(stream)  # Seeking within a zip would unpack it over and over.
            else:
                self._stack.push(reading.pop_all())
        start = stream.read(262)
        stream.seek(0)
        if start.startswith((b"Rar!", b"7z\xbc\xaf")):
            raise Refused("is really a .rar or .7z archive, which is not read; send a true .zip")
        if start.startswith(b"\x1f\x8b"):
            stream = self._spool(gzip.GzipFile(fileobj=stream, mode="rb"))
        elif not start.endswith(b"ustar"):
            archive = zipfile.ZipFile(stream)
            for info in archive.infolist():
                ordinary = not (info.filename.endswith(("/", "\\")) or is_zip_link(info))
                yield zip_name(info), partial(open_member, archive, info) if ordinary else None
            return
        tar = self._stack.enter_context(tarfile.TarFile(fileobj=stream, encoding="utf-8"))
        for entry in tar:
            yield (
                entry.name,
                cast(Opener, partial(tar.extractfile, entry)) if entry.isreg() else None,
            )

    def _spool(self, stream: IO[bytes] | io.BufferedIOBase) -> IO[bytes]:
        copy = self._stack.enter_context(tempfile.TemporaryFile())  # noqa: SIM115
        while self._archive_bytes <= MAX_ARCHIVE_BYTES:
            chunk = stream.read(MB)
            if not chunk:
                copy.seek(0)
                return copy
            self._archive_bytes += copy.write(chunk)
        raise Refused(f"unpacks to over {MAX_ARCHIVE_BYTES // MB} MB; send only the lab's files")

    def _over_limit(self, limit: str) -> None:
        self._complain(
            f"The submission is over the limit of {limit}, so part of it was not read; "
            "send only the lab's files."
        )

    def _complain(self, sentence: str) -> None:
        if sentence not in self._problems:
            self._problems.append(sentence)


def is_archive(name: str) -> bool:
    return name.lower().endswith(ARCHIVES)


def explain(label: str, error: BaseException) -> str:
    """Say why a file could not be read, unless the fault is this machine's, which is raised."""
    if isinstance(error, OSError) and blames_machine(error):
        raise error
    if isinstance(error, Refused):
        return f"{label} {error}."
    cause = getattr(error, "strerror", None) or error
    return f"{label} is damaged or cannot be read ({cause}); send it again."


def _without_junk(listing: Listing) -> Listing:
    children: dict[Parts, set[str]] = defaultdict(set)
    for parts in listing:
        for depth, name in enumerate(parts):
            children[parts[:depth]].add(name)
    junk = {at: junk_among(names, at[-1] if at else "") for at, names in children.items()}
    return {
        parts: opener
        for parts, opener in listing.items()
        if not any(name in junk[parts[:depth]] for depth, name in enumerate(parts))
    }
