"""The report, in a real browser."""

from hypothesis import given
from hypothesis import strategies as st
from support.browser import assert_fits, browser_page
from support.classes import known
from support.downloads import Pupil, pack
from support.shell import objectdraw

from objectdraw.course.report.pages import distribution

MISCHIEF = "</script></pre><img src=x onerror=alert(1)>"


@given(st.lists(st.floats(0, 500)), st.floats(0, 400))
def test_every_score_is_in_one_of_a_few_bars(scores, max_score):
    bars = distribution(scores, max_score)
    assert sum(bar.students for bar in bars) == len(scores)
    assert len(bars) <= 14


def test_the_report_works_offline_and_students_text_stays_text(tmp_path):
    files = dict(known("wrong/any-overlap")[0])
    files["ball.py"] = files["ball.py"].replace(b"You got it!", f"You got it! {MISCHIEF}".encode())
    pupils = [Pupil(MISCHIEF, "101", files), Pupil("Bo Li", "102", {"notes.txt": "Sorry"})]
    download = pack("gradescope", pupils, tmp_path / "download.zip")
    assert objectdraw("grade", "boxball", download, "--class", "--out", tmp_path).returncode == 0

    with browser_page(offline=True) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))

        page.goto((tmp_path / "index.html").as_uri())
        assert page.locator(".histogram .count").all_inner_texts().count("1") == 2
        assert "sticks out" in page.locator("#failures td").first.inner_text()
        assert "events.py was not found" in page.locator("#flagged").inner_text()

        assert_fits(page, 390)

        page.locator("#students").get_by_text(MISCHIEF).click()
        assert page.locator("h1").inner_text() == MISCHIEF
        assert MISCHIEF in page.locator(".file").first.inner_text()
        assert "not yet marked" in page.locator("#by-hand").inner_text()
        assert page.locator("img").count() == 0

        page.locator(".replay").first.scroll_into_view_if_needed()
        page.locator(".replay .model canvas").first.wait_for()
        assert_fits(page, 390)

    assert all(url.startswith(tmp_path.as_uri()) for url in requests)
