"""`robotable join`."""

from typing import Annotated

import typer

EXAMPLES = "Example: robotable join http://localhost:7268 KXRMB --bot bots:Wanderer"


def join(
    url: Annotated[str, typer.Argument(metavar="URL", help="The server's address.")],
    code: Annotated[str, typer.Argument(metavar="CODE", help="The table's code.")],
    bot: Annotated[str, typer.Option(metavar="MODULE:CLASS", help="A class with a method act(view, seat).")],
    name: Annotated[
        str | None, typer.Option(metavar="TEXT", help="Its name at the table. By default, the class's.")
    ] = None,
    games: Annotated[int, typer.Option(metavar="N", min=1, help="Stay for so many games.")] = 1,
) -> None:
    """Seat a bot of your own at a live table."""
    from robotable.cli.join_run import play
    from robotable.cli.remote_seat import RemoteSeat
    from robotable.simulation.user_bots import find_user_bot

    found = find_user_bot(bot)
    play(RemoteSeat(url, code, name or bot.rpartition(":")[2][:40]), found, games)
