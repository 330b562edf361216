"""Take a seat at a live table, and play one game: python take_a_seat.py http://localhost:7268 CODE"""

import json
import sys
from urllib.error import HTTPError
from urllib.request import Request, urlopen
from uuid import uuid4

from bots import Oracle, Wanderer
from websockets.sync.client import connect


def play(socket):
    bot = pending = None
    for message in map(json.loads, socket):
        if message["type"] == "update":
            update = message
        elif message.get("id") == pending:  # The reply comes after the update that the action caused.
            pending = None
        if message["type"] == "error":
            print(message["message"], file=sys.stderr)
            if message["error"] != "too_late":
                continue  # Try again when the table has changed.
        table, view, seat = update["table"], update["view"], update["seat"]
        if update["status"] == "lobby":
            bot = None
        elif update["status"] == "finished":
            return seat in view["winners"]
        elif not pending and not table["paused"] and seat in view["awaited"]:
            bot = bot or (Wanderer() if table["game"] == "rally" else Oracle())
            if action := bot.act(view, seat):
                pending = uuid4().hex
                socket.send(json.dumps({"id": pending, "question": table["question"], **action}))
    sys.exit("The table has closed the connection.")


def main(server, code):
    table = f"{server.rstrip('/')}/api/tables/{code}"
    try:
        with urlopen(Request(f"{table}/seats", json.dumps({"name": "Example"}).encode())) as reply:
            token = json.load(reply)["token"]
    except HTTPError as error:
        sys.exit(json.load(error)["message"])
    headers = {"Authorization": f"Bearer {token}"}
    with connect(f"ws{table.removeprefix('http')}/socket", additional_headers=headers) as socket:
        print("Seated.", flush=True)
        print("I won." if play(socket) else "I did not win.")


if __name__ == "__main__":
    main(*sys.argv[1:]) if len(sys.argv) == 3 else sys.exit(__doc__)
