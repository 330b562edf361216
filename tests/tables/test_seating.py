"""Joining, leaving, and moving a seat to another device."""

import pytest

from robotable.tables import table_manager
from tests.kit.server import Player
from tests.tables.play import begin, gather, refusal, seats, spectator, table, win_round


def try_join(host, name="Zed"):
    return spectator(host).request("POST", "/seats", json={"name": name})


def invite(asker, seat):
    return asker.request("POST", f"/seats/{seat}/invite")


def accept(anyone, invitation):
    return spectator(anyone).request("POST", "/rejoin", json={"invite": invitation.json()["invite"]})


@pytest.mark.parametrize(
    "name",
    ["Zoë", "李雷", "مُحَمَّد", "שרה", "अनु", "👩‍👩‍👧", "x", "🤖" * 40, "<b>O'Neil</b>", 'a"\\', "Ada Lovelace"],
)
def test_names_in_any_script_come_back_as_typed(room, name):
    host = Player.create(room, name=f" {name} ")
    room.restart()
    assert seats(host, "name") == [name]


def test_a_name_that_is_taken_gets_a_number_within_the_limit(room):
    host = Player.create(room, name="Ada")
    for name in ("ada", "Ada", "x" * 40, "x" * 40):
        Player.join(room, host.code, name)
    assert seats(host, "name") == ["Ada", "ada 2", "Ada 3", "x" * 40, "x" * 36 + " 2"]


@pytest.mark.parametrize(
    "twin",
    [
        "Zo\u200bë B",
        "Zoë B\u00ad",
        "Zoe\u0308 B",
        "Zoë\u00a0B",
        "Zoë  B",
        "Zoë B\ufe0f",
        "\u3164Zoë B",
        "\uff3aoë B",
    ],
)
def test_a_name_that_only_looks_taken_gets_a_number_too(room, twin):
    host = Player.create(room, name="Zoë B")
    Player.join(room, host.code, twin)
    Player.join(room, host.code, "Zoe B")
    assert seats(host, "name") == ["Zoë B", f"{twin} 2", "Zoe B"]


def test_a_code_is_taken_in_either_case(room):
    host = Player.create(room)
    assert Player.join(room, host.code.lower(), "Bo").code == host.code


def test_a_code_that_is_taken_is_drawn_again(room, monkeypatch):
    letters = iter("B" * 10 + "C" * 5)
    monkeypatch.setattr(table_manager.secrets, "choice", lambda _: next(letters))
    first, second = Player.create(room, name="Ada"), Player.create(room, name="Bo")
    assert (first.code, seats(first, "name")) == ("BBBBB", ["Ada"])
    assert (second.code, seats(second, "name")) == ("CCCCC", ["Bo"])


def test_twenty_play_ricochet_and_a_late_joiner_wins_a_chip(room):
    players = begin(room, 20)
    late = Player.join(room, players[0].code, "Late")
    win_round(late, [*players, late])
    assert (late.seat, late.view()["chips"]) == (20, [0] * 20 + [1])


def test_a_running_race_takes_spectators_but_no_players(room):
    ada, _ = begin(room, 2, "rally")
    assert refusal(try_join(ada)) == (409, "game_started")
    watched = spectator(ada).look()
    assert (watched["seat"], watched["view"]["phase"]) == (None, "programming")
    assert "watch" in watched["table"]["closed"]


@pytest.mark.parametrize(("variant", "most"), [("classic", 8), ("holdem", 12)])
def test_a_race_seats_as_many_as_its_variant_and_docks_allow(room, variant, most):
    course = next(c["id"] for c in room.http.get("/api/rally/courses").json() if c["docks"] == 12)
    host, *_ = gather(room, most, "rally", variant=variant, course=course)
    assert refusal(try_join(host)) == refusal(host.send("add_bot")) == (409, "table_full")
    host.act("start")
    assert len(host.view()["robots"]) == most


def test_a_removed_player_loses_their_token_and_the_lobby_reuses_the_seat(room):
    ada, bo, _ = gather(room, 3)
    bo.act("take_back", id="first")
    removed = ada.act("remove", seat=1)
    assert refusal(bo.request("GET")) == refusal(bo.send("leave")) == (401, "bad_token")
    di = Player.join(room, ada.code, "Di")
    assert seats(ada, "name") == ["Ada", "Di", "Cy"]
    assert di.act("take_back", id="first") > removed


def test_a_seat_left_in_a_game_is_not_given_out_again(room):
    ada, bo = begin(room)
    bo.act("bid", moves=5)
    bo.act("leave")
    assert Player.join(room, ada.code, "Cy").seat == 2
    assert seats(ada, "left") == [False, True, False]
    assert ada.view()["bids"] == []


def test_a_race_goes_on_without_a_removed_player(room):
    ada, _, _ = begin(room, 3, "rally")
    ada.act("remove", seat=1)
    assert sorted(ada.view()["awaited"]) == [0, 2]


@pytest.mark.parametrize("seat", [-1, 1, 2, 10**30])
def test_an_empty_seat_is_not_found(room, seat):
    ada, bo = gather(room)
    bo.act("leave")
    replies = [ada.send(kind, seat=seat) for kind in ("remove", "hand_to_bot", "make_host")]
    assert {refusal(reply) for reply in [*replies, invite(ada, seat)]} == {(404, "no_such_seat")}


def test_an_invitation_moves_a_seat_with_its_hand_and_works_once(room):
    ada, bo = begin(room, 2, "rally")
    hand, invitation = bo.view()["hand"], invite(bo, 1)
    assert invitation.json()["url"].endswith(
        "/t/{0}?key={key}#invite={invite}".format(ada.code, **invitation.json())
    )
    assert bo.view()["hand"] == hand
    room.restart()
    phone = Player(room, **accept(ada, invitation).json())
    assert (phone.seat, phone.view()["hand"]) == (1, hand)
    assert refusal(bo.request("GET")) == (401, "bad_token")
    assert refusal(accept(ada, invitation)) == (401, "bad_invite")


def test_players_may_move_their_own_seat_only(room):
    ada, bo = gather(room)
    assert refusal(invite(bo, 0)) == (403, "not_host")
    assert refusal(invite(spectator(ada), 1)) == (401, "no_token")
    assert accept(ada, invite(bo, 1)).json()["seat"] == 1


def test_an_invitation_ends_with_a_newer_one_or_with_its_seat(room):
    ada, bo = gather(room)
    older, newer = invite(bo, 1), invite(bo, 1)
    assert refusal(accept(ada, older)) == (401, "bad_invite")
    ada.act("remove", seat=1)
    assert refusal(accept(ada, newer)) == (401, "bad_invite")


def test_a_person_can_take_over_a_bots_seat(room):
    (ada,) = gather(room, 1, "rally")
    ada.act("add_bot")
    ada.act("start")
    newcomer = Player(room, **accept(ada, invite(ada, 1)).json())
    assert (seats(ada, "bot"), seats(ada, "person")) == ([False, False], [True, True])
    assert newcomer.view()["asked"]


def test_whoever_joins_a_deserted_table_is_its_host(room):
    (ada,) = gather(room, 1)
    ada.act("add_bot")
    ada.act("start")
    ada.act("leave")
    assert table(ada)["stopped"]
    bo = Player.join(room, ada.code, "Bo")
    assert (table(ada)["host"], table(ada)["stopped"]) == (bo.seat, False)


def test_the_host_cannot_move_the_seat_of_a_player_who_is_here(room):
    ada, bo = begin(room, 2, "rally")
    room.connect(ada)
    assert refusal(invite(ada, 1)) == (403, "seat_in_use")
    room.wait(60)
    made_while_away = invite(ada, 1)
    hand = bo.view()["hand"]
    assert refusal(accept(ada, made_while_away)) == (403, "seat_in_use")
    room.wait(60)
    assert Player(room, **accept(ada, made_while_away).json()).view()["hand"] == hand


def test_a_player_removed_by_mistake_gets_seat_and_chips_back(room):
    players = ada, bo = begin(room)
    win_round(bo, players)
    ada.act("remove", seat=1)
    assert (seats(ada, "removed"), refusal(bo.request("GET"))) == ([False, True], (401, "bad_token"))
    namesake = Player.join(room, ada.code, "Bo")
    room.restart()
    assert refusal(namesake.send("restore", seat=1)) == (403, "not_host")
    ada.act("restore", seat=1)
    assert (bo.look()["seat"], bo.view()["chips"]) == (1, [0, 1, 0])
    assert (seats(ada, "name"), seats(ada, "removed")) == (["Ada", "Bo 2", "Bo"], [False] * 3)
    win_round(bo, [ada, bo, namesake])
    assert bo.view()["chips"] == [0, 2, 0]


def test_only_a_removal_is_undone_and_only_in_the_same_game(room):
    ada, bo, _ = begin(room, 3)
    bo.act("leave")
    ada.act("remove", seat=2)
    ada.act("end_game")
    ada.act("start")
    assert {refusal(ada.send("restore", seat=seat)) for seat in (-1, 0, 1, 2, 3)} == {(404, "no_such_seat")}


def test_the_host_closes_the_table_to_newcomers_but_not_to_its_own_players_or_bots(room):
    ada, bo = gather(room)
    assert refusal(bo.send("lock")) == (403, "not_host")
    ada.act("lock")
    room.restart()
    assert refusal(try_join(ada)) == (409, "table_locked")
    assert "closed" in table(ada)["closed"] and table(ada)["free_seat"]
    ada.act("add_bot")
    assert accept(ada, invite(bo, 1)).json()["seat"] == 1
    ada.act("unlock")
    assert try_join(ada).json()["seat"] == 3
