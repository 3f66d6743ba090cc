"""Keeps a bot that crashes and restarts from using up its daily logins, at which Discord resets the token.

Discord's own count decides, so it holds across processes, machines and containers that keep no files.
"""

import asyncio
import logging

import discord

log = logging.getLogger(__name__)
# Left for the reconnects of shards that are up.
RESERVE = 50


def seconds_to_wait(limits: discord.SessionStartLimits, shards: int) -> float:
    """Once half of the logins are gone, the rest are spread over what is left of the day."""
    if limits.remaining > limits.total / 2:
        return 0
    starts_left = (limits.remaining - RESERVE) // shards
    return limits.reset_after / 1000 / max(starts_left, 1)


async def wait_for_turn(bot: discord.AutoShardedClient) -> None:
    recommended_shards, _, counts = await bot.http.get_bot_gateway()
    limits = discord.SessionStartLimits(**counts)
    if seconds := seconds_to_wait(limits, bot.shard_count or recommended_shards):
        log.warning(
            "Only %d of today's %d logins are left, so something keeps restarting the bot. Connecting in %.0f s.",
            limits.remaining,
            limits.total,
            seconds,
        )
        await asyncio.sleep(seconds)
