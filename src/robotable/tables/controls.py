"""What each action does to a table: the host's controls, and passing moves on to the game."""

import secrets
from collections.abc import Mapping
from typing import Any

from robotable.core.errors import BadInput, Refusal
from robotable.core.game import DEFAULT_LEVEL, Game, MoreTime, Step
from robotable.tables import seating
from robotable.tables.actions import (
    AboutSeat,
    AddBot,
    AddTime,
    Configure,
    HandToBot,
    Move,
    Plain,
    TableAction,
)
from robotable.tables.change import Change
from robotable.tables.table import Status

# Enough for the largest race.
BOT_NAMES = (
    "Sprocket",
    "Widget",
    "Gizmo",
    "Rivet",
    "Piston",
    "Dynamo",
    "Ratchet",
    "Servo",
    "Flange",
    "Toggle",
    "Axle",
    "Bolt",
)

_STATUSES: dict[Status, str] = {
    "lobby": "The game has not started.",
    "playing": "A game is under way.",
    "finished": "The game is over.",
}


def full_options(games: Mapping[str, Game[Any]], game: str, options: object) -> dict[str, Any]:
    if game not in games:
        raise BadInput(f"game: choose from {', '.join(games)}")
    return games[game].options(options).model_dump(mode="json")


def _require(change: Change, *statuses: Status) -> None:
    if change.table.status not in statuses:
        code = "game_started" if change.table.status == "playing" else "not_playing"
        raise Refusal(code, _STATUSES[change.table.status])


def play(change: Change, seat: int, move: Move) -> None:
    _require(change, "playing")
    if move.question is not None and move.question != change.question:
        raise Refusal("too_late", "Too late: the table has moved on.")
    step = change.game.apply(change.state, seat, move.action, change.now)
    if change.table.paused and not _private(change, step):
        raise Refusal("paused", "The host has paused the game.")
    change.take(step)


def _private(change: Change, step: Step[Any]) -> bool:
    """Whether nobody else could tell. A pause is a good time to work on a draft."""
    public_view = change.game.public_view
    return not step.events and public_view(step.state) == public_view(change.state)


def act(change: Change, seat: int, action: TableAction | Move) -> None:
    """Do what a person asks."""
    match action:
        case Move():
            play(change, seat, action)
            _take_back(change, seat)
        case Plain(type="take_back"):
            _take_back(change, seat)
        case Plain(type="leave"):
            seating.leave(change, seat)
        case HandToBot() if action.seat == seat:
            _hand_to_bot(change, action)
        case _:
            seating.require_host(change, seat)
            _host(change, seat, action)


def _host(change: Change, host: int, action: TableAction) -> None:
    match action:
        case Plain(type="start" | "rematch"):
            _require(change, "lobby" if action.type == "start" else "finished")
            _start(change)
        case Plain(type="end_game"):
            _require(change, "playing", "finished")
            _clear(change)
        case Plain(type="pause" | "resume"):
            _require(change, "playing")
            change.set(paused=action.type == "pause")
            change.notice("paused" if change.table.paused else "resumed", host)
        case AddBot():
            _add_bot(change, _known_level(change, action.level))
        case AddTime():
            _require(change, "playing")
            change.notify(MoreTime(action.seconds))
            change.notice("more_time", host)
        case Configure():
            options = full_options(change.games, action.game, action.options)
            _require(change, "lobby", "finished")
            _clear(change)
            change.set(game=action.game, options=options)
        case AboutSeat(type="remove"):
            seating.leave(change, action.seat)
        case HandToBot():
            _hand_to_bot(change, action)
        case AboutSeat(type="make_host"):
            if not seating.require_seat(change, action.seat).here:
                raise Refusal("not_here", "The host must be a person who is here.")
            change.set(owner=action.seat)


def _start(change: Change) -> None:
    game, seats = change.game, change.table.seated
    fewest, most = seating.table_size(change)
    if len(seats) < fewest:
        raise Refusal("too_few_players", f"This game needs {fewest} players. Invite someone, or add a bot.")
    if len(seats) > most:
        raise Refusal("too_many_players", f"These options seat {most}, and there are {len(seats)} of you.")
    change.set(game_id=secrets.token_urlsafe(9))
    change.take(game.start(game.options(change.table.options), seats, secrets.token_hex(32), change.now))


def _clear(change: Change) -> None:
    change.state = None
    change.set(status="lobby", game_id=None)


def _known_level(change: Change, level: str | None) -> str:
    if level is not None and level not in change.game.bots:
        raise BadInput(f"level: choose from {', '.join(change.game.bots)}")
    return level or DEFAULT_LEVEL


def _add_bot(change: Change, level: str) -> None:
    taken = {change.table.seats[number].name for number in change.table.seated}
    name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
    change.set_seat(seating.join(change, name, None), level=level)


def _hand_to_bot(change: Change, action: HandToBot) -> None:
    level = _known_level(change, action.level)
    if not seating.require_seat(change, action.seat).bot:
        change.set_seat(action.seat, bot=True, level=level)
        change.notice("bot_in", action.seat)
    elif action.level:
        change.set_seat(action.seat, level=level)


def _take_back(change: Change, seat: int) -> None:
    if change.table.seats[seat].bot:
        change.set_seat(seat, bot=False)
        change.notice("bot_out", seat)
