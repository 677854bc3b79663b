"""Widgets as data, and where a window puts them."""

import functools
import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from objectdraw import (
    Button,
    CheckBox,
    ComboBox,
    DrawingCanvas,
    Label,
    Panel,
    Slider,
    TextArea,
    TextField,
    WindowController,
)
from objectdraw.scene.window import Window
from objectdraw.widgets.area import widgets_of

SIDES = ["north", "south", "east", "west"]


def places(*widgets, side="south"):
    window = Window("", DrawingCanvas())
    for widget in widgets:
        widgets_of(window).add(widget, side)
    return list(widgets_of(window).boxes().values())


def launch_with(launch, *widgets):
    controller = WindowController()
    controller.add(Panel(*widgets))
    return launch(controller)


def test_an_action_gets_the_new_value_if_it_asks_for_one(launch):
    heard = []
    slider, menu = (
        Slider(1, 9, 5, heard.append),
        ComboBox([1.5, "b"], lambda item: heard.append(item)),
    )
    field, box = TextField("", heard.append), CheckBox("Tick", lambda: heard.append("ticked"))
    buttons = [
        Button("Default", lambda word="kept": heard.append(word)),
        Button("Partial", functools.partial(heard.append, "bound")),
        Button("Idle"),
    ]
    app = launch_with(launch, slider, menu, field, box, *buttons)
    app.choose(slider, 7)
    app.choose(menu, 1.5)
    app.type("hi\n", into=field)
    for widget in (box, *buttons):
        app.click(widget)
    assert heard == [7, 1.5, "hi", "ticked", "kept", "bound"]


def test_the_programs_own_changes_call_no_action(launch):
    heard = []
    slider, menu = Slider(1, 9, 5, heard.append), ComboBox(["a", "b"], heard.append)
    box = CheckBox("Tick", heard.append, selected=True)
    app = launch_with(launch, slider, menu, box)
    slider.set_value(9)
    menu.set_selected_index(1)
    box.set_selected(False)
    app.advance(10)
    assert (slider.get_value(), menu.get_selected_item(), box.is_selected()) == (9, "b", False)
    assert heard == []


def test_a_combo_box_chooses_its_first_item():
    menu = ComboBox()
    assert (menu.get_selected_item(), menu.get_selected_index()) == (None, -1)
    menu.add_item("a")
    menu.add_item("b")
    assert (menu.get_selected_item(), menu.get_selected_index()) == ("a", 0)


def test_words_are_kept_as_text():
    area, label = TextArea(1), Label(None)
    area.append(2.5)
    assert (area.get_text(), label.get_text()) == ("12.5", "None")


def test_a_panel_greys_out_all_that_it_holds():
    button = Button("Go")
    panel = Panel(Panel(button))
    panel.set_enabled(False)
    assert not button.is_enabled()
    panel.set_enabled(True)
    assert button.is_enabled()


def test_a_widget_stands_in_one_place_and_a_panel_never_in_itself():
    button, inner = Button("Go"), Panel()
    outer = Panel(button, inner)
    for panel, widget in [(inner, button), (inner, outer), (outer, outer)]:
        with pytest.raises(RuntimeError, match="can stand in one place only"):
            panel.add(widget)


def test_rows_along_the_top_and_bottom_and_columns_down_the_sides():
    first, second = places(Button("A"), Button("B"), side="North")
    assert first[1] == second[1] and first[0] < second[0]
    first, second = places(Button("A"), Button("B"), side="east")
    assert 400 < first[0] == second[0] and first[1] < second[1]


def test_a_grid_is_filled_row_by_row_and_its_columns_line_up():
    a, b, c, d, e = places(Panel(*map(Button, ["a", "b", "c is wide", "d", "e"]), columns=2))
    assert a[0] == c[0] == e[0] < b[0] == d[0]
    assert a[1] == b[1] < c[1] == d[1] < e[1]
    assert a[2] == c[2] > b[2]


def test_a_misspelled_side_gets_the_nearest():
    with pytest.raises(ValueError, match=r"it was given 'nroth'\. Did you mean 'north'\?"):
        places(Label(), side="nroth")


words = st.text("Wi \n", max_size=12)
leaves = st.one_of(
    st.builds(Button, words),
    st.builds(Label, words),
    st.builds(CheckBox, words),
    st.builds(TextField, columns=st.integers(1, 80)),
    st.builds(TextArea, rows=st.integers(1, 40)),
    st.builds(ComboBox, st.lists(words, max_size=2)),
)
panels = st.recursive(
    leaves,
    lambda inner: st.builds(
        lambda widgets, columns: Panel(*widgets, columns=columns),
        st.lists(inner, max_size=4),
        st.none() | st.integers(1, 3),
    ),
    max_leaves=6,
)


@given(st.lists(st.tuples(panels, st.sampled_from(SIDES)), max_size=5))
def test_everything_is_inside_the_window_and_nothing_overlaps(additions):
    window = Window("", DrawingCanvas(120, 90))
    for widget, side in additions:
        widgets_of(window).add(widget, side)
    size, canvas_box = window.layout()
    boxes = [canvas_box, *widgets_of(window).boxes().values()]
    assert canvas_box[2:] == (120, 90)
    for x, y, width, height in boxes:
        assert 0 <= x <= size[0] - width and 0 <= y <= size[1] - height
    for one, other in itertools.combinations(boxes, 2):
        assert any(
            one[axis] + one[axis + 2] <= other[axis] or other[axis] + other[axis + 2] <= one[axis]
            for axis in (0, 1)
        )
