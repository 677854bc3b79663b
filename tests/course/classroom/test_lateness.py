import time

import pytest

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.scores.lateness import LatePolicy
from objectdraw.course.intake.student import Student

DUE = "2031-03-04 23:59"


@pytest.mark.parametrize(
    ("penalty", "due", "submitted", "points"),
    [
        ("2", DUE, "2031-03-04 23:59:40", 0),
        ("2", DUE, "2031-03-05 00:00:01", 2),
        ("10%", DUE, "2031-03-09 00:00:00", 5),
        ("10%/day", DUE, "2031-03-05 23:59:10", 5),
        ("1,5/day", DUE, "2031-03-06 00:10:00", 3),
        ("2", f"{DUE} -08:00", "2031-03-05 07:30:00.000000000 Z", 0),
        ("2", f"{DUE} -08:00", "2031-03-05 08:30:00.000000000 Z", 2),
    ],
)
def test_what_lateness_costs(penalty, due, submitted, points):
    assert LatePolicy(penalty, due).cost(Student("1", "Bo", submitted=submitted), 50)[0] == points


@pytest.mark.parametrize(
    ("penalty", "due", "known", "message"),
    [
        ("lots", "", {}, "10%/day"),
        ("2", "03/04/2031", {}, "Write it like"),
        ("2", "", {}, "does not say who was late"),
        ("2/day", "", {"late": True}, "not by how long"),
        ("2", DUE, {"late": True}, "leave out --due"),
        ("2", "", {"submitted": DUE}, "needs the deadline"),
    ],
)
def test_a_policy_that_cannot_be_applied_is_refused(penalty, due, known, message):
    with pytest.raises(CourseError, match=message):
        LatePolicy(penalty, due).require_evidence([Student("1", "Bo", **known)])


@pytest.fixture
def in_new_york():
    if not hasattr(time, "tzset"):
        pytest.skip("Windows cannot change a process's time zone.")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "EST5EDT,M3.2.0,M11.1.0")
        time.tzset()
        yield
    time.tzset()


@pytest.mark.parametrize(
    ("due", "submitted", "days"),
    [
        ("2026-10-31 23:59", "2026-11-01 23:30:00", 1),  # The clocks go back: 25 hours.
        ("2026-10-31 23:59", "2026-11-02 04:30:00 Z", 1),
        ("2026-10-31 23:59 -04:00", "2026-11-01 23:30:00", 1),
        ("2026-10-31 23:59", "2026-11-02 00:00:00", 2),
        ("2026-11-01 01:30", "2026-11-01 01:10:00 -0500", 1),  # In the hour that comes twice.
        ("2026-03-07 23:59", "2026-03-08 23:59:30", 1),  # They go forward: 23 hours.
        ("2026-03-07 23:59", "2026-03-09 00:30:00", 2),
        ("2026-10-31 23:59 +09:00", "2026-11-01 15:30:00 Z", 2),  # Tokyo's do not change.
    ],
)
def test_days_are_counted_as_the_calendar_counts_them(in_new_york, due, submitted, days):
    assert LatePolicy("1/day", due).cost(Student("1", "Bo", submitted=submitted), 50)[0] == days
