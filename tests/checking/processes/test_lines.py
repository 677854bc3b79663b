"""Lines come whole however they are written, and no writer can hold the reader up."""

import os
import random
import threading

import pytest

from objectdraw.checking.processes import lines
from objectdraw.checking.processes.lines import Lines


@pytest.fixture
def pipe():
    reading, writing = os.pipe()
    reader = Lines(open(reading, "rb"))  # noqa: SIM115
    with open(writing, "wb", buffering=0) as writer:
        yield reader, writer
    reader.close()


def all_of(reader):
    return [line for line in iter(reader.next, b"") if line is not None]


@pytest.mark.parametrize("seed", range(5))
def test_lines_come_whole_and_blank_ones_not_at_all(pipe, seed):
    (reader, writer), chance = pipe, random.Random(seed)
    sent = [b"x" * chance.choice([0, 1, 50, 70_000]) + b"\n" for _ in range(30)] + [b"no end"]

    def write(data):
        with writer:
            while data:
                data = data[writer.write(data[: chance.choice([1, 7, 5000, 99_999])]) :]

    threading.Thread(target=write, args=[b"".join(sent)]).start()
    assert all_of(reader) == [line for line in sent if line != b"\n"]


def test_a_line_that_is_too_long_comes_in_parts(pipe, monkeypatch):
    monkeypatch.setattr(lines, "LONGEST_LINE", 4)
    reader, writer = pipe
    with writer:
        writer.write(b"abcdefghi\nj\n")
    assert all_of(reader) == [b"abcd", b"efgh", b"i\n", b"j\n"]


@pytest.mark.parametrize("drip", [b"x", b"\n"])
def test_output_that_never_makes_a_line_does_not_hold_the_reader(pipe, drip):
    (reader, writer), is_over = pipe, threading.Event()

    def write():
        while not is_over.wait(0.005):
            writer.write(drip)

    (thread := threading.Thread(target=write)).start()
    assert reader.next() is None
    is_over.set()
    thread.join()
