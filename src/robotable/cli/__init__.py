"""Private: the `robotable` command. Its commands and flags are public; these modules are not."""

import sys

import typer

from robotable.cli import backup, rally, ricochet, serve, simulate
from robotable.core.errors import RobotableError
from robotable.core.reading import printable

__all__: list[str] = []

app = typer.Typer(
    help="Play, learn and study Ricochet Robots and RoboRally.",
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


def main() -> None:
    try:
        app(prog_name="robotable")
    except RobotableError as error:
        print(f"robotable: {printable(error.message)}", file=sys.stderr)
        sys.exit(2)
