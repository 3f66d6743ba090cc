"""Times a scenario in rounds, each between two rounds of the do-nothing bot, so that the machine's noise cancels."""

from dataclasses import dataclass, replace
from itertools import cycle, islice
from statistics import fmean, median

from .load import Timing, run_timed, run_untimed
from .seats import expire_effects, take_seats

WARM_UP_COUNT = 100
# The do-nothing bot is several times faster, and its rounds should last about as long.
BASELINE_MULTIPLE = 3
# One roll can leave several effects, and a character holds at most 100.
MOST_TURNS_PER_SEAT = 20


@dataclass(frozen=True)
class Result:
    timings: list[Timing]
    # For each round, how many times faster the do-nothing bot was.
    slowdowns: list[float]

    @property
    def rate(self):
        return median(timing.rate for timing in self.timings)

    @property
    def slowdown(self):
        return median(self.slowdowns)

    def latency(self, quantile):
        return median(sorted(timing.latencies)[int(quantile * len(timing.latencies))] for timing in self.timings)


class Rounds:
    def __init__(self, baseline_discord, discord, seats, count):
        self.count = min(count, MOST_TURNS_PER_SEAT * len(seats))
        self.baseline_timings = []
        self._stand_ins = (baseline_discord, discord)
        self._baseline_seats = cycle(take_seats(baseline_discord))
        self._seats = cycle(seats)

    async def measure(self, scenario, rounds):
        await self._time_scenario(scenario, min(WARM_UP_COUNT, self.count))
        timings, slowdowns = [], []
        before = await self._time_baseline()
        for _ in range(rounds):
            timings.append(await self._time_scenario(scenario, self.count))
            after = await self._time_baseline()
            slowdowns.append(fmean((before.rate, after.rate)) / timings[-1].rate)
            before = after
        return Result(timings, slowdowns)

    async def warm_up_baseline(self):
        await self._time_baseline()
        self.baseline_timings.clear()

    async def _time_baseline(self):
        pings = [seat.player.slash("ping") for seat in islice(self._baseline_seats, BASELINE_MULTIPLE * self.count)]
        self.baseline_timings.append(await run_timed(pings, lambda reply: reply.text == "Pong"))
        for discord in self._stand_ins:
            discord.forget_history()
        return self.baseline_timings[-1]

    async def _time_scenario(self, scenario, count):
        seats = list(islice(self._seats, count))
        if scenario.prepare:
            replies = await run_untimed([scenario.prepare(seat) for seat in seats])
            seats = [replace(seat, prepared=reply) for seat, reply in zip(seats, replies, strict=True)]
        timing = await run_timed([scenario.timed(seat) for seat in seats])
        await expire_effects(seats)
        return timing
