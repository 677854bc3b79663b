"""Time, chance and typing, as a program under test sees them."""

import datetime
import io
import random
import sys
import threading
import time
from time import sleep

import pytest
from support.programs import Doing, script
from support.shell import python

from objectdraw import ActiveObject, RandomDoubleGenerator, RandomIntGenerator, pause
from objectdraw.testing import ProgramError, launch

CLOCKS = {
    "time": lambda: time.time(),
    "time_ns": lambda: time.time_ns() / 1e9,
    "monotonic": lambda: time.monotonic(),
    "monotonic_ns": lambda: time.monotonic_ns() / 1e9,
    "perf_counter": lambda: time.perf_counter(),
    "perf_counter_ns": lambda: time.perf_counter_ns() / 1e9,
    "datetime": lambda: datetime.datetime.now().timestamp(),
    "get_time": lambda: ActiveObject.get_time() / 1000,
}


def result_of(work, **options):
    results = []
    with launch(lambda: results.append(work()), **options) as app:
        app.until(lambda: results, within=10**7)
    return results[0]


@pytest.mark.parametrize("nap", [lambda: time.sleep(3600), lambda: sleep(3600)])
def test_sleep_is_a_pause_however_it_was_imported(nap):
    with launch(nap) as app:
        app.advance(3_599_999)
        assert not app.finished
        app.advance(1)
        assert app.finished


def test_sleep_is_a_pause_in_a_module_that_the_script_imports(write):
    write("from time import sleep as nap", "helper.py")
    with launch(write("import helper\nhelper.nap(3600)")) as app:
        app.until(lambda: app.finished, within=10**7)
        assert app.now == 3_600_000


def test_a_bad_sleep_gets_pythons_own_error():
    with pytest.raises(ProgramError, match="ValueError: sleep length must be non-negative"):
        launch(lambda: time.sleep(-1))


@pytest.mark.parametrize("clock", CLOCKS.values(), ids=CLOCKS)
def test_each_clock_follows_virtual_time_and_never_reads_the_same_twice(clock):
    first, second, _, later = result_of(lambda: (clock(), clock(), pause(60_000), clock()))
    assert first < second
    assert later - first == pytest.approx(60, abs=0.001)


@pytest.mark.parametrize("clock", CLOCKS.values(), ids=CLOCKS)
def test_watching_a_clock_lets_time_pass(clock):
    def watch():
        end = clock() + 0.05
        while clock() < end:
            pass

    with launch(watch) as app:
        app.until(lambda: app.finished)
        assert app.now == pytest.approx(50, abs=1)


def test_the_calendar_is_the_same_on_every_run():
    def years():
        return time.gmtime().tm_year, time.strftime("%Y"), datetime.date.today().year

    assert result_of(years) == (2030, "2030", 2030)


def test_datetimes_are_real_ones():
    made, is_one = result_of(
        lambda: (datetime.datetime.now(), isinstance(datetime.datetime.min, datetime.datetime))
    )
    assert (type(made), is_one) == (datetime.datetime, True)


def test_dates_and_datetimes_keep_their_kinship():
    def kinship():
        class Birthday(datetime.date):
            pass

        today, now = datetime.date.today(), datetime.datetime.now()
        kinds = (datetime.date, datetime.datetime, Birthday)
        return [[isinstance(day, kind) for kind in kinds] for day in (today, now, Birthday.today())]

    assert result_of(kinship) == kinship()


def test_the_test_and_a_programs_own_threads_keep_real_time():
    before, seen = time.time(), []

    def main():
        thread = threading.Thread(target=lambda: (time.sleep(0.001), seen.append(time.time())))
        thread.start()
        thread.join()

    with launch(main) as app:
        time.sleep(0.001)
        seen.append(time.time())
        assert app.now == 0
    assert before <= seen[0] <= seen[1] <= time.time()


def test_everything_is_put_back_afterwards():
    def state():
        return dict(vars(time)), sleep, input, datetime.datetime, random.seed, random.getstate()

    before = state()
    result_of(random.random)
    assert state() == before


def test_chance_follows_the_seed_even_where_a_program_asks_for_a_fresh_one():
    def draws():
        first = random.random()
        random.seed()
        generators = RandomIntGenerator(1, 10**9), RandomDoubleGenerator(0, 1)
        return [first, random.Random().random(), *(each.next_value() for each in generators)]

    assert result_of(draws) == result_of(draws, seed=0)
    assert not set(result_of(draws)) & set(result_of(draws, seed=1))


@pytest.mark.parametrize("lines", [["Ada", ""], "Ada\n\n"])
def test_input_reads_the_supplied_lines(lines, capsys):
    assert result_of(lambda: (input("Name? "), input()), input=lines) == ("Ada", "")
    assert capsys.readouterr().out == "Name? "


@pytest.mark.parametrize("lines", [None, []])
def test_input_with_nothing_to_read_says_how_to_supply_it(lines):
    with pytest.raises(ProgramError, match=r"nobody is typing.*no more lines"):
        launch(lambda: Doing(lambda: input()), input=lines)


def test_input_reads_a_stdin_that_the_test_has_put_in_place(monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("typed\n"))
    assert result_of(lambda: input()) == "typed"


def test_a_breakpoint_talks_to_the_person_and_leaves_the_programs_lines_alone(write):
    source = """
        from objectdraw.testing import launch
        def main():
            breakpoint()
            print("the program read", input())
        launch(main, input=["yes"]).stop()
        """
    result = python(write(script(source)), input="p 6 * 7\ncontinue\n")
    assert "42" in result.stdout
    assert "the program read yes" in result.stdout
