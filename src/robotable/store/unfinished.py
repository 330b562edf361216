"""The games that have begun and have no result."""

import sqlalchemy as sa

from robotable.store.database import Database
from robotable.store.schema import games


async def unfinished_games(database: Database, game: str) -> dict[str, str]:
    """Their tables' codes, by game id. Games that a host has ended early are among them."""
    query = sa.select(games.c.id, games.c.code).where(games.c.game == game, games.c.names.is_(None))
    return await database.run(lambda db: {row.id: row.code for row in db.execute(query)})
