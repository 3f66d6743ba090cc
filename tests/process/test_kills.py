import asyncio
import os
import random
from collections import Counter

from bot.rules.clock import MORNING
from bot.storage.migrate import file_of
from tests.hosting.kit import rows
from tests.process.kit import done, ranges, refused, until
from tests.standin import MANAGE_SERVER, BotProcess, StandIn

KILLS = int(os.environ.get("TEST_KILLS", "3"))
TABLES = 10
# Keeps a character under the limit of live effects.
MOST_ROUNDS = 80


async def test_the_step_table(bot, gm, vex):
    async def step(interaction, expected):
        await done(interaction)
        assert await ranges(vex) == expected

    await step(gm.slash("curse", player=vex, amount="+2"), (3, 1))
    await step(vex.slash("fumble", result=19), (6, 2))
    await done(gm.slash("encounter start"))
    await step(vex.slash("fumble", result=10), (12, 4))
    await step(vex.slash("fumble", result=23), (20, 8))
    await step(gm.slash("time advance", span="9 rounds"), (20, 8))
    await step(gm.slash("time advance"), (12, 4))
    await done(gm.slash("encounter end"))
    await bot.restart()
    assert await ranges(vex) == (6, 2)
    await step(gm.slash("time next-day"), (3, 1))
    await step(gm.slash("undo"), (6, 2))


async def test_a_question_carries_on_with_the_same_dice(bot, vex):
    def dice(reply):
        return [line.split("`")[1] for line in reply.text.splitlines() if "d20 `" in line]

    rolls = [await done(vex.slash("fumble")) for _ in range(8)]
    # A confirming 1 or 20 needs no question.
    questions = [reply for reply in rolls if "Hits" in reply.buttons]
    assert questions
    await bot.restart()
    for question in questions:
        answered = await done(vex.click(question, "Hits"))
        assert answered.updated_in_place
        assert "Hits" not in answered.buttons
        assert len(dice(question)) == 2
        assert dice(answered) == dice(question)


async def keep_playing(server, sent):
    gm, vex, brom = server.join("Gwen", permissions=MANAGE_SERVER), server.join("Vex"), server.join("Brom")

    def script():
        yield from (player.slash("character add", name=player.name) for player in (vex, brom))
        for _ in range(MOST_ROUNDS):
            yield gm.slash("curse", character="party")
            yield vex.slash("fumble", result=19)
            yield gm.slash("time advance")

    for interaction in script():
        sent.append(interaction)
        await interaction


async def kill_under_load(bot, servers):
    """Returns the ids of the interactions that were answered."""
    sent, count = [], random.randint(TABLES, 400)
    tables = [asyncio.create_task(keep_playing(server, sent)) for server in servers]
    await until(lambda: len(sent) >= count)
    await asyncio.sleep(random.uniform(0, 0.01))
    await bot.kill()
    for table in tables:
        table.cancel()
    endings = await asyncio.gather(*tables, return_exceptions=True)
    assert all(isinstance(ending, asyncio.CancelledError) for ending in endings), endings
    answered = [each for each in sent if each.reply.total_seconds is not None]
    assert not [each.reply.text for each in answered if refused(each.reply)]
    return {int(each.id) for each in answered}


async def assert_nothing_is_half_made(url):
    log = await rows(url, "SELECT campaign_id, id, kind FROM log")
    logged = Counter((campaign, kind) for campaign, _, kind in log)
    tallies = await rows(
        url,
        """SELECT id, clock_offset,
            (SELECT count(*) FROM characters WHERE campaign_id = c.id),
            (SELECT coalesce(sum(fumbles), 0) FROM characters WHERE campaign_id = c.id),
            (SELECT count(*) FROM effects WHERE campaign_id = c.id AND name = 'Curse'),
            (SELECT max(entry_id) FROM undo_steps WHERE campaign_id = c.id)
        FROM campaigns c""",
    )
    latest = {campaign: entry for campaign, entry, _ in sorted(log)}
    assert {row[0]: row[1:] for row in tallies} == {
        each: (
            MORNING + 6 * logged[each, "clock"],
            logged[each, "sheet"],
            logged[each, "roll"],
            2 * logged[each, "curse"],
            last,
        )
        for each, last in latest.items()
    }
    mentioned = {entry for (entry,) in await rows(url, "SELECT entry_id FROM mentions")}
    assert {entry for _, entry, kind in log if kind != "clock"} <= mentioned <= {entry for _, entry, _ in log}
    if file_of(url):
        assert await rows(url, "PRAGMA integrity_check") == [("ok",)]


async def test_kills_under_load_lose_no_answered_change_and_leave_none_half_made(database_url):
    answered = set()
    async with StandIn(TABLES * KILLS) as discord:
        # Each life of the bot gets new servers, so that first commands are among those cut short.
        fresh = [discord.servers[start::KILLS] for start in range(KILLS)]
        discord.servers = []
        async with BotProcess(discord, database_url=database_url) as bot:
            for servers in fresh:
                answered |= await kill_under_load(bot, servers)
                discord.forget_history()
                await bot.start()
            stored = {entry for (entry,) in await rows(database_url, "SELECT id FROM log")}
    print(f"{KILLS} kills: {len(answered)} changes answered, {len(stored)} stored")  # noqa: T201
    assert answered
    assert answered <= stored
    await assert_nothing_is_half_made(database_url)
    assert "Traceback" not in bot.output
