"""Facts about one solution, from the one that gives least away."""

from dataclasses import dataclass
from typing import Any

from robotable.rally.board.cards import KINDS
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.puzzles.generate import search_without
from robotable.rally.puzzles.goals import Problem
from robotable.rally.puzzles.programs import Play
from robotable.rally.puzzles.proof import Search, Solution
from robotable.rally.puzzles.themes import Feature

_TEXTS = {
    "floor": "In one solution, the floor first moves or turns you in register {register}.",
    "pushers": "In one solution, a pusher first shoves you in register {register}.",
    "rival": "In one solution, Bo first changes your route in register {register}.",
    "trump": "Put one of your own cards in register {register}, and trump with it.",
    "option": "In one solution, you first use {option} in register {register}.",
    "facing": "One solution ends the turn facing {facing}.",
    "card": "Register {register}: {card}.",
    "flop_card": "Register {register}: {card} from the flop.",
    "trump_card": "Register {register}: {card}, as a trump.",
    "option_card": "Register {register}: {card}, with {option}.",
    "pair": "Register {register}: {card}, paired with {pair}.",
}
_FACINGS = {"N": "up", "E": "right", "S": "down", "W": "left"}


@dataclass(frozen=True)
class Hint:
    """One fact about a solution of a puzzle."""

    text: str
    """The fact in English."""
    code: str
    """What `text` says, as a stable code."""
    params: dict[str, int | str]
    """The values in `text`. `card` and `pair` are priorities, and `option` is an option card's id."""


def _hint(code: str, **given: int | str | None) -> Hint:
    params = {name: value for name, value in given.items() if value}
    words: dict[Any, str] = {**KINDS, **_FACINGS, **{key: card.name for key, card in CARDS.items()}}
    shown = {name: value if name == "register" else words[value] for name, value in params.items()}
    return Hint(_TEXTS[code].format(**shown), code, params)


def _first_use(problem: Problem, needs: Feature, solution: Solution) -> int:
    """The first register, from 1, in which the solution depends on that feature."""
    if needs in ("option", "trump"):
        return next(number for number, play in enumerate(solution, 1) if play.option or play.trump)
    routes = zip(Search(problem).route(solution), search_without(problem, needs).route(solution), strict=True)
    same = [(robot.at, robot.facing) == (other.at, other.facing) for robot, other in routes]
    return same.index(False) + 1 if False in same else 0


def _play(register: int, play: Play) -> Hint:
    kinds = {"pair": play.pair, "option_card": play.option, "trump_card": play.trump, "flop_card": play.flop}
    code = next((code for code, applies in kinds.items() if applies), "card")
    return _hint(code, register=register, card=play.card, pair=play.pair, option=play.option)


def hints_for(problem: Problem, needs: Feature, solution: Solution) -> tuple[Hint, ...]:
    """The last five give the whole solution."""
    option = next((held.card for held in problem.learner.options), None)
    register = _first_use(problem, needs, solution)
    *_, last = Search(problem).route(solution)
    return (
        *([_hint(needs, register=register, option=option)] if register else []),
        _hint("facing", facing=last.facing.value),
        *(_play(number, play) for number, play in enumerate(solution, 1)),
    )
