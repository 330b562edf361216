"""A full room, with the mishaps of a real evening."""

import pytest

from tests.kit.browser import PHONE, TV
from tests.kit.clicking import bid, dash, race_until, shortest_route, show_route
from tests.kit.server import Player, until

pytestmark = pytest.mark.timeout(1200)  # Twenty pages are slow on a small machine.

KEEP_SOCKETS = """
window.sockets = [];
window.WebSocket = class extends WebSocket {
  constructor(...given) { super(...given); sockets.push(this); }
};"""


def muted(phone):
    """A roomful of speakers would take more of the processor than the game."""
    phone.remember("sound", False)
    return phone


def test_twenty_players_play_rounds_of_ricochet_robots(device, server):
    host = Player.create(server, "ricochet", "Player 0", hourglass=600, move_seconds=120)
    tv = device(TV).open(f"/tv/{host.code}")
    phones = [device(PHONE).sit_as(host)]
    phones += [muted(device(PHONE)).join(host.code, f"Player {seat}") for seat in range(1, 19)]
    phones[0].press("Start the game")
    phones.append(device(PHONE).join(host.code, "Latecomer"))

    for winner in (19, 7):
        phones[winner].reaches("thinking")
        route = shortest_route(server, host.code)
        for seat, phone in enumerate(phones):
            bid(phone, len(route) + (seat != winner))
            phone.reaches("bidding")
        tv.page.locator(".own-bid").nth(19).wait_for()
        assert (
            tv.page.locator(".tv-bids bdi").first.inner_text()
            == host.look()["table"]["seats"][winner]["name"]
        )
        for phone in phones:
            phone.tap(phone.page.locator(".vote"))
        show_route(phones[winner], route)
        tv.sees(f"did it in {len(route)}")

    assert host.view()["chips"] == [int(seat in (7, 19)) for seat in range(20)]
    assert tv.page.locator(".scores li").count() == 20


def test_eight_play_holdem_through_a_reload_a_dropped_line_an_absence_and_a_restart(device, server):
    host = Player.create(server, "rally", "Player 0", variant="holdem", course_file=dash(12), timer=20)
    phones = [muted(device(PHONE)) for _ in range(8)]
    phones[2].context.add_init_script(KEEP_SOCKETS)
    phones[0].sit_as(host)
    for seat, phone in enumerate(phones[1:], 1):
        phone.join(host.code, f"Player {seat}")
    players = [Player(server, host.code, seat, phone.token) for seat, phone in enumerate(phones)]
    phones[0].press("Start the game")

    def place_a_card(seat):
        card = phones[seat].page.locator(".hand [aria-pressed=false]").first
        number = int(card.get_attribute("data-card"))
        phones[seat].tap(card)
        return number

    def in_register(seat, register):
        return phones[seat].page.locator(f"[data-register='{register}']").get_attribute("aria-label")

    card = place_a_card(1)
    until(lambda: players[1].view()["draft"][0] == card)
    phones[1].page.reload()
    assert f"priority {card}" in in_register(1, 0)

    phones[2].reaches("programming")
    phones[2].context.set_offline(True)
    phones[2].page.evaluate("sockets.at(-1).onclose({ code: 1006 }); sockets.at(-1).close()")
    phones[2].sees("Reconnecting")
    card = place_a_card(2)
    assert players[2].view()["draft"][0] is None
    phones[2].context.set_offline(False)
    until(lambda: players[2].view()["draft"][0] == card)

    # Two cards placed, and then the tab is closed.
    left_behind = [place_a_card(7), place_a_card(7)]
    until(lambda: players[7].view()["draft"][:2] == left_behind)
    phones.pop().page.close()

    before = players[1].view()
    server.kill()
    phones[0].sees("Reconnecting")
    server.start()
    for phone in phones:
        phone.page.get_by_text("Reconnecting").wait_for(state="detached")
    assert players[1].view() == before

    race_until(phones, lambda: Player(server, host.code).view()["phase"] != "programming")
    assert players[7].view()["program"] == [*left_behind, None, None, None]
    phones[0].press("Menu")
    phones[0].press("Options for Player 7")
    phones[0].press("Let a bot play for now")
    phones[0].press("Close")

    race_until(phones)
    assert Player(server, host.code).look()["status"] == "finished"
    for phone in phones:
        phone.forgive_lost_connections()
