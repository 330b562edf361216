"""What RoboRally's controls show, and what they keep when the network or the clock fails the player."""

from dataclasses import replace

import pytest

from robotable.core.grid import Direction
from robotable.rally.board.course import Course
from robotable.rally.lessons.syllabus import MOVE_1, MOVE_2
from tests.kit.server import Player, until
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

# The numbers that are drawn whole, inside their cards, and with nothing on top of them.
LEGIBLE = """(numbers) => numbers.filter((number) => {
  const [box, card] = [number, number.parentElement].map((each) => each.getBoundingClientRect());
  const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
  return box.width > 12 * number.textContent.length / 3 && box.right <= card.right + 1 && top === number;
}).map((number) => Number(number.textContent))"""
CUT_OFF = """() => [...document.querySelectorAll(".tv-racers li, .verdict")].filter((row) => {
  const box = row.getBoundingClientRect();
  const frame = row.closest("section, main").getBoundingClientRect();
  return box.top < frame.top - 1 || box.bottom > Math.min(frame.bottom, innerHeight) + 1;
}).length"""


@pytest.fixture
def staged(device, server):
    return StagedPage(device, server, "phone")


def placed(page):
    return [int(text) for text in page.locator(".registers .priority").all_inner_texts()]


def place(device, cards):
    for card in cards:
        device.tap(device.page.locator(f".hand [data-card='{card}']"))


def test_a_program_outlives_a_lost_network_a_reload_and_a_pause(staged):
    game, phone, page = StagedGame(staged.code, "rally", 2), staged.device, staged.page
    cards = list(game.own(0).hand[:5])
    staged.send(game, 0, "cut")
    place(phone, cards[:3])
    staged.reload(game, 0, "cut")
    assert placed(page) == cards[:3]
    staged.relay(game, 0, "cut")
    assert game.own(0).draft == (*cards[:3], None, None)

    place(phone, cards[3:])
    staged.relay(game, 0, "cut", count=2)
    phone.press("Done")
    staged.refuse("paused", "The host has paused the game.")
    phone.press("Done")
    phone.sees("Your program counts if it reaches the table in time")
    assert not page.locator(".controls button:enabled").count()
    page.keyboard.press("Backspace")
    assert placed(page) == cards
    staged.audit("rally-sending", "programming")

    staged.reload(game, 0, "cut")
    staged.relay(game, 0, "cut")
    assert game.own(0).program == tuple(cards)
    phone.sees("Your program is in")


def test_a_selected_reentry_is_kept_and_played_at_the_timeout(staged):
    game, phone = StagedGame(staged.code, "rally", 2), staged.device
    game.alter(0, wreck=1, lives=2)
    while game.view.phase != "reentering":
        game.expire()
    staged.send(game, 0, "entry")
    assert game.own(0).entries[0].facing != "S"
    phone.press("Face south")
    phone.press("Powered down")
    staged.reload(game, 0, "entry")
    staged.relay(game, 0, "entry")
    staged.reload(game, 0, "entry")
    phone.sees("If time runs out, you re-enter as shown, facing south and powered down.")
    staged.audit("rally-selected", "reentering")
    game.expire()
    assert (game.change.state.robots[0].facing, game.change.state.robots[0].down) == ("S", True)


def trump_question(code, pit):
    """Bo declares a Move 1 that pushes Ada east, unless she first drives north."""
    game = StagedGame(code, "rally", 2, variant="holdem")
    race = game.change.state
    course = Course(6, 6, pits=pit, flags=((5, 5),))
    players = {**race.players, 0: replace(race.players[0], hand=(MOVE_2,))}
    game.change.state = replace(
        race, setup=replace(race.setup, course=course), players=players, flop=(MOVE_1,)
    )
    game.alter(0, at=(2, 3), facing=Direction.N)
    game.alter(1, at=(1, 3), facing=Direction.E)
    game.act(0, "ask_to_trump", when="always")
    game.act(0, "program", registers=[MOVE_2, None, None, None, None])
    game.act(1, "program", registers=[None] * 5)
    game.act(1, "declare", card=MOVE_1)
    return game


def test_only_a_plainly_better_answer_to_a_trump_is_highlighted(staged):
    for pit, better in ((((2, 1),), ["Wait"]), (((3, 3),), ["Trump"]), ((), []), (((2, 1), (3, 3)), [])):
        staged.send(trump_question(staged.code, pit), 0, str(pit))
        staged.device.reaches("trumping")
        highlighted = staged.page.locator(".answers .primary b").all_inner_texts()
        assert [text.split()[-1] for text in highlighted] == better, pit


def test_the_option_cards_never_hide_a_question(staged):
    game, phone = StagedGame(staged.code, "rally", 2, variant="holdem"), staged.device
    game.fit(0, "brakes", "flywheel", "recompile", "mini_howitzer")
    staged.send(game, 0, "cards")
    phone.press("Option cards")
    phone.audit("rally-option-cards", ".dialog-head")
    phone.press("Done")  # In Hold 'Em the empty registers count as open.
    staged.relay(game, 0, "cards")
    assert game.view.awaited == (1,)
    while game.view.phase == "programming" or not game.own(0).asked:
        game.bot_move()
    assert staged.page.get_by_role("dialog").count() == 1
    staged.send(game, 0, "cards")
    staged.page.get_by_role("dialog").wait_for(state="detached")


@pytest.mark.parametrize("screen", ["phone", "tv"])
def test_priority_numbers_are_in_plain_sight(device, server, screen):
    staged = StagedPage(device, server, screen)
    page = staged.page
    for players, width in ((4, 360), (4, 320), (12, 360), (12, 320)):
        size = (width, 640) if screen == "phone" else (1280, 720) if width == 320 else (1920, 1080)
        page.set_viewport_size({"width": size[0], "height": size[1]})
        game = StagedGame(staged.code, "rally", players, variant="holdem", course="rush-hour")
        name, flop = f"{players}-{width}", game.view.flop
        first = {seat: game.own(seat).hand[0] for seat in game.view.awaited}
        plan = {
            "registers": [first[0], "open", None, None, None],
            "pencils": [None, flop[3], None, None, None],
        }
        game.act(0, "draft", **plan)
        staged.send(game, 0, name)
        staged.device.settle()
        if screen == "phone":
            wanted = [first[0], flop[3], *game.own(0).hand, *flop]
            assert page.locator(".priority").evaluate_all(LEGIBLE) == wanted
        for seat, card in first.items():
            game.act(seat, "program", registers=[card, None, None, None, None])
        events = [replace(e, seconds=600) for e in game.change.events if e.type in ("programmed", "reveal")][
            :2
        ]
        game.change.events, game.change.server_time = [replace(events[0], seconds=0), events[1]], -10_000
        staged.send(game, 0, name, events=True)
        staged.device.sees("Register 1")
        assert page.locator(".mini small, .running small, .program small").evaluate_all(LEGIBLE) == list(
            first.values()
        ), name


def test_the_tv_shows_everyone_in_the_final_standings(device, server):
    staged = StagedPage(device, server, "tv")
    for course, players in (*(("rush-hour", count) for count in (2, 4, 6, 8, 12)), ("long-haul", 12)):
        game = StagedGame(staged.code, "rally", players, variant="holdem", course=course, turn_cap=1)
        while game.change.wait:
            game.expire()
        # The longest verdict: everyone shares the win, under the longest names.
        for seat in range(players):
            game.alter(seat, at=(5, 5), facing=Direction.N, flags=0, wreck=0)
        seats = tuple(
            replace(seat, name=f"{seat.name} Wolfeschlegelsteinhausen von B")
            for seat in game.change.table.seats
        )
        game.change.table = replace(game.change.table, seats=seats)
        staged.send(game, 0, f"{course}-{players}")
        for width, height in ((1280, 720), (1920, 1080)):
            staged.page.set_viewport_size({"width": width, "height": height})
            assert not staged.page.evaluate(CUT_OFF), (course, players, width)


@pytest.mark.tap_guard
def test_a_second_tap_counts_on_cards_and_not_after_done(staged):
    game, page = StagedGame(staged.code, "rally", 2, variant="holdem"), staged.page
    game.alter(0, damage=1)
    staged.send(game, 0, "taps")
    staged.device.settle()

    def middle(selector):
        box = page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    cards = [*game.own(0).hand[:2], game.view.flop[0], game.view.flop[0]]
    done = middle(".registers [data-main]")
    for spot in [middle(f"[data-card='{card}']") for card in cards]:
        page.touchscreen.tap(*spot)
    staged.relay(game, 0, "taps", count=4)
    assert placed(page) == cards
    page.touchscreen.tap(*done)
    staged.relay(game, 0, "taps")
    staged.device.sees("Waiting for")
    page.touchscreen.tap(*done)
    staged.audit("rally-waiting", "programming")
    assert not staged.sent


def test_the_hosts_own_course_stays_on_offer_after_another_is_picked(device, server):
    text = "course Yard\nplace yard at 0,0\nflag 1 at 2,0\nboard yard\nd1 . .\nd2 . ."
    ada = Player.create(server, "rally", course_file=text)
    laptop = device().sit_as(ada)
    laptop.sees("From the host’s file")
    course = laptop.page.get_by_label("Course", exact=True)
    course.select_option(label="Dash")
    laptop.sees("A walled lane")
    course.select_option(label="Yard")
    laptop.sees("From the host’s file")
    until(lambda: ada.look()["table"]["options"]["course_file"] == text)
