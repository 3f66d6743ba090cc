"""Times the bot and a do-nothing discord.py bot side by side, on a loopback stand-in for Discord."""

import argparse
import asyncio
import sys
from pathlib import Path

from tests.standin import BotExitedError, BotProcess, NoReplyError, StandIn

from . import report
from .burst import BURST_SIZE, run_burst
from .load import BadReplyError
from .rounds import Result, Rounds
from .scenarios import SCENARIOS
from .seats import create_characters, take_seats

DO_NOTHING_BOT = Path(__file__).with_name("do_nothing_bot.py")


def positive(text):
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def parse_options():
    names = [scenario.name for scenario in SCENARIOS]
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=names, metavar="NAME", help=f"some of: {', '.join(names)}")
    parser.add_argument("--count", type=positive, default=500, help="interactions a round (default: %(default)s)")
    parser.add_argument("--rounds", type=positive, default=5, help="rounds a scenario (default: %(default)s)")
    parser.add_argument("--servers", type=positive, default=200, help="servers in play (default: %(default)s)")
    parser.add_argument("--database", metavar="URL", help="a database to fill (default: a scratch SQLite file)")
    parser.add_argument(
        "--burst",
        action="store_true",
        help=f"send {BURST_SIZE:,} /fumble within a second, in place of the scenarios not named by --only",
    )
    parser.add_argument("--script", type=Path, help="time this bot script in place of `blooper run`")
    options = parser.parse_args()
    options.only = options.only or ([] if options.burst else names)
    return options


async def compare(discord, seats, options):
    async with StandIn(options.servers) as baseline, BotProcess(baseline, script=DO_NOTHING_BOT):
        rounds = Rounds(baseline, discord, seats, options.count)
        report.print_heading(options.servers, options.rounds, rounds.count)
        await rounds.warm_up_baseline()
        for scenario in SCENARIOS:
            if scenario.name in options.only:
                report.print_result(scenario.name, await rounds.measure(scenario, options.rounds), scenario.goal)
        report.print_result("do-nothing bot", Result(rounds.baseline_timings, slowdowns=[1]))


async def benchmark(options):
    async with (
        StandIn(options.servers) as discord,
        BotProcess(discord, database_url=options.database, script=options.script) as bot,
    ):
        seats = take_seats(discord)
        try:
            await create_characters(seats)
            if options.only:
                await compare(discord, seats, options)
                report.print_memory(bot)
            if options.burst:
                report.print_burst(await run_burst(seats))
                print(f"  RSS afterwards          {bot.rss_mib():.0f} MiB")
        except (BadReplyError, NoReplyError):
            print(f"The end of the bot's output:\n{bot.output[-4000:]}", file=sys.stderr)
            raise


if __name__ == "__main__":
    try:
        asyncio.run(benchmark(parse_options()))
    except (BadReplyError, BotExitedError, NoReplyError) as error:
        sys.exit(f"Benchmark stopped: {error}")
