"""The helper's suggestion. It is made from one seat's views alone, and the same views give the same one."""

from dataclasses import replace

from robotable.core.randomness import Dice
from robotable.rally.board.cards import REGISTERS
from robotable.rally.bots.planner import Planner, pairing_of, pencils_of
from robotable.rally.bots.skill import EXPERT
from robotable.rally.coach.forecasts import without_wrecks
from robotable.rally.engine.actions import Draft, Slot
from robotable.rally.views.race_views import PrivateView, PublicView

# The player answers these in mid-turn, so a suggestion must not count on them.
_ASKED_LATER = ("brakes", "fourth_gear", "reverse_gear")


def suggest(view: PublicView, own: PrivateView, seat: int) -> Draft:
    """For a seat that is programming. It plans as if alone, so that the ghost shows why it is good."""
    fitted = tuple(held for held in own.fitted if held.card not in _ASKED_LATER)
    locked_pairs = next(robot.pairs for robot in view.robots if robot.seat == seat)  # And not the draft's.
    own = replace(own, fitted=fitted, pairs=locked_pairs)
    strategy = Planner(EXPERT, view, own, seat, Dice("helper")).strategy()
    programs = without_wrecks(strategy.programs(), view.course)
    best = programs.best(EXPERT.open_worth)
    plan, power_down = programs.plans([best])[0], strategy.wants_power_down(programs.ends[best])
    slots: tuple[Slot, ...] = tuple(
        (int(card) or "open") if free else None
        for card, free in zip(plan["registers"], own.programmable, strict=True)
    )
    pairs = tuple(pairing_of(plan, register) for register in range(REGISTERS))
    return Draft(registers=slots, pairs=pairs, pencils=pencils_of(plan), power_down=power_down)
