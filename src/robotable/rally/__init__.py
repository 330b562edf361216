"""RoboRally: courses and their files."""

from robotable.rally.course import Course
from robotable.rally.courses import read_course

__all__ = ["Course", "read_course"]
