"""feedback.zip, which returns the whole class's feedback in one upload."""

import io
import re
import tarfile

from objectdraw.checking.results import printable
from objectdraw.course.classroom.saved_results import folder_name
from objectdraw.course.classroom.scores.scoring import Record
from objectdraw.course.files import zipped
from objectdraw.course.intake.spelling import copied_from

HOW_TO_UPLOAD = {
    "Canvas": "Re-Upload Submissions",
    "Moodle": "Upload multiple feedback files in a zip",
}
NOT_FOR_TEAMS = (
    "feedback.zip is empty, as this may be work by teams, and some versions of Moodle would take "
    "a team's number for a student's. Give the worksheet as --gradebook to show that it is not. "
    "For teams, import the worksheet, which has your comments, or send each its feedback.txt."
)

# Python takes words such as "encoding: x" in a file's first two lines for a coding comment.
_OPENING = "# Feedback on your work. Your code follows it.\n#\n"
# Control characters, and those that turn the direction of text.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")


def entry(record: Record) -> tuple[str, bytes] | None:
    """One student's file in the zip, or None if the course system has no way to take one."""
    name, text = _UNPRINTABLE.sub("", record.student.feedback_name), printable(record.feedback())
    if record.lab.system not in HOW_TO_UPLOAD:
        name = f"{folder_name(record.student.student)}/feedback.txt"
    # Canvas shows the file under the name of the student's upload, so it must be of that kind.
    ending = name.lower()
    if ending.endswith(".py"):
        comments = "".join(f"# {line}".rstrip() + "\n" for line in text.splitlines())
        return name, (_OPENING + comments).encode(errors="replace") + b"\n" + _code_called(
            name, record
        )
    data = text.encode(errors="replace")
    if ending.endswith(".zip"):
        return name, zipped({"feedback.txt": data})
    if ending.endswith((".tar", ".gz", ".tgz")):
        return name, _tarred(data, compress=not ending.endswith(".tar"))
    return (name, data) if name else None


def _code_called(name: str, record: Record) -> bytes:
    """The student's code for an upload such as quillada_4101_90018_Ball-1.py."""
    code = {file: data for file, data in record.files.items() if file.endswith(".py")}
    lone = next(iter(code.values())) if len(code) == 1 else b""
    return code.get(copied_from(name.split("_", 3)[-1], list(code)) or "", lone)


def _tarred(data: bytes, *, compress: bool) -> bytes:
    buffer, member = io.BytesIO(), tarfile.TarInfo("feedback.txt")
    member.size = len(data)
    with tarfile.open(fileobj=buffer, mode="w:gz" if compress else "w") as archive:
        archive.addfile(member, io.BytesIO(data))
    return buffer.getvalue()
