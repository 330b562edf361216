"""The still pictures. Each is named after its function."""

from copy import copy
from itertools import count

from robotable import Direction
from robotable.core.game import Step
from robotable.ricochet import Board, Puzzle, Target, solve, to_svg
from robotable.simulation.clock import moments
from tests.browser.test_ladder_screens import ladder as ladder_game
from tests.browser.test_ladder_screens import shortest, steer
from tests.kit.browser import TV
from tests.kit.ricochet import detour
from tests.kit.server import Player
from tests.kit.staged_game import NAMES, StagedGame
from tools.pictures.games import cells_visited, draft, questions
from tools.pictures.screens import CODE, Screens, still


def _on_phone(screens: Screens, game: StagedGame, seat: int, theme: str = "light") -> bytes:
    phone = screens.staged("phone", theme)
    phone.send(game, seat, "picture")
    phone.device.reaches(game.view.phase)
    return still(phone.device)


def blocker(_: Screens) -> bytes:
    board = Board(6, 5, walls=((4, 3, Direction.S),))
    puzzle = Puzzle(board, {"red": (0, 3), "blue": (4, 0)}, Target((3, 3), "red"))
    return to_svg(puzzle.play([("blue", Direction.S), ("red", Direction.E)])).encode()


def ricochet(screens: Screens) -> bytes:
    """Six moves into showing a route of seven, which needs a second robot."""
    for seed in count():
        game = StagedGame(CODE, "ricochet", 4, str(seed))
        route = solve(game.view.puzzle.as_puzzle()).moves
        if len(route) == 7 and sum(robot == route[-1][0] for robot, _ in route) == 4:
            break
    for seat in (2, 1, 0):
        game.act(seat, "bid", moves=len(route) + seat)
    game.expire()
    for robot, direction in route[:-1]:
        game.act(0, "move", robot=robot, direction=direction)
    return _on_phone(screens, game, 0)


def ladder(screens: Screens) -> bytes:
    phone, game = screens.staged("phone"), ladder_game(CODE, [4, 8, 6])
    phone.send(game, 0, "picture")
    phone.device.reaches("bidding")
    phone.device.settle()
    steer(phone.page, detour(game.own(0).puzzle.as_puzzle(), shortest(game, 0), 2))
    phone.relay(game, 0, "picture")
    phone.device.sees("There is a shorter one!")
    return still(phone.device)


def _drafted(game: StagedGame, seats: list[int], cards: int) -> StagedGame | None:
    """A copy in which these seats have placed their first cards, if each of those cards gets somewhere."""
    if game.view.phase != "programming" or not set(seats) <= set(game.change.wait.seats):
        return None
    if not all(all(game.own(seat).programmable) for seat in seats):  # A newcomer has not met locks yet.
        return None
    game = copy(game)
    for seat in seats:
        draft(game, seat, cards)
    return game if all(cells_visited(game, seat) >= cards for seat in seats) else None


def rally(screens: Screens) -> bytes:
    """A ghost that turns a corner, clear of the rivals and of the board's rim."""
    for game in filter(None, (_drafted(game, [0], 4) for game in questions(4))):
        cells = {step.at for step in game.own(0).ghost}
        rivals = {robot.at for robot in game.view.robots if robot.seat != 0}
        columns, rows = {x for x, _ in cells}, {y for _, y in cells}
        if len(columns) > 2 and len(rows) > 2 and columns | rows <= set(range(1, 11)) and not cells & rivals:
            break
    return _on_phone(screens, game, 0)


def teams(screens: Screens) -> bytes:
    games = (_drafted(game, [0, 2], 4) for game in questions(4, team_game="capture_the_flag"))
    return _on_phone(screens, next(filter(None, games)), 0)


def holdem(screens: Screens) -> bytes:
    """A trump that changes where the player ends up."""
    for game in questions(5, variant="holdem", course="rush-hour"):
        seat = game.change.wait.seats[0]
        if game.view.phase == "trumping" and (both := game.own(seat).outcomes):
            ends = {robot.at for robot in (*both.trump, *both.wait) if robot.seat == seat}
            if len(ends) > 1:
                break
    return _on_phone(screens, game, seat, "dark")


def lobby(screens: Screens) -> bytes:
    host = Player.create(screens.server, "rally")
    for name in NAMES[1:8]:
        Player.join(screens.server, host.code, name)
    tv = screens.device(TV, color_scheme="dark").open(f"/tv/{host.code}")
    for part in (".arrivals li", ".course-picture", ".rule-caption", "img.qr"):
        tv.page.locator(part).first.wait_for()
    tv.page.keyboard.press("ArrowDown")  # In case it asks for a press, to allow sound.
    return still(tv)


def podium(screens: Screens) -> bytes:
    staged = StagedGame(CODE, "rally", 6)
    game = staged.game
    steps = list(moments(game, game.options({}), [game.bots["medium"]] * 6, "podium"))
    staged.change.take(Step(steps[-1].state))
    host, *_ = staged.put_on(screens.server, [event for step in steps for event in step.events])
    tv = screens.device(TV, color_scheme="dark").open(f"/tv/{host.code}")
    tv.page.locator(".podium").wait_for()
    tv.page.keyboard.press("ArrowDown")
    return still(tv)


STILLS = (ricochet, ladder, rally, teams, holdem, lobby, podium)
