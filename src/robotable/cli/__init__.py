"""Private: the `robotable` command. Its commands and flags are public; these modules are not."""

from typing import Annotated

import typer

from robotable import __version__
from robotable.cli import backup, join, serve, simulate, tables
from robotable.cli.games import MANIFESTS
from robotable.cli.streams import reporting_failures

__all__: list[str] = []

app = typer.Typer(
    help=f"Play, learn and study {' and '.join(manifest.title for manifest in MANIFESTS)}.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.add_typer(tables.commands, name="tables")
app.command()(backup.backup)
app.command()(backup.restore)
app.command(epilog=simulate.EXAMPLES)(simulate.simulate)
app.command(epilog=join.EXAMPLES)(join.join)
for manifest in MANIFESTS:
    app.add_typer(manifest.commands, name=manifest.game)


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
    """The flags that come before any command."""


def main() -> None:
    with reporting_failures():
        app(prog_name="robotable")
