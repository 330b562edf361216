"""The decisions of a bot that plans, in the simulator's terms. A *plan* is its `Pawn` with a program."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property

import numpy as np

from robotable.rally.board.cards import REGISTERS
from robotable.rally.board.robot import HARMLESS_DAMAGE
from robotable.rally.bots.evaluation import Appraiser, by_outlook
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.skill import Skill
from robotable.rally.simulator.layout import CARD_MOTIONS, NOWHERE, Array
from robotable.rally.simulator.programs import Extra, Programs, Racer, guesses, trials, worth_at
from robotable.rally.simulator.states import copies

_NEAREST = 3
_REACH = 10  # Cells. Robots further apart seldom meet within a turn.
_WITH_HOLE_CARDS = 0.2  # So many more plans go on the shortlist, which keep the right to trump.
_FINALISTS = 32  # A longer shortlist is cut to so many, by a few of the guesses:
_HEATS = 6  # one in so many.
_ALWAYS = -1


@dataclass(frozen=True)
class Program:
    plan: Array
    settled: bool  # It has no reason to look at the rivals' cards before its pencils play.
    power_down: bool


# From each trial's robots and their worths, the bot's first, to one number for the bot.
Utility = Callable[["Strategy", Array, Array], Array]


def own_utility(strategy: "Strategy", ends: Array, worths: Array) -> Array:
    """Its own worth, less a share of the rivals'. With foresight, its chance to win, scaled to registers."""
    situation, skill = strategy.situation, strategy.skill
    own, rivals = worths[..., 0], worths[..., 1:]
    if not skill.foresight or not rivals.size:
        return own - skill.rivalry / max(1, len(situation.robots) - 1) * rivals.sum(axis=-1)
    racing = np.flatnonzero((situation.robots["lives"] > 0) & (situation.robots["place"] == 0)).tolist()
    far = [strategy.worth_now(i) + REGISTERS for i in racing if i not in (situation.index, *strategy.rivals)]
    swing = skill.foresight.luck * np.sqrt(max(1.0, -float(np.median(own))))
    leads = np.concatenate([rivals, np.broadcast_to(far, (*own.shape, len(far)))], axis=-1) - own[..., None]
    odds = np.logaddexp.reduce(leads / swing, axis=-1)  # Against it, as a logarithm.
    # However far ahead or behind, it still races.
    return 4 * swing / (1 + np.exp(np.clip(odds, -30, 30))) + 0.2 * own


class Strategy:
    """One decision. Pass other `appraise` and `utility` functions for other aims than winning alone."""

    def __init__(
        self,
        skill: Skill,
        situation: Situation,
        extras: Sequence[Extra] = (),
        most_pairs: int = 0,
        *,
        appraise: Appraiser = by_outlook,
        utility: Utility = own_utility,
    ) -> None:
        self.skill, self.situation, self._utility = skill, situation, utility
        self._simulator, self._index = situation.simulator, situation.index
        self._appraisal = cache(lambda index: appraise(situation, index, skill))
        self._me = replace(
            self._racer(self._index),
            width=skill.width,
            blur=skill.blur,
            extras=tuple(extras),
            most_pairs=most_pairs,
        )

    @property
    def racer(self) -> Racer:
        """Its robot's goal, and the choices that it has."""
        return self._me

    def _racer(self, index: int) -> Racer:
        return Racer(index, self._appraisal(index).goal, *self.situation.unknown[index])

    def worth_now(self, index: int) -> float:
        return worth_at(self._simulator, self.situation.states, self._racer(index))

    def programs(self, states: Array | None = None) -> Programs:
        """Every program that it has in mind, valued as if it were alone."""
        return Programs(self._simulator, self.situation.states if states is None else states, self._me)

    @cached_property
    def rivals(self) -> list[int]:
        """Those that it allows for."""
        return self.situation.nearest(_NEAREST, _REACH)

    @cached_property
    def _guesses(self) -> tuple[list[Racer], Array]:
        """Every plan meets the same guesses, so that luck does not choose between them."""
        skill, states, sharp = self.skill, copies(self.situation.states), bool(self.skill.foresight)
        racers = [replace(self._racer(self._index), width=skill.rival_width, replans=True)]
        for index, robot in enumerate(states["robots"][0, : len(self.situation.robots)]):
            if index in self.rivals:
                hidden, opened = self.situation.unknown[index]
                # Damage since the deal has not taken back the cards in its registers.
                dealt = self._simulator.rules.hand_size - robot["damage"]
                robot["hand_size"] = max(dealt, (hidden & ~opened).bit_count()) if hidden else 0
            elif index != self._index:
                robot["cell"] = NOWHERE
        racers += [
            replace(self._racer(i), width=skill.rival_width, lean=sharp, replans=sharp) for i in self.rivals
        ]
        count = skill.guesses[len(self.rivals) > 1] if self.rivals else 1
        guessed = guesses(self._simulator, states, racers[1:], count)
        guessed["robots"]["trumps"][1::2] = _ALWAYS
        return racers, guessed

    def judge(self, plans: Array, *, roughly: bool = False) -> tuple[Array, Array]:
        """For each plan, its mean utility among the rivals, and whether they may force it off its route."""
        racers, guessed = self._guesses
        count = max(1, len(guessed) // _HEATS) if roughly else len(guessed)
        ends, worths = trials(self._simulator, guessed[:count], racers, plans)
        return self._utility(self, ends, worths).mean(axis=1), ends["upset"][:, :, 0].any(axis=1)

    def play_out(self, plan: Array) -> Array:
        """Its robot and the `rivals` at the end of the turn, by guess and robot."""
        racers, guessed = self._guesses
        return trials(self._simulator, guessed, racers, np.array([plan]))[0][0]

    def _weigh(self, plans: Array, alone: Array) -> tuple[Array, Array]:
        among, upset = self.judge(plans)
        return self.skill.trust * among + (1 - self.skill.trust) * alone, upset

    def _shortlist(self, programs: Programs) -> list[int]:
        skill, key = self.skill, "path" if self.skill.by_facing else "route"
        if not skill.rivalry or not self.rivals:
            return [programs.best(skill.open_worth)]
        shortlist = programs.best_by(key, skill.shortlist, skill.open_worth)
        if self._simulator.rules.flop_size:
            shortlist += programs.best_by(key, int(_WITH_HOLE_CARDS * skill.shortlist), -skill.open_worth)
        if len(shortlist) <= _FINALISTS:
            return shortlist
        scores, _ = self.judge(programs.plans(shortlist), roughly=True)
        return [shortlist[number] for number in np.argsort(-scores, kind="stable")[:_FINALISTS]]

    def program(self) -> Program:
        skill, programs = self.skill, self.programs()
        shortlist = self._shortlist(programs)
        plans, alone = programs.plans(shortlist), programs.worth[shortlist]
        scores, upset = self._weigh(plans, alone) if skill.rivalry else (alone, [False])
        best = int(np.argmax(scores + skill.open_worth * programs.ends["opens"][shortlist]))
        watchful = skill.foresight and (self.rivals or self._me.extras)
        rest = self.wants_power_down(programs.ends[shortlist[best]])
        return Program(plans[best], not (upset[best] or watchful), rest)

    def declare(self) -> int:
        register, states = self.situation.register, copies(self.situation.states)
        if not self.skill.rivalry:
            programs = self.programs()
            return int(programs.plans([programs.best()])["pencils"][0, register])
        flop = states["flop"][0].tolist()
        cards, plans, alone = list({CARD_MOTIONS[card // 10]: card for card in flop}.values()), [], []
        for card in cards:
            states["robots"]["pencils"][0, self._index, register] = card
            # Only this card may change gear in this register.
            extras = tuple(e if e.card == card else e.without(register) for e in self._me.extras)
            programs = Programs(self._simulator, states, replace(self._me, extras=extras))
            plans.append(programs.plans([programs.best()]).view(np.uint8))
            alone.append(programs.worth.max())
        scores, _ = self._weigh(np.concatenate(plans).view(self.situation.robots.dtype), np.array(alone))
        return int(cards[np.argmax(scores)])

    def trump(self) -> bool:
        programs = self.programs()
        plans = programs.plans([programs.best()] * 2)
        plans["trumps"][0, self.situation.register] = _ALWAYS
        (first, waiting), _ = self.judge(plans)
        return bool(first > waiting)

    def entry(self, poses: Sequence[int]) -> int:
        """The index of the pose nearest its flag."""
        return int(np.argmin(self._me.goal.left[0, 0, poses]))

    def _as_it_ends(self, end: Array | None) -> Array:
        states = copies(self.situation.states)
        states["register"], robot = 0, states["robots"][0, self._index]
        if end is not None:
            robot["cell"], robot["facing"] = divmod(end["pose"], 4)
            for name in ("archive", "damage", "flags"):
                robot[name] = end[name]
        return states

    def _after_power_down(self, states: Array) -> Array:
        rested = copies(states)
        robot = rested["robots"][0, self._index]
        robot["down"], robot["damage"] = 1, 0
        return Programs(self._simulator, rested, self._racer(self._index)).ends[0]

    def wants_power_down(self, end: Array | None = None) -> bool:
        """Whether to spend the next turn down, if this one ends at that `Node`, or else as things stand."""
        now, states = self.situation.robots[self._index], self._as_it_ends(end)
        robot, floor = states["robots"][0, self._index], self._simulator.floors[0]
        if not self._simulator.rules.may_power_down:
            return False
        if not self.skill.wary:
            return bool(now["damage"] > HARMLESS_DAMAGE or now["aimed_locks"])
        if not now["damage"] or not robot["cell"]:
            return False
        mended = floor["sites_repair"] & floor["sites"][robot["cell"]] >> REGISTERS
        delay = self._appraisal(self._index).delay[max(0, robot["damage"] - mended)]
        racing = worth_at(self._simulator, states, self._racer(self._index))
        return bool(self._after_power_down(states)["worth"] - REGISTERS > racing - delay)

    def stays_down(self) -> bool:
        """A beam that locks a register in every turn would otherwise keep an unwary bot down for good."""
        futile = (
            not self.skill.wary and self._after_power_down(self._as_it_ends(None))["damage"] > HARMLESS_DAMAGE
        )
        return not futile and self.wants_power_down()
