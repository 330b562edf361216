"""Random races, played by the referee and the simulator side by side. Any difference fails."""

from collections import Counter
from dataclasses import replace
from random import Random

from robotable.core.grid import DIRECTIONS
from robotable.rally.board.cards import DECK
from robotable.rally.board.robot import Robot
from robotable.rally.engine.actions import Commit, Declare, PowerDown, Reenter, TableOptions, Trump
from robotable.rally.engine.state import PlayerState, RaceState, Setup, Task
from robotable.rally.simulator.simulation import simulator_for
from robotable.rally.simulator.states import state_of
from robotable.rally.turn.cleanup import around_archive
from robotable.rally.variants import UNITS, referee_for
from tests.kit.elements import jumble
from tests.kit.rally import GAME

MOST_TURNS = 12
FIELDS = ["cell", "facing", "archive", "damage", "lives", "flags", "down", "announced", "wreck", "place"]


def random_race(random, variant, most_robots, variants):
    """On a crowded course with every element, or on a shipped one. The option deck is empty."""
    switches = {name: True for name in ("play_on", *UNITS) if variants and random.random() < 0.2}
    switches |= {name: number for name, number in [("turn_cap", 4), ("turn_seconds", 60)] if name in switches}
    if random.random() < 0.1:
        course = random.choice(list(GAME.courses.values()))
        safe = [
            (x, y) for x in range(course.width) for y in range(course.height) if not course.deadly((x, y))
        ]
    else:
        course, safe = jumble(random, 12 if "rotating_boards" in switches else random.choice([4, 5, 7]))
        if "rotating_boards" in switches:
            course = replace(course, gaps=(), flags=tuple(random.sample(safe, 30)))
    cells = random.sample(safe, min(len(safe) - 2, random.randint(2, most_robots)))
    course = replace(course, docks=tuple((*cell, random.choice(DIRECTIONS)) for cell in cells))
    robots = {
        seat: Robot(
            (x, y), facing, (x, y), damage=random.randrange(5), lives=random.randint(1, 4 if variants else 12)
        )
        for seat, (x, y, facing) in enumerate(course.docks)
    }
    if "rotating_boards" in switches:  # Or random cards would seldom reach a flag.
        robots = {seat: replace(each, flags=seat) for seat, each in robots.items()}
        course = replace(course, flags=tuple(dict.fromkeys((*cells, *course.flags))))
    players = {seat: PlayerState(ask_to_trump=random.choice(["always", "matters"])) for seat in robots}
    setup = Setup(TableOptions(variant=variant, **switches), course, str(random.random()))
    return RaceState(setup, robots, players, DECK, agenda=(Task("turn"),))


class Lockstep:
    """The simulator is given the referee's start, its shuffles and the players' answers, and nothing else.

    The exception is a board that turns, which the simulator does not foresee: it then starts afresh.
    """

    def __init__(self, race, random, seen):
        self.referee, self.random, self.seen = referee_for(race, 0, playback=False), random, seen
        self.referee.perform(Task("set_up"))
        self.simulator = simulator_for(self.referee.race)
        self.turning, self.may_rest = self.referee.rules.boards_turn, self.referee.rules.may_power_down
        self._start_afresh()

    def _start_afresh(self):
        self.states = state_of(self.simulator.chart, self.referee.race)
        self.states["stacked"] = 1
        self.state, self.pawns = self.states[0], self.states[0]["robots"][: len(self.referee.robots)]

    def _compare(self, moment):
        race, cell = self.referee.race, self.simulator.chart.cell
        expected = [
            (
                *(cell(r.at) if r.on_course else 0, DIRECTIONS.index(r.facing), cell(r.archive), r.damage),
                *(r.lives, r.flags, r.down, r.announced, r.wreck, r.place),
            )
            for r in race.robots.values()
        ]
        where = f"{moment}, turn {race.turn}, {race.setup.options!r}"
        assert self.pawns[FIELDS].tolist() == expected, where
        cards = [[card or 0 for card in robot.registers] for robot in race.robots.values()]
        assert self.pawns["registers"].tolist() == cards, where
        assert self.state["button"] == (race.button or 0), where

    def _program(self, seat):
        race, random = self.referee.race, self.random
        free, hand = race.programmable(seat), race.players[seat].hand
        cards = random.sample([*hand, *[None] * (len(free) if race.flop else 0)], len(free))
        self.pawns["registers"][seat, free] = [card or 0 for card in cards]
        return Commit(registers=tuple(cards), power_down=self._rests(seat))

    def _rests(self, seat):
        rests = (
            self.referee.rules.may_power_down and self.random.randrange(16) < self.referee.robots[seat].damage
        )
        self.pawns["announced"][seat] = rests
        return rests

    def _reenter(self, seat):
        race, chart = self.referee.race, self.simulator.chart
        legal = around_archive(race, seat)
        index, poses = self.simulator.entries(self.states)
        assert (index, sorted(poses)) == (seat, sorted(chart.pose(each.at, each.facing) for each in legal))
        entry, down = (
            self.random.choice(legal),
            self.may_rest and self.random.random() < 0.2,
        )
        self.simulator.reenter(self.states, chart.pose(entry.at, entry.facing), power_down=down)
        self.seen["re-entries beside the archive"] += entry.at != race.robots[seat].archive
        return Reenter(at=entry.at, facing=entry.facing, power_down=down)

    def _answer(self, phase, seat):
        race = self.referee.race
        self.seen[phase] += 1
        if phase == "declaring":
            self.pawns["pencils"][seat, race.register] = card = self.random.choice(race.flop)
            return Declare(card=card)
        if phase == "trumping":
            trump = self.random.random() < 0.5
            self.pawns["trumps"][seat, race.register] |= trump << race.declaration.seat
            return Trump(trump=trump)
        if phase in ("announcing", "waking"):
            return PowerDown(power_down=self._rests(seat))
        return self._program(seat) if phase == "programming" else self._reenter(seat)

    def _deal(self):
        race = self.referee.race
        hands = [sorted((*player.hand, *player.spare)) for player in race.players.values()]
        deck = [*(card for hand in hands for card in hand), *race.flop, *race.deck]
        self.state["deck"][: len(deck)], self.state["deck_size"] = deck, len(deck)
        self.simulator.deal(self.states)
        assert [
            cards[:size]
            for cards, size in zip(self.pawns["hand"].tolist(), self.pawns["hand_size"], strict=True)
        ] == hands
        assert tuple(self.state["flop"][: len(race.flop)]) == race.flop
        self._compare("deal")

    def _follow_course(self):
        race = self.referee.race
        before, self.simulator = self.simulator, simulator_for(race)
        if self.simulator.chart is not before.chart and self.simulator.chart.course != before.chart.course:
            self.seen["changes of floor"] += 1
            self._start_afresh()

    def _end_turn(self):
        if self.turning:
            self._follow_course()
        self.simulator.play_turn(self.states)
        self._compare("registers")
        self.seen["turns"] += 1
        self.seen.update(f"fate {fate}" for fate in self.pawns["fate"].tolist() if fate)

    def _perform(self, task):
        referee = self.referee
        if task.name == "clean_up":
            if self.turning and self.simulator.chart.course != simulator_for(referee.race).chart.course:
                self._follow_course()
                self.states["register"], self.states["begun"], self.pawns["acted"] = 5, 0, 0
            self._end_turn()
            assert not self.state["over"]
        referee.perform(task)
        if task.name == "deal":
            self._deal()
            if referee.rules.flags_move:
                self._follow_course()
        elif task.name == "clean_up":
            self.simulator.clean_up(self.states)
            self._compare("clean-up")
            if self.turning:
                self._follow_course()
        elif self.turning and task.name == "register":
            self._follow_course()
        elif self.turning and task.name == "touch":
            self.simulator.play_register(self.states)
            self._compare("register")

    def play(self):
        referee, last = self.referee, None
        while (race := referee.race).agenda:
            if race.question:
                seat = race.question.seats[0]
                referee.take(seat, self._answer(race.question.phase, seat))
                referee.turns_begun = 0
            elif (task := race.agenda[0]).name == "turn" and race.turn == MOST_TURNS:
                return
            else:
                referee.set(agenda=race.agenda[1:])
                self._perform(last := task)
        if last.name != "clean_up":
            if self.turning and self.simulator.chart.course != simulator_for(race).chart.course:
                return  # A turning board has destroyed the last robot.
            self._end_turn()
        assert self.state["over"]
        self.seen["races won"] += any(robot.place for robot in race.robots.values())


def play_races(seeds, variant, most_robots, variants=True):
    """What happened in them, counted. Without `variants`, races have the usual rules."""
    seen = Counter()
    for seed in seeds:
        random = Random(f"{variant} {seed}")
        try:
            Lockstep(random_race(random, variant, most_robots, variants), random, seen).play()
        except AssertionError as error:
            error.add_note(f"The {variant} race of seed {seed}")
            raise
    return seen
