"""Handling the boards: dragging, swiping, explanations and captions."""

import json
import random
from dataclasses import asdict, replace

import pytest

from robotable import Refusal
from robotable.core.grid import DIRECTIONS
from robotable.core.randomness import Dice
from robotable.ricochet import Board, Puzzle, Target
from robotable.ricochet.pieces import COLORS
from tests.kit.browser import PHONE
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage


@pytest.fixture
def staged(device, server):
    return StagedPage(device, server, "phone")


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def stroke(device, start, end):
    """One finger, from one point to another."""
    touch = device.context.new_cdp_session(device.page)
    points = [
        {"x": start[0] + (end[0] - start[0]) * n / 4, "y": start[1] + (end[1] - start[1]) * n / 4}
        for n in range(5)
    ]
    for number, point in enumerate(points):
        touch.send(
            "Input.dispatchTouchEvent",
            {"type": "touchMove" if number else "touchStart", "touchPoints": [point]},
        )
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def test_cards_are_dragged_into_registers_swapped_and_taken_back(staged):
    game = StagedGame(staged.code, "rally", 2)
    staged.send(game, 0, "race")
    first, second = game.own(0).hand[:2]
    page = staged.page

    def register(index):
        return page.locator(f"[data-register='{index}']")

    def drag(source, target, expected):
        # A register that has just changed under the finger ignores it for a moment.
        staged.device.settle()
        stroke(staged.device, middle(source), middle(target))
        staged.until(lambda: staged.sent and staged.sent[-1]["registers"] == expected)

    drag(page.locator(f"[data-card='{first}']"), register(2), [None, None, first, None, None])
    drag(page.locator(f"[data-card='{second}']"), register(4), [None, None, first, None, second])
    drag(register(2), register(4), [None, None, second, None, first])
    drag(register(2), page.locator(".board"), [None, None, None, None, first])
    assert len(staged.sent) == 4


def test_swipes_anywhere_move_the_picked_robot_in_order(staged):
    game = StagedGame(staged.code, "ricochet", 2)
    game.act(0, "bid", moves=9)
    game.expire()
    staged.send(game, 0, "game")
    x, y = middle(staged.page.locator("[data-robot=green]"))
    stroke(staged.device, (x, y), (x + (40 if x < 180 else -40), y))
    staged.device.press("black robot")
    stroke(staged.device, (180, 60), (180, 130))
    staged.until(lambda: len(staged.sent) == 2)
    moves = [(action["robot"], action["direction"]) for action in staged.sent]
    assert moves == [("green", "E" if x < 180 else "W"), ("black", "S")]


def test_a_tap_explains_a_cell_and_a_large_course_follows_its_robot_and_pans(staged):
    game = StagedGame(staged.code, "rally", 2, course="long-haul")
    staged.send(game, 0, "race")
    page, own = staged.page, staged.page.locator(".board .robot[data-seat='0'] .hull")
    page.touchscreen.tap(*middle(own))
    assert "facing east, with 0 damage and 3 lives" in page.locator(".explanation").inner_text()
    staged.device.audit("cell-explained", ".headline")

    before = middle(own)
    assert before[0] < 100
    stroke(staged.device, (220, 300), (60, 300))
    staged.until(lambda: middle(own)[0] < before[0] - 100)
    staged.device.press("Show the whole course")
    staged.until(lambda: 0 < middle(own)[0] < middle(page.locator(".board .flag").nth(1))[0] < PHONE[0])


def placed(game, at, facing):
    """Seat 0's robot there, with a hand that can stand still, and the other robot done."""
    race = game.change.state
    robots = {**race.robots, 0: replace(race.robots[0], at=at, facing=facing)}
    players = {**race.players, 0: replace(race.players[0], hand=(10, 20, 30, 40, 50, 490))}
    game.change.state = replace(race, robots=robots, players=players)


def test_the_ghost_warns_of_a_pit(staged):
    game = StagedGame(staged.code, "rally", 2)
    x, y = game.view.course.pits[0]
    placed(game, (x - 1, y), DIRECTIONS[1])
    game.act(0, "draft", registers=[10, 20, 490, None, None])
    staged.send(game, 0, "race")
    staged.device.sees("Careful: register 3 destroys you")
    assert staged.page.locator(".mark.lost").count() == 1


def test_pitfall_the_screen_says_why_an_early_flag_did_not_count_and_the_turn_can_be_watched_again(staged):
    game = StagedGame(staged.code, "rally", 2)
    placed(game, game.view.course.flags[1], DIRECTIONS[0])
    game.act(0, "program", registers=[10, 20, 30, 40, 50])
    staged.send(game, 0, "race")
    game.expire()
    game.change.server_time = 0
    staged.send(game, 0, "race", events=True)
    why = "Flags go in order, and flag 1 comes first."
    staged.device.sees(why)
    assert "U-Turn, priority 50" in staged.page.locator("[data-register='4']").get_attribute("aria-label")
    staged.device.press("Skip")
    staged.device.press("Watch the last turn again")
    staged.device.sees(why)


def random_puzzle(rng):
    width, height = rng.randint(3, 6), rng.randint(3, 6)
    cells = list(Dice(str(rng.random())).shuffled((x, y) for x in range(width) for y in range(height)))
    walls = [(*rng.choice(cells), rng.choice(DIRECTIONS)) for _ in range(rng.randint(0, 5))]
    barriers = [(*cells.pop(), rng.choice("/\\"), rng.choice(COLORS)) for _ in range(rng.randint(0, 5))]
    board = Board(width, height, walls, [cells.pop()], barriers)
    robots = {color: cells.pop() for color in COLORS[:2]}
    return Puzzle(board, robots, Target(cells.pop(), rng.choice(["red", "any"])), rng.random() < 0.5)


def test_the_private_board_slides_as_the_referee_does(device):
    rng, cases, expected = random.Random(1), [], []
    for _ in range(500):
        puzzle = random_puzzle(rng)
        moves = [(rng.choice(list(puzzle.robots)), rng.choice(DIRECTIONS)) for _ in range(12)]
        fields = {
            "robots": puzzle.robots,
            "target": asdict(puzzle.target),
            "must_ricochet": puzzle.must_ricochet,
        }
        cases.append({"puzzle": asdict(puzzle.board) | fields, "moves": moves})
        position = puzzle.play([])
        for move in moves:
            try:
                position = position.move(*move)
                expected.append([[list(cell) for cell in position.slides[-1].path], position.solved])
            except Refusal:
                expected.append(None)
    got = (
        device(PHONE)
        .open("/")
        .page.evaluate(
            """async (json) => {
          const { robotsAfter, slide, solved } = await import("/web/ricochet/slide.js");
          return JSON.parse(json).flatMap(({ puzzle, moves }) => {
            const slides = [];
            return moves.map((move) => {
              const made = slide(puzzle, robotsAfter(puzzle.robots, slides), move);
              return made && slides.push(made) && [made.path, solved(puzzle, slides)];
            });
          });
        }""",
            json.dumps(cases),
        )
    )
    assert got == expected
    assert sum(step is not None and step[1] for step in expected) > 20


def test_quick_pencil_taps_are_all_kept_while_the_server_is_slow(staged):
    game = StagedGame(staged.code, "rally", 2, variant="holdem")
    game.act(0, "program", registers=[None] * 5)
    staged.send(game, 0, "race")
    for index in range(3):
        staged.device.tap(staged.page.locator(".flop button").nth(index))
    staged.until(lambda: len(staged.sent) == 3)
    assert staged.sent[-1]["pencils"] == [*game.view.flop[:3], None, None]


def test_a_selected_flop_card_plays_on_a_timeout_and_previews_no_later_pencil(staged):
    game = StagedGame(staged.code, "rally", 2, variant="holdem")
    seat, flop = game.view.button, game.view.flop
    game.act(seat, "program", registers=[None] * 5, pencils=[None, flop[0], None, None, None])
    game.act(1 - seat, "program", registers=[None] * 5)
    staged.send(game, seat, "race")
    other = next(card for card in flop if card != game.own(seat).default_card)
    staged.device.tap(staged.page.locator(f"[data-card='{other}']"))
    staged.relay(game, seat, "race")
    assert not any(game.change.state.players[seat].previews)
    game.expire()
    assert [event.card for event in game.change.events if event.type == "declared"] == [other]


@pytest.mark.tap_guard
def test_a_tap_meant_for_the_last_controls_does_not_land_on_the_next(staged):
    game = StagedGame(staged.code, "ricochet", 2)
    game.expire()
    staged.send(game, 0, "game")
    staged.device.settle()  # Its timer is still a real one.
    staged.page.clock.install()
    staged.page.clock.pause_at(4e9)
    game.expire()
    staged.send(game, 0, "game")
    eleven = middle(staged.device.button("Bid 11"))
    staged.page.touchscreen.tap(*eleven)
    staged.page.clock.run_for(500)
    staged.page.touchscreen.tap(*middle(staged.device.button("Bid 4")))
    staged.until(lambda: staged.sent)
    assert [action["moves"] for action in staged.sent] == [4]
