import pytest

from objectdraw.checking.errors import CourseError
from objectdraw.course.classroom.lateness import LatePolicy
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
