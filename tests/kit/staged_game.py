"""Seeded games played without a server, and stopped where a screen is wanted.

The updates are encoded by the server's own code, so a browser that is handed them cannot tell.
"""

import json
import secrets
from dataclasses import replace

import sqlalchemy

from robotable import registry
from robotable.core.randomness import Dice
from robotable.rally.board.robot import Held
from robotable.rally.courses import shipped_courses
from robotable.rally.option_cards.deck import CARDS
from robotable.store.store import write_commit
from robotable.tables import records
from robotable.tables.change import Change
from robotable.tables.controls import full_options
from robotable.tables.table import Seat, Table, hashed
from robotable.tables.table_manager import CODE_LENGTH, CODE_LETTERS
from robotable.tables.updates import Update
from tests.kit.server import PATIENCE, Player

GAMES = registry.games(shipped_courses())
NAMES = ["Ada", "Bo", "Cyrille", "Dagny", "Émile", "Farida", "Gus", "Hyun-woo", "Ines", "Jo", "Kwabena", "Lu"]
NAMES += ["Maximiliana", "Nia", "Ola", "Pia", "Quinn", "Rui", "Sol", "Tam"]


class StagedGame:
    def __init__(self, code, game, players, seed="rehearsal", **options):
        seats = tuple(Seat(name, token_hash="-") for name in NAMES[:players])
        table = Table(code, game, full_options(GAMES, game, options), seats, game_id=seed)
        self.change = Change(GAMES, table, None, 0.0)
        self.game = self.change.game
        self.change.take(self.game.start(self.game.options(table.options), range(players), seed, 0.0))

    @property
    def view(self):
        return self.game.public_view(self.change.state)

    def own(self, seat):
        return self.game.private_view(self.change.state, seat)

    def _take(self, step):
        self.change = self.change.following(self.change.server_time)
        self.change.take(step)
        if wait := self.change.wait:
            self.change.server_time = wait.opens

    def act(self, seat, type, **fields):
        action = self.game.actions.validate_python({"type": type, **fields})
        self._take(self.game.apply(self.change.state, seat, action, self.change.now))

    def fit(self, seat, *cards):
        """Move option cards from their deck to a robot."""
        race = self.change.state
        held = (*race.robots[seat].options, *(Held(card, CARDS[card].charges) for card in cards))
        robots = {**race.robots, seat: replace(race.robots[seat], options=held)}
        deck = tuple(card for card in race.option_deck if card not in cards)
        self.change.state = replace(race, robots=robots, option_deck=deck)

    def alter(self, seat, **changes):
        """Change a robot by hand."""
        race = self.change.state
        self.change.state = replace(race, robots={**race.robots, seat: replace(race.robots[seat], **changes)})

    def notify(self, fact):
        self._take(self.game.notify(self.change.state, fact, self.change.now))

    def expire(self):
        self._take(self.game.expire(self.change.state, self.change.wait.deadline))

    def bot_move(self, **changes):
        """`changes` are fields to override, by the type of the action."""
        seat = self.change.wait.seats[0]
        for action in self.game.bots["medium"](self.view, self.own(seat), seat, Dice("bot")).actions:
            if action.type != "standing_choice":  # Those stay as the test has set them.
                self.act(seat, **action.model_dump() | changes.get(action.type, {}))

    def put_on(self, server, events=(), player=None):
        """Store the game as a new table of a running SQLite server. Returns its players.

        `events` are its log so far, and `player` is the id of the first seat's lasting player.
        """
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
        empty = replace(self.change.table, code=code, game_id=None, status="lobby")
        seats = tuple(replace(seat, token_hash=hashed(seat.name)) for seat in empty.seats)
        seats = replace(seats[0], player=player), *seats[1:]
        # Its clock stands until the server has loaded it, and then goes on from there.
        table = replace(self.change.table, code=code, game_id=code, seats=seats, stopped_at=self.change.now)
        change = Change(GAMES, table, self.change.state, 0.0)
        change.events += events
        commit = records.commit_of(change, empty, 1, {}, None, None)
        engine = sqlalchemy.create_engine(server.database_url, connect_args={"timeout": PATIENCE})
        with engine.begin() as connection:
            write_commit(commit, connection)
        engine.dispose()
        return [Player(server, code, number, seat.name) for number, seat in enumerate(seats)]

    def update(self, seat, *, events=False):
        update = Update(self.change, 1)
        head = update.head(self.change.server_time)
        return update.message(seat, head, update.events(seat) if events else ()).decode()


class Recorded(StagedGame):
    """Keeps its events, for a replay."""

    events = ()

    def _keep_events(self):
        self.events += (*json.loads(self.update(None, events=True))["events"],)

    def _take(self, step):
        if not self.events:
            self._keep_events()
        super()._take(step)
        self._keep_events()

    def open_replay(self, page, server):
        names = [seat.name for seat in self.change.table.seats]
        replay = {"game": self.change.table.game, "names": names, "events": self.events}
        page.route("**/api/replays/*", lambda route: route.fulfill(json=replay))
        page.goto(f"{server.url}/replay/staged")
