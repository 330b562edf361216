"""Ricochet Robots: boards, puzzles, the referee and the optimal solver."""

from robotable.ricochet.board import Board
from robotable.ricochet.puzzle import Position, Puzzle, Target
from robotable.ricochet.solver import Solution, solve

__all__ = ["Board", "Position", "Puzzle", "Solution", "Target", "solve"]
