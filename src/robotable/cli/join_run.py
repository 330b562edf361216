"""Playing a user's bot at a live table for `robotable join`, apart so that `--help` need not import it."""

from collections import Counter
from collections.abc import Iterator
from copy import deepcopy

from robotable import registry
from robotable.cli.remote_seat import RemoteSeat
from robotable.core.errors import Refusal
from robotable.core.plain import Data
from robotable.simulation.user_bots import MOST_ACTIONS, UserBot, UserBotClass

# The table moved on while the bot was thinking. It is asked again, with the new view.
_OVERTAKEN = ("too_late", "paused", "not_playing")


def play(seat: RemoteSeat, bot: UserBotClass, games: int) -> None:
    """A bot that fails or is stopped leaves the table, so that nobody waits for it."""
    try:
        updates = seat.updates()
        print(f"Seated as seat {next(updates)['seat']}.", flush=True)
        game_id = seat.update["table"]["game_id"] if seat.update["status"] == "finished" else None
        for number in range(games):
            while seat.update["status"] == "lobby" or seat.update["table"]["game_id"] == game_id:
                next(updates)
            game_id = seat.update["table"]["game_id"]
            game = registry.games({})[seat.update["table"]["game"]]
            print(f"Game {number + 1}: {_one_game(seat, updates, bot.seated(game, number))}.", flush=True)
    except BaseException:
        seat.leave()
        raise
    finally:
        seat.close()


def _one_game(seat: RemoteSeat, updates: Iterator[Data], bot: UserBot) -> str:
    """Play until the game is over, and say how it went."""
    update = seat.update
    game_id, sent = update["table"]["game_id"], Counter[str]()
    while update["status"] == "playing" and update["table"]["game_id"] == game_id:
        table, view = update["table"], update["view"]
        asked = update["seat"] in view["awaited"] and not table["paused"]
        if not asked or not (action := bot.answer(deepcopy(view), update["seat"])):
            update = next(updates)
            continue
        sent[table["question"]] += 1
        if sent[table["question"]] == MOST_ACTIONS:
            raise bot.fault(f"has sent {MOST_ACTIONS} actions to one question; return None to wait")
        try:
            seat.send({**action.model_dump(mode="json"), "game_id": game_id, "question": table["question"]})
        except Refusal as refusal:
            # Only a refusal of what the bot saw is its own fault, and not one that a rival's move has caused.
            if refusal.code not in _OVERTAKEN and seat.update is update:
                raise bot.refused(refusal) from None
        update = seat.update
    if update["status"] != "finished" or update["table"]["game_id"] != game_id:
        return "ended by the host"
    return "won" if update["seat"] in update["view"]["winners"] else "did not win"
