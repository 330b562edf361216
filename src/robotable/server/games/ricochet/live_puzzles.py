"""Keeping the solver from answering a puzzle that a table is playing."""

import asyncio
import json
from collections import OrderedDict
from collections.abc import Hashable, Iterable
from dataclasses import replace

from pydantic import TypeAdapter

from robotable.core.errors import Refusal
from robotable.core.threads import in_thread
from robotable.ricochet.game.events import ChipTurned, Climbed, Started
from robotable.ricochet.game.ladder import dealt_chips
from robotable.ricochet.game.match import Match, Setup
from robotable.ricochet.game.state_machine import Ricochet
from robotable.ricochet.notation.recognition import read_one
from robotable.ricochet.pieces import Target
from robotable.ricochet.puzzle import Position, Puzzle
from robotable.ricochet.sections import Destination
from robotable.ricochet.study.outline import Outline, outline, turned_outlines
from robotable.server.rate_limits import remember
from robotable.server.searches import Searches
from robotable.store.store import Logged, StoredGame
from robotable.store.unfinished import unfinished_games
from robotable.tables.records import events_for, restore
from robotable.tables.services import Services

_SETUPS = TypeAdapter(Setup)


def _key(puzzle: Puzzle) -> int:
    return hash((puzzle, frozenset(puzzle.robots.items())))


def _floors_of(setup: Setup) -> set[int]:
    if not setup.codes:
        return {outline(setup.board, setup.destinations[0].at).floor}
    return {outline(each.board, each.target.at).floor for each in map(read_one, setup.codes)}


def _round_puzzle(start: Started, turned: ChipTurned, chip: Destination) -> Puzzle:
    must_ricochet = start.must_ricochet or bool(turned.must_ricochet)
    return Puzzle(turned.board or start.board, turned.robots, Target(chip.at, chip.color), must_ricochet)


def _rounds_of(rows: Iterable[Logged]) -> list[Puzzle]:
    told = (
        event for event in events_for(None, None, rows) if event["type"] in ("started", "round", "climbed")
    )
    events = Ricochet.public_events.validate_python(list(told))
    rounds = {event.round: event for event in events if isinstance(event, ChipTurned)}
    chips = [(number, turned.chip) for number, turned in rounds.items()]
    chips += [(end.round, each.chip) for end in events if isinstance(end, Climbed) for each in end.chips]
    return [
        _round_puzzle(start, rounds[number], chip)
        for start in events
        if isinstance(start, Started)
        for number, chip in chips
    ]


def _puzzles_in_play(match: Match) -> list[Puzzle]:
    """A ladder has one for each chip that it has dealt."""
    if not match.in_round:
        return []
    chips = [dealt.chip for dealt in dealt_chips(match)] if match.ladder else [match.destination]
    return [replace(match.puzzle, target=Target(chip.at, chip.color)) for chip in chips]


class LivePuzzles:
    """The database says what is in play, since a table may be out of memory or on another server."""

    def __init__(self, services: Services, searches: Searches) -> None:
        self._store, self._games, self._searches = services.store, services.games, searches
        self._floors: dict[str, set[int]] = {}  # By game id. Empty once its table has moved on.
        self._allowed: OrderedDict[Hashable, float] = OrderedDict()
        self._reading = asyncio.Lock()  # So that many hints at once do not hold up the tables' commits.

    def allow(self, puzzle: Puzzle) -> None:
        """Go on answering a puzzle that this server has dealt, with its robots where they were dealt.

        The printed boards are few, so a table may have the walls and target of the daily puzzle by chance.
        """
        remember(self._allowed, _key(puzzle), 0)

    async def allow_rounds(self, game: StoredGame, rows: Iterable[Logged]) -> None:
        """`allow` each round of a finished game."""
        for puzzle in await self._searches.in_thread(_rounds_of, rows):
            self.allow(puzzle)

    async def require_not_in_play(self, position: Position) -> None:
        """Raises `Refusal` if a round with these walls and this target has yet to end."""
        puzzle = position.puzzle
        outlines = await self._searches.in_thread(turned_outlines, puzzle.board, puzzle.target.at)
        async with self._reading:
            in_play = await self._in_play(outlines)
        if _key(puzzle) in self._allowed:
            in_play = [live for live in in_play if live.robots == position.robots]
        if in_play:
            raise Refusal(
                "puzzle_in_play", "A table is playing this puzzle now. Ask again when its round is over."
            )

    async def _in_play(self, outlines: set[Outline]) -> list[Puzzle]:
        codes = await unfinished_games(self._store.database, Ricochet.name)
        self._floors = {game_id: floors for game_id, floors in self._floors.items() if game_id in codes}
        for game_id in codes.keys() - self._floors.keys():
            try:
                game = await self._store.game(game_id)
                self._floors[game_id] = await self._read_floors(game) if game else set()
            except ValueError:  # A damaged game cannot be played, and must not stop every hint.
                self._floors[game_id] = set()
        floors = {each.floor for each in outlines}
        alike = [game_id for game_id, own in self._floors.items() if own & floors]
        puzzles = [each for game_id in alike for each in await self._puzzles_of(game_id, codes[game_id])]
        return [each for each in puzzles if outline(each.board, each.target.at) in outlines]

    async def _read_floors(self, game: StoredGame) -> set[int]:
        """A set has many boards, which would hold up the event loop."""
        setup = _SETUPS.validate_python(json.loads(game.setup)["setup"])
        return await in_thread(_floors_of, setup) if setup.codes else _floors_of(setup)

    async def _puzzles_of(self, game_id: str, code: str) -> list[Puzzle]:
        """Empty between rounds, and after the game."""
        stored = await restore(self._store, self._games, code)
        if stored is None or stored.table.game_id != game_id or stored.table.status != "playing":
            self._floors[game_id] = set()
            return []
        return _puzzles_in_play(stored.state)
