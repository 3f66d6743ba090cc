import pytest
from discord import SessionStartLimits

from bot.hosting.logins import RESERVE, seconds_to_wait

DAY = 24 * 60 * 60


def limits(remaining, seconds_left=DAY):
    return SessionStartLimits(total=1000, remaining=remaining, reset_after=seconds_left * 1000, max_concurrency=1)


def test_ordinary_restarts_do_not_wait():
    assert seconds_to_wait(limits(501), shards=1) == 0


@pytest.mark.parametrize("shards", [1, 2, 16])
def test_a_day_of_crashing_every_second_leaves_logins_to_spare(shards):
    remaining, now = 1000, 0
    while (now := now + seconds_to_wait(limits(remaining, DAY - now), shards) + 1) < DAY:
        remaining -= shards
    assert RESERVE <= remaining < RESERVE + 3 * shards
