"""Team games at a table, as a program meets them."""

from tests.tables.play import gather, refusal, spectator


def test_a_team_game_needs_only_its_name_and_an_even_table(room):
    host, rival, mate, *_ = gather(room, 5, "rally", team_game="all_for_one")
    assert refusal(host.send("start")) == (409, "uneven_teams")
    host.act("remove", seat=4)
    host.act("start")
    assert (host.view()["course"]["name"], host.view()["teams"]) == ("Escort Duty", [[0, 2], [1, 3]])

    unseen = rival.view(), spectator(host).view()
    host.act("draft", registers=[host.view()["hand"][0], None, None, None, None])
    assert mate.view()["team_ghosts"] == [{"seat": 0, "ghost": host.view()["ghost"]}]
    assert host.view()["ghost"]
    assert (rival.view(), spectator(host).view()) == unseen
