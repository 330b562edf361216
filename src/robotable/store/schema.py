"""The database as it is today. Each change to it also needs a migration."""

import sqlalchemy as sa

metadata = sa.MetaData()

# One snapshot for each table. `due_at` is when it next needs a server, and null while its clocks stand still.
# Among several servers, its `keeper` runs its bots and jobs.
tables = sa.Table(
    "robotable_tables",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("snapshot", sa.Text, nullable=False),
    sa.Column("due_at", sa.Double, index=True),
    sa.Column("updated_at", sa.Double, nullable=False),
    sa.Column("keeper", sa.String(32)),
)

# A table's seats, options and clock. They are apart from its snapshot because they can be large, with a
# course's file among the options, and few actions change them.
settings = sa.Table(
    "robotable_settings",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("settings", sa.Text, nullable=False),
)
# A column for a query of `tables`.
table_settings = sa.select(settings.c.settings).where(settings.c.code == tables.c.code).scalar_subquery()

# What never changes in a game. `names` is set when it finishes, which makes it a replay.
games = sa.Table(
    "robotable_games",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("code", sa.String(16), nullable=False, index=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("setup", sa.Text, nullable=False),
    sa.Column("names", sa.Text),
)
sa.Index(
    "robotable_games_unfinished",
    games.c.game,
    games.c.id,
    games.c.code,
    sqlite_where=games.c.names.is_(None),
    postgresql_where=games.c.names.is_(None),
)

# One row for each commit: its events, and the action that caused it, if one did.
log = sa.Table(
    "robotable_log",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("seq", sa.Integer, primary_key=True),
    sa.Column("game_id", sa.String(32), index=True),
    sa.Column("seat", sa.Integer),
    sa.Column("action_id", sa.String(255)),
    sa.Column("format", sa.Integer, nullable=False),
    sa.Column("events", sa.Text, nullable=False),
    sa.UniqueConstraint("code", "seat", "action_id", name="robotable_log_action"),
)

# One row: when a server last ran, and for how long in all none has. No table ages before `kept_until`.
heartbeat = sa.Table(
    "robotable_heartbeat",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
    sa.Column("beat_at", sa.Double, nullable=False),
    sa.Column("lost", sa.Double, nullable=False),
    sa.Column("kept_until", sa.Double),
)

# Each run of a server that shares the database, and its last heartbeat in server time.
servers = sa.Table(
    "robotable_servers",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("seen_at", sa.Double, nullable=False),
)

# What each of those servers knows of who is at a table.
presence = sa.Table(
    "robotable_presence",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("server", sa.String(32), primary_key=True),
    sa.Column("report", sa.Text, nullable=False),
)

# A table's latest refusals, so that a repeated id gets the same reply after a restart, or from another
# server. `at` only puts them in order.
refusals = sa.Table(
    "robotable_refusals",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("action_id", sa.String(255), primary_key=True),
    sa.Column("reply", sa.Text, nullable=False),
    sa.Column("at", sa.Double, nullable=False),
)

# A player who has no row in any other table by `expires_at`, which is server time, is deleted.
# `revision` counts the changes to their belongings. The other times from here on are the wall clock's.
players = sa.Table(
    "robotable_players",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("robot", sa.Integer, nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
    sa.Column("expires_at", sa.Double, index=True),
    sa.Column("revision", sa.Integer, nullable=False),
)

# The `kind` is "device"; "link" for a secret that can only be exchanged for a device's key; or "limited"
# for the key of a device that has opened an organiser's link.
player_keys = sa.Table(
    "robotable_player_keys",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("id", sa.String(32), nullable=False),
    sa.Column("player", sa.String(32), nullable=False, index=True),
    sa.Column("kind", sa.String(16), nullable=False),
    sa.Column("created_at", sa.Double, nullable=False),
)

# The keys of devices that were removed, or whose player was deleted. They open nothing, and name nobody.
ended_keys = sa.Table(
    "robotable_ended_keys",
    metadata,
    sa.Column("hash", sa.String(64), primary_key=True),
    sa.Column("ended_at", sa.Double, nullable=False, index=True),
)

# The seats that are bound to players, copied from the settings. `status` is the table's, or "left".
seats = sa.Table(
    "robotable_seats",
    metadata,
    sa.Column("code", sa.String(16), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("player", sa.String(32), nullable=False),
    sa.Column("status", sa.String(16), nullable=False),
    sa.Column("since", sa.Double, nullable=False),
    sa.Column("club", sa.String(32)),
    sa.Index("robotable_seats_player", "player", "status", "since"),
    sa.Index("robotable_seats_club", "club", "since"),
)

# One item of a list that the browser keeps for a player. `revision` and `position` put them in order.
belongings = sa.Table(
    "robotable_belongings",
    metadata,
    sa.Column("player", sa.String(32), primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.String(64), nullable=False),
    sa.Column("revision", sa.Integer, nullable=False),
    sa.Column("position", sa.Integer, nullable=False),
    sa.Column("value", sa.Text, nullable=False),
    sa.Index("robotable_belongings_list", "player", "name", "revision"),
)

# One row for each finished game. It outlasts its table. Games of releases before 0.3 have no `finished_at`.
results = sa.Table(
    "robotable_results",
    metadata,
    sa.Column("game_id", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), nullable=False),
    sa.Column("options", sa.Text, nullable=False),
    sa.Column("seq", sa.Integer, nullable=False),
    sa.Column("finished_at", sa.Double),
    sa.Column("club", sa.String(32)),
    sa.Column("counts", sa.Boolean, nullable=False),
    sa.Column("season", sa.Integer),
    sa.Index("robotable_results_club", "club", "finished_at"),
)

# Each seat of a result. `listed_at` is the game's `finished_at`, in the one row that puts it in a
# player's history. That row has the `level` at which the game left them, if it has levels and credits them.
places = sa.Table(
    "robotable_places",
    metadata,
    sa.Column("game_id", sa.String(32), primary_key=True),
    sa.Column("seat", sa.Integer, primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("robot", sa.Integer),
    sa.Column("player", sa.String(32)),
    sa.Column("place", sa.Integer),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("team", sa.Integer),
    sa.Column("bot", sa.Boolean, nullable=False),
    sa.Column("figures", sa.Text, nullable=False),
    sa.Column("listed_at", sa.Double),
    sa.Column("level", sa.Integer),
    sa.Index("robotable_places_player", "player", "listed_at", "game_id"),
)
sa.Index(
    "robotable_places_level",
    places.c.player,
    places.c.listed_at,
    sqlite_where=places.c.level.is_not(None),
    postgresql_where=places.c.level.is_not(None),
)

# The `invite` is not hashed, since members show it to others. `season` is the one under way.
clubs = sa.Table(
    "robotable_clubs",
    metadata,
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("name", sa.Text, nullable=False),
    sa.Column("organiser", sa.String(32), nullable=False),
    sa.Column("invite", sa.String(64), nullable=False),
    sa.Column("season", sa.Integer, nullable=False),
)

members = sa.Table(
    "robotable_members",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("player", sa.String(32), primary_key=True, index=True),
    sa.Column("joined_at", sa.Double, nullable=False),
)

seasons = sa.Table(
    "robotable_seasons",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("season", sa.Integer, primary_key=True),
    sa.Column("started_at", sa.Double, nullable=False),
)

# Running totals of a club's results. Season 0 is all time. A row stays when its player leaves the club.
standings = sa.Table(
    "robotable_standings",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("season", sa.Integer, primary_key=True),
    sa.Column("player", sa.String(32), primary_key=True, index=True),
    sa.Column("games", sa.Integer, nullable=False),
    sa.Column("wins", sa.Integer, nullable=False),
    sa.Column("mu", sa.Double, nullable=False),
    sa.Column("sigma", sa.Double, nullable=False),
)

# A member's rating and level after each of their games, in the order of `number`.
progress = sa.Table(
    "robotable_progress",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("player", sa.String(32), primary_key=True, index=True),
    sa.Column("game", sa.String(32), primary_key=True),
    sa.Column("number", sa.Integer, primary_key=True),
    sa.Column("finished_at", sa.Double, nullable=False),
    sa.Column("won", sa.Boolean, nullable=False),
    sa.Column("rating", sa.Integer),
    sa.Column("level", sa.Integer),
)

# One item of a list that members share with their club. `name` is the list's.
shared_items = sa.Table(
    "robotable_shared_items",
    metadata,
    sa.Column("club", sa.String(32), primary_key=True),
    sa.Column("id", sa.String(32), primary_key=True),
    sa.Column("player", sa.String(32), nullable=False, index=True),
    sa.Column("name", sa.String(64), nullable=False),
    sa.Column("title", sa.Text, nullable=False),
    sa.Column("shared_at", sa.Double, nullable=False),
    sa.Column("value", sa.Text, nullable=False),
)

# An organiser's link for a member, and what became of it. It outlasts its club. See `Recovery`.
recoveries = sa.Table(
    "robotable_recoveries",
    metadata,
    sa.Column("player", sa.String(32), primary_key=True),
    sa.Column("club", sa.String(32), primary_key=True, index=True),
    sa.Column("club_name", sa.Text, nullable=False),
    sa.Column("made_at", sa.Double, nullable=False),
    sa.Column("hash", sa.String(64), index=True),
    sa.Column("key_id", sa.String(32)),
    sa.Column("opened_at", sa.Double),
    sa.Column("seen", sa.Boolean, nullable=False),
)

# A club's own rows, by a column called `club`. They go with it.
CLUB_ROWS = (seasons, standings, progress, shared_items)
# A player's own rows, by a column called `player`. They keep the player from expiring, and go with them.
PLAYER_ROWS = (seats, belongings, members, standings, progress, shared_items, recoveries)
