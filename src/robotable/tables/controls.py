"""What each action does to a table: the host's controls, and passing moves on to the game."""

import secrets
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from robotable.core.errors import Refusal, diagnosis, not_a_choice
from robotable.core.fields import HOUR
from robotable.core.game import DEFAULT_LEVEL, Game, MoreTime, StartingLevel, Step
from robotable.core.threads import in_thread
from robotable.tables import seating
from robotable.tables.actions import (
    AboutSeat,
    AddBot,
    AddTime,
    Configure,
    HandToBot,
    Move,
    MuteReactions,
    Plain,
    SetHelper,
    SetStartingLevel,
    TableAction,
)
from robotable.tables.change import Change
from robotable.tables.pace import is_slow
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
        raise not_a_choice("game", games)
    return games[game].options(options).model_dump(mode="json")


def split_options(game: Game[Any], options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, Any]]:
    """Those that everyone is shown, and the secret ones that are set."""
    secret = game.wire_types.secret_options
    shown = {name: value for name, value in options.items() if name not in secret}
    return shown, {name: options[name] for name in secret if options[name] is not None}


async def _configure(change: Change, action: Configure) -> None:
    """A page cannot send back the secret options, which it was never shown. So they stay unless named."""
    if action.game == change.table.game and (kept := change.table.secret_options):
        options = await in_thread(full_options, change.games, action.game, kept | action.options)
    else:
        options = full_options(change.games, action.game, action.options)
    _require(change, "lobby", "finished")
    _clear(change)
    shown, secret = split_options(change.games[action.game], options)
    change.set(game=action.game, options=shown, secret_options=secret)


def _require(change: Change, *statuses: Status) -> None:
    if change.table.status not in statuses:
        code = "game_started" if change.table.status == "playing" else "not_playing"
        raise Refusal(code, _STATUSES[change.table.status], case=change.table.status)


def require_game(change: Change, game_id: str | None) -> None:
    """An action that names its game must not land in another."""
    if game_id is not None and game_id != change.table.game_id:
        raise _too_late("game")


def _too_late(what: str) -> Refusal:
    return Refusal("too_late", f"Too late: that {what} is over.", case=what)


async def play(change: Change, seat: int, move: Move) -> None:
    game, wait, named = change.game, change.wait, move.chapter is not None
    if named and not (wait and move.chapter == change.chapter):
        raise _too_late(game.chapter)
    _require(change, "playing")
    if move.question is not None and move.question != change.question:
        raise Refusal("too_late", "Too late: the table has moved on.")
    try:
        step = await change.step(game.apply, change.state, seat, move.action)
    except Refusal:
        if named and wait and wait.reviewing:
            raise _too_late(game.chapter) from None
        raise
    if change.table.paused and not _private(change, step):
        raise Refusal("paused", "The host has paused the game.")
    sitter = change.table.seats[seat]
    if sitter.bot and sitter.person and change.chapter not in sitter.bot_chapters:
        change.set_seat(seat, bot_chapters=(*sitter.bot_chapters, change.chapter))
    change.take(step)


def _private(change: Change, step: Step[Any]) -> bool:
    """Whether the step changes nothing that others can see. Such moves are allowed during a pause."""
    public_view = change.game.public_view
    return not step.events and public_view(step.state) == public_view(change.state)


async def act(change: Change, seat: int, action: TableAction | Move) -> None:
    """Do what a person asks."""
    match action:
        case Move():
            _take_back(change, seat)
            await play(change, seat, action)
        case Plain(type="take_back"):
            _take_back(change, seat)
        case Plain(type="leave"):
            await seating.leave(change, seat)
        case HandToBot() if action.seat == seat:
            _hand_to_bot(change, action)
        case SetStartingLevel():
            if action.seat != seat:
                seating.require_owner(change, seat)
            seating.require_seat(change, action.seat)
            change.set_seat(action.seat, starting_level=action.level)
            await change.notify(StartingLevel(action.seat, action.level))
        case _:
            require = seating.require_host if _keeps_play_going(change, action) else seating.require_owner
            require(change, seat)
            await _host(change, seat, action)


def _keeps_play_going(change: Change, action: TableAction) -> bool:
    """Whether a stand-in may do it. None of these takes a game or a seat away from a person."""
    match action:
        case Plain(type="start" | "rematch"):
            return change.table.status != "playing"
        case AboutSeat(type="remove"):
            return change.table.status != "playing" and not seating.require_seat(change, action.seat).person
    return action.type in ("pause", "resume", "add_time", "add_bot", "hand_to_bot", "mute_reactions")


async def _host(change: Change, host: int, action: TableAction) -> None:
    match action:
        case Plain(type="start" | "rematch"):
            _require(change, "lobby" if action.type == "start" else "finished")
            await _start(change)
        case Plain(type="end_game"):
            _require(change, "playing", "finished")
            if change.table.status == "playing":
                change.set(ended_by=host)
                change.notice("ended", host)
            _clear(change)
        case Plain(type="lock" | "unlock"):
            change.set(locked=action.type == "lock")
        case Plain(type="pause" | "resume"):
            _require(change, "playing")
            change.set(paused=action.type == "pause")
            change.notice("paused" if change.table.paused else "resumed", host)
        case MuteReactions():
            change.set(reactions_muted=action.muted)
        case AddBot():
            await _add_bot(change, _known_level(change, action.level))
        case AddTime():
            _require(change, "playing")
            if action.hours and not is_slow(change.table):
                raise diagnosis("not_slow", "only a slow game can be given hours").within("hours")
            await change.notify(MoreTime(action.hours * HOUR if action.hours else action.seconds))
            change.notice("more_time", host)
        case Configure():
            await _configure(change, action)
        case AboutSeat(type="remove"):
            await seating.remove(change, action.seat)
        case SetHelper():
            seating.require_seat(change, action.seat)
            change.set_seat(action.seat, helped=action.helped)
        case AboutSeat(type="restore"):
            await seating.restore(change, action.seat)
        case HandToBot():
            _hand_to_bot(change, action)
        case AboutSeat(type="make_host"):
            seat = seating.require_seat(change, action.seat)
            if not (seat.person if is_slow(change.table) else seat.here):
                raise Refusal("not_here", "The host must be a person who is here.")
            change.set(owner=action.seat)


async def _start(change: Change) -> None:
    game, seats = change.game, change.table.seated
    fewest, most = seating.table_size(change)
    if len(seats) < fewest:
        raise Refusal(
            "too_few_players",
            f"This game needs {fewest} players. Invite someone, or add a bot.",
            fewest=fewest,
        )
    if len(seats) > most:
        raise Refusal(
            "too_many_players",
            f"These options seat {most}, and there are {len(seats)} of you.",
            most=most,
            count=len(seats),
        )
    _clear(change)
    forgotten = tuple(replace(seat, removed_hash=None, bot_chapters=()) for seat in change.table.seats)
    change.set(game_id=secrets.token_urlsafe(9), ended_by=None, seats=forgotten)
    if secret := change.table.secret_options:  # They may hold a file that is slow to read.
        options = await in_thread(game.options, change.table.options | secret)
    else:
        options = game.options(change.table.options)
    change.take(await change.step(game.start, options, seats, secrets.token_hex(32)))
    for number in seats:
        if (level := change.table.seats[number].starting_level) is not None:
            await change.notify(StartingLevel(number, level))


def _clear(change: Change) -> None:
    """Take the game off the table. A bot that played for a person did so for that game only."""
    if change.state is not None:
        change.set(seats=tuple(replace(s, bot=False) if s.person else s for s in change.table.seats))
    change.state = None
    change.set(status="lobby", game_id=None)


def _known_level(change: Change, level: str | None) -> str:
    if level is not None and level not in change.game.bots:
        raise not_a_choice("level", change.game.bots)
    return level or DEFAULT_LEVEL


async def _add_bot(change: Change, level: str) -> None:
    taken = {change.table.seats[number].name for number in change.table.seated}
    name = next((name for name in BOT_NAMES if name not in taken), BOT_NAMES[0])
    change.set_seat(await seating.join(change, name, None), level=level)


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
