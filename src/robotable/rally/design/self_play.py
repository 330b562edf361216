"""RoboRally bots that race on the simulator alone, without the referee or option cards."""

from random import Random

import numpy as np

from robotable.rally.board.cards import DECK, REGISTERS
from robotable.rally.board.course import Course
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.skill import Skill
from robotable.rally.bots.strategy import Strategy
from robotable.rally.game import Rally
from robotable.rally.simulator.layout import MOST_CARDS, NOBODY
from robotable.rally.simulator.simulation import simulator_for
from robotable.rally.simulator.states import state_of

MOST_TURNS = 60
_TRUMP_RANGE = 6  # Cells. From further away, the order of two cards cannot matter.


class SelfPlay:
    """One game. The same seed deals the same cards, whoever plays."""

    def __init__(self, course: Course, variant: str, skills: list[Skill], seed: str) -> None:
        game = Rally({"it": course})
        options = game.options({"course": "it", "variant": variant, "option_cards": False})
        race = game.start(options, range(len(skills)), "", 0).state
        self.simulator, self.skills = simulator_for(race), skills
        self.states = state_of(self.simulator.chart, race)
        self.state, self.robots = self.states[0], self.states["robots"][0]
        self.state["turn"] = 0
        self.deals, self.thoughts = Random(seed), Random(f"{seed} bots")

    def strategy(self, index: int) -> Strategy:
        situation = Situation.of_state(self.simulator, self.states, index, self.thoughts.getrandbits(62))
        return Strategy(self.skills[index], situation)

    def running(self) -> list[int]:
        return [index for index, robot in enumerate(self.robots) if robot["cell"] and not robot["down"]]

    def declare(self, pencilled: dict[int, np.void]) -> None:
        holder, register = int(self.state["button"]), int(self.state["register"])
        robot, plan = self.robots[holder], pencilled.get(holder)
        holds = plan is not None and plan["expected"][register] == 4 * robot["cell"] + robot["facing"]
        card = plan["pencils"][register] if plan is not None and holds else 0
        robot["pencils"][register] = card or self.strategy(holder).declare()
        place = self.simulator.chart.place
        for index in self.running():
            rival = self.robots[index]
            gap = np.abs(np.subtract(place(rival["cell"]), place(robot["cell"]))).sum()
            if rival["registers"][register] and not rival["acted"] and gap <= _TRUMP_RANGE:
                rival["trumps"][register] = self.strategy(index).trump() << holder

    def deal(self) -> None:
        """Each robot's cards come from a place of its own in the pile, so that damage shifts no luck."""
        self.simulator.deal(self.states)
        locked = set(self.robots["registers"].ravel().tolist())
        pile = [card for card in self.deals.sample(DECK, len(DECK)) if card not in locked]
        for index in self.running():
            self.robots["hand"][index] = pile[MOST_CARDS * index : MOST_CARDS * (index + 1)]
        flop = self.simulator.rules.flop_size
        self.state["flop"][:flop] = pile[len(pile) - flop :]
        rest = pile[MOST_CARDS * len(self.skills) : len(pile) - flop]
        self.state["deck"][: len(rest)], self.state["deck_size"], self.state["drawn"] = rest, len(rest), 0

    def turn(self) -> None:
        self.deal()
        programs = {index: self.strategy(index).program() for index in self.running()}
        for index, program in programs.items():
            robot = self.robots[index]
            robot["registers"], robot["announced"] = program.plan["registers"], program.power_down
        self.simulator.play_to_declaration(self.states)
        while self.state["register"] < REGISTERS and not self.state["over"]:
            self.declare({index: program.plan for index, program in programs.items() if program.settled})
            self.simulator.play_to_declaration(self.states)
        self.simulator.clean_up(self.states)
        if not self.state["over"]:
            self.wake_and_reenter()

    def wake_and_reenter(self) -> None:
        self.state["register"] = 0
        for index, robot in enumerate(self.robots):
            if robot["cell"] and robot["down"]:
                robot["announced"] = self.strategy(index).stays_down()
        while (entries := self.simulator.entries(self.states))[0] != NOBODY:
            index, poses = entries
            self.simulator.reenter(self.states, poses[self.strategy(index).entry(poses.tolist())])

    def ended(self) -> bool:
        return bool(self.state["over"] or self.state["turn"] >= MOST_TURNS)

    def winner(self) -> int | None:
        """Plays to the end first."""
        while not self.ended():
            self.turn()
        return next((index for index, robot in enumerate(self.robots) if robot["place"] == 1), None)
