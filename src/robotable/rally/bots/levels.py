"""The bots on offer. Each decides from one seat's views alone."""

from dataclasses import replace
from functools import partial

from robotable.core.game import Bot, Decision
from robotable.core.randomness import Dice
from robotable.rally.bots import random_bot
from robotable.rally.bots.option_use import THINKING_SECONDS, with_options
from robotable.rally.bots.skill import EASY, EXPERT, HARD, MEDIUM, Skill
from robotable.rally.views.race_views import PrivateView, PublicView

_AT_ANY_PRICE = 10_000.0
# A bot answers these while screens still show what came before, so that playback never stops for it. The
# questions that begin a turn wait, which keeps a table of bots from running ahead of those who watch.
_ANSWERED_AT_ONCE = ("declaring", "trumping", "choosing", "reentering")


def _at_random(view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    return Decision(random_bot.answer(view, own, seat, dice), THINKING_SECONDS)


def _by_plan(skill: Skill, view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    from robotable.rally.bots.planner import Planner  # Here, so that only a bot's process loads Numba.

    return Decision(Planner(skill, view, own, seat, dice).answer(), THINKING_SECONDS)


def _paced(bot: Bot, view: PublicView, own: PrivateView, seat: int, dice: Dice) -> Decision:
    return replace(bot(view, own, seat, dice), at_once=view.phase in _ANSWERED_AT_ONCE)


def _planner(skill: Skill) -> Bot:
    return partial(_paced, partial(with_options, partial(_by_plan, skill), not skill.foresight))


LEVELS: dict[str, Bot] = {
    "random": partial(_paced, _at_random),
    "easy": _planner(EASY),
    "medium": _planner(MEDIUM),
    "hard": _planner(HARD),
    "expert": _planner(EXPERT),
}
# `hard` with one habit in Hold 'Em: it leaves every register open, or plays every hole card.
STUDIES: dict[str, Bot] = {
    "all-open": _planner(replace(HARD, open_worth=_AT_ANY_PRICE)),
    "all-hole": _planner(replace(HARD, open_worth=-_AT_ANY_PRICE)),
}
