"""The errors that the command line shows as plain messages."""


class CourseError(Exception):
    """Something that the user can put right. The message names the cause and the fix."""


class GraderFault(CourseError):
    """The grader or the lab's checks broke. It says nothing about the student's work."""
