"""A grade as a page: the points by part, and for each failed check its message, line and replay."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from objectdraw.checking.folders import Files
from objectdraw.checking.pages.markup import Html, asset, data, document, join, tag
from objectdraw.checking.results import Grade, Outcome

SCRIPTS = ("drawing.js", "reel.js", "replay.js")

_MOST_FILES_SHOWN = 40
_LONGEST_FILE_SHOWN = 60_000
_MOST_LINKS_SHOWN = 5
_LINES_AROUND = 2

Code = dict[str, list[str]]  # Each file's lines.


def feedback_page(
    title: str, grade: Grade, code: Code, *, top: Sequence[Html], marking: Sequence[Html] = ()
) -> str:
    """`top` has the heading and the score. `marking` is whatever a person has added."""
    return document(
        title,
        *top,
        summary(grade),
        *marking,
        failures(grade, code),
        all_checks(grade),
        tag("h2", "Code", id="code"),
        *([_listing(name, code) for name in code] or [tag("p", "No code was found.")]),
        tag("script", asset(*SCRIPTS)),
    )


def code_in(files: Files, submit: Sequence[str]) -> Code:
    """The Python files, those to hand in first."""
    names = [name for name in files if name.endswith(".py")]
    names.sort(key=lambda name: (not name.startswith(tuple(submit)), name))
    code = {}
    for name in names[:_MOST_FILES_SHOWN]:
        text = files[name][:_LONGEST_FILE_SHOWN].decode("utf-8-sig", errors="replace")
        code[name] = re.split(r"\r\n?|\n", text.rstrip())  # Only what ends a line for Python.
        if len(files[name]) > _LONGEST_FILE_SHOWN:
            code[name].append("# (The rest of this file is not shown.)")
    return code


def summary(grade: Grade) -> Html:
    """Links to the first things to fix, and the points by part."""
    failed = _failed(grade)
    links = [
        tag("li", tag("a", _title(outcome), href=f"#check-{number}"))
        for number, outcome in failed[:_MOST_LINKS_SHOWN]
    ]
    if len(failed) > len(links):
        are_extra = all(outcome.check.extra_credit for _, outcome in failed[len(links) :])
        more = f"and {len(failed) - len(links)} {'for extra credit' if are_extra else 'more'}"
        links.append(tag("li.more", tag("a", more, href="#checks")))
    rows = []
    for part, outcomes in grade.parts().items():
        counted = [each for each in outcomes if not each.check.extra_credit] or outcomes
        points = _points(grade, counted)
        rows.append(tag("tr", tag("td", part or "Checks"), tag("td.number", points)))
    to_fix = [tag("h2", "To fix, in this order"), tag("ol", *links)] if links else []
    by_part = tag("div", tag("h2", "Points by part"), tag("table", *rows))
    return tag("nav.summary", *([tag("div", *to_fix)] if to_fix else []), by_part if rows else "")


def failures(grade: Grade, code: Code) -> Html:
    """A check whose message has been seen already is folded, as one fix will mend both."""
    sections, messages = [], set()
    images: dict[str, int] = {}
    for number, outcome in _failed(grade):
        heading = tag("summary", _title(outcome), tag("span.number", _points(grade, [outcome])))
        sections.append(
            tag(
                "details.failure",
                heading,
                tag("pre.message", outcome.message),
                *_excerpts(outcome.message, code),
                _replay(outcome.replay, images) if outcome.replay else "",
                id=f"check-{number}",
                open=outcome.message not in messages,
            )
        )
        messages.add(outcome.message)
    if not sections:
        return Html()
    return tag("section.failures", tag("h2", "What went wrong"), *sections, data(list(images)))


def all_checks(grade: Grade) -> Html:
    rows = []
    for part, outcomes in grade.parts().items():
        rows.append(tag("tr", tag("th", part or "Checks", colspan="3")))
        for each in outcomes:
            link = tag("a", _title(each), href=f"#check-{grade.outcomes.index(each)}")
            sign, word = ("✓", "passed") if each.passed else ("✗", "failed")
            cells = (
                tag(f"td.{word}", tag("span", sign, role="img", aria_label=word)),
                tag("td", _title(each) if each.passed else link),
                tag("td.number", _points(grade, [each])),
            )
            rows.append(tag("tr.check", *cells))
    return join([tag("h2", "Every check", id="checks"), tag("table", *rows)]) if rows else Html()


def _failed(grade: Grade) -> list[tuple[int, Outcome]]:
    failed = [(number, each) for number, each in enumerate(grade.outcomes) if not each.passed]
    return sorted(failed, key=lambda pair: pair[1].check.extra_credit)


def _title(outcome: Outcome) -> Html:
    extra = tag("span.faint", " (extra credit)") if outcome.check.extra_credit else ""
    return tag("span", outcome.check.title, extra)


def _points(grade: Grade, outcomes: Sequence[Outcome]) -> str:
    earned = "?" if grade.faults else f"{sum(each.score for each in outcomes):g}"
    return f"{earned} of {sum(each.check.points for each in outcomes):g}"


def _excerpts(message: str, code: Code) -> Iterator[Html]:
    """The student's lines around the last place that a message names in each file."""
    for name, lines in code.items():
        if found := re.findall(rf"(?<![\w/]){re.escape(name)},? line (\d{{1,6}})", message):
            line = int(found[-1])
            near = range(max(line - _LINES_AROUND, 1), min(line + _LINES_AROUND, len(lines)) + 1)
            link = tag("a", f"{name}, line {line}", href=f"#{line_anchor(name, line, code)}")
            shown = [_line(lines, each, is_marked=each == line) for each in near]
            yield tag("figure.excerpt", tag("figcaption", link), tag("pre.code", *shown))


def _listing(name: str, code: Code) -> Html:
    lines = code[name]
    shown = [_line(lines, n, anchor=line_anchor(name, n, code)) for n in range(1, len(lines) + 1)]
    return tag("details.file", tag("summary", name), tag("pre.code", *shown), open=True)


def _line(lines: list[str], number: int, anchor: str = "", *, is_marked: bool = False) -> Html:
    name = "span.marked" if is_marked else "span"
    return tag(name, f"{lines[number - 1]}\n", data_line=str(number), id=anchor)


def line_anchor(name: str, line: int, code: Code) -> str:
    return f"line-{list(code).index(name)}-{line}"


def _replay(replay: dict[str, Any], images: dict[str, int]) -> Html:
    """replay.js fills it in. Replays share their images, so the page holds each once."""

    def with_numbered_images(clip: dict[str, Any]) -> dict[str, Any]:
        return clip | {"images": [images.setdefault(png, len(images)) for png in clip["images"]]}

    model = replay.get("model") and with_numbered_images(replay["model"])
    return tag("figure.replay", data(with_numbered_images(replay) | {"model": model}))
