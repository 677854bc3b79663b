"""The model DAO, on both databases: alone, interrupted, and in a crowd."""

import contextlib
import sqlite3
import subprocess
import sys
from collections import Counter

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.shell import environment

SAMPLE = {1: 1, 2: 2, 4: 1}  # Player 2's inventory, and a lantern's recipe too.

CRAFT_UNTIL_REFUSED = """
import sys, dao, database
print("ready", flush=True)
input()
crafter = dao.DAO(database.connect())
made = 0
for player in (7, 8):
    try:
        while True:
            crafter.craft(player, crafter.get_requirements(11), 11)
            made += 1
    except ValueError:
        pass
print(made)
"""

STOP_HALFWAY = """
import dao, database
crafter = dao.DAO(database.connect())
crafter.give_one = lambda player, item: input("ready\\n")
crafter.craft(2, crafter.get_requirements(11), 11)
"""


@pytest.fixture
def dao(lab, connection):
    return lab.DAO(connection)


@pytest.fixture
def start(lab):
    """Runs some code in several processes, and waits until each has said that it is ready."""
    with contextlib.ExitStack() as cleanup:

        def start_processes(code, url, count):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
            options = {"cwd": lab.folder, "env": environment(CRAFT_DB=url), **pipes}
            processes = []
            for _ in range(count):
                process = subprocess.Popen([sys.executable, "-c", code], **options)
                processes.append(cleanup.enter_context(process))
                cleanup.callback(process.kill)
            assert [each.stdout.readline() for each in processes] == ["ready\n"] * count
            return processes

        yield start_processes


def set_off(processes):
    """Release them together, and return what each printed."""
    for process in processes:
        print(file=process.stdin, flush=True)
    printed = [process.stdout.read() for process in processes]
    assert [process.wait() for process in processes] == [0] * len(processes)
    return printed


def test_the_lantern_has_the_handouts_recipe(dao):
    assert [(need.get_item(), need.getQuantity()) for need in dao.get_requirements(11)] == [
        *SAMPLE.items()
    ]


def test_exactly_enough_is_enough(dao, held):
    others = held(1), held(3)
    lantern = dao.get_requirements(11)
    assert [dao.has_requirements(player, lantern) for player in (2, 3, 99)] == [True, False, False]
    dao.craft(2, lantern, 11)
    assert held(2) == {11: 1}
    assert (held(1), held(3)) == others


def test_nothing_is_made_from_nothing(dao, held):
    assert dao.get_requirements(99) == []
    assert not dao.has_requirements(2, [])
    with pytest.raises(ValueError, match="Player 2 lacks the ingredients for item 99"):
        dao.craft(2, [], 99)
    assert held(2) == SAMPLE


ITEMS, QUANTITIES = st.integers(1, 3), st.integers(1, 4)


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    stock=st.dictionaries(ITEMS, st.integers(1, 8), min_size=2),
    recipe=st.lists(st.tuples(ITEMS, QUANTITIES), min_size=1, max_size=3),
    product=ITEMS,
)
def test_crafting_agrees_with_arithmetic(lab, dao, connection, held, stock, recipe, product):
    with connection.transaction():
        connection.execute("DELETE FROM inventory WHERE player = 9")
        connection.executemany("INSERT INTO inventory VALUES (9, ?, ?)", stock.items())
    cost = Counter(item for item, quantity in recipe for _ in range(quantity))
    needs = [lab.need(*line) for line in recipe]
    if cost <= Counter(stock):
        dao.craft(9, needs, product)
        assert held(9) == Counter(stock) - cost + Counter([product])
    else:
        # No recipe can list an ingredient twice. In a list that does, the table refuses the excess.
        each_suffices = all(stock.get(item, 0) >= quantity for item, quantity in recipe)
        with pytest.raises(sqlite3.IntegrityError if each_suffices else ValueError):
            dao.craft(9, needs, product)
        assert held(9) == stock


def test_a_failure_halfway_loses_nothing(dao, held):
    with pytest.raises(sqlite3.IntegrityError):
        dao.craft(2, dao.get_requirements(11), None)
    assert held(2) == SAMPLE
    dao.craft(2, dao.get_requirements(11), 11)
    assert held(2) == {11: 1}


def test_a_kill_halfway_loses_nothing(start, url, dao, held):
    [process] = start(STOP_HALFWAY, url, 1)
    process.kill()
    process.wait()
    assert held(2) == SAMPLE
    dao.craft(2, dao.get_requirements(11), 11)
    assert held(2) == {11: 1}


def test_eight_processes_never_spend_an_ingredient_twice(start, url, connection, held):
    stock = [(player, *line) for player in (7, 8) for line in [(1, 45), (2, 81), (4, 50)]]
    connection.executemany("INSERT INTO inventory VALUES (?, ?, ?)", stock)
    assert sum(map(int, set_off(start(CRAFT_UNTIL_REFUSED, url, 8)))) == 80
    assert held(7) == held(8) == {1: 5, 2: 1, 4: 10, 11: 40}


def test_eight_processes_can_be_the_first_to_open_a_file(start, tmp_path, connect):
    url = f"sqlite:///{tmp_path / 'new.db'}"
    code = (
        "import os, database; input('ready\\n');"
        "database.connect().execute('INSERT INTO inventory VALUES (9, ?, 1)', [os.getpid()])"
    )
    set_off(start(code, url, 8))
    count = connect(url).execute("SELECT COUNT(*) FROM inventory WHERE player = 9")
    assert count.fetchone() == (8,)
