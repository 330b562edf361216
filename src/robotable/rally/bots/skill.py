"""What tells one planning bot from another."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Foresight:
    """How a bot that looks beyond this turn values things, in registers. Tuned by self-play."""

    usual_damage: int = 1  # With which it expects to be dealt its coming hands.
    beam: float = 0.5  # A point of damage in a coming turn.
    damage: float = 0.9  # The share of the turns left for which damage is taken to last.
    risk: float = 0.6  # These two scale what `hard` makes of the danger in damage, and of a spare life.
    life: float = 0.25
    horizon: float = 4.0  # The most turns for which damage, or an option card, is taken to count.
    option: float = 0.25  # An option card, for each of those turns.
    caution: float = 0.02  # See `Goal`.
    win: float = 1.0
    luck: float = 1.1  # How far a lead may swing, for each square root of the registers left.


@dataclass(frozen=True)
class Skill:
    width: int  # How many beginnings of a program it keeps in mind. 0 tries every program.
    wary: bool  # It counts the cost of damage, times its power downs, and thinks a trump through.
    blur: float = 0  # It misjudges a position by up to so many registers, either way.
    open_worth: float = 0.05  # Registers that it would give to leave one more open.
    rivalry: float = 0  # The weight of the rivals' loss against its own gain. At 0 it programs as if alone.
    shortlist: int = 10  # The programs that it tries against the rivals.
    by_facing: bool = False  # Programs that stop on the same cells count as two if they face other ways.
    guesses: tuple[int, int] = 8, 5  # At their cards: for one rival, and for several.
    rival_width: int = 6  # Of the searches for rivals, and for a plan that has gone astray.
    trust: float = 0.6  # How far those guesses outweigh the plain forecast.
    foresight: Foresight | None = (
        None  # It also plays for the chance to win, and plans with its option cards.
    )


EASY = Skill(width=1, wary=False, blur=1.8)
MEDIUM = Skill(width=2, wary=True)
HARD = Skill(width=0, wary=True, rivalry=0.7)
EXPERT = Skill(
    width=0,
    wary=True,
    rivalry=1,
    shortlist=300,
    by_facing=True,
    guesses=(64, 32),
    rival_width=0,
    trust=1,
    foresight=Foresight(),
)
