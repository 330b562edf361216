"""A library's race with its secrets rewritten."""

from dataclasses import replace

from robotable.core.game import Step
from robotable.rally import Race
from robotable.rally.board.robot import Held


def rewritten(race, **changes):
    return Race(race._game, Step(replace(race._state, **changes)))


def holding(race, *options, damage=0, hand=None, stored=None):
    """Seat 0 has these option cards, this damage and this hand."""
    robots, players = race._state.robots, race._state.players
    held = tuple(Held(card, stored=stored if card == "flywheel" else None) for card in options)
    robot = replace(robots[0], options=held, damage=damage)
    player = replace(players[0], hand=hand or players[0].hand)
    return rewritten(race, robots={**robots, 0: robot}, players={**players, 0: player})
