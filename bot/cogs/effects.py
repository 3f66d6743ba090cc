"""/status, /recover, /curse and /uncurse."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.curses import curse_card
from bot.cards.notices import notice_card, recovery_card, uncurse_card
from bot.cards.standing import status_card
from bot.cogs.clicks import click
from bot.cogs.exchange import Exchange, change, look
from bot.cogs.options import Figure, described, suggesting
from bot.cogs.services import Interaction
from bot.play import curses, lifting, recovery, status, suggestions
from bot.play.curses import CurseOrder
from bot.rules.effects import Affects


class Effects(commands.Cog):
    @app_commands.command(description="Your ranges, and everything in effect with what ends it")
    @described()
    @suggesting(character=suggestions.any_character)
    async def status(self, interaction: Interaction, character: str | None = None) -> None:
        await look(interaction, status_card, status.status, character)

    @app_commands.command(description="End a condition: stand up, pick up, healed, repaired")
    @described(condition="Which one, if there are several", bonus="To clear a jam: your Repair or Firearms with PER")
    @suggesting(condition=suggestions.condition, character=suggestions.controlled_character)
    async def recover(
        self,
        interaction: Interaction,
        condition: str | None = None,
        character: str | None = None,
        bonus: Figure | None = None,
    ) -> None:
        await change(interaction, recovery_card, recovery.recover, condition, character, bonus)

    @app_commands.command(description="GMs: widen someone's blooper range, for a while or for good")
    @described(
        character="Whom to curse, or party for everyone",
        player="Or a member, whose active character is cursed",
        amount="+2, x2, double or -1; +1 unless you say",
        duration="minute, hour, encounter, day, or a span such as 3 rounds; permanent unless you say",
        name="What to call it",
        affects="Which range; the blooper range unless you say",
        weapon="Curse only rolls with this weapon",
        secret="Keep it from the players",
    )
    @suggesting(character=suggestions.curse_target, weapon=suggestions.weapon, duration=suggestions.duration)
    async def curse(
        self,
        interaction: Interaction,
        character: str | None = None,
        player: discord.User | None = None,
        amount: str = "+1",
        duration: str = "permanent",
        name: str | None = None,
        affects: Affects = "blooper",
        weapon: str | None = None,
        secret: bool = False,
    ) -> None:
        member = (player.id, player.display_name) if player else None
        order = CurseOrder(character, member, amount, duration, name, affects, weapon, secret)
        async with Exchange(interaction, private=secret) as exchange:
            await exchange.send(await exchange.change(curses.curse, order), curse_card)

    @app_commands.command(description="GMs: lift a curse or a doubling")
    @described(character="Whose curse, or party for one laid on everyone", curse="Which one, if there are several")
    @suggesting(character=suggestions.curse_target, curse=suggestions.curse)
    async def uncurse(self, interaction: Interaction, character: str, curse: str | None = None) -> None:
        await change(interaction, uncurse_card, lifting.uncurse, character, curse)


@click("status")
async def _status(exchange: Exchange, character_id: str) -> None:
    await exchange.send(await exchange.look(status.status_by_id, int(character_id)), status_card)


@click("status-page")
async def _status_page(exchange: Exchange, character_id: str, page: str) -> None:
    played = await exchange.look(status.status_by_id, int(character_id))
    await exchange.send(played, partial(status_card, page=int(page)), in_place=True)


@click("recover")
async def _recover(exchange: Exchange, character_id: str, effect_id: str) -> None:
    await exchange.send(await exchange.change(recovery.recover_by_id, int(character_id), int(effect_id)), notice_card)


@click("lift")
async def _lift(exchange: Exchange, character_id: str, effect_id: str) -> None:
    await exchange.send(await exchange.change(lifting.uncurse_by_id, int(character_id), int(effect_id)), notice_card)


@click("lift-party")
async def _lift_from_party(exchange: Exchange, character_id: str, effect_id: str) -> None:
    await exchange.send(
        await exchange.change(lifting.uncurse_by_id, int(character_id), int(effect_id), True), notice_card
    )
