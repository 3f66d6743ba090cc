import pytest

from tests.standin import MANAGE_SERVER, BotProcess, StandIn


@pytest.fixture
async def discord():
    async with StandIn(servers=2) as discord:
        yield discord
    assert not discord.unknown_requests


@pytest.fixture
async def bot(discord, database_url):
    async with BotProcess(discord, database_url=database_url) as bot:
        yield bot
    # pytest shows this when a test fails.
    print(bot.output)  # noqa: T201


@pytest.fixture
def gm(discord):
    return discord.servers[0].join("Gwen", permissions=MANAGE_SERVER)


@pytest.fixture
def vex(discord):
    return discord.servers[0].join("Vex")
