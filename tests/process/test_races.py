import asyncio

from tests.hosting.kit import rows
from tests.process.kit import done, ranges, refused, until
from tests.standin import MANAGE_SERVER, BotProcess

ALREADY_ANSWERED = 40060


async def test_fifty_clicks_resolve_a_question_once(bot, vex, database_url):
    await done(vex.slash("weapon add", name="Club", damage="1d6", magic=0))
    question = await done(vex.slash("fumble", confirm=10))
    replies = await asyncio.gather(*(vex.click(question, "Misses") for _ in range(50)))
    losers = [reply for reply in replies if refused(reply)]
    assert len(losers) == 49
    assert all(reply.private and "answered" in reply.text for reply in losers)
    assert len(await rows(database_url, "SELECT id FROM log WHERE kind = 'roll'")) == 1


async def test_fifty_curses_all_count(bot, gm, vex, database_url):
    await asyncio.gather(*(done(gm.slash("curse", player=vex)) for _ in range(50)))
    assert await rows(database_url, "SELECT count(*), sum(range_add) FROM effects") == [(50, 50)]
    assert await rows(database_url, "SELECT count(*) FROM undo_steps") == [(50,)]
    assert await rows(database_url, "SELECT name FROM characters") == [("Vex",)]


async def test_first_commands_that_arrive_together_make_one_campaign(discord, bot, database_url):
    members = [server.join(f"Player {number}") for number in range(20) for server in discord.servers]
    commands = [member.slash(command) for member in members for command in ("help", "fumble")]
    await asyncio.gather(*map(done, commands))
    assert sorted(await rows(database_url, "SELECT server_id FROM campaigns")) == [(s.id,) for s in discord.servers]
    assert await rows(database_url, "SELECT count(*) FROM characters") == [(40,)]


async def test_an_interaction_delivered_twice_acts_once_even_across_a_restart(bot, gm, vex):
    curse = gm.slash("curse", player=vex)
    await curse.send()
    await curse.send()
    card = (await done(curse)).text
    assert await ranges(vex) == (2, 1)
    assert not curse.reply.rejections

    await bot.restart()
    await curse.send()
    await until(lambda: curse.reply.rejections)
    assert curse.reply.rejections == [ALREADY_ANSWERED]
    assert curse.reply.text == card
    assert await ranges(vex) == (2, 1)


async def test_two_processes_start_together_and_serve_their_own_shards(discord, blank_url):
    def shard(number):
        settings = {"SHARD_COUNT": 2, "SHARD_IDS": number, "LOG_LEVEL": "DEBUG"}
        return BotProcess(discord, database_url=blank_url, env=settings, wait=False)

    async with shard(0) as first, shard(1) as second:
        await until(lambda: len(discord.gateway.sessions) == 2)
        gms = [server.join("Gwen", permissions=MANAGE_SERVER) for server in discord.servers]
        await asyncio.gather(*(done(gm.slash("curse", player=gm)) for gm in gms for _ in range(5)))
        assert (first.output + second.output).count("Migrating") == 1
        assert discord.command_syncs == 1
        for bot, serves in ((first, [True, False]), (second, [False, True])):
            assert [f"server {server.id}" in bot.output for server in discord.servers] == serves

        # One shard's start must not take the other's servers for gone.
        await first.restart()
        assert [await ranges(gm) for gm in gms] == [(6, 1), (6, 1)]
        assert await rows(blank_url, "SELECT left_at FROM servers") == [(None,), (None,)]
