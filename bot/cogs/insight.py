"""/odds, /log, /stats and /help."""

import hashlib
from functools import partial

import msgspec
from discord import app_commands
from discord.ext import commands

from bot.cards.card import Attachment
from bot.cards.chart import chart_of
from bot.cards.chronicle import log_card, stats_card
from bot.cards.help import Topic, help_card
from bot.cards.odds import odds_card
from bot.cogs.clicks import click
from bot.cogs.exchange import Exchange, look
from bot.cogs.options import Figure, described, suggesting
from bot.cogs.services import Interaction, Services
from bot.play import chances, chronicle, settings, suggestions
from bot.play.chances import OddsOrder
from bot.rules.tables import Table
from bot.rules.verdicts import Edge


async def _chart(services: Services, table: Table) -> Attachment:
    key = hashlib.sha256(msgspec.json.encode(table)).digest()
    if (chart := services.charts.get(key)) is None:
        chart = services.charts[key] = await services.worker.run(chart_of, table)
    return chart


class Insight(commands.Cog):
    @app_commands.command(description="Your exact chance of a fumble, and of each result")
    @described(ac="The foe's AC. Leave it out to see a range of them")
    @suggesting(weapon=suggestions.weapon, character=suggestions.any_character, table=suggestions.table)
    async def odds(
        self,
        interaction: Interaction,
        ac: Figure | None = None,
        bonus: Figure | None = None,
        edge: Edge | None = None,
        weapon: str | None = None,
        character: str | None = None,
        table: str | None = None,
    ) -> None:
        async with Exchange(interaction, private=True) as exchange:
            played = await exchange.look(chances.odds, OddsOrder(ac, bonus, edge, weapon, character, table))
            await exchange.send(played, partial(odds_card, chart=await _chart(exchange.services, played.result.table)))

    @app_commands.command(description="What has happened in this campaign")
    @described(character="Only what happened to this character")
    @suggesting(character=suggestions.any_character)
    async def log(self, interaction: Interaction, character: str | None = None) -> None:
        await look(interaction, log_card, chronicle.log, character)

    @app_commands.command(description="The hall of shame: fumbles, worst moments and luck")
    async def stats(self, interaction: Interaction) -> None:
        async with Exchange(interaction) as exchange:
            await exchange.send(await exchange.show(chronicle.stats), stats_card)

    @app_commands.command(description="How Blooper works, in one screen")
    @described(topic="Go straight to a topic")
    async def help(self, interaction: Interaction, topic: Topic = "start") -> None:
        await look(interaction, partial(help_card, topic=topic), settings.system_and_role)


@click("log")
async def _log_page(exchange: Exchange, character_id: str, cursor: str, newer: str) -> None:
    played = await exchange.look(chronicle.log_beside, int(character_id), int(cursor), newer == "1")
    await exchange.send(played, log_card, in_place=True)


@click("stats")
async def _stats_page(exchange: Exchange, page: str) -> None:
    await exchange.send(await exchange.show(chronicle.stats), partial(stats_card, page=int(page)), in_place=True)


@click("help")
async def _help_topic(exchange: Exchange, topic: Topic) -> None:
    await exchange.send(await exchange.look(settings.system_and_role), partial(help_card, topic=topic), in_place=True)
