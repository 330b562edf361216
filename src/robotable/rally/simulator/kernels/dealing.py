"""The start of a turn: power downs and the deal (R6, R10, H2)."""

from robotable.core.kernels import inlined, kernel
from robotable.rally.board.cards import DECK, REGISTERS
from robotable.rally.simulator.kernels.robots import destroy, locks
from robotable.rally.simulator.layout import NO_CARD, SCRAPPED, Floor, State

_CARDS = len(DECK)
_ALL_LOCKED = (1 << REGISTERS) - 1


@inlined
def below(state: State, limit: int) -> int:
    """A random number from 0 up to `limit`. The dice count on, and two rounds of mixing hide that."""
    state.dice += 0x1E3779B97F4A7C15
    mixed = (state.dice ^ state.dice >> 30 & 0x3FFFFFFFF) * 0x3F58476D1CE4E5B9
    mixed = (mixed ^ mixed >> 27 & 0x1FFFFFFFFF) * 0x14D049BB133111EB
    return (mixed >> 32 & 0xFFFFFFFF) * limit >> 32


@kernel
def draw(state: State) -> int:
    """Take a card from the deck, or `NO_CARD` if it has none."""
    top = state.drawn
    if top == state.deck_size:
        return NO_CARD
    other = top + (0 if state.stacked else below(state, state.deck_size - top))
    card: int = state.deck[other]
    state.deck[other], state.deck[top] = state.deck[top], card
    state.drawn += 1
    return card


@kernel
def end_if_decided(floor: Floor, state: State) -> None:
    """Playing on for places ends when only the last place is left (R32)."""
    racing = won = 0
    for index in range(state.count):
        robot = state.robots[index]
        racing += (robot.lives > 0) & (robot.place == 0)
        won |= robot.place
    state.over = not racing or (won > 0 and (racing == 1 or not floor.play_on))


@kernel
def _scrap_if_seized(floor: Floor, state: State) -> None:
    """Without power downs, robots whose registers all stay locked are destroyed (V5)."""
    seized = True
    for index in range(state.count):
        robot = state.robots[index]
        if robot.cell and locks(robot.damage, robot.aimed_locks) != _ALL_LOCKED:
            seized = False
    if seized and state.seized:
        for index in range(state.count):
            if state.robots[index].cell:
                destroy(floor, state, state.robots[index], SCRAPPED)
        end_if_decided(floor, state)
    state.seized = seized and not state.seized


@kernel
def _gather_deck(state: State) -> None:
    """Make a deck of every card that is not locked into a register."""
    for number in range(_CARDS):
        state.deck[number] = 10 * (number + 1)
    for index in range(state.count):
        for register in range(REGISTERS):
            card = state.robots[index].registers[register]
            if card:
                state.deck[card // 10 - 1] = NO_CARD
    size = 0
    for number in range(_CARDS):
        state.deck[size] = state.deck[number]
        size += state.deck[number] != NO_CARD
    state.deck_size = size


@kernel
def deal(floor: Floor, state: State) -> None:
    """Begin the next turn. Announced power downs start, and each running robot gets its hand."""
    state.turn, state.register, state.drawn = state.turn + 1, 0, 0
    for index in range(state.count):
        robot = state.robots[index]
        robot.pushed = robot.fate = 0
    if not floor.may_power_down:
        _scrap_if_seized(floor, state)
    for index in range(state.count):
        robot = state.robots[index]
        if robot.announced:
            robot.damage = robot.aimed_locks = 0
            for register in range(REGISTERS):
                robot.registers[register] = robot.motions[register] = 0
        robot.down, robot.announced = robot.announced, 0
    if not state.stacked:
        _gather_deck(state)
    for index in range(state.count):
        robot = state.robots[index]
        robot.hand_size = max(0, floor.hand_size - robot.damage) if robot.cell and not robot.down else 0
        for number in range(robot.hand_size):
            robot.hand[number] = draw(state)
    for number in range(floor.flop_size):
        state.flop[number] = draw(state)
