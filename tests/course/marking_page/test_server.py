"""The marking server: whom it answers, and that nothing is lost."""

import socket
import zipfile

import pytest
from support.classes import read_grades
from support.desktop import eventually
from support.downloads import read, write
from support.labs import work_with
from support.marking import marking
from support.shell import objectdraw

from objectdraw.course.classroom.graded import GradedClass
from objectdraw.course.cli import main
from objectdraw.course.marking_page.command import listen
from objectdraw.course.marking_page.overview import key_of


def row(item="", points=None, comment=""):
    return {"item": item, "points": points, "comment": comment}


def lines(path):
    return path.read_text("utf-8-sig").splitlines()[1:]


def scores(out):
    return [row["score"] for row in read_grades(out).values()]


def test_it_listens_on_the_loopback_address_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


def test_it_needs_the_token_and_refuses_other_hosts_and_origins(server, out):
    ada, before = f"/students/{key_of('101')}", (out / "marks.csv").read_bytes()
    mark = {"id": "1", "item": "Style", "new": 1, "work": server.student("101")["work"]}
    ours = f"127.0.0.1:{server.port}"
    strangers = [
        ("", {}),
        ("token=", {}),
        ("token=%C3%A9", {}),
        (server.query[:-1], {}),
        (server.query, {"Host": f"example.test:{server.port}"}),
        (server.query, {"Host": "127.0.0.1"}),
        (server.query, {"Host": "example.test", "X-Forwarded-Host": ours}),
        (server.query, {"Origin": "http://example.test"}),
        (server.query, {"Origin": "http://127.0.0.1"}),
        (server.query, {"Origin": "null"}),
    ]
    for query, headers in strangers:
        for path in ("/", "/page.js", "/class", ada, "/marks.csv"):
            assert server.request(f"{path}?{query}", **headers)[0] == 403
        assert server.request(f"{ada}/mark?{query}", mark, **headers)[0] == 403
    as_a_form = {"Content-Type": "text/plain"}
    assert server.request(f"{ada}/mark?{server.query}", mark, **as_a_form)[0] == 415
    assert server.request(f"/marks.csv?{server.query}")[0] == 404
    assert (out / "marks.csv").read_bytes() == before
    assert server.request(f"{ada}/mark?{server.query}", mark, Origin=f"http://{ours}")[0] == 200


def test_bad_changes_are_explained_and_change_nothing(server, out):
    server.wait_for_outputs()
    before = read(out)
    for kind, body, message in [
        ("mark", {"item": "Style", "new": 4}, "from 0 to 3"),
        ("mark", {"item": "Style", "new": float("nan")}, "a number"),
        ("mark", {"item": "Style", "new": "2"}, "a number"),
        ("mark", {"item": "Flair", "new": 1}, "no item"),
        ("adjust", {"new": row("test_middle", 3)}, "enter 0 to 2"),
        ("adjust", {"new": row("test_nothing", 1)}, "no check"),
        ("adjust", {"new": row(comment=" ")}, "points, a comment or both"),
        ("adjust", {"new": row(comment="x" * 10_001)}, "at most 10,000"),
    ]:
        answer = server.change("101", kind, **body)
        assert answer["status"] == 400 and message in answer["error"]
    assert {name: read(out)[name] for name in before} == before


def test_a_kill_loses_nothing_and_the_outputs_catch_up(server, out):
    server.change("101", "mark", item="Style", new=2.5)
    server.change("101", "mark", item="Names", new=0)
    server.change("101", "adjust", new=row("work.py:5", comment="=Why,\nthough?"))
    server.process.kill()
    assert lines(out / "marks.csv")[0] == "101,Ada Alden,2.5,0"
    with marking(out) as again:
        again.wait_for_outputs()
    assert again.process.returncode == 0
    assert scores(out) == ["7.5", "6", "5"]
    assert "Ada Alden,101,A,7.5" in lines(out / "gradebook.csv")
    with zipfile.ZipFile(out / "feedback.zip") as returned:
        assert b"work.py, line 5: =Why," in returned.read("aldenada_101_9001_work.py")


def test_a_change_based_on_an_old_view_is_refused_but_a_repeat_is_harmless(server, out):
    for _ in range(2):
        assert server.change("101", "mark", item="Style", new=2)["status"] == 200
        assert server.change("101", "adjust", id="1", new=row("test_middle", 1))["status"] == 200
    assert "set to 2 elsewhere" in server.change("101", "mark", item="Style", new=1)["error"]
    assert server.change("101", "adjust", new=row("test_middle", 2))["status"] == 409
    assert server.change("101", "adjust", old=row("", 1), new=row("", 2))["status"] == 409
    assert server.change("101", "adjust", new=row("", -1))["status"] == 200
    assert "given it elsewhere" in server.change("101", "adjust", new=row("", -1))["error"]
    assert lines(out / "adjustments.csv") == ["101,test_middle,1,", "101,,-1,"]


def test_a_group_gets_an_override_except_where_one_has_their_own(server, out):
    server.change("103", "adjust", new=row("test_middle", 0.5))
    others = [key_of("102"), key_of("103")]
    fair = row("test_middle", 2, "Unfair")
    change = server.change("101", "adjust", new=fair, others=others)["change"]
    assert (len(change["steps"]), change["passedOver"]) == (2, [key_of("103")])
    assert len(server.change("101", "adjust", old=fair, others=others)["change"]["steps"]) == 2
    assert lines(out / "adjustments.csv") == ["103,test_middle,0.5,"]


def test_edits_by_hand_are_kept_and_reach_the_outputs(server, out):
    server.change("101", "mark", item="Style", new=1)
    marks = out / "marks.csv"
    marks.write_text("student;name;Style;Names;mine\n101;Ada Alden;1;\n103;Cy Crane;x;;see me\n")
    answer = server.ask("/class")
    assert answer["status"] == 503 and "Row 3 (103, Cy Crane)" in answer["error"]
    marks.write_text(marks.read_text().replace(";x;", ";2,5;"))
    eventually(lambda: scores(out) == ["6", "6", "7.5"], "the totals")
    server.change("102", "mark", item="Names", new=0.5)
    assert lines(marks) == ["101;Ada Alden;1;;", "103;Cy Crane;2,5;;see me", "102;Bo Brook;;0,5;"]


@pytest.mark.parametrize("restore", [True, False])
def test_an_editor_that_saves_an_older_copy_is_noticed(server, out, restore):
    server.change("101", "adjust", new=row(comment="First"))
    server.change("102", "adjust", new=row(comment="Unwanted"))
    older = {name: (out / name).read_bytes() for name in ("marks.csv", "adjustments.csv")}
    server.change("101", "mark", item="Style", new=2)
    server.change("101", "adjust", old=row(comment="First"), new=row(comment="Second"))
    server.change("102", "adjust", old=row(comment="Unwanted"))
    server.change("103", "adjust", new=row(points=1))
    assert server.ask("/class")["overwritten"] == []
    (out / "marks.csv").write_bytes(older["marks.csv"].replace(b"Cy Crane,", b"Cy Crane,3"))
    (out / "adjustments.csv").write_bytes(older["adjustments.csv"])
    steps = [step["id"] for step in server.ask("/class")["overwritten"]]
    assert len(steps) == 4
    for _ in range(2):
        server.ask("/overwritten", {"restore": restore, "steps": steps})
    assert server.ask("/class")["overwritten"] == []
    assert server.student("103")["marks"] == {"Style": 3}
    assert server.student("101")["marks"] == ({"Style": 2} if restore else {})
    kept = ["101,,,Second", "103,,1,"] if restore else ["101,,,First", "102,,,Unwanted"]
    assert lines(out / "adjustments.csv") == kept


def test_late_work_graded_while_the_page_is_open(server, out, capsys):
    seen = server.change("101", "mark", item="Style", new=1)["student"]["work"]
    server.wait_for_outputs()
    files = {f"{who}_9009_work.py": work_with("pass") for who in ("aldenada_101", "dunndi_104")}
    late = write(files, out.parent / "late.zip")
    main(["grade", str(out.parent / "lab"), str(late), "--class", "--out", str(out), "--add"])
    assert "Ada Alden (101): 6 -> 8 (+2)" in capsys.readouterr().out
    assert server.change("101", "mark", item="Names", new=1, work=seen)["status"] == 409
    (flag,) = server.student("101")["flags"]
    assert "changed since it was marked by hand (Style)" in flag["text"]
    server.change("101", "mark", id="slip", item="Style", old=1, new=2)
    server.ask("/undo", {"id": "slip", "undone": True})
    assert server.student("101")["flags"] == [flag]
    assert not server.change("101", "adjust", new=row(flag["item"]))["student"]["flagged"]
    server.change("104", "mark", item="Style", new=3)
    server.wait_for_outputs()
    assert scores(out) == ["8", "6", "5", "10"]
    assert read_grades(out)["101"]["flags"] == ""


def test_outputs_that_cannot_be_written_wait_and_do_not_stop_the_marking(server, out):
    server.wait_for_outputs()
    with GradedClass.open(out).outputs_lock:
        assert server.change("101", "mark", item="Style", new=1)["status"] == 200
        eventually(lambda: "is grading" in server.ask("/class")["outputs"]["problem"])
        assert scores(out)[0] == "5"
    server.wait_for_outputs()
    assert scores(out)[0] == "6"


def test_what_stops_it_from_starting(out, tmp_path):
    assert "holds no graded class" in objectdraw("mark", tmp_path / "nothing").stderr
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = objectdraw("mark", out, "--port", taken.getsockname()[1])
    assert result.returncode == 2 and "Give another --port" in result.stderr
