"""The heaviest single jobs: how long each takes, and how long another server waits meanwhile."""

import asyncio
from time import perf_counter

from tests.standin import Upload

from .load import is_success, run_untimed


def _table(rows, length):
    return Upload("big.csv", "\n".join(f"{n},{'Mishap ' * (length // 7)}" for n in range(1, rows + 1)).encode())


async def _beside(job, bystander):
    """The job's reply and seconds, and the bystander's slowest /fumble while it ran."""

    async def finish():
        return await job

    started, running, slowest = perf_counter(), asyncio.create_task(finish()), 0
    while not running.done():
        slowest = max(slowest, (await bystander.slash("fumble", roll=20)).total_seconds)
        await asyncio.sleep(0.01)
    return job.reply, perf_counter() - started, slowest


async def run_heavy(seats):
    gm, player, bystander = seats[0].gm, seats[0].player, seats[1].player
    await run_untimed([gm.slash("odds"), gm.slash("table import", file=_table(2, 7))])
    huge = Upload("huge.txt", b"100-50050 Low\n50051-100000 High")
    await gm.click(await gm.slash("table import", file=huge, dice="100d1000", name="Huge"), "Save")

    async def timed(name, job):
        reply, seconds, slowest = await _beside(job, bystander)
        print(f"{name:<44}{seconds:>7.2f} s{slowest * 1000:>9.0f} ms{'' if is_success(reply) else '  REFUSED'}")
        return reply

    print(f"{'job':<44}{'takes':>9}{'others wait':>12}")
    await timed("/table import, 200 rows, 0.2 MiB", gm.slash("table import", file=_table(200, 1020)))
    await timed("/table import, 2,000 rows, 2 MiB", gm.slash("table import", file=_table(2000, 1020)))
    await timed("/odds on 100d1000", gm.slash("odds", table="Huge"))
    exported = await timed("/campaign export, 100,000 entries", gm.slash("campaign export"))
    ((name, data),) = exported.files.items()
    await timed("/campaign import of that", gm.slash("campaign import", file=Upload(name, data)))
    await timed("/privacy forget, 50,000 entries", player.click(await player.slash("privacy forget"), "Erase my data"))
