"""What puzzles are about, and how hard they are. Links hold these ids, so an id is never changed."""

from dataclasses import dataclass
from typing import Literal

from robotable.rally.board.cards import Kind, OptionId
from robotable.rally.puzzles.goals import Goal

Grade = Literal["easy", "medium", "hard"]
# What can be taken away from a puzzle, to show that no solution does without it.
Feature = Literal["floor", "pushers", "rival", "trump", "option"]

GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
# The most programs that there may be for each one that works. A hard puzzle has more.
MOST_PER_SOLUTION: dict[Grade, int] = {"easy": 120, "medium": 600}


def grade_of(programs: int, solutions: int) -> Grade:
    return next((grade for grade, most in MOST_PER_SOLUTION.items() if programs <= most * solutions), "hard")


@dataclass(frozen=True)
class Theme:
    needs: Feature = "floor"
    goal: Goal = "flag"
    holdem: bool = False
    option: OptionId | None = None
    dealt: tuple[Kind, ...] = ()  # Every hand has these.
    spare_cards: int = 0  # More than usual, for pairs.

    @property
    def grades(self) -> tuple[Grade, ...]:
        """A flop or pairs allow so many programs that no puzzle with them is easy."""
        return GRADES[1:] if self.holdem or self.spare_cards else GRADES


THEMES = {
    "belts": Theme(),
    "pushers": Theme("pushers"),
    "repairs": Theme(goal="repair"),
    "power_down": Theme(goal="unharmed"),
    "rival": Theme("rival"),
    "holdem": Theme(holdem=True),
    "trump": Theme("trump", holdem=True),
    "brakes": Theme("option", option="brakes", dealt=(Kind.MOVE_1,)),
    "fourth_gear": Theme("option", option="fourth_gear", dealt=(Kind.MOVE_3,)),
    "reverse_gear": Theme("option", option="reverse_gear", dealt=(Kind.BACK_UP,)),
    "crab_legs": Theme("option", option="crab_legs", dealt=(Kind.MOVE_1,), spare_cards=1),
    "dual_processor": Theme("option", option="dual_processor", spare_cards=1),
}
