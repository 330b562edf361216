"""Reading and answering a staged game in which option cards are held."""

import pytest

from tests.kit.rally import S, W, floor, holdem, robot, stage, swap_cards

BACK_UP, MOVE_3, U_TURN = 430, 790, 10
TURN_LEFT, TURN_RIGHT = 90, 100  # Neither is in the staged flop.
LOCKED = [100, 120, 140, 160, 180]

both_variants = pytest.mark.parametrize("variant", ["classic", "holdem"])


def table(variant, *robots, **options):
    return (holdem if variant == "holdem" else stage)(*robots, **options)


def alone(*options, variant="classic", course=None, **fields):
    return table(variant, robot(5, 5, options=options, **fields), robot(11, 11), course=course)


def shooter(*options, x=2, **fields):
    """Spinning left, it looks east along row 5 in registers 1 and 5."""
    return robot(x, 5, S, options=options, **fields)


def target(x=5, **fields):
    """Spinning left, it looks along row 5 only in registers 2 (east) and 4."""
    return robot(x, 5, W, **fields)


def volley(*robots, variant="classic", **parts):
    play = table(variant, *robots, course=floor(**parts))
    for seat in range(len(robots)):
        if play.robot(seat).damage:
            play.send(seat, "power_down", power_down=False)
    play.spin()
    return play


def damage(play):
    """Each robot's, after register 1."""
    return [after(play, 1, robot.seat).damage for robot in play.view.robots]


def after(play, register, seat, turn=1):
    """A robot as playback has left it by the end of a register, or so far."""
    current, drawn = 0, None
    for event in play.events:
        current = event.turn if event.type == "turn" else current
        if event.type in ("repairs", "cleared") or (current, getattr(event, "register", 0)) > (
            turn,
            register,
        ):
            break
        drawn = next((robot for robot in getattr(event, "robots", ()) if robot.seat == seat), drawn)
    return drawn


def pose(play, register, seat):
    robot = after(play, register, seat)
    return *robot.at, robot.facing


def cards(robot):
    return [option.card for option in robot.options]


def uses(play, card):
    return [beat for beat in play.told("option") if beat.option == card]


def offered(play):
    """Who is asked about what, and in which register."""
    return (*play.wait.seats, play.view.deciding, play.view.register) if play.view.deciding else None


def labels(play):
    return [choice.label for choice in play.own(*play.wait.seats).offer.choices]


def choose(play, label):
    return play.send(*play.wait.seats, "choose", choice=labels(play).index(label))


def always(play, seat, *cards, value="always"):
    for card in cards:
        play.send(seat, "standing_choice", card=card, value=value)


def never(play, seat, *cards):
    always(play, seat, *cards, value="never")


def stack_deck(play, *cards):
    for index, card in enumerate(cards):
        play.state = swap_cards(play.state, play.state.deck[index], card)


def paired(play, seat, move, turn, *rest, **pair):
    """Program a pair into register 1."""
    move, turn, *rest = play.hold(seat, move, turn, *rest)
    rest += [card for card in play.own(seat).hand if card not in (move, turn, *rest)]
    registers = [move, *rest, None][:5]
    return play.send(seat, "program", registers=registers, pairs=[{"card": turn, **pair}, *[None] * 4])
