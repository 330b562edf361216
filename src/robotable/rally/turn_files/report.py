"""A refereed turn as plain text: who ran what, the board afterwards, and each robot's result."""

from string import ascii_uppercase

from robotable.core.reading import printable
from robotable.rally.board.cards import KINDS
from robotable.rally.board.drawing import draw_map, map_key
from robotable.rally.board.robot import Robot
from robotable.rally.engine.events import Beat
from robotable.rally.turn_files.resolve import Resolution

_HOW = {"card": "", "flop_card": " from the flop", "trump_card": " as a trump"}


def _result(robot: Robot) -> str:
    if robot.wreck:
        return "destroyed"
    result = f"at {list(robot.at)} facing {robot.facing}, damage {robot.damage}, flags {robot.flags}"
    return f"{result}, archive {list(robot.archive)}" + (", wins" if robot.place else "")


def report(resolution: Resolution) -> str:
    race, names = resolution.race, [printable(name) for name in resolution.given.names]
    lines = [f"Turn {printable(str(resolution.given.id or ''))}"]
    for beat in resolution.events:
        if isinstance(beat, Beat) and beat.type in _HOW and beat.card and beat.seat is not None:
            card = f"{KINDS[beat.card]} ({beat.card}){_HOW[beat.type]}"
            lines.append(f"  register {beat.register}: {names[beat.seat]} runs {card}")
    robots = [(r.at, r.facing, ascii_uppercase[seat]) for seat, r in race.robots.items() if not r.wreck]
    lines += ["", *draw_map(race.setup.course, robots), map_key(race.setup.course), ""]
    lines += [f"  {ascii_uppercase[s]}  {names[s]}: {_result(robot)}" for s, robot in race.robots.items()]
    if race.button is not None:
        lines.append(f"  {names[race.button]} holds the Button")
    return "\n".join(line.rstrip() for line in lines) + "\n"
