"""feedback.zip, which returns the whole class's feedback in one upload."""

import io
import tarfile

from objectdraw.course.classroom.records import folder_name
from objectdraw.course.classroom.scoring import Record
from objectdraw.course.files import zipped
from objectdraw.course.intake.spelling import without_copy_mark

HOW_TO_UPLOAD = {
    "Canvas": "Re-Upload Submissions",
    "Moodle": "Upload multiple feedback files in a zip",
}


def entry(record: Record) -> tuple[str, bytes] | None:
    """One student's file in the zip, or None if the course system has no way to take one."""
    name, text = record.student.feedback_name, record.feedback()
    if record.lab.system not in HOW_TO_UPLOAD:
        name = f"{folder_name(record.student.student)}/feedback.txt"
    # Canvas shows the file under the name of the student's upload, so it must be of that kind.
    ending = name.lower()
    if ending.endswith(".py"):
        comments = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
        return name, comments.encode(errors="replace") + b"\n" + _code_called(name, record)
    data = text.encode(errors="replace")
    if ending.endswith(".zip"):
        return name, zipped({"feedback.txt": data})
    if ending.endswith((".tar", ".gz", ".tgz")):
        return name, _tarred(data, compress=not ending.endswith(".tar"))
    return (name, data) if name else None


def _code_called(name: str, record: Record) -> bytes:
    """The student's code for an upload such as quillada_4101_90018_Ball-1.py."""
    upload = name.split("_", 3)[-1].lower()
    code = {file.lower(): data for file, data in record.files.items() if file.endswith(".py")}
    lone = next(iter(code.values())) if len(code) == 1 else b""
    return code.get(upload) or code.get(without_copy_mark(upload), lone)


def _tarred(data: bytes, *, compress: bool) -> bytes:
    buffer, member = io.BytesIO(), tarfile.TarInfo("feedback.txt")
    member.size = len(data)
    with tarfile.open(fileobj=buffer, mode="w:gz" if compress else "w") as archive:
        archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()
