"""A phone's screen: a board of full width, the roster's strip, and quick reactions."""

import pytest

from tests.kit.browser import PHONE, TV
from tests.kit.server import Player, until
from tests.kit.staged_game import NAMES, StagedGame
from tests.kit.staged_page import StagedPage

# How many of these elements are whole inside the strip, which is inside the window.
_IN_SIGHT = """(elements) => elements.filter((element) => {
  const box = element.getBoundingClientRect();
  const frame = element.closest(".strip > div").getBoundingClientRect();
  const beyond = ["left", "top"].map((side) => frame[side] - box[side]);
  beyond.push(box.right - frame.right, box.bottom - frame.bottom);
  return box.width > 0 && Math.max(...beyond, frame.right - innerWidth) < 1;
}).length"""
_UNCUT_TEXT = (
    "(names) => names.filter((name) => name.scrollWidth <= name.clientWidth).map((name) => name.textContent)"
)
_OPEN_REGISTERS = """(tokens) => tokens.map((token) => [
  token.querySelector("bdi").textContent,
  [...token.querySelectorAll(".pips i")].map((pip) => pip.className === "open"),
])"""


@pytest.fixture
def staged(device, server):
    return StagedPage(device, server, "phone")


def box(page, selector):
    return page.locator(selector).bounding_box()


def test_a_full_table_of_hold_em(staged):
    phone, page = staged.device, staged.page
    game = StagedGame(staged.code, "rally", 12, variant="holdem", course="rush-hour")
    staged.send(game, 0, "full")
    phone.press("Close this tip")  # Beside a first game's tip, a list of twelve scrolls.
    phone.press("Players")
    phone.audit("rally-roster-opened", ".racers li", "[data-main]")
    assert sorted(page.locator(".racers bdi").evaluate_all(_UNCUT_TEXT)) == sorted(NAMES[:12])

    # Seat n leaves one register open, and the next if its hand is too small for the rest.
    wanted = {}
    for seat in (*range(1, 12), 0):
        cards = iter(game.own(seat).hand)
        registers = ["open" if index == seat % 5 else next(cards, "open") for index in range(5)]
        wanted[NAMES[seat]] = [card == "open" for card in registers]
        if seat == 0:  # Others' progress is no new question.
            staged.send(game, 0, "full")
            assert page.locator(".roster.opened").is_visible()
            assert page.locator(".tokens .dots").count() == 1
        game.act(seat, "program", registers=registers)
    staged.send(game, game.view.awaited[0], "full")
    page.locator(".roster.opened").wait_for(state="detached")
    assert dict(page.locator(".tokens li").evaluate_all(_OPEN_REGISTERS)) == wanted
    assert page.locator(".tokens .portrait, .pips, .own-stats .stat").evaluate_all(_IN_SIGHT) == 12 + 12 + 3
    assert page.locator(".tokens .the-button").count() == 1


def test_a_tall_course_fills_the_width_and_can_be_seen_whole(staged):
    phone, page = staged.device, staged.page
    staged.send(StagedGame(staged.code, "rally", 2), 0, "tall")

    def course():
        """Its width, and whether all of its height is in sight."""
        return page.evaluate("""() => {
          const { width, height } = document.querySelector(".world").getBoundingClientRect();
          return [width, height <= document.querySelector(".viewport").clientHeight];
        }""")

    staged.until(lambda: course() == [pytest.approx(PHONE[0], abs=12), False])
    room, robot = box(page, ".board"), box(page, ".rally-board .ring")
    assert room["y"] < robot["y"] < room["y"] + room["height"] - robot["height"]
    phone.tap(page.locator(".corner:has(.icon-fit)"))
    staged.until(lambda: course()[1])
    phone.tap(page.locator(".corner:has(.icon-plus)"))
    staged.until(lambda: course() == [pytest.approx(PHONE[0], abs=12), False])


def test_a_watchers_course_fills_the_width(staged):
    staged.send(StagedGame(staged.code, "rally", 5, variant="holdem"), None, "watched")
    staged.until(lambda: box(staged.page, ".world")["width"] == pytest.approx(PHONE[0], abs=12))
    staged.device.audit("rally-watcher", ".board")


@pytest.mark.parametrize("mode", ["race", "ladder"])
def test_a_board_of_ones_own_keeps_its_width(staged, mode):
    game = StagedGame(staged.code, "ricochet", 4, mode=mode)
    staged.send(game, 1, mode)
    assert box(staged.page, ".board")["height"] >= PHONE[0] - 24


def test_ricochet_robots_strip_has_every_robot_and_leaves_the_board_its_width(staged):
    for players in (2, 10, 20):
        staged.send(StagedGame(staged.code, "ricochet", players), 1, str(players))
        assert staged.page.locator(".strip .avatar").evaluate_all(_IN_SIGHT) == players
        assert box(staged.page, ".board")["height"] >= PHONE[0] - 16
    staged.device.press("Players")
    staged.device.audit("ricochet-roster-opened", ".standings li", "[data-main]")
    assert staged.page.locator(".standings bdi").evaluate_all(_UNCUT_TEXT) == NAMES[:20]


def test_a_reaction_takes_two_taps_shows_on_the_tv_and_can_be_muted(device, server):
    ada = Player.create(server, "rally")
    bo = Player.join(server, ada.code, "Bo")
    tv, phone = device(TV).open(f"/tv/{ada.code}"), device(PHONE)
    phone.page.route_web_socket("**/socket*", lambda socket: socket.close())  # So it polls.
    phone.sit_as(ada)
    tv.page.locator(".reaction-feed").wait_for(state="attached")

    def shown(on, name, reaction):
        return on.page.locator(".reaction-feed p", has_text=name).get_by_role("img", name=reaction)

    def bo_reacts():
        return bo.request("POST", "/reactions", json={"reaction": "laugh"})

    phone.press("Send a reaction")
    phone.audit("reaction-picker", ".reaction-picker button", "[data-main]")
    phone.press("Well played!")
    shown(tv, "Ada", "Well played!").wait_for()
    until(lambda: bo_reacts() and shown(phone, "Bo", "Ha ha!").is_visible())
    phone.audit("reaction-shown", ".bar a", ".bar button")

    phone.press("Menu")
    phone.tap(phone.page.get_by_label("Reactions on this device"))
    phone.press("Close")
    bo_reacts()
    shown(tv, "Bo", "Ha ha!").wait_for()
    assert phone.page.locator(".reaction-feed p").count() == 0

    phone.press("Menu")
    phone.tap(phone.page.get_by_label("Reactions at this table"))
    until(lambda: bo_reacts().status_code == 409)
