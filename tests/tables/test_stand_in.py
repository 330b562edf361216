"""Who hosts while the host is away, and what they may do."""

from tests.kit.server import Player
from tests.tables.play import begin, gather, refusal, seats, table


def test_a_newcomer_never_takes_over_a_table_that_its_players_have_walked_away_from(room):
    ada, bo = begin(room)
    ada.act("pause")
    room.wait(200)
    zed = Player.join(room, ada.code, "Zed")
    room.connect(zed)
    room.wait(100)
    room.restart()
    assert table(zed)["host"] == 0
    replies = [zed.send("end_game"), zed.send("resume"), zed.send("remove", seat=0)]
    assert {refusal(reply) for reply in replies} == {(403, "not_host")}
    assert bo.look()["table"]["host"] == 1


def test_a_stand_in_only_keeps_the_game_going(room):
    ada, bo, _ = begin(room, 3)
    room.connect(bo)
    room.wait(120)
    assert (table(bo)["host"], table(bo)["owner"]) == (1, 0)
    replies = [bo.send(kind) for kind in ("end_game", "start", "rematch", "lock")]
    replies += [bo.send(kind, seat=seat) for kind in ("remove", "make_host", "restore") for seat in range(3)]
    replies += [bo.request("POST", f"/seats/{seat}/invite") for seat in (0, 2)]
    replies.append(bo.send("configure", game="rally"))
    assert {refusal(reply) for reply in replies} == {(403, "not_host")}
    for kind in ("pause", "resume", "add_time", "add_bot"):
        bo.act(kind)
    bo.act("hand_to_bot", seat=0)
    assert seats(bo, "bot") == [True, False, False, True]
    assert ada.look()["table"]["host"] == 0


def test_between_games_a_stand_in_can_start_one_and_remove_a_bot_but_no_person(room):
    _, bo = gather(room)
    room.connect(bo)
    room.wait(120)
    bo.act("add_bot")
    bo.act("remove", seat=2)
    assert (
        refusal(bo.send("remove", seat=0)) == refusal(bo.send("configure", game="rally")) == (403, "not_host")
    )
    bo.act("start")
