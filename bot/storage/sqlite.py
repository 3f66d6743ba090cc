"""SQLite: one connection that writes and one that reads, each on its own aiosqlite thread.

A thread is handed whole transactions, as a hand-over costs several times what a statement does. Writes that queue up
behind a commit share the next one, each inside its own savepoint, so a slow disk costs one flush for them all.
"""

import sqlite3
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Self, cast

import aiosqlite
from sqlalchemy import URL, Connection, StaticPool, create_engine

from bot.storage.database import PATIENCE_SECONDS, T, Work
from bot.storage.errors import Unavailable, Unsure

MOST_PER_COMMIT = 32
_PRAGMAS = (
    "journal_mode=WAL",
    "synchronous=FULL",
    "foreign_keys=ON",
    "secure_delete=ON",
    "temp_store=MEMORY",
    "wal_autocheckpoint=5000",
)
_PASSING_FAULTS = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY}


def _code_of(error: Exception) -> int:
    return int(getattr(getattr(error, "orig", error), "sqlite_errorcode", 0)) & 0xFF


def _sorted_by_fate(error: Exception, committing: bool = False) -> Exception:
    if committing and _code_of(error) != sqlite3.SQLITE_FULL:
        known: Exception = Unsure()
    elif _code_of(error) in _PASSING_FAULTS:
        known = Unavailable()
    else:
        return error
    known.__cause__ = error
    return known


class _Lane(aiosqlite.Connection):
    def __init__(self, path: str) -> None:
        super().__init__(partial(self._open, path), iter_chunk_size=64)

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

    async def close(self) -> None:
        await self._on_thread(self._core.close)
        await super().close()


class _Reader(_Lane):
    async def read(self, work: Work[T]) -> T:
        return await self._on_thread(partial(self._read, work))

    def _read(self, work: Work[T]) -> T:
        try:
            self._conn.execute("BEGIN")
            return work(self._core)
        except Exception as error:
            raise _sorted_by_fate(error)  # noqa: B904
        finally:
            self._conn.rollback()


@dataclass(slots=True)
class _Write:
    work: Work[Any]
    give_up_at: float
    outcome: Future[Any] = field(default_factory=Future)


class _Writer(_Lane):
    def __init__(self, path: str) -> None:
        super().__init__(path)
        self._waiting: deque[_Write] = deque()

    async def write(self, work: Work[T]) -> T:
        write = _Write(work, time.monotonic() + PATIENCE_SECONDS)
        self._waiting.append(write)
        return cast("T", await self._on_thread(partial(self._settle, write)))

    async def empty_wal(self) -> None:
        await self._on_thread(lambda: self._conn.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall())

    def _settle(self, write: _Write) -> Any:
        while not write.outcome.done():
            self._commit([self._waiting.popleft() for _ in range(min(len(self._waiting), MOST_PER_COMMIT))])
        return write.outcome.result()

    def _commit(self, writes: list[_Write]) -> None:
        driver, committing = self._conn, False
        try:
            self._begin(writes[0].give_up_at)
            endings = [self._attempt(write) for write in writes]
            committing = True
            driver.commit()
        except Exception as error:
            endings = [partial(write.outcome.set_exception, _sorted_by_fate(error, committing)) for write in writes]
            driver.rollback()
        # Not even a refusal is told before the commit, as it may rest on a write that came just before it.
        for end in endings:
            end()

    def _begin(self, give_up_at: float) -> None:
        # A writer takes the lock as it begins, so it never has to give up half way.
        if time.monotonic() < give_up_at:
            self._conn.execute("BEGIN IMMEDIATE")
            return
        # Behind someone else's lock, this keeps each write from waiting out the timeouts of all before it.
        self._conn.execute("PRAGMA busy_timeout=0")
        try:
            self._conn.execute("BEGIN IMMEDIATE")
        finally:
            self._conn.execute(f"PRAGMA busy_timeout={int(PATIENCE_SECONDS * 1000)}")

    def _attempt(self, write: _Write) -> Callable[[], None]:
        driver = self._conn
        driver.execute("SAVEPOINT write")
        try:
            ending = partial(write.outcome.set_result, write.work(self._core))
        except Exception as error:
            if not driver.in_transaction:
                # SQLite answers some faults, such as a full disk, by rolling back everything.
                raise
            driver.execute("ROLLBACK TO write")
            ending = partial(write.outcome.set_exception, _sorted_by_fate(error))
        driver.execute("RELEASE write")
        return ending


class Sqlite:
    def __init__(self, url: URL) -> None:
        self.url = url
        self._writer = _Writer(str(url.database))
        self._reader = _Reader(str(url.database))

    @classmethod
    async def open(cls, url: URL) -> Self:
        database = cls(url)
        await database._writer
        await database._reader
        return database

    async def read(self, work: Work[T]) -> T:
        return await self._reader.read(work)

    async def write(self, work: Work[T]) -> T:
        return await self._writer.write(work)

    async def scrub(self) -> None:
        await self._writer.empty_wal()

    async def close(self) -> None:
        await self._reader.close()
        await self._writer.close()
