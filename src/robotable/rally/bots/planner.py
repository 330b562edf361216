"""The decisions of a bot that plans."""

from collections.abc import Sequence

import numpy as np

from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.rally.board.cards import REGISTERS, Program
from robotable.rally.board.robot import HARMLESS_DAMAGE
from robotable.rally.bots.chart import NO_CARD, Floats
from robotable.rally.bots.distances import distances
from robotable.rally.bots.rivals import Rivals
from robotable.rally.bots.search import Plan, Programs, RegisterChoices, search
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.sketch import Pawn
from robotable.rally.bots.skill import Skill
from robotable.rally.engine.actions import Commit, Declare, Pencil, PowerDown, Reenter, Trump
from robotable.rally.views.race_views import PrivateView, PublicView

_SHORTLIST = 10
_WITH_HOLE_CARDS = 2  # More plans for the shortlist, which keep the right to trump.
_TRUST = 0.6  # How far a few guesses at the rivals' cards outweigh the plain forecast.


def _pencils(plan: Plan) -> Program:
    return tuple(play.card if play.open else None for play in plan)


class Planner:
    def __init__(self, skill: Skill, view: PublicView, own: PrivateView, seat: int, dice: Dice) -> None:
        self._skill, self._view, self._own, self._dice = skill, view, own, dice
        self._situation = Situation(view, own, seat, wary=skill.wary)
        self._me = self._situation.me

    def _search(self, slots: Sequence[RegisterChoices]) -> Programs:
        hand = sorted(self._own.hand, reverse=True)  # Of two like cards, the quicker gets away first.
        return search(
            self._me.judge, self._me.pawn, slots, hand, self._view.flop, self._skill.width, self._misjudge
        )

    def _misjudge(self, worth: Floats) -> Floats:
        if not self._skill.blur:
            return worth
        errors: Floats = np.array([self._dice.below(1001) / 500 - 1 for _ in worth])
        return worth + self._skill.blur * errors

    def _rivals(self) -> Rivals:
        return Rivals(self._situation, self._skill.rivalry, self._dice)

    def _weigh(
        self, plans: Sequence[Plan], alone: Sequence[float], bonus: Sequence[float]
    ) -> tuple[int, bool]:
        """The index of the plan that fares best among the rivals, and whether they may upset it."""
        verdicts = self._rivals().judge(plans)
        scores = [
            _TRUST * verdict.worth + (1 - _TRUST) * worth + extra
            for verdict, worth, extra in zip(verdicts, alone, bonus, strict=True)
        ]
        best = int(np.argmax(scores))
        return best, verdicts[best].upset

    def _wants_power_down(self, pawn: Pawn) -> bool:
        """Whether to spend the next turn down, if this one ends as `pawn`."""
        if not self._view.may_power_down:
            return False
        if not self._skill.wary:
            return bool(self._situation.own_robot.locked)
        if not self._me.pawn.damage or self._situation.chart.deadly[pawn.cell]:
            return False
        return self._me.judge.power_down_pays(pawn, self._after_power_down(pawn))

    def _after_power_down(self, pawn: Pawn) -> Pawn:
        mended = Pawn(pawn.cell, pawn.facing, pawn.archive, 0, pawn.flags)
        return search(self._me.judge, mended, [RegisterChoices(NO_CARD)] * REGISTERS).ends.pawn(0)

    def program(self) -> tuple[Message, ...]:
        skill, slots = self._skill, self._me.slots
        programs = self._search(slots)
        index, upset = programs.best(skill.open_worth), False
        if skill.rivalry:
            shortlist = programs.best_by_route(_SHORTLIST, skill.open_worth)
            if self._view.flop:
                shortlist += programs.best_by_route(_WITH_HOLE_CARDS, -skill.open_worth)
            plans = [programs.plan(index) for index in shortlist]
            bonus = skill.open_worth * programs.opens[shortlist]
            best, upset = self._weigh(plans, programs.worth[shortlist].tolist(), bonus.tolist())
            index = shortlist[best]
        plan = programs.plan(index)
        cards = (
            play.card if slot.hand and not play.open else None for play, slot in zip(plan, slots, strict=True)
        )
        # A pencil saves the table a question, but plays itself without a look at the rivals' cards.
        pencils = None if upset else _pencils(plan)
        rest = self._wants_power_down(programs.ends.pawn(index))
        return (Commit(registers=tuple(cards), pencils=pencils, power_down=rest),)

    def announce(self) -> tuple[Message, ...]:
        """Decide on a power down for a robot that had no cards to program, and pencil in its flop cards."""
        programs = self._search(self._me.slots)
        index = programs.best()
        answer = PowerDown(power_down=self._wants_power_down(programs.ends.pawn(index)))
        pencils = _pencils(programs.plan(index))
        return (Pencil(pencils=pencils), answer) if any(pencils) and not self._skill.rivalry else (answer,)

    def declare(self) -> tuple[Message, ...]:
        if not self._skill.rivalry:
            programs = self._search(self._me.slots)
            return (Declare(card=programs.plan(programs.best())[0].card),)
        plans, alone = [], []
        for card in self._view.flop:
            programs = self._search([RegisterChoices(card), *self._me.slots[1:]])
            first, *rest = programs.plan(programs.best())
            plans.append((first._replace(open=True), *rest))
            alone.append(programs.worth.max())
        return (Declare(card=self._view.flop[self._weigh(plans, alone, [0] * len(plans))[0]]),)

    def trump(self) -> tuple[Message, ...]:
        if not self._skill.wary:
            return (Trump(trump=self._wrecked_by_waiting()),)
        programs, rivals = self._search(self._me.slots), self._rivals()
        plans = [programs.plan(programs.best())]
        (first,), (waiting,) = rivals.judge(plans, trump=True), rivals.judge(plans)
        return (Trump(trump=first.worth > waiting.worth),)

    def _wrecked_by_waiting(self) -> bool:
        """Whether the prompt, as a person would see it, shows the robot destroyed if it waits."""
        waiting = self._own.outcomes.wait if self._own.outcomes else ()
        return any(f.seat == self._me.seat and f.condition in ("destroyed", "out") for f in waiting)

    def wake(self) -> tuple[Message, ...]:
        """A beam that locks a register in every turn would otherwise keep an unwary bot down for good."""
        pawn = self._me.pawn
        futile = not self._skill.wary and self._after_power_down(pawn).damage > HARMLESS_DAMAGE
        return (PowerDown(power_down=not futile and self._wants_power_down(pawn)),)

    def reenter(self) -> tuple[Message, ...]:
        """Re-enter nearest the flag, and never powered down: two points of damage cost less than a turn."""
        chart = self._situation.chart
        left = distances(chart, self._me.pawn.flags)[0]
        entry = min(self._own.entries, key=lambda entry: left[chart.pose(entry.at, entry.facing)])
        return (Reenter(at=entry.at, facing=entry.facing),)

    def answer(self) -> tuple[Message, ...]:
        """The bot's actions. In a phase that it does not know it sends none, and the default is played."""
        answers = {
            "programming": self.program,
            "announcing": self.announce,
            "declaring": self.declare,
            "trumping": self.trump,
            "waking": self.wake,
            "reentering": self.reenter,
        }
        return answers.get(self._view.phase, tuple)()
