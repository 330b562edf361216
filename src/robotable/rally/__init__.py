"""RoboRally: courses and their files, and races by the table's own rules."""

from robotable.rally.board.course import Course
from robotable.rally.courses import read_course
from robotable.rally.library import Race, from_view, start
from robotable.rally.puzzle_library import Puzzle, daily_puzzle, puzzle
from robotable.rally.views.dicts import Action, PlayerView, PublicEvent, PublicView
from robotable.rally.views.legal import legal_actions
from robotable.rally.views.values import Card, card_name

__all__ = [
    "Action",
    "Card",
    "Course",
    "PlayerView",
    "PublicEvent",
    "PublicView",
    "Puzzle",
    "Race",
    "card_name",
    "daily_puzzle",
    "from_view",
    "legal_actions",
    "puzzle",
    "read_course",
    "start",
]
