"""RoboRally: courses and their files, and races by the table's own rules."""

from robotable.rally.course import Course
from robotable.rally.courses import read_course
from robotable.rally.legal import legal_actions
from robotable.rally.play import Race, card_name, start

__all__ = ["Course", "Race", "card_name", "legal_actions", "read_course", "start"]
