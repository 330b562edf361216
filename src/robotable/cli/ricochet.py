"""`robotable ricochet`."""

import typer

app = typer.Typer(help="Ricochet Robots.", no_args_is_help=True)
