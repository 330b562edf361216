"""The `match` bot, whose skill follows the results of its strongest rival so that the game stays close."""

from robotable.core.game import Decision
from robotable.core.randomness import Dice
from robotable.ricochet.game.bots import EASY, HARD, MEDIUM, Bot
from robotable.ricochet.game.views import PrivateView, PublicView

# A skill is a place in this list, and may lie between two of them.
SCALE = (
    Bot(breadth=1, longest=5, pace=7, oversight=0.7),
    EASY,
    MEDIUM,
    HARD,
    Bot(breadth=2, longest=20, pace=0.5, oversight=0),
)
FIRST_SKILL = SCALE.index(MEDIUM)
LEAD_WEIGHT = 0.45  # The skill that it gains for each chip that it is behind now.
LEARNING_RATE = 0.2  # And for each chip that it was behind after each earlier chip.


def _within_scale(skill: float) -> float:
    return min(max(skill, 0), len(SCALE) - 1)


def skill(view: PublicView, seat: int) -> float:
    """The lead alone would leave it always a little ahead of a weak player, so past leads add up too."""
    rivals = [other for other in view.standings if other != seat]
    if not rivals:
        return FIRST_SKILL
    settled, behind = float(FIRST_SKILL), 0
    for winner in view.won_by:
        behind += (winner == rivals[0]) - (winner == seat)
        settled = _within_scale(settled + LEARNING_RATE * behind)
    return _within_scale(settled + LEAD_WEIGHT * (view.chips[rivals[0]] - view.chips[seat]))


def bot_of(skill: float) -> Bot:
    lower = min(int(skill), len(SCALE) - 2)
    weak, strong, share = SCALE[lower], SCALE[lower + 1], skill - lower
    return Bot(
        breadth=SCALE[round(skill)].breadth,
        longest=round(weak.longest + share * (strong.longest - weak.longest)),
        pace=weak.pace * (strong.pace / weak.pace) ** share,
        oversight=weak.oversight + share * (strong.oversight - weak.oversight),
    )


def match_bot(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    return bot_of(skill(view, seat))(view, own, seat, dice)
