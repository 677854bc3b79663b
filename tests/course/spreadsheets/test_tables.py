import zipfile

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support.downloads import zipped

from objectdraw.checking.errors import CourseError
from objectdraw.course.spreadsheets.tables import (
    Table,
    guard,
    parse_number,
    read_table,
    unguard,
    write_table,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        'name,mark\n"Quill, Zoë","2,5"\n',
        "name;mark\r\nQuill, Zoë;2,5\r\n;\r\n",
        "\nname\tmark\n\nQuill, Zoë\t2,5",
        "sep=|\r\nname|mark\r\nQuill, Zoë|2,5\r\n",
        "name;mark\rQuill, Zoë;2,5\r",
    ],
)
def test_every_way_of_saving_reads_the_same(text, encoding, tmp_path):
    (tmp_path / "a.csv").write_bytes(text.encode(encoding))
    table = read_table(tmp_path / "a.csv")
    assert table.header == ["name", "mark"]
    assert [row for _, row in table.body()] == [["Quill, Zoë", "2,5"]]


@pytest.mark.parametrize(
    ("data", "message"),
    [(b"PK\x03\x04", "CSV UTF-8"), (b"\n", "empty"), (b'a,b\n1,"2\n3,4\n', "quotation mark")],
)
def test_what_is_not_a_table(data, message, tmp_path):
    (tmp_path / "a.csv").write_bytes(data)
    with pytest.raises(CourseError, match=message):
        read_table(tmp_path / "a.csv")


def test_a_workbook_cannot_swell_by_defining_entities(tmp_path):
    book = openpyxl.Workbook()
    book.active.append([41, 42])
    book.save(tmp_path / "a.xlsx")
    with zipfile.ZipFile(tmp_path / "a.xlsx") as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    sheet = "xl/worksheets/sheet1.xml"
    parts[sheet] = parts[sheet].replace(b"<worksheet", b'<!DOCTYPE a [<!ENTITY b "4">]><worksheet')
    (tmp_path / "a.xlsx").write_bytes(zipped(parts))
    with pytest.raises(CourseError, match="CSV UTF-8"):
        read_table(tmp_path / "a.xlsx")


def test_a_lone_column_is_not_split(tmp_path):
    (tmp_path / "a.csv").write_text("student\nLee, Bo; Jr.\n")
    table = read_table(tmp_path / "a.csv", lambda row: "student" in row)
    assert table.rows == [["student"], ["Lee, Bo; Jr."]]


def test_numbers():
    assert [parse_number(cell) for cell in ("2.5", " 2,5\xa0", ".5", "-1")] == [2.5, 2.5, 0.5, -1]
    assert {parse_number(cell) for cell in ("", "nan", "inf", "1_0", "2/3", "1,2,3")} == {None}


@settings(derandomize=True, deadline=None)
@given(st.text("=+-@' \t\r\n\",;aë"))
def test_guarded_text_is_no_formula_and_comes_back(tmp_path_factory, text):
    path = tmp_path_factory.getbasetemp() / "guarded.csv"
    write_table(path, Table([["a", "b"], ["x", guard(text)]]))
    cell = read_table(path).rows[1][1]
    assert not cell.lstrip().startswith(tuple("=+-@"))
    assert unguard(cell) == text


def test_a_failed_write_leaves_the_old_file(tmp_path, monkeypatch):
    def locked(*_):
        raise PermissionError(13, "Permission denied")

    (tmp_path / "a.csv").write_bytes(b"old")
    monkeypatch.setattr("os.replace", locked)
    with pytest.raises(CourseError, match="close it"):
        write_table(tmp_path / "a.csv", Table([["new"]]))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [b"old"]


def test_a_file_in_a_code_page_is_written_back_in_it_or_not_at_all(tmp_path):
    path, saved = tmp_path / "a.csv", "name,comment\r\nJiří Šťastný,Świetna\r\n".encode("cp1250")
    path.write_bytes(saved)
    table = read_table(path).for_excel()
    assert write_table(path, table) == saved
    table.rows.append(["李明", ""])
    with pytest.raises(CourseError, match="CSV UTF-8"):
        write_table(path, table)
    assert path.read_bytes() == saved
