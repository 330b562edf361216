"""Private: the `robotable` command. Its commands and flags are public; these modules are not."""

from typing import Annotated

import typer

from robotable import __version__
from robotable.cli import backup, serve, simulate
from robotable.cli.games import rally
from robotable.cli.games.ricochet import commands as ricochet
from robotable.cli.streams import reporting_failures

__all__: list[str] = []

app = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(backup.backup)
app.command()(backup.restore)
app.command()(simulate.simulate)
app.add_typer(ricochet.app, name="ricochet")
app.add_typer(rally.app, name="rally")


def _print_version(asked: bool) -> None:
    if asked:
        print(f"robotable {__version__}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version.")
    ] = False,
) -> None:
    """Play, learn and study Ricochet Robots and RoboRally."""


def main() -> None:
    with reporting_failures():
        app(prog_name="robotable")
