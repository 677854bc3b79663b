"""What a draft leaves to be written by hand."""

from __future__ import annotations

import ast
import json
import runpy
import threading
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import Any

from objectdraw.course.authoring import markers
from objectdraw.course.verify.comparison import Comparison
from objectdraw.course.verify.variants import Variant, marked_sources
from objectdraw.testing import launch


def unreached_lines(comparison: Comparison) -> Iterator[str]:
    """The marked statements that the demo never runs."""
    lab = comparison.lab
    reached = comparison.call(Variant("marked", lab, lab.marked_up()), lines_run, script=lab.run)
    for source in marked_sources(lab):
        answer, lines = markers.answer_lines(source.text, source.name), source.text.splitlines()
        run = {line for file, line in reached if file == Path(source.name).name}
        statements = (node for node in ast.walk(source.tree) if isinstance(node, ast.stmt))
        for node in sorted(statements, key=lambda node: node.lineno):
            is_text = isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant)
            is_code = not (is_text or isinstance(node, ast.Global | ast.Nonlocal | ast.AnnAssign))
            span = range(node.lineno, (node.end_lineno or node.lineno) + 1)
            if is_code and node.lineno in answer and run.isdisjoint(span):
                yield f"{source.name}, line {node.lineno}: {lines[node.lineno - 1].strip()}"


def lines_run(work: Path, demo: Path, script: str) -> str:
    """Gives the file and number of each, as JSON."""
    reached = set()

    def trace(frame: FrameType, _event: str, _argument: object) -> Any:
        file = Path(frame.f_code.co_filename)
        if work in file.parents:
            reached.add((file.name, frame.f_lineno))
            return trace
        return None

    threading.settrace(trace)
    try:
        with launch(work / script) as app:
            runpy.run_path(str(demo))["demo"](app)
    finally:
        threading.settrace(None)
    return json.dumps(list(reached))
