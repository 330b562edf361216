"""Ricochet Robots: boards, puzzles and their formats, the referee and the optimal solver."""

from robotable.ricochet.board import Board
from robotable.ricochet.notation.code import to_code
from robotable.ricochet.notation.drawing import to_drawing
from robotable.ricochet.notation.dump import to_dump
from robotable.ricochet.notation.recognition import read_puzzles
from robotable.ricochet.notation.records import to_json
from robotable.ricochet.notation.svg import to_svg
from robotable.ricochet.pieces import Target
from robotable.ricochet.puzzle import Position, Puzzle
from robotable.ricochet.solver import Routes, Solution, Way, shortest_routes, solve
from robotable.ricochet.study.assessment import Assessment, assess
from robotable.ricochet.study.generate import deal
from robotable.ricochet.study.hardest import hardest_puzzles

__all__ = [
    "Assessment",
    "Board",
    "Position",
    "Puzzle",
    "Routes",
    "Solution",
    "Target",
    "Way",
    "assess",
    "deal",
    "hardest_puzzles",
    "read_puzzles",
    "shortest_routes",
    "solve",
    "to_code",
    "to_drawing",
    "to_dump",
    "to_json",
    "to_svg",
]
