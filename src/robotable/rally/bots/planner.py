"""A bot that plans: from its views to a strategy, and from that to actions."""

from dataclasses import replace

from robotable.core.grid import DIRECTIONS
from robotable.core.randomness import Dice
from robotable.core.reading import Message
from robotable.rally.board.cards import OptionId, Program
from robotable.rally.bots.aims import aims_of
from robotable.rally.bots.evaluation import by_outlook
from robotable.rally.bots.option_plans import extras_of
from robotable.rally.bots.option_use import GYROSCOPE
from robotable.rally.bots.situation import Situation
from robotable.rally.bots.skill import Skill
from robotable.rally.bots.strategy import Strategy, own_utility
from robotable.rally.bots.team_play import TeamPlay, careful, team_skill, with_aims
from robotable.rally.engine.actions import (
    Choose,
    Commit,
    Declare,
    Pairing,
    Pencil,
    PowerDown,
    Reenter,
    StandingChoice,
    Trump,
)
from robotable.rally.option_cards.offers import ChoiceView
from robotable.rally.simulator.layout import ALL_MOTIONS, NOWHERE, Array
from robotable.rally.simulator.states import copies
from robotable.rally.views.race_views import PrivateView, PublicView

_STEADY_GAIN = 0.01  # Registers, for which the stabilizer is worth switching on.


def pencils_of(plan: Array) -> Program:
    return tuple(card or None for card in plan["pencils"].tolist())


def pairing_of(plan: Array, register: int) -> Pairing | None:
    sideways = ALL_MOTIONS[plan["motions"][register]].heading % 2
    option: OptionId = "crab_legs" if sideways else "dual_processor"
    return Pairing(card=card, option=option) if (card := int(plan["pairs"][register])) else None


class Planner:
    def __init__(self, skill: Skill, view: PublicView, own: PrivateView, seat: int, dice: Dice) -> None:
        self._skill, self._view, self._own, self._seat = skill, view, own, seat
        self._situation = Situation.of_views(view, own, seat, dice.below(2**62))
        if not skill.foresight:  # It plans with bare cards.
            robots = self._situation.robots
            robots["arm"] = robots["steady"] = robots["extra_shots"] = robots["rear_shots"] = robots[
                "motions"
            ] = 0
        self._team_play = None
        if aims := aims_of(view, sharing=skill.wary):
            self._skill = team_skill(skill, aims[self._situation.index])
            self._situation, self._team_play = with_aims(self._situation, view, aims), TeamPlay(view, aims)

    def strategy(self, *, steady: bool = False) -> Strategy:
        """The coach and the helper take their goals from here too."""
        situation = self._situation
        if steady:
            situation = replace(situation, states=copies(situation.states))
            situation.robots["steady"][situation.index] = 1
        extras = list(extras_of(situation, self._own)) if self._skill.foresight and self._own.fitted else []
        play = self._team_play
        appraise, utility = (play.appraise, play.utility) if play else (by_outlook, own_utility)
        return Strategy(
            self._skill, situation, extras, self._own.most_pairs, appraise=appraise, utility=utility
        )

    def _switch_stabilizer(self) -> tuple[Strategy, tuple[Message, ...]]:
        """The strategy with the stabilizer as is best, and what to send to have it so."""
        plain, settings = self.strategy(), {each.card: each.current for each in self._own.standing_choices}
        if not self._skill.foresight or GYROSCOPE not in settings:
            return plain, ()
        steady = self.strategy(steady=True)
        helps = steady.programs().worth.max() > plain.programs().worth.max() + _STEADY_GAIN
        wanted = "always" if helps else "never"
        change = (StandingChoice(card=GYROSCOPE, value=wanted),) if wanted != settings[GYROSCOPE] else ()
        return steady if helps else plain, change

    def program(self) -> tuple[Message, ...]:
        strategy, switch = self._switch_stabilizer()
        program = strategy.program()
        if self._team_play and self._team_play.endangers(strategy, program.plan):
            self._skill = careful(self._skill)
            program = self._switch_stabilizer()[0].program()
        plan, free = program.plan, list(enumerate(self._own.programmable))
        cards = tuple(int(plan["registers"][register]) or None if mine else None for register, mine in free)
        pairs = tuple(pairing_of(plan, register) for register, _ in free)
        # A pencil saves the table a question, but plays itself without a look at the rivals' cards.
        pencils = pencils_of(plan) if program.settled else None
        commit = Commit(
            registers=cards,
            pairs=pairs if any(pairs) else None,
            pencils=pencils,
            power_down=program.power_down,
        )
        return (*switch, commit)

    def announce(self) -> tuple[Message, ...]:
        """Decide on a power down for a robot that had no cards to program, and pencil in its flop cards."""
        strategy = self.strategy()
        programs = strategy.programs()
        best = programs.best()
        answer = PowerDown(power_down=strategy.wants_power_down(programs.ends[best]))
        pencils = pencils_of(programs.plans([best])[0])
        return (Pencil(pencils=pencils), answer) if any(pencils) and not self._skill.rivalry else (answer,)

    def declare(self) -> tuple[Message, ...]:
        return (Declare(card=self.strategy().declare()),)

    def trump(self) -> tuple[Message, ...]:
        return (Trump(trump=self.strategy().trump() if self._skill.wary else self._wrecked_by_waiting()),)

    def _wrecked_by_waiting(self) -> bool:
        """Whether the prompt, as a person would see it, shows the robot destroyed if it waits."""
        waiting = self._own.outcomes.wait if self._own.outcomes else ()
        return any(f.seat == self._seat and f.condition in ("destroyed", "out") for f in waiting)

    def wake(self) -> tuple[Message, ...]:
        return (PowerDown(power_down=self.strategy().stays_down()),)

    def reenter(self) -> tuple[Message, ...]:
        """Re-enter nearest the flag, and never powered down: two points of damage cost less than a turn."""
        chart, entries = self._situation.simulator.chart, self._own.entries
        entry = entries[self.strategy().entry([chart.pose(each.at, each.facing) for each in entries])]
        return (Reenter(at=entry.at, facing=entry.facing),)

    def change_gear(self) -> tuple[Message, ...]:
        """Answer Brakes or a Gear by planning the rest of the turn from where each choice stops."""
        assert self._own.offer
        strategy, chart, course = self.strategy(), self._situation.simulator.chart, self._view.course

        def worth(choice: ChoiceView) -> float:
            assert choice.at and choice.facing
            states = copies(self._situation.states)
            robot = states["robots"][0, self._situation.index]
            robot["cell"] = NOWHERE if course.falls_at(choice.at) else chart.cell(choice.at)
            robot["facing"], robot["acted"] = DIRECTIONS.index(choice.facing), 1
            return float(strategy.programs(states).worth.max())

        usual, other = map(worth, self._own.offer.choices)
        return (Choose(choice=int(other > usual)),)

    def answer(self) -> tuple[Message, ...]:
        """The bot's actions. In a phase that it does not know it sends none, and the default is played."""
        answers = {
            "programming": self.program,
            "announcing": self.announce,
            "declaring": self.declare,
            "trumping": self.trump,
            "choosing": self.change_gear,
            "waking": self.wake,
            "reentering": self.reenter,
        }
        return answers.get(self._view.phase, tuple)()
