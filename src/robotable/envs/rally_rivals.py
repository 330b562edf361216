"""The built-in bots as rivals in the vector environment. Each sees only what its seat may know."""

from collections.abc import Sequence

from robotable.envs.rally_kernels import layout
from robotable.envs.rally_steps import CHOICE, NO, YES
from robotable.rally.bots import skill
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.strategy import Strategy
from robotable.rally.simulator.layout import Array
from robotable.rally.simulator.simulation import Simulator

SKILLS = {"easy": skill.EASY, "medium": skill.MEDIUM, "hard": skill.HARD, "expert": skill.EXPERT}


class Rivals:
    def __init__(self, level: str, simulators: Sequence[Simulator]) -> None:
        self._skill, self._simulators = SKILLS[level], simulators
        # By race and robot, the cards of its last program and whether it means to power down.
        self._programs: dict[tuple[int, int], tuple[list[int], bool]] = {}

    def action(self, race: int, states: Array, table: Array) -> int:
        """For the bot that is asked. `states` holds that one race."""
        question, index, filling = int(table["question"]), int(table["asked"]), int(table["filling"])
        robot, wary = states["robots"][0, index], self._skill.wary

        def strategy() -> Strategy:
            # Its dice are not the race's, from which it could work the deals out.
            dice = hash((int(states["dice"][0]), index, question))
            return Strategy(
                self._skill, Situation.of_state(self._simulators[table["course"]], states, index, dice)
            )

        match question:
            case layout.PROGRAMMING:
                if not filling:
                    program = strategy().program()
                    self._programs[race, index] = program.plan["registers"].tolist(), program.power_down
                return self._programs[race, index][0][filling] // 10
            case layout.ANNOUNCING:
                has_programmed = robot["hand_size"] and table["first_locked"][index]
                yes = self._programs[race, index][1] if has_programmed else strategy().wants_power_down()
            case layout.DECLARING:
                return strategy().declare() // 10
            case layout.TRUMPING:
                yes = wary and strategy().trump()
            case layout.WAKING:
                yes = strategy().stays_down()
            case layout.REENTERING:
                return CHOICE + strategy().entry(table["entries"][: table["legal_count"]].tolist())
            case _:
                yes = False
        return YES if yes else NO
