"""What the page can ask of the class, and do to it."""

from __future__ import annotations

from dataclasses import replace

from flask import abort, request

from objectdraw.checking.errors import CourseError
from objectdraw.checking.results import printable
from objectdraw.course.classroom.typed.adjustments import Adjustment
from objectdraw.course.classroom.versions import code_hash
from objectdraw.course.marking_page import views
from objectdraw.course.marking_page.anonymity import Mask
from objectdraw.course.marking_page.history import Conflict, History
from objectdraw.course.marking_page.overview import Overview
from objectdraw.course.marking_page.playing import Playing
from objectdraw.course.marking_page.publisher import Publisher
from objectdraw.course.marking_page.sent import Sent
from objectdraw.course.marking_page.steps import ChangeStep
from objectdraw.course.marking_page.views import View
from objectdraw.course.spreadsheets.tables import plain


def mask_for(overview: Overview) -> Mask:
    return overview.mask() if "hide" in request.args else Mask()


class Api:
    def __init__(self, overview: Overview, publisher: Publisher, playing: Playing) -> None:
        self._overview, self._publisher, self._playing = overview, publisher, playing
        self._history = History(overview)

    def news(self) -> View:
        """What has changed since the version that the page has."""
        overview, publisher = self._overview, self._publisher
        mask, lab = mask_for(overview), overview.graded.lab
        since = request.args.get("since", 0, type=int)
        changed = [student for student, at in overview.changed_at.items() if at > since]
        return {
            "version": overview.version,
            "lab": views.lab_view(lab) if since < overview.opened_at else None,
            "rows": [views.row_view(overview, each, mask) for each in changed],
            "comments": views.earlier_comments(overview, mask) if changed else None,
            "overwritten": [
                views.step_view(step, lab, mask) for step in self._history.overwritten()
            ],
            "outputs": {
                "current": publisher.is_current,
                "problem": mask.text(publisher.problem),
                "notes": list(map(mask.text, publisher.notes)),
                "folder": mask.text(str(overview.graded.out.resolve())),
            },
        }

    def student(self, key: str) -> View:
        record = self._overview.record(self._find(key), replays=True)
        mask = mask_for(self._overview)
        marks = views.marks_view(self._overview, record, mask)
        return {"student": marks, **views.work_view(record, mask)}

    def mark(self, key: str) -> View:
        sent, student = Sent(), self._with_same_work(key)
        item, old, new = sent.text("item"), sent.number("old"), sent.number("new")
        self._history.mark(sent.text("id"), student, item, old, new)
        return self._saved(student)

    def adjust(self, key: str) -> View:
        sent, student = Sent(), self._with_same_work(key)
        old, new = (self._adjustment(student, sent.part(each)) for each in ("old", "new"))
        if new:
            comment = "\n".join(printable(new.comment).strip().splitlines())
            new = replace(new, item=plain(new.item), comment=comment)
        if not (old or new) or (new and new.points is None and not (new.comment or new.settles)):
            raise CourseError("Give points, a comment or both.")
        step = ChangeStep(old, new, int(sent.number("copies") or 0))
        self._history.adjust(sent.text("id"), step, list(map(self._find, sent.texts("others"))))
        return self._saved(student) | {"change": self._change(sent.text("id"))}

    def history(self) -> View:
        made = [name for name, change in self._history.changes.items() if change.steps]
        return {"changes": list(map(self._change, made))}

    def undo(self) -> View:
        sent = Sent()
        if sent.is_true("unsent") and sent.text("id") not in self._history.changes:
            return {"change": None}
        self._history.undo(sent.text("id"), is_undone=sent.is_true("undone"))
        return {"change": self._change(sent.text("id"))}

    def answer_overwritten(self) -> View:
        """One that cannot be put back does not hold up the rest."""
        sent, errors = Sent(), []
        answer = self._history.put_back if sent.is_true("restore") else self._history.accept
        chosen = sent.texts("steps")
        for step in self._history.overwritten():
            if (name := views.step_id(step)) in chosen:
                chosen.remove(name)
                try:
                    answer(step)
                except CourseError as error:
                    errors.append(error)
        if errors:
            raise errors[0]
        return {}

    def run(self, key: str) -> View:
        with self._overview.lock:
            self._overview.refresh()
            student, graded = self._find(key), self._overview.graded
        return self._playing.start(graded.folder(student) / "work", graded.lab.run)

    def frame(self) -> View:
        sent = Sent()
        actions, elapsed = sent.list_of("actions"), sent.number("elapsed") or 0
        return self._playing.play(sent.text("game"), actions, elapsed, mask_for(self._overview))

    def stop(self) -> View:
        self._playing.stop(Sent().text("game"))
        return {}

    def _find(self, key: str) -> str:
        if key not in self._overview.by_key:
            abort(404, "That student is no longer in this class.")
        return self._overview.by_key[key]

    def _with_same_work(self, key: str) -> str:
        student = self._find(key)
        if Sent().text("work") != code_hash(self._overview.record(student).files):
            raise Conflict("Their work has changed since you looked at it.")
        return student

    def _saved(self, student: str) -> View:
        record = self._overview.record(student)
        return {"student": views.marks_view(self._overview, record, mask_for(self._overview))}

    def _change(self, name: str) -> View:
        change, lab = self._history.changes[name], self._overview.graded.lab
        return {"id": name, **views.change_view(change, lab, mask_for(self._overview))}

    def _adjustment(self, student: str, sent: Sent | None) -> Adjustment | None:
        if sent is None:
            return None
        restore = self._overview.mask().restore
        item, comment = restore(sent.text("item")), restore(sent.text("comment"))
        checks = self._overview.graded.lab.checks
        named = (check for check in checks if item in (check.id, check.id.partition("::")[2]))
        return Adjustment(student, item, sent.number("points"), comment, next(named, None))
