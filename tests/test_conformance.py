"""Every game and mode, played at random with nonsense, timeouts, joins and leaves, checked at every step."""

from collections import Counter
from dataclasses import fields, replace
from functools import partial
from itertools import islice
from random import Random

import pytest

from robotable.core.encoding import to_json
from robotable.core.errors import Refusal
from robotable.core.game import JobDone, Joined, Left, MoreTime, Presence, Restarted, StartingLevel
from robotable.rally import Course, read_course
from robotable.rally.board.cards import DECK
from robotable.rally.courses import shipped_courses
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.variants import UNITS
from robotable.registry import games
from robotable.ricochet.game.chips import deals
from robotable.ricochet.game.ladder_pricing import price_without_solver
from robotable.ricochet.game.match import Player
from tests.kit import players, secrets
from tests.kit.fuzzing import FACTOR
from tests.kit.plain_search import plain_search
from tests.kit.rally import E, N, W, cards_of, option_cards_of
from tests.kit.soaks import Equipped

MOST_STEPS = 4000
PRIVATE_ACTIONS = ("draft", "select", "program", "pencil", "trump", "ask_to_trump", "standing_choice")
PRIVATE_ACTIONS += ("hint", "hardest_route")
PLANS = ("draft", "registers", "pencils")  # The secrets that make a ghost.
SCRAPYARD = """
course Scrapyard
place yard at 0,0
flag 1 at 1,1
flag 2 at 5,2
flag 3 at 3,0
board yard
+  .  .  .  .  #  .
.  .  >> vv .  .  .
.  r  .  <  .  .  *
#  >  .  <  l  ^  .
d1 d2 d3 d4 d5 d6 .
laser 0,2 E 2
laser 4,0 S 1
pusher 6,3 W 1 3 5
wall 1,4 S
wall 3,4 S
"""
# A 12x12 board that is small to cross, with a flag on a belt that ends in a pit.
TURNTABLE = Course(
    12,
    12,
    pits=((8, 4), (4, 4), (7, 7), (3, 6)),
    belts=((5, 4, E), (6, 4, E), (7, 4, E), (5, 7, W)),
    upgrades=((4, 5), (6, 7)),
    flags=((5, 5), (6, 5), (5, 4), (7, 5)),
    docks=tuple((x, 6, N) for x in range(4, 8)),
)
GAMES = games({**shipped_courses(), "scrapyard": read_course(SCRAPYARD), "turntable": TURNTABLE})


class Trial:
    """One game. A subclass says how its players act, what is secret and what must add up."""

    replaced = frozenset()  # The public fields of which a seat has its own.

    def __init__(self, options, seats, seed):
        self.random, self.seats, self.now, self.seen = Random(seed), list(range(seats)), 0.0, Counter()
        self.keys, self.left = [], set()
        step = self.game.start(self.game.options(options), self.seats, str(seed), self.now)
        self.setup = step.state.setup
        self.accept(step)

    def play(self):
        for _ in range(MOST_STEPS):
            if not (wait := self.game.waiting(self.state)):
                assert self.seen["finished"] == 1
                assert self.game.expire(self.state, self.now).state == self.state
                return self.seen
            self.step(wait)
        pytest.fail("the game did not end")

    def choose(self, wait):
        """The next input as a function of a state, and whether the game must take it."""
        game, random, view = self.game, self.random, self.view
        roll, anyone = random.random(), random.choice(self.seats)
        if roll < 0.06:
            self.now = max(self.now, wait.deadline)
            return partial(game.expire, now=self.now), True
        if roll < 0.14 or not wait.seats:
            return partial(game.notify, fact=self.fact(anyone), now=self.now), True
        seat = anyone if roll < 0.35 else random.choice(wait.seats)
        own = game.private_view(self.state, seat)
        action = (
            self.nonsense(random, view, own) if roll < 0.35 else self.answer(game, random, view, own, seat)
        )
        action = game.actions.validate_python(action)
        return partial(game.apply, seat=seat, action=action, now=self.now), roll >= 0.35

    def fact(self, anyone):
        roll, jobs = self.random.random(), self.game.jobs(self.state)
        if roll < 0.06 and len(self.left) < len(self.seats) - 1:
            self.left.add(anyone)
            return Left(anyone)
        if roll < 0.12 and self.game.late_joiners and self.setup.options.mode != "solo":
            if anyone not in self.left:
                self.seats.append(anyone := len(self.seats))
            self.left.discard(anyone)
            return Joined(anyone)
        if roll < 0.7 and jobs:
            return self.job_done(self.random.choice(jobs))
        if roll < 0.8:
            return MoreTime(30)
        if roll < 0.82:
            return Restarted()
        here = frozenset(seat for seat in self.seats if self.random.random() < 0.9)
        away = frozenset(self.seats) - here
        return Presence(here, just_left=away if roll < 0.9 else frozenset(), silent=away)

    def step(self, wait):
        game, state = self.game, self.state
        self.now = min(self.now + self.random.random(), wait.deadline)
        saved = to_json(state)
        loaded = game.states.validate_json(saved)
        assert loaded == state
        changed = self.check_secrets()
        act, legal = self.choose(wait)
        try:
            step = act(state)
        except Refusal as refusal:
            assert not legal, refusal
            self.seen["refusal"] += 1
            return
        finally:
            assert to_json(state) == saved
        twin = act(loaded)
        assert (twin.events, game.states.dump_json(twin.state)) == (
            step.events,
            game.states.dump_json(step.state),
        )
        after = game.waiting(step.state)
        if act.func == game.expire:
            assert after is None or after.key != wait.key, "a timeout left the same question open"
        elif after and after.key == wait.key:
            self.check_secrets_in_events(changed, act, step)
            if act.func == game.apply:
                assert [job.key for job in game.jobs(step.state)] == [job.key for job in game.jobs(state)]
        self.accept(step)

    def check_secrets(self):
        """Changing a secret changes nothing that anyone else can see."""
        game, state = self.game, self.state
        changed = list(self.secrets(game, state, self.random.choice(self.seats)))
        for name, owner, other in changed:
            assert (game.public_view(other), game.waiting(other)) == (self.view, game.waiting(state)), name
            self.check_private_views(name, owner, other)
            self.seen[f"secret {name}"] += 1
        return changed

    def check_private_views(self, name, owner, other):
        seat = self.random.choice(self.seats)
        if seat != owner:
            assert self.game.private_view(other, seat) == self.game.private_view(self.state, seat), name

    def check_secrets_in_events(self, changed, act, step):
        """Nothing is revealed while a question stays open, so others must hear the same."""
        if "action" in act.keywords and act.keywords["action"].type in PRIVATE_ACTIONS:
            assert {event.audience for event in step.events} <= {act.keywords["seat"]}
        for name, owner, other in changed:
            if owner is None or act.keywords.get("seat") != owner:
                # R65: a new hand comes off the deck, so its owner hears of any change to that.
                told = {owner, *(e.audience for e in step.events if e.type == "dealt")} - {None}
                heard = [[e for e in s.events if e.audience not in told] for s in (step, act(other))]
                assert heard[0] == heard[1], name

    def accept(self, step):
        game, self.state = self.game, step.state
        self.view = game.public_view(self.state)
        assert self.state.setup == self.setup
        public = [event for event in step.events if event.audience is None]
        assert (
            game.public_events.validate_json(game.public_events.dump_json(public, warnings="error")) == public
        )
        own = game.private_view(self.state, self.seats[0])
        shared = {field.name for field in fields(own)} & {field.name for field in fields(self.view)}
        assert shared == self.replaced
        if wait := game.waiting(self.state):
            assert wait.opens < wait.deadline >= self.now
            assert not set(wait.seats) & self.left
            if self.keys[-1:] != [wait.key]:
                assert wait.key not in self.keys
                self.keys.append(wait.key)
        self.seen.update(event.type for event in step.events)
        self.check_pieces(public)


class RallyTrial(Trial):
    game = GAMES["rally"]
    secrets = staticmethod(secrets.rally_secrets)
    nonsense = staticmethod(players.rally_nonsense)
    answer = staticmethod(players.rally_answer)
    drawn = course = flags = None

    def check_pieces(self, events):
        assert (cards_of(self.state), option_cards_of(self.state)) == (list(DECK), sorted(CARDS))
        for event in events:
            self.course = getattr(event, "course", self.course)
            if shift := getattr(event, "shift", None):
                self.course, self.flags = shift.floor or self.course, shift.flags
            self.drawn = {**(self.drawn or {}), **{f.seat: f for f in getattr(event, "robots", ())}}
            cells = [f.at for f in self.drawn.values() if f.condition in ("running", "down")]
            assert len(set(cells)) == len(cells)
            assert not any(map(self.course.deadly, cells))
        assert replace(self.course, flags=()) == replace(self.view.course, flags=())
        assert (self.flags or self.course.flags) == self.view.course.flags
        assert tuple(self.drawn.values()) == self.view.robots
        for robot in self.view.robots:
            # R7, R35: before its reveal, only a locked card can be on show.
            for register in range(self.view.register, 5):
                shown = isinstance(robot.registers[register], int) or robot.pairs[register]
                assert robot.locks[register] or not shown
        assert self.view.phase == "finished" or self.view.awaited


class EquippedTrial(RallyTrial):
    game = Equipped(RallyTrial.game.courses, cards=4)


class TeamTrial(RallyTrial):
    def check_private_views(self, name, owner, other):
        """A team-mate may see a secret's effect on the ghost, and no rival may see anything of it."""
        mates = next((team for team in self.view.teams if owner in team), (owner,))
        for seat in self.seats if name in PLANS else [self.random.choice(self.seats)]:
            views = [self.game.private_view(race, seat) for race in (other, self.state)]
            if seat != owner and seat in mates:
                self.seen.update({f"shared {name}"} if views[0].team_ghosts != views[1].team_ghosts else ())
                views = [replace(view, team_ghosts=(), own_bookkeeping={}) for view in views]
            assert seat == owner or views[0] == views[1], name


class RicochetTrial(Trial):
    game = GAMES["ricochet"]
    secrets = staticmethod(secrets.ricochet_secrets)
    nonsense = staticmethod(players.ricochet_nonsense)
    answer = staticmethod(players.ricochet_answer)

    def job_done(self, job):
        """With a weak solver, which looks for an easy chip whatever the range, and may find none."""
        if job.key.startswith("solve"):
            return JobDone(job.key, plain_search(job.arguments[0], 120))
        offers = islice(deals(job.arguments[0]), 30)
        easy = (deal for deal in offers if plain_search(self.setup.puzzle(deal.robots, deal.chip), 25).moves)
        return JobDone(job.key, next(easy, None))

    def check_pieces(self, events):
        self.seen[f"phase {self.view.phase}"] += 1
        self.seen.update("catch-up" for seat in self.view.ahead_of if seat is not None)
        match, cells = self.state, self.view.robots.values()
        won = [chip for player in match.players.values() for chip in player.chips]
        chips = [*match.pile.chips, *match.pile.aside, *won, *[match.chip] * match.in_round]
        assert sorted(chips) == list(range(17))
        assert sum(self.view.chips) + self.view.chips_left + len(match.pile.aside) == 17
        assert len(set(cells)) == len(cells)
        assert not set(cells) & {*match.setup.board.blocked, *(b[:2] for b in match.setup.board.barriers)}


class LeaderTrial(RicochetTrial):
    """Seat 0 starts five chips ahead, so that par has someone to hold."""

    def __init__(self, options, seats, seed):
        super().__init__(options, seats, seed)
        match, chips = self.state, self.state.pile.chips
        players = {**match.players, 0: Player(chips=chips[:5])}
        self.state = replace(match, players=players, pile=replace(match.pile, chips=chips[5:]))
        self.view = self.game.public_view(self.state)


class LadderTrial(RicochetTrial):
    replaced = frozenset({"puzzle", "chip"})

    def fact(self, anyone):
        if self.random.random() < 0.2:
            return StartingLevel(anyone, self.random.randint(1, 3))
        return super().fact(anyone)

    def job_done(self, job):
        return JobDone(
            job.key, price_without_solver(job.arguments[0]) if self.random.random() < 0.7 else None
        )

    def check_pieces(self, events):
        view, ladder = self.view, self.view.ladder
        self.seen.update("chip won" for attempt in ladder.attempts if attempt.won)
        holders = [seat for chip in ladder.chips for seat in chip.seats if seat not in self.left]
        assert sorted(holders) == sorted(self.state.seated if view.phase == "bidding" else ())
        assert len(set(view.robots.values())) == len(view.robots)
        assert min(ladder.levels) >= 2
        assert max(view.chips) <= view.round <= ladder.rounds


YARD = {"course": "scrapyard", "play_on": True}
HOLDEM = {"variant": "holdem"}
WRECKS = "reentered, woke, announced, timed_out, withdrew, secret hand, secret draft, secret registers"
FLOPS = "declared, trump_card, secret pencils, secret trump, secret open registers, secret deck"
OPTIONS = (
    "option, option_lost, armour, stored, "
    "secret option deck, secret stored, secret spare, secret pairs, secret standing choices"
)
VARIED = {"course": "turntable", "play_on": True, "turn_seconds": 60, "turn_cap": 6} | {
    name: True for name in UNITS if not name.startswith("turn_")
}
SHIFTS = "rotated, tails, flags_back, option_drawn, capped, secret face down"
SHARED = "shared draft, secret draft, secret registers"
TANDEM = VARIED | HOLDEM | {"team_game": "tandem", "turn_cap": 3}
CAPTURE = {"team_game": "capture_the_flag", "tricksy": True, "secret_options": True, "turn_cap": 5}
TOGGLE = VARIED | {"team_game": "toggle_boggle", "course": "scrapyard", "turn_cap": 4}
SUPERBOT = YARD | HOLDEM | {"superbot": True, "turn_cap": 4}
BIDS = "demonstration, slide, failed, optimum, secret pile, secret answer"
UNEQUAL = {"catch_up": True, "par": True, "optimum_max": 3, "chips_to_win": 7}
HANDICAPS = "phase dealing, phase judging, catch-up, secret answer"
LADDER = {"mode": "ladder", "rounds": 4}
CLIMBS = "climbed, secret hints, secret shortest route"

# The trial, its options and seats, how many games, and what must have happened for them to prove anything.
TABLES = {
    "classic": (RallyTrial, {}, 3, 1, "card, lasers"),
    "classic-crowded": (RallyTrial, YARD, 6, 6, f"{WRECKS}, locks"),
    "holdem": (RallyTrial, HOLDEM, 2, 1, "declared"),
    "holdem-crowded": (RallyTrial, YARD | HOLDEM, 6, 4, f"{WRECKS}, {FLOPS}"),
    "holdem-twelve": (RallyTrial, HOLDEM | {"course": "rush-hour"}, 12, 1, FLOPS),
    "classic-options": (EquippedTrial, YARD, 6, 4, OPTIONS),
    "holdem-options": (EquippedTrial, YARD | HOLDEM, 6, 4, f"{OPTIONS}, trump_card"),
    "classic-variants": (RallyTrial, VARIED, 4, 2, SHIFTS),
    "holdem-variants": (RallyTrial, VARIED | HOLDEM, 4, 2, f"{SHIFTS}, declared"),
    "tandem": (TeamTrial, TANDEM, 4, 1, f"{SHARED}, shared pencils, secret dealt options"),
    "all-for-one": (TeamTrial, YARD | {"team_game": "all_for_one", "turn_cap": 3}, 6, 1, SHARED),
    "capture-the-flag": (TeamTrial, CAPTURE, 4, 2, f"{SHARED}, placed, flag_taken"),
    "toggle-boggle": (TeamTrial, TOGGLE, 4, 2, f"{SHARED}, flag_claimed, benched"),
    "war-zone": (TeamTrial, HOLDEM | {"team_game": "war_zone", "turn_cap": 3}, 4, 1, SHARED),
    "superbot": (RallyTrial, SUPERBOT, 5, 2, "crowned, shed"),
    "ricochet": (RicochetTrial, {"chips_to_win": 2}, 3, 3, BIDS),
    "ricochet-race": (RicochetTrial, {"mode": "race", "chips_to_win": 2}, 3, 3, "secret route"),
    "ricochet-unequal": (LeaderTrial, UNEQUAL, 2, 4, HANDICAPS),
    "ricochet-race-unequal": (LeaderTrial, UNEQUAL | {"mode": "race"}, 2, 4, HANDICAPS),
    "ricochet-ladder": (
        LadderTrial,
        LADDER,
        4,
        3,
        f"{CLIMBS}, chip won, secret route, secret reviewed route",
    ),
    "ricochet-ladder-together": (
        LadderTrial,
        LADDER | {"together": True, "barriers": True, "must_ricochet": True, "black_robot": False},
        2,
        1,
        CLIMBS,
    ),
    "ricochet-solo": (RicochetTrial, {"mode": "solo"}, 1, 1, "bid, optimum"),
    "ricochet-barriers": (RicochetTrial, {"barriers": True, "chips_to_win": 2}, 2, 1, "slide"),
    "ricochet-must": (
        RicochetTrial,
        {"must_ricochet": True, "black_robot": False, "chips_to_win": 1},
        2,
        1,
        "slide",
    ),
}


@pytest.mark.parametrize("table", TABLES)
def test_random_play_keeps_every_invariant_and_ends(table):
    trial, options, seats, count, expected = TABLES[table]
    seen = sum((trial(options, seats, seed).play() for seed in range(count * max(FACTOR, 1))), Counter())
    assert {"refusal", "secret seed", *expected.split(", ")} - set(seen) == set()
