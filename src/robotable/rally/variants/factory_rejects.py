"""Factory Rejects (V5): robots start damaged, and cannot power down."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from robotable.core.errors import Refusal
from robotable.rally.engine.actions import TableOptions
from robotable.rally.engine.referee import Referee, Rules
from robotable.rally.engine.step_hooks import after, before, instead
from robotable.rally.turn.register_phase import nothing, scrap

DAMAGE = 2
USELESS = ("circuit_breaker", "power_down_shield")


def _set_up(referee: Referee) -> None:
    for seat in referee.robots:
        referee.set_robot(seat, damage=DAMAGE)
    deck = referee.race.option_deck
    referee.set(
        option_deck=tuple(card for card in deck if card not in USELESS),
        option_discards=tuple(card for card in deck if card in USELESS),
    )


def _stay_up(answer: Callable[[Referee, int, Any], None], referee: Referee, seat: int, action: Any) -> None:
    if getattr(action, "power_down", None):
        raise Refusal("no_power_down", "Factory Rejects cannot power down.")
    answer(referee, seat, action)


def _scrap_if_seized(referee: Referee) -> None:
    """Destroy the robots if all their registers stay locked, or nobody would ever be asked again."""
    seized = not any(robot.racing and robot.unlocked for robot in referee.robots.values())
    if seized and referee.race.seized:
        scrap(referee)
    referee.set(seized=seized and not referee.race.seized)


def unit(rules: Rules, _: TableOptions) -> Rules:
    rules = before(after(rules, "set_up", _set_up), "deal", _scrap_if_seized)
    rules = instead(instead(rules, "announce", nothing), "breakers", nothing)
    answers = {kind: partial(_stay_up, answer) for kind, answer in rules.answers.items()}
    return replace(rules, answers=answers, may_power_down=False)
