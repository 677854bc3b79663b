"""Problem 3: The program"""

from itertools import product

from lab_values import prompt, window_size
from pytest import fixture, mark
from roles import box, counter, offers_to_close, word

from objectdraw import Location
from objectdraw.testing import Source, expect, words

NAMES = "inbetween", "in_between"


@fixture
def wrong_answers(game, script, student):
    """Where inbetween is wrong, on and around the rectangle from (10, 40) to (30, 70)."""
    source = Source(script)
    point = student.module("objectdraw.graphics").Point if source.calls("GraphWin") else Location
    with game.play() as run:
        inbetween = run.app.find("in_between" if source.calls("in_between") else "inbetween")
        return [
            (x, y)
            for x, y in product((20, 10, 30, 9, 31), (55, 40, 70, 39, 71))
            if inbetween(point(10, 40), point(x, y), point(30, 70))
            != (10 <= x <= 30 and 40 <= y <= 70)
        ]


@mark.points(3)
def test_window(game):
    """The window is at least {{window_size}} by {{window_size}}."""
    expect(game).to_have_window(window_size, window_size, or_larger=True)


@mark.points(3)
def test_square(game):
    """The box is a square."""
    expect(game[box]).to_be_square()


@mark.points(3)
def test_colour(game):
    """The box has a colour."""
    expect(game[box]).to_have_color()


@mark.points(2)
def test_label(game):
    """The word {{label}} can be read."""
    expect(game[word], "Draw it after the box, in another colour.").to_be_visible()
    expect(game[word]).to_be_within(game.window, slack=5)


@mark.points(4)
def test_label_is_centred(game):
    """{{label}} is centred in the box."""
    expect(game[word], "Allow for the size of the text.").to_be_at(game[box], slack=7)


@mark.points(3)
def test_prompt(game, award):
    """Before the first click, a message says what to do."""
    expect(game.start, "Show it before waiting.").to_say_most_of(prompt)
    # Fonts differ, so a few letters may be lost here and not on their computer.
    if not all(game.window.holds(each, slack=40) for each in game.start.all(words(prompt))):
        award(2 / 3, f"Part of {prompt!r} is outside the window.")


@mark.points(4)
def test_every_click_counts(game, miss):
    """The counter shows every click, from the first miss to the one in the box."""
    for count, click in enumerate(game.clicks(miss, miss, miss, box), start=1):
        expect(click).to_show(counter, count)


@mark.points(3)
def test_counter_is_legible(game, areas):
    """Each new count takes the place of the old one."""
    # The misses are apart, as each may leave a numbered mark. A loop may go on only for hits.
    for targets in areas[-3:], [box, box]:
        _, *later = game.clicks(*targets)
        if counted := [click for click in later if click.settled.all(counter)]:
            break
    expect(later[0]).that(counted, "A second click should bring a new count, but none came.")
    expect(counted[-1].settled[counter]).to_be_legible()
    expect(counted[-1], "Make one Text, and change what it says.").to_replace(counter)


@mark.points(4)
def test_edges(game, script, ends_loop, request):
    """A click exactly on an edge or a corner is in the box."""

    def allows_edges():
        if Source(script).calls(*NAMES):
            return not request.getfixturevalue("wrong_answers")
        return any(map(ends_loop, game[box].rim()))

    for edge, inner in zip(game[box].rim(), game[box].rim(inset=1), strict=True):
        # An edge that lies between two pixels may be drawn on the outer one.
        is_hit = ends_loop(edge) or (ends_loop(inner) and allows_edges())
        sentence = f"A click at {edge} is in the box. It should end the loop, unlike a miss."
        expect(game[box]).that(is_hit, sentence)


@mark.points(5)
def test_closes(game, miss, script, award):
    """After the hit, one more click closes the window."""
    with game.play() as run:
        hit = run.click(miss)
        if not offers_to_close(hit):  # A miss may have ended the loop, which others charge for.
            hit = run.click(box)
        last = run.click(miss)
    expect(run).to_run_cleanly()
    expect(hit, "Wait for one more click.").to_stay_open()
    if run.now.is_over and not run.now.is_closed and Source(script).calls("GraphWin"):
        award(0.8, "Call close(). Without it the window goes only if Python quits: not in IDLE.")
    else:
        expect(last, "Has the loop ended? Then wait for one click, and call close().").to_close()


@mark.points(2)
def test_inbetween(wrong_answers):
    """inbetween is right inside, outside, and on edges and corners."""
    assert not wrong_answers, (
        f"With corners (10, 40) and (30, 70), inbetween is wrong about {wrong_answers[0]}. "
        "Use it as it was given to you."
    )


@mark.points(4)
def test_loop_condition(script, award):
    """inbetween is called once, in the condition of the while loop."""
    source = Source(script)
    calls = source.calls(*NAMES)
    assert any(map(source.is_loop_condition, calls)), (
        "No while loop has inbetween in its condition. It should begin: while not inbetween(..."
    )
    if len(calls) > 1:
        award(0.5, "inbetween is called more than once. The one in the condition is enough.")
