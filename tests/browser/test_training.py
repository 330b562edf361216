"""Training, the rush, the different ways and the hardest puzzles, as a person meets them."""

import datetime
import json
import re

from robotable.ricochet import Board, Puzzle, Target, to_code
from tests.browser.test_players import bring
from tests.kit.browser import PHONE
from tests.kit.clicking import show_route
from tests.kit.node import run_node
from tests.kit.server import Player

STAGE = (".board", ".headline", "[data-main]")
RECORD = "import('/web/ricochet/alone/training/record.js')"
SEND = "import('/web/shell/belongings.js').then((file) => file.sendBelongings())"
CORNER = Puzzle(Board(4, 4), {"red": (0, 0), "blue": (2, 1)}, Target((3, 3), "red"))
ARROWS = {"N": "ArrowUp", "E": "ArrowRight", "S": "ArrowDown", "W": "ArrowLeft"}


def record(page, expression):
    return page.evaluate(f"{RECORD}.then((record) => {expression})")


def open_exercise(device):
    device.reaches("trying")
    return record(device.page, "record.openTask().exercise")


def type_answer(page, exercise):
    for robot, direction in exercise["answers"]["ways"][-1]:
        page.keyboard.press("k" if robot == "black" else robot[0])
        page.keyboard.press(ARROWS[direction])


def change_of(device):
    device.reaches("rated")
    return int(re.search(r"\((.*)\)", device.page.locator(".outcome").inner_text())[1].replace("\u2212", "-"))


def test_the_rating_finds_a_players_strength_and_a_hint_never_gains():
    script = """import("./src/robotable/web/ricochet/alone/training/rating.js").then((file) => {
      const { rated, standing } = file;
      const step = (difficulty, outcome) =>
        rated({ rating: 1000, deviation: 70 }, { difficulty, outcome }).rating;
      const attempts = [];
      for (let dealt = 0; dealt < 60; dealt++) {
        const difficulty = standing(attempts).rating - 100;
        attempts.push({ dealt, difficulty, outcome: difficulty <= 1500 ? 2 : 0 });
      }
      const steps = [700, 1000, 1300].map((each) => [0, 1, 2].map((outcome) => step(each, outcome)));
      console.log(JSON.stringify([steps, standing(attempts)]));
    })"""
    steps, standing = json.loads(run_node(script))
    assert all(missed < hinted <= 1000 < solved for missed, hinted, solved in steps)
    assert round(steps[1][2]) == 1013  # 70² q g / 2, with q = 0.00576, g = 0.953 and a variance 3.6% less.
    assert steps[0][2] < steps[1][2] < steps[2][2]
    assert 1500 < standing["rating"] < 1700
    assert not standing["provisional"]


def test_rated_puzzles_with_a_reload_a_second_tab_a_hint_and_no_network(device):
    phone = device(PHONE).open("/alone")
    for name in ("Train", "Next puzzle"):
        phone.tap(phone.page.get_by_role("link", name=name, exact=True))
    first = open_exercise(phone)
    phone.audit("training-trying", *STAGE)
    type_answer(phone.page, first)
    assert change_of(phone) > 0
    phone.audit("training-solved", *STAGE)

    # Neither a reload nor another tab gets rid of a puzzle or a hint, and a puzzle has one result.
    phone.press("Next puzzle")
    second = open_exercise(phone)
    phone.press(re.compile("^Hint"))
    phone.page.reload()
    phone.sees("One shortest way moves")
    tab = phone.context.new_page()
    tab.goto(phone.page.url)
    tab.get_by_text("One shortest way moves").wait_for()
    type_answer(tab, second)
    assert change_of(phone) <= 0
    phone.sees("Solved with help")
    tab.close()

    with phone.page.expect_response("**/training"):
        phone.press("Next puzzle")
    third = open_exercise(phone)
    phone.context.set_offline(True)
    phone.press("Give up")
    phone.press("Show the answer")
    assert change_of(phone) < 0
    phone.audit("training-missed", *STAGE)
    phone.press("Next puzzle")
    type_answer(phone.page, open_exercise(phone))
    assert change_of(phone) > 0
    phone.context.set_offline(False)
    phone.forgive_lost_connections()
    assert record(phone.page, "record.attempts().map((each) => each.outcome)") == [2, 1, 0, 2]

    phone.open("/training").sees("2 misses will come back")
    phone.audit("training-overview", "[data-main]", ".plot")
    phone.page.clock.set_fixed_time(datetime.datetime.now() + datetime.timedelta(days=3))
    phone.open("/training/rated").sees("You missed this one before")
    again = open_exercise(phone)
    assert again["code"] in (second["code"], third["code"])
    type_answer(phone.page, again)
    phone.sees("Your rating stays as it was")
    assert record(phone.page, "[record.attempts().length, record.misses().length]") == [4, 1]


def test_thousands_of_attempts_take_few_items_and_count_once(device):
    laptop = device()
    laptop.remember(
        "training", [[[start + n, 9, 900, 2, 2] for n in range(100)] for start in range(0, 5000, 100)]
    )
    page = laptop.open("/training").page
    laptop.sees("5,000 of 5,000")
    add = "record.keepAttempt({dealt: 4999 + n, took: 20, difficulty: 900, themes: 1, outcome: 0})"
    record(page, f"{{ for (let n = 0; n <= 100; n++) {add}; }}")
    stored = json.loads(page.evaluate("localStorage['robotable.training']"))
    assert len(stored) == 52
    outcomes = record(page, "record.attempts().map((each) => each.outcome)")
    assert outcomes == [2] * 5000 + [0] * 100  # Of the two results for puzzle 4999, the first.


def test_a_puzzle_and_its_hint_follow_the_player_and_count_once_on_two_devices(device):
    laptop, phone = device(), device(PHONE)
    laptop.remember("name", "Ada")
    laptop.open("/").page.get_by_role("link", name=re.compile("Ada")).wait_for()
    bring(laptop, phone)
    exercise = open_exercise(laptop.open("/training/rated"))
    laptop.press(re.compile("^Hint"))
    laptop.page.evaluate(SEND)
    phone.open("/training/rated").sees("One shortest way moves")
    assert open_exercise(phone) == exercise
    type_answer(phone.page, exercise)
    phone.page.evaluate(SEND)
    laptop.page.clock.set_fixed_time(datetime.datetime.now() + datetime.timedelta(hours=1))
    laptop.press("Give up")
    laptop.press("Show the answer")
    laptop.page.evaluate(SEND)
    for each in (laptop, phone):
        each.open("/training").sees("After 1 puzzle.")
        assert record(each.page, "record.attempts().map((each) => each.outcome)") == [1]


def test_a_rush_needs_no_network_and_its_clock_outlasts_a_reload(device):
    phone = device(PHONE).open("/rush")
    phone.audit("rush-start", "[data-main]")
    phone.press("Start")
    phone.reaches("rushing")
    exercises = json.loads(phone.page.evaluate("localStorage['robotable.rush.puzzles']"))
    phone.context.set_offline(True)
    for score, exercise in enumerate(exercises[:3], 1):
        type_answer(phone.page, exercise)
        phone.sees(f"{score} solved")
    phone.press(re.compile("^Skip"))
    phone.audit("rush", *STAGE)
    phone.context.set_offline(False)
    phone.page.reload()
    phone.sees("3 solved")
    type_answer(phone.page, exercises[4])
    phone.sees("4 solved")
    began = json.loads(phone.page.evaluate("localStorage['robotable.rush']"))["began"]
    phone.page.clock.set_fixed_time(began / 1000 + 171)
    phone.sees("The rush is over")
    phone.audit("rush-over", "[data-main]")
    phone.open("/training").sees("Your best: 4.")
    phone.forgive_lost_connections()


def steps_through_two_ways(device, name):
    device.tap(device.button(re.compile("2 different ways")))
    trails = []
    for number in (1, 2):
        way = device.button(re.compile(f"Way {number} of 2"))
        way.wait_for()
        device.page.locator(".board > svg .step >> nth=1").wait_for()
        trails.append(device.page.locator(".board > svg .trail").first.evaluate("trail => trail.outerHTML"))
        if number == 2:
            device.audit(f"ways-{name}", ".board", ".headline")
        device.tap(way)
    assert trails[0] != trails[1]


def test_the_ways_are_stepped_through_alone_and_at_a_table(device, server):
    phone = device(PHONE).open(f"/puzzle/{to_code(CORNER)}")
    route = [("red", "E"), ("red", "S")]
    show_route(phone, route)
    phone.sees("Difficulty 560, a model\u2019s estimate")
    steps_through_two_ways(phone, "puzzle")
    phone.open(f"/board/{to_code(CORNER)}").press("Solve")
    steps_through_two_ways(phone, "board")

    host = Player.create(server, "ricochet", mode="solo", puzzles=to_code(CORNER))
    host.act("start")
    show_route(phone.sit_as(host), route)
    phone.press(re.compile("^I\u2019m done"))
    phone.page.locator(".podium").wait_for()
    phone.press("Board")
    steps_through_two_ways(phone, "table")
    phone.open(phone.page.get_by_role("link", name="Your rounds").get_attribute("href")).reaches("rounds")
    steps_through_two_ways(phone, "rounds")


def test_the_hardest_puzzles_open(device):
    phone = device(PHONE).open("/hardest")
    phone.audit("hardest", ".hardest a:first-of-type")
    phone.tap(phone.page.locator(".hardest a").first)
    phone.reaches("trying")
