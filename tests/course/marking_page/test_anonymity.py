"""Hidden names are hidden."""

import re

import pytest
from support.downloads import write
from support.labs import work_with
from support.marking import expect, marking, press, saved

from objectdraw.course.cli import main
from objectdraw.course.marking_page.anonymity import Mask

CANVAS = ["oharasam", "garcialopezmaria", "ballzoe", "4101", "zb12@example.edu"]
IN_FULL = ["O'Hara, Sam", "García-López, María", "Zoë Ball", "王小明", "4101", "zb12@example.edu"]


@pytest.mark.parametrize("names", [CANVAS, IN_FULL])
@pytest.mark.parametrize(
    ("line", "masked"),
    [
        ("# Name: Sam O'Hara (4101)", "# Name: ▒▒▒ ▒▒▒ (▒▒▒)"),
        ("# SAM O\u2019HARA's", "# ▒▒▒ ▒▒▒'s"),
        ("'Maria Garcia-Lopez'", "'▒▒▒ ▒▒▒-▒▒▒'"),
        ("# Thanks, Mari\u0301a! zb12@example.edu", "# Thanks, ▒▒▒! ▒▒▒@example.edu"),
        ("class Ball(MariaBall):  # Zoe Ball's ball", "class Ball(▒▒▒Ball):  # ▒▒▒ ▒▒▒'s ball"),
        ("sam_ohara = 4101  # the same zoetrope", "▒▒▒_▒▒▒ = 4101  # the same zoetrope"),
    ],
)
def test_names_are_blanked_however_they_are_known(names, line, masked):
    assert Mask(names, "The ball falls.").code([line]) == [masked]


def test_a_name_with_no_spaces_round_it_and_the_words_in_a_replay():
    mask = Mask(["王小明", "Line Ada", "101"])
    assert mask.text("# 作者王小明") == "# ▒▒▒"
    figures = [["line", [1, 2], "#ada101"], ["text", [101], "#000000", 0, "By Ada"]]
    assert mask.data({"steps": figures})["steps"] == [figures[0], [*figures[1][:4], "By ▒▒▒"]]


def test_no_name_is_anywhere_in_the_page(blank, first_grading, tmp_path):
    page, out, export = blank, tmp_path / "out", tmp_path / "export.csv"
    header = "# Name: Sam O'Hara, with Maria Garcia-Lopez and noor\n"
    code = header + work_with("raise ValueError('Ask Noor Haddad')")
    files = {"oharasam_101_1_work.py": code, "oharasam_101_1_by_sam.py": "x = 1\n"}
    download = write(files | {"garcialopezmaria_102_2_work.py": code}, tmp_path / "all.zip")
    people = ['"O\'Hara, Sam",101', '"Garcia-Lopez, Maria",102', '"Haddad, Noor",103']
    export.write_text("Student,ID,Section,Sums (12)\n" + "".join(f"{each},A,\n" for each in people))
    options = ["--class", "--out", out, "--gradebook", export]
    assert main(list(map(str, ["grade", first_grading / "lab", download, *options]))) == 0

    def names_in_page():
        text = page.locator("body").text_content()
        return re.findall(r"(?i)sam(?!e)|hara|maria|garcia|lopez|noor|haddad|\b10[123]\b", text)

    with marking(out) as server:
        server.wait_for_outputs()
        server.change("101", "adjust", new={"item": "by_sam.py:1", "comment": "Good, Sam"})
        server.change("102", "adjust", new={"item": "", "comment": "Good work"})
        page.goto(server.page_of("101"))
        expect(page.locator("#work")).to_contain_text("Sam O'Hara")
        press(page, "h")
        for _ in range(2):
            expect(page.locator("#work")).to_contain_text("# Name: ▒▒▒ ▒▒▒, with ▒▒▒ ▒▒▒-▒▒▒")
            assert names_in_page() == []
            page.reload()
        page.locator("#work .remark").get_by_role("button", name="Edit").click()
        page.keyboard.type("!\n")
        assert saved(page, out / "adjustments.csv")[0] == '101,by_sam.py:1,,"Good, Sam!"'
        page.keyboard.type("cGood")
        expect(page.locator(".earlier button span")).to_have_text(["Good work"])
        press(page, "Escape", "U")
        expect(page.locator("#history li")).to_have_count(3)
        marks = out / "marks.csv"
        marks.write_text(marks.read_text("utf-8-sig").replace(",,", ",x,"))
        expect(page.locator("#banners")).to_contain_text("cannot be used")
        assert names_in_page() == []
