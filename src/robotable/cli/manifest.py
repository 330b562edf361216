"""What a game adds to the command line. `robotable.cli.games` lists every game's manifest."""

from dataclasses import dataclass

import typer


@dataclass(frozen=True)
class Manifest:
    """Every run imports these, `--help` too, so a command imports its game's code only when it is called."""

    game: str
    title: str
    commands: typer.Typer
    """Run as `robotable GAME COMMAND`."""
    simulate_example: str
    """Flags that show this game's bots and options in the help of `robotable simulate`."""
