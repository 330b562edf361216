"""A player is the same on every server."""

from concurrent.futures import ThreadPoolExecutor
from copy import copy

from tests.cluster.test_two_servers import RoundRobin, via
from tests.kit.accounts import Account
from tests.kit.clicking import dash
from tests.kit.clubs import Club
from tests.players.test_history import finish, race
from tests.tables.play import refusal, seats


def at(server, account):
    moved = copy(account)
    moved.server = server
    return moved


def test_results_belongings_and_deletion_reach_every_server(pair):
    ada, bo = (at(RoundRobin(pair), Account(pair[0], name)) for name in ("Ada", "Bo"))
    host, guest = race(ada, bo)
    assert [[table["my_turn"] for table in at(server, bo).get("tables")] for server in pair] == [[True]] * 2
    game_id = finish(host, guest)["table"]["game_id"]
    assert [[game["game_id"] for game in at(server, ada).get("games")] for server in pair] == [[game_id]] * 2

    def add(number):
        item = {"id": str(number), "name": "lessons", "value": number}
        return at(pair[number % 2], ada).ask("POST", "players/me/belongings", json={"add": [item]})[
            "revision"
        ]

    with ThreadPoolExecutor(6) as threads:
        assert sorted(threads.map(add, range(12))) == list(range(1, 13))
    assert sorted(item["value"] for item in ada.get("belongings")["items"]) == list(range(12))

    at(pair[0], bo).ask("DELETE", "players/me")
    assert seats(via(pair[1], host), "name") == ["Ada", "?"]
    assert refusal(via(pair[1], guest).request("GET")) == (401, "bad_token")


def test_games_that_end_at_once_on_two_servers_each_count_once(pair):
    ada, bo = (at(RoundRobin(pair), Account(pair[0], name)) for name in ("Ada", "Bo"))
    club = Club(ada, bo)

    def play(number):
        host = club.open_table(at(pair[number % 2], ada), course_file=dash())
        guest = at(pair[number % 2], bo).join(host.code)
        host.act("start")
        return len(finish(host, guest)["view"]["winners"])

    with ThreadPoolExecutor(6) as threads:
        wins = sum(threads.map(play, range(6)))
    lines = club.standings()
    assert ([games for _, games, _ in lines], sum(won for *_, won in lines)) == ([6, 6], wins)
    at(pair[0], ada).ask("DELETE", f"{club.path}/members/{bo.id}")
    assert refusal(at(pair[1], bo).request("GET", club.path)) == (404, "no_such_club")
