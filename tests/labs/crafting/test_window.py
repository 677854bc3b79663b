"""The model program as a person meets it."""

import pytest
from support.desktop import eventually

from objectdraw import Label, TextField
from objectdraw.testing import launch

SAMPLE = {1: 1, 2: 2, 4: 1}  # Player 2's inventory.


@pytest.fixture
def app(lab, url, monkeypatch):
    monkeypatch.setenv("CRAFT_DB", url)
    with launch(lab.folder / "controller.py") as app:
        yield app


def craft(app, player, item):
    """Fill in the fields, click Craft, and return the message."""
    for text, field in zip((player, item), app.widgets(TextField), strict=True):
        app.type(text, into=field)
    app.click("Craft")
    return app.widgets(Label)[-1].get_text()


def test_crafting_changes_the_database_and_the_picture(app, held):
    assert craft(app, "2", " 11 ") == "Lantern crafted for player 2."
    assert held(2) == {11: 1}
    assert {"Player 2's inventory", "#11", "0 / 2"} <= set(app.texts())
    assert "#2" not in app.texts()


def test_each_refusal_says_why_and_changes_nothing(app, held):
    assert "player 2 does not have all of the ingredients" in craft(app, "2", "12")
    assert "player 99 does not have all of the ingredients" in craft(app, "99", "11")
    assert craft(app, "2", "77") == "Item 77 cannot be crafted: it has no recipe."
    for text in ["", " ", "two", "2.0", "-2", "²", "9" * 30, "9" * 5000, "2 OR 1=1", "2'; --"]:
        assert craft(app, text, "11") == "Type the player's number, such as 1."
        assert craft(app, "2", text) == "Type the item's number, such as 11."
    assert (held(2), held(99)) == (SAMPLE, {})


def test_ingredients_spent_by_another_window_at_the_last_moment(app, connection, held):
    dao = app.controller.dao
    real_craft = dao.craft

    def craft_too_late(*arguments):
        connection.execute("DELETE FROM inventory WHERE player = 2 AND item = 4")
        real_craft(*arguments)

    dao.craft = craft_too_late
    assert "spent in another window" in craft(app, "2", "11")
    assert held(2) == {1: 1, 2: 2}


def test_the_picture_follows_other_windows_and_counts_what_does_not_fit(app, connection):
    extras = [[item] for item in range(100, 110)]
    connection.executemany("INSERT INTO inventory VALUES (1, ?, 1)", extras)
    connection.executemany("INSERT INTO recipe VALUES (11, ?, 1)", extras)
    app.advance(200)
    assert {"Item 100", "and 6 more", "and 9 more"} <= set(app.texts())


def test_a_broken_database_is_reported_and_the_window_recovers(app, lab, connection):
    connection.execute("DROP TABLE recipe")
    assert "cannot be crafted just now" in craft(app, "2", "11")
    assert app.texts()[0].startswith("The database cannot be read")
    lab.database.reset(connection)
    assert craft(app, "2", "11") == "Lantern crafted for player 2."


def test_crafting_in_a_real_window(app, lab, url, held, desktop):
    places = app._window().widgets.boxes()
    field_x, field_y, field_width, _ = places[app.controller.player_field]
    button_x, button_y, _, _ = places[app.controller.craft_button]
    app.stop()

    program = desktop.start(lab.folder / "controller.py", CRAFT_DB=url)
    window = desktop.window("Crafting")
    second_slot = (130, 100)
    eventually(lambda: window.screenshot().getpixel(second_slot) == (238, 228, 206), "the picture")
    window.click(field_x + field_width - 8, field_y + 10)
    window.key("BackSpace", "2")
    window.click(button_x + 10, button_y + 10)
    eventually(lambda: held(2) == {11: 1}, "the lantern")
    first_slot_icon, lantern_frame = (54, 119), (58, 62, 72)
    eventually(lambda: window.screenshot().getpixel(first_slot_icon) == lantern_frame, "its icon")
    window.close()
    assert (program.wait(), program.err) == (0, "")
