"""One process, started on demand, for work that would hold up everyone else: files, charts and large odds."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")
IDLE_SECONDS = 120
# Far beyond any job within the limits. One that hangs must not keep every server from its charts and files.
JOB_SECONDS = 300


def _prepare() -> None:
    # The bot decides when the worker stops, so that work in hand survives a Ctrl-C or a service's SIGTERM.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _within_deadline(job: Callable[[], T]) -> T:
    deadline = threading.Timer(JOB_SECONDS, os._exit, [1])
    deadline.start()
    try:
        return job()
    finally:
        deadline.cancel()


class Worker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._jobs = 0
        self._idle: asyncio.TimerHandle | None = None

    async def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        if self._idle:
            self._idle.cancel()
        self._jobs += 1
        try:
            try:
                submitted = self._started().submit(_within_deadline, partial(job, *args, **kwargs))
            except BrokenExecutor:
                # It died between jobs, or in someone else's.
                self.stop()
                submitted = self._started().submit(_within_deadline, partial(job, *args, **kwargs))
            return await asyncio.wrap_future(submitted)
        finally:
            self._jobs -= 1
            if not self._jobs:
                self._idle = asyncio.get_running_loop().call_later(IDLE_SECONDS, self.stop)

    def _started(self) -> ProcessPoolExecutor:
        self._pool = self._pool or ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _prepare)
        return self._pool

    def stop(self) -> None:
        """Gives the worker's memory back. The next job starts another."""
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    def kill(self) -> None:
        """For the bot's own exit, which would otherwise wait for a job that has outlasted its grace."""
        self.stop()
        for child in multiprocessing.active_children():
            child.kill()
