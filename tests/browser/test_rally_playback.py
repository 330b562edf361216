"""No turn's playback is lost, and a page that is behind does not cost its owner their clock."""

from dataclasses import replace

import pytest

from tests.kit.browser import PHONE
from tests.kit.server import Player, until
from tests.kit.staged_game import StagedGame
from tests.kit.staged_page import StagedPage

AGAIN = "Watch the last turn again"
LONG_BEFORE = -1000.0  # A table time at which no clock can start, however slow the machine.
RECORD = """() => {
  window.shown = new Set();
  new MutationObserver(() => {
    const caption = document.querySelector("[data-phase=playback] .headline [role=status]")?.textContent;
    const [, register, turn] = caption?.match(/Register (\\d): cards upTurn (\\d+)/) ?? [];
    if (turn) shown.add(`${turn}.${register}`);
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
}"""
TAKE = "() => { const all = [...shown]; shown.clear(); return all }"


@pytest.fixture
def staged(device, server):
    return StagedPage(device, server, "phone")


def whole(*turns):
    return [f"{turn}.{register}" for turn in turns for register in range(1, 6)]


def spin(game):
    """Everyone who is asked turns on the spot. Returns the events, made quick to watch."""
    events = []
    for seat in game.change.wait.seats:
        race, free = game.change.state, sum(game.own(seat).programmable)
        hand = tuple(range(10 + 50 * seat, 60 + 50 * seat, 10))
        game.change.state = replace(
            race, players={**race.players, seat: replace(race.players[seat], hand=hand)}
        )
        game.act(seat, "program", registers=hand[:free])
        events += game.change.events
    # RECORD knows a register by its reveal, which in Hold 'Em would take no time.
    return [
        replace(event, seconds=0.02) if getattr(event, "seconds", 0) or event.type == "reveal" else event
        for event in events
    ]


def tell(staged, game, events, now):
    staged.page.evaluate(RECORD)
    game.change.events, game.change.server_time = events, now
    staged.send(game, 0, game.change.table.game_id, events=True)


def shown_before(staged, phase):
    """The registers that were played back, in order, before the screen came to rest."""
    staged.until(lambda: staged.page.evaluate("shown.size"))
    staged.device.reaches(phase)
    return staged.page.evaluate(TAKE)


def start(staged, name, **options):
    game = StagedGame(staged.code, "rally", 2, name, **options)
    staged.send(game, 0, name)
    return game


def test_a_turn_is_shown_though_the_next_has_begun(staged):
    # With 5 damage nobody is dealt a hole card, so the table goes straight on to turn 2's first question.
    game = start(staged, "no-cards", variant="holdem")
    for seat in (0, 1):
        game.alter(seat, damage=5)
    events = spin(game)
    assert (game.view.turn, game.view.phase) == (2, "announcing")
    tell(staged, game, events, LONG_BEFORE)
    assert shown_before(staged, "announcing")[:4] == whole(1)[:4]
    staged.device.press(AGAIN)
    assert shown_before(staged, "announcing")[:4] == whole(1)[:4]

    # A rival programs turn 2 while the player, who is powered down, has not yet seen turn 1.
    game = start(staged, "down")
    game.alter(0, announced=True)
    events = spin(game) + spin(game)
    assert (game.view.turn, game.view.phase) == (2, "waking")
    tell(staged, game, events, LONG_BEFORE)
    assert shown_before(staged, "waking") == whole(1, 2)


def test_a_late_page_skips_only_to_save_its_clock(staged):
    game = start(staged, "late")
    events = spin(game)
    tell(staged, game, events, game.view.opens + 10)
    assert shown_before(staged, "programming") == whole(1), "nearly five minutes are left"

    events = spin(game) + spin(game)
    tell(staged, game, events, game.view.deadline - 1)
    staged.device.reaches("programming")
    assert "3.5" not in staged.page.evaluate(TAKE)
    staged.device.press(AGAIN)
    assert shown_before(staged, "programming") == whole(2, 3)

    game = start(staged, "finish", turn_cap=1)
    tell(staged, game, spin(game), 10_000)
    assert shown_before(staged, "finished") == whole(1)


def test_the_tables_deletion_date_does_not_give_away_that_this_turn_is_the_last(staged):
    staged.page.route("**/expiry*", lambda route: route.fulfill(json={"deletes_at": 2e9}))
    game, date = start(staged, "last", turn_cap=1), staged.page.locator(".deletion-date")
    events = [replace(each, seconds=600) if each.type == "reveal" else each for each in spin(game)]
    tell(staged, game, events, 0)
    staged.device.reaches("playback")
    staged.device.press("Speed 1\u00d7")  # A date would have come by the end of this tap.
    assert date.count() == 0
    staged.device.press("Skip")
    date.wait_for()


def test_after_a_reload_the_last_turn_and_its_random_cards_are_told(device, server):
    ada = Player.create(server, "rally", course="long-haul", timer=1)
    bo = Player.join(server, ada.code, "Bo")
    ada.act("start")
    ada.act("draft", registers=[*ada.view()["hand"][:2], None, None, None])
    bo.act("program", registers=bo.view()["hand"][:5])
    until(lambda: ada.view()["timeouts"])
    ada.act("pause")
    phone = device(PHONE).sit_as(ada)
    phone.sees("3 random cards were played for you")
    phone.audit("rally-random-cards", ".board", ".note", ".rewatch")
    phone.page.evaluate(RECORD)
    phone.press(AGAIN)
    until(lambda: phone.page.evaluate("shown.has('1.1')"))


@pytest.mark.tap_guard
def test_a_tap_meant_for_skip_does_not_land_on_the_hand_that_follows_the_playback(staged):
    game, page = StagedGame(staged.code, "rally", 2), staged.page
    staged.send(game, 0, game.change.table.game_id)
    staged.device.settle()
    page.evaluate("""() => new MutationObserver(() => {
      const card = document.querySelector(".hand button");
      if (!card) window.played = true;
      else if (window.played) window.firstSeen ??= getComputedStyle(card).pointerEvents;
    }).observe(document.body, { subtree: true, childList: true })""")
    tell(staged, game, spin(game), LONG_BEFORE)
    assert page.wait_for_function("() => window.firstSeen").json_value() == "none"
