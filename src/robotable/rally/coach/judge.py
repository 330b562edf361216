"""Judges one decision from the two views that its player had, by the goal that a bot in that seat has."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property
from typing import Literal, NamedTuple

import numpy as np

from robotable.core.grid import DIRECTIONS
from robotable.core.randomness import Dice
from robotable.rally.board.cards import KINDS, REGISTERS, OptionId, Program
from robotable.rally.board.movement import MOTIONS
from robotable.rally.board.robot import Pair, Pairs
from robotable.rally.bots.aims import aims_of
from robotable.rally.bots.option_plans import extras_of
from robotable.rally.bots.planner import Planner, pairing_of
from robotable.rally.bots.skill import EXPERT
from robotable.rally.coach.forecasts import Forecast, differences, forecast, motion_of, safe, without_wrecks
from robotable.rally.coach.report import Grade, HandRank, Judgement, Plan, PlannedCard, Reason
from robotable.rally.coach.turns import ghost_of, on_course
from robotable.rally.engine.events import RobotView
from robotable.rally.engine.state import RaceState
from robotable.rally.option_cards.deck import CARDS
from robotable.rally.simulator.layout import NOWHERE, PAWN, Array
from robotable.rally.simulator.programs import Programs, Racer, worth_at
from robotable.rally.simulator.states import copies, motion_number
from robotable.rally.variants import rules_for
from robotable.rally.views.race_views import private_view, public_view

# The expert's values, with quicker guesses at the rivals.
SKILL = replace(EXPERT, guesses=(16, 10), rival_width=6)
DEALS = 30  # With which a hand is compared.
# In registers: a difference that counts as none, the least that is worth a word of luck or of a trump,
# and the most that a good decision and a fair one cost.
SLIGHT, NOTICEABLE, GOOD, FAIR = 0.1, 0.5, 1.5, 4.0
_OF_FLAGS = ("finish", "sooner", "flag", "nearer")  # The reasons that suppose a race through the flags.
_SHORTLIST = 8
_EVERYONE = -1


class Candidate(NamedTuple):
    pawn: Array  # An array of one.
    worth: float  # If nobody interferes.
    safe: bool


def _grade(cost: float, reasons: Sequence[Reason]) -> Grade:
    """To lose a robot or the finish is never merely good, whatever the estimate says."""
    grave = any(reason.code in ("lost", "finish") for reason in reasons)
    if cost > (GOOD if grave else FAIR):
        return "miss"
    return "fair" if grave or cost > GOOD else "good"


def _joined(pawns: Sequence[Array]) -> Array:
    return np.concatenate([pawn.view(np.uint8) for pawn in pawns]).view(PAWN)


class Judge:
    def __init__(self, race: RaceState, seat: int) -> None:
        """`race` is asking the seat. Only its views are used."""
        own = private_view(race, seat)
        assert own
        self.view, self.own, self._robot = public_view(race), own, race.robots[seat]
        self._dice = Dice("coach", race.turn, race.register, seat)
        self._strategy = Planner(SKILL, self.view, own, seat, self._dice).strategy()
        self._situation, self._racer = self._strategy.situation, self._strategy.racer
        self._simulator, self._index, self._seat = self._situation.simulator, self._situation.index, seat
        self._course = self._simulator.course.with_flags(self._simulator.flags)
        self._flags_in_order = rules_for(race.setup.options).contest.flags_in_order

    @cached_property
    def _programs(self) -> Programs:
        return without_wrecks(self._strategy.programs(), self._course)

    def _best(self, states: Array, racer: Racer) -> Candidate:
        programs = without_wrecks(Programs(self._simulator, states, racer), self._course)
        best = programs.best()
        return Candidate(
            programs.plans([best]), float(programs.worth[best]), safe(programs, self._course)[best]
        )

    def loaded(self, program: Program, pairs: Pairs, declared: Program) -> Candidate:
        """A program, with the best use of the flop and the Gears. Of equals, it takes what was `declared`."""
        states = copies(self._situation.states)
        robot, free = states["robots"][0, self._index], self._racer.from_flop
        robot["registers"] = [card or 0 for card in program]
        for register, (card, pair) in enumerate(zip(program, pairs, strict=True)):
            if card and pair:
                robot["motions"][register] = motion_number(CARDS[pair.option].pair_motion(card, pair.card))
        opened = free & sum(1 << register for register, card in enumerate(program) if not card)
        unknown = tuple((0, opened) for _ in self._situation.unknown)
        situation = replace(self._situation, states=states, unknown=unknown)
        extras = tuple(extras_of(situation, replace(self.own, hand=(), pairable=())))
        racer = Racer(self._index, self._racer.goal, 0, opened, extras=extras)
        best = self._best(states, racer)
        if not any(declared):
            return best
        robot["pencils"] = [card or 0 for card in declared]
        played = self._best(states, racer)
        return played if played.worth > best.worth - SLIGHT and played.safe >= best.safe else best

    def program(self, own: Candidate, pairs: Pairs) -> Judgement:
        programs = self._programs
        numbers = programs.best_by("path", _SHORTLIST, 1e-6)
        whole = safe(programs, self._course)
        others = [Candidate(programs.plans([n]), float(programs.worth[n]), whole[n]) for n in numbers]
        return self._compare("program", own, others, pairs)

    def declaration(self, card: int) -> Judgement:
        register, states, by_kind = self._situation.register, copies(self._situation.states), {}
        for kind, each in {KINDS[each]: each for each in (*self.view.flop, card)}.items():
            states["robots"]["pencils"][0, self._index, register] = each
            extras = tuple(e if e.card == each else e.without(register) for e in self._racer.extras)
            by_kind[kind] = self._best(states, replace(self._racer, extras=extras))
        others = sorted(by_kind.values(), key=lambda candidate: -candidate.worth)
        return self._compare("declaration", by_kind[KINDS[card]], others, self.own.pairs)

    def _compare(
        self,
        kind: Literal["program", "declaration"],
        own: Candidate,
        others: Sequence[Candidate],
        pairs: Pairs,
    ) -> Judgement:
        """A plan is faulted only by one that is better both alone and against guesses at the rivals."""
        mine = forecast(self._situation, own.pawn[0])
        reasons = [Reason("doomed")] if mine.end.destroyed and self._doomed() else []
        view, plan = self.view, Plan(self._cards(own.pawn[0], pairs), mine.route)
        unbeaten = Judgement(kind, view.register, None, view.robots, plan, None, "best", 0, tuple(reasons))
        better = [other for other in others if other.worth > own.worth + SLIGHT and other.safe >= own.safe]
        if not better:
            return unbeaten
        scores, _ = self._strategy.judge(_joined([own.pawn, *(other.pawn for other in better)]))
        beating = [other for other, score in zip(better, scores[1:], strict=True) if score > scores[0]]
        best = (beating or better)[0]
        theirs = forecast(self._situation, best.pawn[0])
        shown = replace(unbeaten, best=Plan(self._cards(best.pawn[0], self.own.pairs), theirs.route))
        if not beating:
            return replace(shown, grade="good", reasons=(*reasons, Reason("rivals")))
        cost = best.worth - own.worth
        reasons += self._differences(mine, theirs) or [Reason("placed")]
        return replace(shown, grade=_grade(cost, reasons), cost=round(cost, 1), reasons=tuple(reasons))

    def _differences(self, mine: Forecast, theirs: Forecast, *, whole_turn: bool = True) -> list[Reason]:
        """Where flags are in no order, a robot's aim may be a home or a rival, and is not named."""
        found = differences(self._course, mine, theirs, whole_turn=whole_turn)
        return [
            self._renumbered(each) for each in found if self._flags_in_order or each.code not in _OF_FLAGS
        ]

    def _renumbered(self, reason: Reason) -> Reason:
        """In a team game the simulator's flags are the robot's aims, and have other numbers."""
        if "flag" not in reason.params or not self._robot.role:
            return reason
        aimed_at = aims_of(self.view)[self._index].flags[int(reason.params["flag"]) - 1 - self._robot.flags]
        return replace(reason, params=reason.params | {"flag": aimed_at + 1})

    def _doomed(self) -> bool:
        """With option cards' choices the list of programs may be incomplete, and so proves nothing."""
        return not self._racer.extras and not safe(self._programs, self._course).any()

    def trump(self, *, trumped: bool) -> Judgement | None:
        """None if the answer could make no difference."""
        view, outcomes, register = self.view, self.own.outcomes, self._situation.register
        if not (outcomes and outcomes.matter and view.declared):
            return None
        pawns = self._programs.plans([self._programs.best()] * 3)
        declarer = [robot.seat for robot in view.robots].index(view.declared.seat)
        pawns["trumps"][:, register] = _EVERYONE, 0, ~(1 << declarer)  # One who waits may trump a later card.
        scores, _ = self._strategy.judge(pawns)
        cost = float(scores[1:].max() - scores[0]) * (1 if trumped else -1)
        mine, theirs = map(self._outcome, (outcomes.trump, outcomes.wait)[:: 1 if trumped else -1])
        cards = self._cards(self._situation.robots[self._index], self.own.pairs)
        kind: Literal["trump", "wait"] = "trump" if trumped else "wait"
        plan = Plan(cards, mine.route)
        unbeaten = Judgement(kind, view.register, view.declared.seat, view.robots, plan, None, "best", 0, ())
        if cost <= NOTICEABLE:  # The guesses are too few to tell.
            return unbeaten
        certain = not outcomes.rivals and not outcomes.using
        found = self._differences(mine, theirs, whole_turn=False) if certain else []
        reasons = tuple(found or [Reason("placed")])
        best = Plan(cards, theirs.route)
        return replace(unbeaten, best=best, grade=_grade(cost, reasons), cost=round(cost, 1), reasons=reasons)

    def _outcome(self, robots: Sequence[RobotView]) -> Forecast:
        robot, register = robots[self._index], self.view.register
        return Forecast((ghost_of(robot, register, self.own.program[register - 1], robot.at),))

    def hand_rank(self) -> HandRank:
        """Bare cards are compared with bare cards."""
        states, bare = copies(self._situation.states), replace(self._racer, extras=(), most_pairs=0)
        state, size = states[0], len(self.own.hand)
        deck = sorted((*state["deck"][: state["deck_size"]].tolist(), *self.own.hand, *self.view.flop))
        held, gaps = Programs(self._simulator, states, bare).worth.max(), []
        for _ in range(DEALS):
            cards = self._dice.shuffled(deck)
            state["robots"]["hand"][self._index, :size] = cards[:size]
            state["flop"][: len(self.view.flop)] = cards[size : size + len(self.view.flop)]
            gaps.append(float(held - Programs(self._simulator, states, bare).worth.max()))
        return HandRank(DEALS, sum(gap > SLIGHT for gap in gaps), sum(gap < -SLIGHT for gap in gaps))

    def worth_of(self, end: RobotView) -> float:
        """Of ending the turn like this."""
        states, chart = copies(self._situation.states), self._simulator.chart
        robot = states["robots"][0, self._index]
        robot["cell"] = chart.cell(end.at) if on_course(end) else NOWHERE
        robot["facing"], robot["archive"] = DIRECTIONS.index(end.facing), chart.cell(end.archive)
        robot["damage"], robot["flags"] = end.damage, end.flags
        return worth_at(self._simulator, states, Racer(self._index, self._racer.goal))

    def _cards(self, pawn: Array, pairs: Pairs) -> tuple[PlannedCard, ...]:
        """`pairs` are those that were in the registers before the search."""
        cards = []
        for register in range(REGISTERS):
            held, pencil = (int(pawn[name][register]) for name in ("registers", "pencils"))
            pair, card = pairs[register], held or pencil or None
            if (wish := pairing_of(pawn, register)) and wish.option:
                pair = Pair(wish.card, wish.option)
            locked = register in self._robot.locks and not self.own.programmable[register]
            gear = self._gear(pawn, register, card, pair) if card else None
            cards.append(
                PlannedCard(card, bool(self.view.flop) and not held and not locked, locked, pair, gear)
            )
        return tuple(cards)

    def _gear(self, pawn: Array, register: int, card: int, pair: Pair | None) -> OptionId | None:
        usual = CARDS[pair.option].pair_motion(card, pair.card) if pair else MOTIONS[card]
        motion = motion_number(motion_of(pawn, register, card))
        for held in self._robot.options if motion != motion_number(usual) else ():
            if (other := CARDS[held.card].other_motion(card, usual)) and motion_number(other) == motion:
                return held.card
        return None
