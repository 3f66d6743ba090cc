from tests.process.kit import deferred, done, locked, ranges, until


async def test_gateway_reconnects_resume_and_miss_nothing(discord, bot, gm, vex):
    discord.gateway.drop()
    await done(gm.slash("curse", player=vex))
    await until(lambda: discord.gateway.resumes == 1)
    await discord.gateway.request_reconnect()
    await until(lambda: discord.gateway.resumes == 2)
    await done(gm.slash("curse", player=vex))
    assert await ranges(vex) == (3, 1)
    assert discord.gateway.identifies == 1


async def test_replies_get_through_rate_limits_and_server_errors(discord, bot, gm, vex, database_url):
    for status, times in ((429, 3), (502, 1)):
        fault = discord.fail("callback", status, times=times)
        await done(gm.slash("curse", player=vex))
        assert fault.remaining == 0

    async with locked(database_url):
        late = await deferred(gm.slash("curse", player=vex))
        faults = [discord.fail("edit_original", status) for status in (500, 429)]
    await done(late)
    assert [fault.remaining for fault in faults] == [0, 0]
    assert await ranges(vex) == (4, 1)


async def test_a_committed_change_is_never_called_failed(discord, bot, gm, vex):
    # Five rate limits in a row use up discord.py's retries.
    for status, times in ((400, 1), (429, 5)):
        discord.fail("callback", status, times=times)
        reply = await gm.slash("curse", player=vex)
        assert "done and saved" in reply.text
        assert "/log" in reply.text
    assert await ranges(vex) == (3, 1)
