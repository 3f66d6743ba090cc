"""SQLite: one connection that writes and one that reads, each on its own aiosqlite thread."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from typing import Any, Self, cast

import aiosqlite
from sqlalchemy import URL, Connection, StaticPool, create_engine
from sqlalchemy.exc import OperationalError

from bot.storage.database import PATIENCE_SECONDS, T, Work
from bot.storage.errors import Unavailable, Unsure

_PRAGMAS = ("journal_mode=WAL", "synchronous=FULL", "foreign_keys=ON", "secure_delete=ON")
_PASSING_FAULTS = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY}


class _Lane(aiosqlite.Connection):
    """Hands its thread a whole transaction at once. A hand-over per statement costs more than the statement."""

    def __init__(self, path: str, begin: str) -> None:
        super().__init__(lambda: self._open(path), iter_chunk_size=64)
        self._begin = begin

    def _open(self, path: str) -> sqlite3.Connection:
        driver = sqlite3.connect(path, timeout=PATIENCE_SECONDS, isolation_level=None, cached_statements=256)
        for pragma in _PRAGMAS:
            driver.execute(f"PRAGMA {pragma}")
        engine = create_engine("sqlite://", creator=lambda: driver, poolclass=StaticPool, hide_parameters=True)
        self._core: Connection = engine.connect()
        return driver

    async def _on_thread(self, job: Callable[[], T]) -> T:
        hand_over: Any = self._execute
        return cast("T", await hand_over(job))

    async def transact(self, work: Work[T]) -> T:
        return await self._on_thread(partial(self._transact, work, time.monotonic() + PATIENCE_SECONDS))

    async def close(self) -> None:
        await self._on_thread(self._core.close)
        await super().close()

    def _transact(self, work: Work[T], give_up_at: float) -> T:
        driver, committing = self._conn, False
        try:
            if time.monotonic() > give_up_at:
                # Behind a lock, this keeps each queued command from waiting out the timeouts of all before it.
                driver.execute("PRAGMA busy_timeout=0")
                try:
                    driver.execute(self._begin)
                finally:
                    driver.execute(f"PRAGMA busy_timeout={PATIENCE_SECONDS * 1000}")
            else:
                driver.execute(self._begin)
            result = work(self._core)
            committing = True
            driver.commit()
        except (OperationalError, sqlite3.OperationalError) as error:
            code = getattr(getattr(error, "orig", error), "sqlite_errorcode", 0) & 0xFF
            if committing and code != sqlite3.SQLITE_FULL:
                raise Unsure from error
            if code in _PASSING_FAULTS:
                raise Unavailable from error
            raise
        finally:
            driver.rollback()
        return result


class Sqlite:
    def __init__(self, url: URL) -> None:
        self.url = url
        # A writer takes the lock as it begins, so it never has to give up half way.
        self._writer = _Lane(str(url.database), "BEGIN IMMEDIATE")
        self._reader = _Lane(str(url.database), "BEGIN")

    @classmethod
    async def open(cls, url: URL) -> Self:
        database = cls(url)
        await database._writer
        await database._reader
        return database

    async def read(self, work: Work[T]) -> T:
        return await self._reader.transact(work)

    async def write(self, work: Work[T]) -> T:
        return await self._writer.transact(work)

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
