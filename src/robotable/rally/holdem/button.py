"""Who needs the flop, and where the Button goes (H1, H4, H6)."""

from robotable.rally.board.cards import REGISTERS
from robotable.rally.engine.state import RaceState


def needs_flop(race: RaceState, seat: int, register: int) -> bool:
    robot = race.robots[seat]
    acted = register == race.register and seat in race.acted
    if acted or not robot.running or robot.registers[register] or register in robot.locks:
        return False
    return not robot.adrift and robot.controller is None  # Else an option card supplies it (H11).


def next_holder(race: RaceState, *, holder_first: bool) -> int:
    """The first robot clockwise to need the flop in the earliest register where any does, or the holder."""
    assert race.button is not None
    seats = list(race.robots)
    start = seats.index(race.button) + (0 if holder_first else 1)
    clockwise = seats[start:] + seats[:start]
    registers = range(max(0, race.register), REGISTERS)
    return next((seat for r in registers for seat in clockwise if needs_flop(race, seat, r)), race.button)
