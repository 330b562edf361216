"""What all the tables of one server share."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from robotable.core.game import Game
from robotable.core.worker_pool import WorkerPool
from robotable.store.store import Store
from robotable.tables.clock import Clock


@dataclass(frozen=True)
class Services:
    games: Mapping[str, Game[Any]]
    store: Store
    clock: Clock
    pool: WorkerPool
