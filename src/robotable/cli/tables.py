"""`robotable tables`."""

import asyncio
import json
from contextlib import closing
from typing import TYPE_CHECKING, Annotated, TypedDict

import typer

from robotable.cli.database import DatabaseOption, chosen_database
from robotable.core.errors import BadInput
from robotable.core.reading import printable

if TYPE_CHECKING:
    from robotable.store.expiry import Archive
    from robotable.store.listing import StoredTable

JsonOption = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each table.")]

_ROW = "{:<7}{:<10}{:<10}{:<6}{:<8}{:<9}{}"
_UNITS = (("d", 24 * 60 * 60), ("h", 60 * 60), ("min", 60))

commands = typer.Typer()


class Summary(TypedDict):
    code: str
    game: str
    status: str
    pace_hours: int | None
    idle_seconds: int
    replays: int
    names: list[str]


def _summary(stored: "StoredTable") -> Summary:
    """It has no seed, hand or key, so a host who also plays learns nothing from it."""
    summary = Summary(
        code=stored.code,
        game="?",
        status="damaged",
        pace_hours=None,
        idle_seconds=max(0, round(stored.idle_seconds)),
        replays=stored.replays,
        names=[],
    )
    try:
        table = json.loads(stored.settings)
        names = [seat["name"] for seat in table["seats"] if not seat["left"]]
        pace = table["options"].get("pace_hours")
        return {
            **summary,
            "game": table["game"],
            "status": table["status"],
            "pace_hours": pace,
            "names": names,
        }
    except (ValueError, KeyError, TypeError):  # It is listed all the same, so that it can be deleted.
        return summary


def _row(table: Summary) -> str:
    seconds = table["idle_seconds"]
    idle = next((f"{seconds // size} {unit}" for unit, size in _UNITS if seconds >= size), "0 min")
    pace = f"{table['pace_hours']} h" if table["pace_hours"] else "live"
    names = printable(", ".join(table["names"]))
    return _ROW.format(table["code"], table["game"], table["status"], pace, idle, table["replays"], names)


@commands.callback(invoke_without_command=True)
def tables(context: typer.Context, db: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """List the tables in a database, or delete some. The server may be running."""
    if context.invoked_subcommand is None:
        list_tables(db, as_json)
    else:  # The flags may come before the subcommand, too.
        context.default_map = {"list": {"db": db, "as_json": as_json}, "delete": {"db": db}}


@commands.command("list")
def list_tables(db: DatabaseOption = None, as_json: JsonOption = False) -> None:
    """List the tables, the last one used first. `robotable tables` alone does the same."""
    from robotable.store.listing import stored_tables

    found = sorted(map(_summary, stored_tables(chosen_database(db))), key=lambda table: table["idle_seconds"])
    if not as_json:
        heading = _ROW.format("Code", "Game", "Status", "Pace", "Idle", "Replays", "Players")
        print(heading if found else "There are no tables.")
    for table in found:
        print(json.dumps(table) if as_json else _row(table))


async def _delete(archive: "Archive", code: str) -> None:
    while table := await archive.table(code):  # Again, if someone moved at that very moment.
        await archive.delete(table)


@commands.command()
def delete(
    codes: Annotated[list[str], typer.Argument(metavar="CODE...", help="The tables' codes.")],
    db: DatabaseOption = None,
) -> None:
    """Delete tables for good, with their games and replays. If a code is wrong, none is deleted."""
    from robotable.store.database import Database
    from robotable.store.expiry import Archive
    from robotable.store.listing import stored_tables

    db, wanted = chosen_database(db), dict.fromkeys(code.upper() for code in codes)
    stored = {table.code for table in stored_tables(db)}
    if unknown := [code for code in wanted if code not in stored]:
        raise BadInput(f"there is no table {printable(', '.join(unknown))}; nothing was deleted")
    with closing(Database(db)) as database:
        for code in wanted:
            asyncio.run(_delete(Archive(database), code))
            print(f"Deleted {code}")
