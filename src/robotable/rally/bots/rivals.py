"""What rivals may do to a plan: they are dealt cards that the bot cannot see, and play them well."""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from robotable.core.randomness import Dice
from robotable.rally.board.cards import REGISTERS
from robotable.rally.bots.chart import GONE, NO_CARD, Floats
from robotable.rally.bots.evaluation import Ends
from robotable.rally.bots.search import Plan, Play, RegisterChoices, locking_damage, search
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.sketch import Pawn, Sketch

_NEAREST = 3
_REACH = 10  # Cells. Robots further apart seldom meet within a turn.
_WIDTH = 6  # Of the searches for rivals, and for a plan that has gone astray.
_GUESSES = 8
_FEWER_GUESSES = 5  # Among several rivals, where each guess costs more.


@dataclass(frozen=True)
class _Guess:
    plans: tuple[Plan, ...]
    trumpers: tuple[int, ...]  # Those who trump whenever they can, by their index among the racers.


@dataclass(frozen=True)
class Verdict:
    worth: float  # The mean over the guesses, less a share of what the rivals gain.
    upset: bool  # In some guess the robot is pushed or held off its route.


class Rivals:
    """Every plan meets the same guesses, so that luck does not choose between them."""

    def __init__(self, situation: Situation, rivalry: float, dice: Dice) -> None:
        self._situation = situation
        self._rivals = situation.rivals(_NEAREST, _REACH)
        self._racers = [situation.me, *self._rivals]
        seats, button = [robot.seat for robot in situation.view.robots], situation.view.button
        self._share = rivalry / max(1, len(seats) - 1)
        first = 0 if button is None else seats.index(button)
        self._places = [(seats.index(racer.seat) - first) % len(seats) for racer in self._racers]
        self._declarer = self._places.index(0) if situation.view.declared and 0 in self._places else None
        count = {0: 1, 1: _GUESSES}.get(len(self._rivals), _FEWER_GUESSES)
        unseen = situation.unseen()
        self._guesses = [self._guess(unseen, dice, eager=number % 2 == 1) for number in range(count)]
        self._replanned: dict[tuple[object, ...], Plan] = {}

    def _guess(self, unseen: Sequence[int], dice: Dice, *, eager: bool) -> _Guess:
        pile, flop, plans = list(unseen), self._situation.view.flop, []
        for rival in self._rivals:
            hand = [pile.pop(dice.below(len(pile))) for _ in range(rival.hand_size)]
            programs = search(rival.judge, rival.pawn, rival.slots, hand, flop, _WIDTH)
            plans.append(programs.plan(programs.best()))
        return _Guess(tuple(plans), tuple(range(1, len(self._racers))) if eager else ())

    def _replan(self, pawn: Pawn, plan: Plan) -> Plan:
        """The rest of a plan, with its open registers chosen again from where the robot now is."""
        slots = tuple(
            RegisterChoices(flop=True) if play.open else RegisterChoices(play.card) for play in plan
        )
        if (key := (pawn.pose, pawn.flags, slots)) not in self._replanned:
            programs = search(self._racers[0].judge, pawn, slots, (), self._situation.view.flop, _WIDTH)
            self._replanned[key] = programs.plan(programs.best())
        return self._replanned[key]

    def _runs(self, index: int, pawn: Pawn, play: Play, register: int) -> bool:
        """Whether a robot runs its card. An open register that has locked stays empty (H9)."""
        if play.open:
            return pawn.damage < locking_damage(self._racers[index].pawn, register)
        return play.card != NO_CARD

    def _order(self, plays: Mapping[int, Play], declarer: int | None, trumpers: Container[int]) -> list[int]:
        """Who moves when: trumps, then flop cards from the Button on, then the rest by priority (H5, H7)."""
        declarers = sorted(
            (index for index, play in plays.items() if play.open or index == declarer),
            key=self._places.__getitem__,
        )
        rest = sorted(plays.keys() - declarers, key=lambda index: -plays[index].card)
        first = [index for index in rest if index in trumpers] if declarers else []
        return [*first, *declarers, *(index for index in rest if index not in first)]

    def _play_out(self, plan: Plan, guess: _Guess, *, trump: bool) -> tuple[list[Pawn], bool]:
        """The robots at the end of the turn, and whether the bot's was upset on the way."""
        pawns, upset = [racer.pawn.copy() for racer in self._racers], False
        sketch, me = Sketch(self._situation.chart, pawns, self._situation.laser), pawns[0]
        for step, register in enumerate(range(self._situation.register, REGISTERS)):
            sketch.start_register(register)
            if me.cell != GONE and me.pose != plan[0].start:
                upset = True
                plan = self._replan(me, plan) if plan[0].open else plan
            plays = {
                index: play
                for index, play in enumerate([plan[0], *(theirs[step] for theirs in guess.plans)])
                if self._runs(index, pawns[index], play, register)
            }
            trumpers = (0, *guess.trumpers) if trump and step == 0 else guess.trumpers
            for index in self._order(plays, None if step else self._declarer, trumpers):
                sketch.run_card(pawns[index], plays[index].card)
            sketch.finish_register(register)
            plan = plan[1:]
        return pawns, upset

    def judge(self, plans: Sequence[Plan], *, trump: bool = False) -> list[Verdict]:
        """With `trump`, the bot's card in this register runs before the declared one."""
        futures = [self._play_out(plan, guess, trump=trump) for plan in plans for guess in self._guesses]
        worth: Floats = np.zeros(len(futures))
        for index, racer in enumerate(self._racers):
            theirs = racer.judge.worth(Ends.of([pawns[index] for pawns, _ in futures]))
            worth += -self._share * theirs if index else theirs
        upsets = np.array([upset for _, upset in futures])
        by_plan = zip(worth.reshape(len(plans), -1), upsets.reshape(len(plans), -1), strict=True)
        return [Verdict(float(worths.mean()), bool(upset.any())) for worths, upset in by_plan]
