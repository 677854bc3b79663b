"""What a student is shown after some common mistakes."""

import functools

from objectdraw.course.authoring.lab import find_lab
from objectdraw.course.grading import grade_files, sandbox_for_own_work
from objectdraw.course.model_solution import require_full_marks
from objectdraw.course.verify.attempts import read_attempt


def failures_of(lab, files):
    sandbox = sandbox_for_own_work(lab)
    outcomes = grade_files(lab, files, sandbox, replays=True).outcomes
    require_full_marks(lab, sandbox).add_to(outcomes)
    return {each.check.id.partition("::")[2]: each for each in outcomes if not each.passed}


@functools.cache
def known(name, attempt):
    lab = find_lab(name)
    return failures_of(lab, read_attempt(lab, f"wrong/{attempt}").files)


def boxball_with(file, old, new):
    lab = find_lab("boxball")
    files = lab.model()
    assert old.encode() in files[file]
    return failures_of(lab, files | {file: files[file].replace(old.encode(), new.encode())})


def marked(replay):
    """Each named mark's left, top, right and bottom when the replay opens."""
    return {
        mark["label"]: [at[1:] for at in mark["places"] if at[0] <= replay["moment"]][-1]
        for mark in replay["marks"]
        if not mark.get("expected")
    }


def test_a_box_that_leaves_the_court_is_shown_crossing_the_wall():
    loop = "        while True:\n"
    failures = boxball_with("box.py", loop, f"{loop}            dx = STEP\n")
    left, _, right, _ = marked(failures["test_box_edge_to_edge"].replay)["the box"]
    assert left < 420 < right < 430


def test_a_short_hop_is_shown_after_one_click_on_each_side():
    hops = known("frogger", "short-hops")["test_hops"]
    assert len(hops.replay["actions"]) == hops.message.count("clicked at") == 1
    assert hops.replay["model"]["actions"] == hops.replay["actions"]
    assert list(marked(hops.replay)) == ["the frog"]


def words_under(replay, name):
    """The latest that were drawn in the place of a mark."""
    left, top, right, bottom = marked(replay)[name]
    steps = [step for step in replay["steps"] if step[0] <= replay["moment"]]
    figures = [figure for step in steps for _, figures in step[3] for figure in figures]
    texts = [(*each[1][:2], each[4]) for each in figures if each[0] == "text"]
    return [words for x, y, words in texts if left - 1 <= x <= right and top <= y <= bottom][-1]


def test_words_that_should_have_gone_are_outlined():
    replay = known("frogger", "message-stays")["test_revival"].replay
    assert list(marked(replay)) == ["the words"]
    assert words_under(replay, "the words").startswith("Ouch!")


def test_a_wrong_count_is_outlined():
    for failure in known("click-button", "starts_at_zero").values():
        assert list(marked(failure.replay)) == ["the counter"]
        assert words_under(failure.replay, "the counter") == "Clicks: 0"


def test_an_error_s_message_has_only_the_clicks_that_came_before_it():
    crash = known("frogger", "crash-on-hit")["test_runs"]
    assert crash.replay["moment"] == crash.replay["crash"]
    assert crash.message.count("clicked at") == len(crash.replay["actions"])


def test_a_message_tells_of_the_run_that_its_replay_shows():
    near_miss = known("boxball", "any-overlap")["test_near_miss"]
    ((_, click, *_),) = near_miss.replay["actions"]
    assert near_miss.message.endswith(click)
    assert set(marked(near_miss.replay)) == {"the words", "a ball", "the box"}


def test_words_that_were_never_shown_get_no_tip_about_their_spelling():
    failures = boxball_with("ball.py", "self.message.set_text(words)", "self.message = words")
    assert "should say 'You got it!'" in failures["test_hit"].message
    assert not any("Check your words" in each.message for each in failures.values())


def test_a_loop_with_no_pause_is_quoted_and_no_delay_is_made_up():
    failures = known("boxball", "box-never-pauses")
    assert not any("pause(10)" in each.message for each in failures.values())
    for name in ("test_box_is_active", "test_box_speed"):
        file, _, code = failures[name].trace[-1]
        assert (file, code) == ("box.py", "while True:")


def test_a_hint_and_a_check_s_own_words_keep_their_lines():
    assert ("ball.py", 9, "") in known("boxball", "clobbered-method")["test_ball_is_active"].trace
    for bare in known("boxball", "bare-numbers").values():
        ((file, line, _),) = bare.trace
        assert bare.message.startswith(f"{file}, line {line}:")
    chess = find_lab("chess")
    files = chess.model()
    files["chesslib/game.py"] += b"\nGame.legal_moves = lambda self: 1 / 0\n"
    traces = [each.trace for each in failures_of(chess, files).values()]
    assert any("1 / 0" in code for trace in traces for file, _, code in trace if file == "game.py")
