"""The variants: choosing them, and seeing what they do."""

from dataclasses import replace

from tests.kit.browser import PHONE, TV
from tests.kit.server import Player, until
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage
from tests.kit.tv import misfits

EVERYTHING = {"turn_seconds": 120, "turn_cap": 20} | dict.fromkeys(
    ("secret_options", "starting_option", "rotating_boards", "moving_targets", "factory_rejects"), True
)
EVERYTHING |= {"set_to_kill": True, "option_world": True, "unlimited_lives": True}


def test_the_host_chooses_variants_and_a_guest_sees_them(device, server):
    ada = device(PHONE)
    code = ada.host("Ada", "holdem")
    table = Player(server, code)
    ada.page.get_by_label("Option cards", exact=True).click()
    until(lambda: not table.look()["table"]["options"]["option_cards"])
    ada.page.get_by_label("Option cards", exact=True).and_(ada.page.locator(":not(:checked)")).wait_for()
    ada.page.locator(".variants summary").click()
    ada.page.get_by_label("Option World").click()
    ada.page.get_by_label("Timed Turns").select_option(label="2 minutes")
    ada.page.get_by_label("Lives").select_option(label="Unlimited")
    ada.page.get_by_label("Turn cap").select_option(label="8 turns")
    wanted = {"option_cards": True, "option_world": True, "turn_seconds": 120, "unlimited_lives": True}
    until(lambda: table.look()["table"]["options"].items() >= (wanted | {"turn_cap": 8}).items())
    ada.page.locator(".variants summary").evaluate("summary => summary.scrollIntoView()")
    ada.audit("variants-lobby")

    bo = device().join(code, "Bo")
    names = bo.page.get_by_role("list", name="Variants in play").locator("b").all_inner_texts()
    assert names == ["Option World", "Two-Minute Turns", "8 turns", "Unlimited lives"]
    bo.audit("variants-guest")


def flags_in(page, selector):
    return page.locator(f"{selector} .flag").evaluate_all("flags => flags.map((flag) => flag.dataset.at)")


def test_the_tv_lobby_shows_the_race_that_will_start(device, server):
    ada = Player.create(
        server, "rally", variant="holdem", course="grand-tour", **EVERYTHING | {"turn_cap": 5}
    )
    tv = device(TV).open(f"/tv/{ada.code}")
    tv.sees("The flags start on belts")
    tv.sees("min, 5 turns")
    assert misfits(tv.page, TV, ".tv-choices li, .course-picture") == []
    promised = flags_in(tv.page, ".tv-chosen")
    ada.act("add_bot")
    ada.act("start")
    tv.reaches("programming")
    assert flags_in(tv.page, ".viewport") == promised


def test_the_lobby_warns_of_variants_that_would_do_nothing(device, server):
    course = "course Yard\nplace yard at 0,0\nflag 1 at 2,0\nboard yard\nd1 . .\nd2 . ."
    ada = device().sit_as(Player.create(server, "rally", course_file=course, **EVERYTHING))
    ada.sees("No flag will move")
    ada.sees("No board will turn")
    ada.page.get_by_label("Course", exact=True).select_option("free-for-all")
    ada.sees("Only 2 of the 10 flags will move")
    ada.page.get_by_label("Course", exact=True).select_option("clockwork")
    ada.sees("No flag will move")


def test_a_phone_points_to_a_flag_that_is_out_of_sight(device, server):
    rows = "\n".join(f"d{dock}" + " ." * 23 for dock in (1, 2))
    course = f"course Lane\nplace lane at 0,0\nflag 1 at 22,0\nboard lane\n{rows}"
    player = Player.create(server, "rally", course_file=course)
    player.act("add_bot")
    player.act("start")
    ada = device(PHONE).sit_as(player)
    assert ada.page.locator(".signpost").text_content() == "1"
    ada.press("Show the whole course")
    ada.page.locator(".signpost").wait_for(state="detached")


def rotation(code):
    """A race in which a board has just turned, and its state before that."""
    for seed in range(20):
        game = StagedGame(code, "rally", 4, str(seed), **EVERYTHING)
        while game.change.wait:
            before = game.change.state
            game.bot_move()
            if any(event.type == "rotated" for event in game.change.events):
                return game, before
    raise AssertionError("no board ever turned")


def test_flags_ride_a_board_turns_and_a_secret_card_is_named_to_its_owner_alone(device, server):
    staged = StagedPage(device, server, "phone")
    page, fresh = staged.page, StagedGame(staged.code, "rally", 4, **EVERYTHING)
    staged.still("variants-programming", fresh)
    assert page.locator(".flag-route circle").count()
    staged.device.press("Option cards")
    cards = page.get_by_role("dialog").inner_text()
    assert (cards.count(", face down"), cards.count("Face-down card")) == (1, 3)
    staged.device.audit("variants-cards", ".dialog-head")
    staged.device.press("Close")

    game, before = rotation(staged.code)
    after, game.change.state = game.change.state, before
    staged.send(game, 0, "rotation")
    floor = page.locator(".factory").inner_html()
    turned = [replace(event, seconds=600) for event in game.change.events if event.type == "rotated"]
    game.change = game.change.following(game.change.server_time)
    game.change.state, game.change.events = after, turned
    staged.send(game, 0, "rotation", events=True)
    page.locator(".turntable").wait_for()
    staged.device.sees("Heads: the board turns")
    staged.device.press("Skip")
    page.locator(".turntable").wait_for(state="detached")
    assert page.locator(".factory").inner_html() != floor
    assert flags_in(page, ".viewport") == [f"{x},{y}" for x, y in game.view.course.flags]
