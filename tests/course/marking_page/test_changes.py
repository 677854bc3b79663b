"""In a real browser: nothing is lost or doubled, and every change can be undone."""

from support.desktop import eventually
from support.marking import expect, marking, press, saved, shows

LOSE_AN_ANSWER = """() => {
    const real = fetch;
    fetch = async (url, options) => {
        const answer = await real(url, options);
        if (!String(url).includes("/adjust")) return answer;
        fetch = real;
        throw new TypeError("The answer was lost.");
    };
}"""


def click(page, name, **options):
    page.get_by_role("button", name=name, exact=True).first.click(**options)


def give(page, comment, points, start="c"):
    page.keyboard.type(f"{start}{comment}")
    page.locator("#editor [name=points]").fill(points)
    press(page, "Enter")


def edit_by_hand(path, *replacements):
    text = path.read_text("utf-8-sig")
    for old, new in replacements:
        assert old in text
        text = text.replace(old, new)
    path.write_text(text)


def hold_next_student(page):
    held = []
    page.route("**/students/*", lambda route: held.append(route), times=1)
    with page.expect_request("**/students/*"):
        press(page, "j")
    return eventually(lambda: page.title() and held)[0]


def test_an_override_for_one_is_then_saved_for_all_and_undone_for_all(page, out):
    file = out / "adjustments.csv"
    give(page, "Unfair", "1", start="o")
    click(page, "Edit")
    click(page, "Save for all 2")
    assert saved(page, file) == ["101,test_middle,1,Unfair", "103,test_middle,1,Unfair"]
    click(page, "Edit")
    page.locator("#editor [name=points]").fill("2")
    click(page, "Save for all 2")
    assert saved(page, file) == ["101,test_middle,2,Unfair", "103,test_middle,2,Unfair"]
    press(page, "u", "u")
    assert saved(page, file) == ["101,test_middle,1,Unfair"]


def test_every_kind_of_change_is_undone_and_redone(page, out):
    files = [out / "marks.csv", out / "adjustments.csv"]
    states = [[saved(page, file) for file in files]]
    for keys in ["1.5", "f", "m2", "cGood\n", "l\nWhy?\n", "o\n"]:
        page.keyboard.type(keys)
        press(page, "Escape")
        states.append([saved(page, file) for file in files])
        assert states[-1] != states[-2]
    for state in reversed(states[:-1]):
        press(page, "u")
        assert [saved(page, file) for file in files] == state
    expect(page.get_by_label("Style")).to_have_value("")
    page.reload()
    click(page, "History")
    first = page.locator("#history li").last
    expect(first).to_contain_text("Style 1.5 for Ada Alden")
    first.get_by_role("button", name="Redo").click()
    assert [saved(page, file) for file in files] == states[1]


def test_an_undo_leaves_a_later_mark_from_elsewhere(page, server, out):
    page.keyboard.type("2")
    saved(page, out / "marks.csv")
    server.change("101", "mark", item="Style", old=2, new=3)
    press(page, "u")
    expect(page.locator("#banners")).to_contain_text("set to 3 elsewhere")
    assert server.student("101")["marks"] == {"Style": 3}


def test_the_same_deduction_counts_twice_but_not_when_only_its_answer_was_lost(page, out):
    page.evaluate(LOSE_AN_ANSWER)
    for _ in range(2):
        give(page, "Magic number", "-1")
    assert saved(page, out / "adjustments.csv") == ["101,,-1,Magic number"] * 2
    assert "[native code]" in page.evaluate("String(fetch)"), "No answer was lost."
    expect(page.locator("#score b")).to_have_text("3 of 12")
    click(page, "Remove")
    assert saved(page, out / "adjustments.csv") == ["101,,-1,Magic number"]


def test_a_double_click_acts_once_and_is_undone(page, out):
    file = out / "adjustments.csv"
    for comment in ("One", "Two"):
        page.keyboard.type(f"c{comment}")
        click(page, "Save for all 2")
    before = saved(page, file)
    click(page, "Remove for all", click_count=2)
    assert saved(page, file) == ["101,,,Two", "103,,,Two"]
    click(page, "Undo", click_count=2)
    assert sorted(saved(page, file)) == sorted(before)
    click(page, "3", click_count=2)
    assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,3,"


def test_a_reused_comment_brings_its_points(page, out):
    give(page, "Half right", "1", start="o")
    give(page, "Sloppy", "-0.5")
    for student, keys in [("Bo Brook", "oSlop"), ("Cy Crane", "oHalf"), ("Cy Crane", "l\nSlop")]:
        page.locator("#list button", has_text=student).click()
        shows(page, student)
        page.keyboard.type(keys)
        expect(page.locator(".earlier button")).to_have_count(1)
        press(page, "ArrowDown", "Enter", "Enter")
    assert saved(page, out / "adjustments.csv")[2:] == [
        "102,test_before,0.5,Sloppy",
        "103,test_middle,1,Half right",
        "103,work.py:1,-0.5,Sloppy",
    ]
    expect(page.locator("#score b")).to_have_text("5.5 of 12")


def test_what_is_saved_over_is_named_and_put_back_once(page, out):
    marks, adjustments = out / "marks.csv", out / "adjustments.csv"
    page.keyboard.type("2\n1")
    give(page, "No name", "-1")
    give(page, "Nearly", "1", start="o")
    give(page, "Untidy", "-0.5")
    before = saved(page, adjustments)
    edit_by_hand(marks, ("Ada Alden,2,1", "Ada Alden,0.5,"), ("Bo Brook,,", "Bo Brook,3,"))
    edit_by_hand(
        adjustments,
        ("-1,No name", "-2,No names"),
        ("1,Nearly", "0.5,Hardly"),
        ("-0.5,Untidy", "-0.5,Came by email"),
    )
    named = page.locator("#overwritten li span")
    expect(named).to_have_count(5)
    assert sorted(named.all_inner_texts()) == [
        "Names cleared (was 1) for Ada Alden",
        "Style 0.5 (was 2) for Ada Alden",
        "The check in the middle. 0.5 “Hardly” (was The check in the middle. 1 “Nearly”)"
        " for Ada Alden",
        "removing \u22120.5 “Untidy” for Ada Alden",
        "\u22122 “No names” (was \u22121 “No name”) for Ada Alden",
    ]
    page.locator("#overwritten li", has_text="Names cleared").get_by_text("Keep").click()
    expect(named).to_have_count(4)
    click(page, "Put them back")
    expect(page.locator("#overwritten")).to_be_hidden()
    assert saved(page, marks)[:2] == ["101,Ada Alden,2,", "102,Bo Brook,3,"]
    assert sorted(saved(page, adjustments)) == sorted([*before, "101,,-0.5,Came by email"])


def test_what_is_no_mark_gives_none(page, out):
    for typed in ("-1", "1/2", "1.5.", "12"):
        page.keyboard.type(typed)
        press(page, "Escape")
        expect(page.locator("#toast")).to_contain_text(f"{typed} was not saved")
        assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,,"


def test_what_is_typed_while_a_student_loads_is_theirs(page, out):
    request = hold_next_student(page)
    page.keyboard.type("1.5\n2cNo job")
    press(page, "Tab")
    page.keyboard.type("-1\nj1.")
    request.continue_()
    shows(page, "Cy Crane")
    page.keyboard.type("5")
    marks = ["101,Ada Alden,,", "102,Bo Brook,1.5,2", "103,Cy Crane,1.5,"]
    assert saved(page, out / "marks.csv") == marks
    assert saved(page, out / "adjustments.csv") == ["102,,-1,No job"]


def test_what_is_typed_for_a_student_who_does_not_arrive_marks_nobody(page, out):
    request = hold_next_student(page)
    page.keyboard.type("1.")
    request.abort()
    page.keyboard.type("5")
    expect(page.locator("#toast")).to_contain_text("“1.5” was not saved")
    shows(page, "Bo Brook")
    assert saved(page, out / "marks.csv")[:2] == ["101,Ada Alden,,", "102,Bo Brook,,"]


def test_a_slip_leaves_the_mark_that_another_tab_gave(page, server, out):
    press(page, "m")
    server.change("101", "mark", item="Style", new=2)
    expect(page.get_by_label("Style")).to_have_value("2")
    page.keyboard.type("12")
    press(page, "Escape")
    assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,2,"

    page.route("**/class*", lambda route: None)  # This tab has yet to hear of the next one.
    server.change("101", "mark", item="Names", new=1)
    page.get_by_label("Names", exact=True).press_sequentially("15", delay=100)
    press(page, "Escape")
    assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,2,1"


def test_what_is_typed_while_the_command_is_stopped_is_saved_when_it_is_back(page, server, out):
    server.process.kill()
    server.process.wait()
    page.keyboard.type("2.5")
    give(page, "Late night", "-1")
    expect(page.locator("#banners")).to_contain_text("Waiting to be saved: Style 2.5 for Ada Alden")
    with marking(out) as again, page.context.new_page() as new_tab:
        new_tab.goto(again.address)
        expect(new_tab.get_by_label("Style")).to_have_value("2.5")
        for tab in (new_tab, page):
            assert saved(tab, out / "marks.csv")[0] == "101,Ada Alden,2.5,"
            assert saved(tab, out / "adjustments.csv") == ["101,,-1,Late night"]
        page.get_by_label("Names", exact=True).fill("1")
        assert saved(page, out / "marks.csv")[0] == "101,Ada Alden,2.5,1"
