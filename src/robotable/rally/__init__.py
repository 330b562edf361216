"""RoboRally: courses and their files, and races by the table's own rules."""

from robotable.rally.board.course import Course
from robotable.rally.courses import read_course
from robotable.rally.library import Race, card_name, start
from robotable.rally.views.legal import legal_actions

__all__ = ["Course", "Race", "card_name", "legal_actions", "read_course", "start"]
