"""Write what this version stores: `python -m tests.released.store tests/released/0.2`."""

import json
import shutil
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.kit.server import Server, until
from tests.tables.play import begin, open_trump_window, play_rally, play_ricochet

COURSE = Path(__file__).parent / "0.1" / "hop.course"
VARIANTS = ("secret_options", "set_to_kill", "option_world", "moving_targets", "starting_option")


def programming(server, **options):
    players = begin(server, 2, "rally", timer=300, **options)
    while (view := players[0].view())["phase"] == "choosing":
        for seat in view["awaited"]:
            players[seat].act("choose", choice=0)
    players[0].act("draft", registers=[view["hand"][0], None, None, None, None])
    return players, {"type": "program", "registers": view["hand"][:5]}


def at_an_offer(server):
    """A race in which an option card is asking its owner, the host."""
    while True:
        players = begin(server, 2, "rally", timer=300, starting_option=True)
        host = players[0]
        for standing in host.view()["standing_choices"]:
            if any(choice["value"] == "ask" for choice in standing["choices"]):
                host.act("standing_choice", card=standing["card"], value="ask")
        for player in players:
            player.send("program", registers=player.view()["hand"][:5])
        if (view := host.view())["offer"] and view["register"]:
            return players, {"type": "choose", "choice": 0}
        host.act("end_game")


def tables(server):
    """Each one's name, its players with the host first, and the host's next action if there is one."""
    players = begin(server, hourglass=600)
    players[1].act("bid", moves=9)
    yield "bidding", players, {"type": "bid", "moves": 8}

    while (players := open_trump_window(server))[0].seat == 0:  # The host must be one who is asked.
        players[0].act("end_game")
    yield "trumping", sorted(players, key=lambda player: player.seat), {"type": "trump", "trump": True}

    yield "programming", *programming(server)
    yield "variants", *programming(server, **dict.fromkeys(VARIANTS, True))
    yield "offer", *at_an_offer(server)

    play_ricochet(players := begin(server, chips_to_win=1))
    until(lambda: players[0].view()["result"]["optimum"])  # The replay's last event.
    yield "ricochet", players, None

    play_rally(players := begin(server, 2, "rally", course_file=COURSE.read_text("utf-8")))
    yield "rally", players, None


def write(folder):
    if (folder / "tables.sql").exists():
        sys.exit(f"{folder} is written already")
    folder.mkdir(exist_ok=True)
    shutil.copy(COURSE, folder)
    with TemporaryDirectory() as scratch, (folder / "seats.jsonl").open("w", encoding="utf-8") as seats:
        with Server(Path(scratch) / "tables.sqlite") as server:
            hosts = []
            for name, (host, *_), action in tables(server):
                if action:
                    host.act("pause")
                else:
                    replay = server.http.get(f"/api/replays/{host.look()['table']['game_id']}")
                    (folder / f"{name}-replay.json").write_bytes(replay.raise_for_status().content + b"\n")
                hosts.append((name, host, action))
            for name, host, action in hosts:
                seat = {"name": name, "code": host.code, "seat": host.seat, "token": host.token}
                print(json.dumps({**seat, "view": host.view(), "next": action}), file=seats)
        with closing(sqlite3.connect(server.database)) as database:
            (folder / "tables.sql").write_text("\n".join(database.iterdump()) + "\n", "utf-8")


if __name__ == "__main__":
    write(Path(sys.argv[1]))
