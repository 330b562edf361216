"""What tells one planning bot from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    width: int | None  # How many beginnings of a program it keeps in mind. None tries every program.
    wary: bool  # It counts the cost of damage, times its power downs, and thinks a trump through.
    blur: float = 0  # It misjudges a position by up to so many registers, either way.
    rivalry: float = 0  # The weight of the rivals' loss against its own gain. At 0 it programs as if alone.
    open_worth: float = 0.05  # Registers that it would give to leave one more open.


EASY = Skill(width=1, wary=False, blur=1.8)
MEDIUM = Skill(width=2, wary=True)
HARD = Skill(width=None, wary=True, rivalry=0.7)
