"""Finds moments worth a picture in seeded races, so that a change to the bots or the rules spoils none."""

from collections.abc import Iterator
from typing import Any

from robotable.core.randomness import Dice
from tests.kit.staged_game import StagedGame
from tools.pictures.screens import CODE

_SEEDS = 300
_LAST_TURN = 5


def questions(players: int, **options: Any) -> Iterator[StagedGame]:
    """Races between bots, stopped at each question from the second turn on. Copy one to play it on."""
    for seed in range(_SEEDS):
        game = StagedGame(CODE, "rally", players, str(seed), option_cards=False, **options)
        while game.change.wait and game.view.turn <= _LAST_TURN:
            if game.view.turn > 1:
                yield game
            game.bot_move()
    raise SystemExit(f"None of {_SEEDS} races has the moment that the picture needs.")


def bot_program(game: StagedGame, seat: int) -> list[int | None]:
    actions = game.game.bots["medium"](game.view, game.own(seat), seat, Dice("bot")).actions
    return next(list(action.registers) for action in actions if action.type == "program")


def draft(game: StagedGame, seat: int, cards: int = 5) -> None:
    """Place the first cards of the program that a bot would choose."""
    registers = bot_program(game, seat)
    game.act(seat, "draft", registers=registers[:cards] + [None] * (len(registers) - cards))


def cells_visited(game: StagedGame, seat: int) -> int:
    """How far the seat's ghost gets."""
    return len({step.at for step in game.own(seat).ghost})
