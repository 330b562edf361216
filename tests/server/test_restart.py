"""A real server is killed, and starts again."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx
import pytest

from tests.kit.server import Server, until
from tests.server.sockets import events_of, socket_of
from tests.tables.play import begin, gather, open_trump_window, refusal, spectator


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "tables.sqlite") as server:
        yield server
    assert "Traceback" not in server.output, server.output


def standing(player):
    """What a restart must leave as it was. Presence may change, and with it the `seq`."""
    update = player.look()
    return update["status"], update["seat"], update["view"], update["table"]["question"]


def test_a_killed_server_resumes_every_table_where_it_stood(own_server):
    lobby = gather(own_server, 2, "rally")
    classic = begin(own_server, 2, "rally", timer=300)
    ricochet = begin(own_server, hourglass=600)
    declarer, first, second = holdem = open_trump_window(own_server)
    min(holdem, key=lambda player: player.seat).act("add_time", seconds=600)
    classic[0].act("program", registers=classic[0].view()["hand"][:5])
    classic[1].act("draft", registers=[*classic[1].view()["hand"][:2], None, None, None])
    bid = ricochet[1].act("bid", moves=7, id="once")
    trumped = first.act("trump", trump=True)
    players = [*lobby, *classic, *ricochet, *holdem, spectator(declarer)]
    before = [standing(player) for player in players]

    own_server.kill()
    own_server.start()

    assert [standing(player) for player in players] == before
    assert ricochet[1].act("bid", moves=7, id="once") == bid
    assert refusal(first.send("trump", trump=False)) == (409, "not_asked")
    with socket_of(second, f"?since={trumped - 1}") as socket:
        assert [event for event in socket.next()["events"] if event["type"] != "notice"] == []
        second.act("trump", trump=False)
        cards = [
            (event["type"], event["seat"]) for event in events_of(socket.drain()) if "card" in event["type"]
        ]
    assert cards[:2] == [("trump_card", first.seat), ("flop_card", declarer.seat)]


def test_every_acknowledged_action_survives_a_kill_in_mid_flow(own_server):
    hosts = [begin(own_server, 2, "rally")[0] for _ in range(4)]
    deadlines = [host.view()["deadline"] for host in hosts]
    acknowledged = [0] * len(hosts)

    def add_time(number):
        while True:
            hosts[number].act("add_time", seconds=1, id=str(acknowledged[number]))
            acknowledged[number] += 1

    with ThreadPoolExecutor(len(hosts)) as threads:
        streams = [threads.submit(add_time, number) for number in range(len(hosts))]
        try:
            until(lambda: min(acknowledged) >= 10)
        finally:
            own_server.process.kill()
    assert all(isinstance(stream.exception(), httpx.TransportError) for stream in streams)
    own_server.kill()
    own_server.start()
    for host, deadline, count in zip(hosts, deadlines, acknowledged, strict=True):
        host.act("add_time", seconds=1, id=str(count))  # The one whose reply was lost.
        assert host.view()["deadline"] - deadline == pytest.approx(count + 1)


def children(pid):
    tasks = Path(f"/proc/{pid}/task").iterdir()
    return [child for task in tasks for child in (task / "children").read_text().split()]


def running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="reads /proc")
@pytest.mark.parametrize("how", ["SIGINT", "SIGKILL"])
def test_workers_exit_with_the_server(own_server, how):
    own_server.stop()
    own_server.fresh = True  # A forked one does not start its workers itself.
    own_server.start()
    (ada,) = gather(own_server, 1, "rally")
    ada.act("add_bot")
    ada.act("start")
    ada.act("hand_to_bot", seat=0)
    until(lambda: ada.view()["turn"] > 1 or ada.view()["phase"] != "programming")
    begin(own_server, 1)
    workers = children(own_server.process.pid)
    assert len(workers) >= 2
    with socket_of(ada):
        own_server.process.send_signal(signal.Signals[how])
        until(lambda: own_server.process.poll() is not None)
    until(lambda: not any(map(running, workers)))
