"""A flood of /fumble, sent without waiting for replies: does each one still make Discord's deadline?"""

import asyncio
import resource
from contextlib import suppress
from dataclasses import dataclass
from itertools import cycle, islice
from time import perf_counter

from tests.standin import NoReplyError

from .load import collector_paused, is_success

BURST_SIZE = 2_000
# A little under a second, so that the last one is out within it.
SPREAD_SECONDS = 0.95


@dataclass(frozen=True)
class Burst:
    sending_seconds: float
    slowest_first_response: float
    slowest_completion: float
    deferred: int
    missed_deadline: int
    completed: int


async def run_burst(seats):
    allow_many_connections()
    interactions = [seat.player.slash("fumble") for seat in islice(cycle(seats), BURST_SIZE)]
    with collector_paused():
        started = perf_counter()
        for number, interaction in enumerate(interactions):
            if (early := started + number * SPREAD_SECONDS / BURST_SIZE - perf_counter()) > 0:
                await asyncio.sleep(early)
            await interaction.send()
        sending_seconds = perf_counter() - started
        for interaction in interactions:
            with suppress(NoReplyError):
                await interaction.wait()

    replies = [interaction.reply for interaction in interactions]
    return Burst(
        sending_seconds=sending_seconds,
        slowest_first_response=max(reply.first_response_seconds or 0 for reply in replies),
        slowest_completion=max(reply.total_seconds or 0 for reply in replies),
        deferred=sum(reply.deferred for reply in replies),
        missed_deadline=sum(reply.first_response_seconds is None for reply in replies),
        completed=sum(map(is_success, replies)),
    )


def allow_many_connections():
    """For the stand-in only: the bot is already running, and keeps the limit that it started with."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = 2 * BURST_SIZE if hard == resource.RLIM_INFINITY else min(2 * BURST_SIZE, hard)
    if soft != resource.RLIM_INFINITY and soft < wanted:
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
