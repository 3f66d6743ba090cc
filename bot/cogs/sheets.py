"""/character and /weapon."""

from functools import partial
from typing import Any, Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.cards.notices import notice_card
from bot.cards.sheets import roster_card, sheet_card, weapon_card
from bot.cogs.clicks import click
from bot.cogs.exchange import Exchange, change, look
from bot.cogs.options import Figure, described, suggesting
from bot.cogs.services import Interaction
from bot.play import armoury, sheets, suggestions
from bot.rules.tables import Kind
from bot.storage.records import MAX_HP

Hp = app_commands.Range[int, 1, MAX_HP]
Crit = app_commands.Range[int, 1, 10]
_SHEET = {
    "dex": "What DEX adds to a roll, such as 2",
    "ac": "Armour class, ascending",
    "hp": "Maximum hit points",
    "strength": "STR, for the botch system",
    "luck": "Current Luck, for the botch system",
    "player": "GMs: who plays this character",
    "npc": "GMs: nobody plays this character",
}
_WEAPON = {
    "damage": "Its whole damage, such as 1d8+3",
    "bonus": "Your whole attack bonus with it",
    "magic": "Its plus, if it is magical; 0 counts. Used only for the save",
    "kind": "Melee unless you say",
    "crit": "How many times a critical rolls its damage; 2 unless you say",
}


def _given(clear: str | None = None, **figures: Any) -> dict[str, Any]:
    cleared = {"strength" if clear == "str" else clear: None} if clear else {}
    return cleared | {name: value for name, value in figures.items() if value is not None}


class Sheets(commands.Cog):
    character = app_commands.Group(name="character", description="Your characters")
    weapon = app_commands.Group(name="weapon", description="Your weapons")

    @character.command(name="add", description="Add a character and start playing it")
    @app_commands.rename(strength="str")
    @described(name="The character's name", **_SHEET)
    async def add_character(
        self,
        interaction: Interaction,
        name: str,
        dex: Figure | None = None,
        ac: Figure | None = None,
        hp: Hp | None = None,
        strength: Figure | None = None,
        luck: Figure | None = None,
        player: discord.User | None = None,
        npc: bool = False,
    ) -> None:
        figures = _given(dex=dex, ac=ac, hp=hp, strength=strength, luck=luck)
        await change(interaction, sheet_card, sheets.add, name, figures, player.id if player else None, npc)

    @character.command(name="edit", description="Change a character's name or figures")
    @app_commands.rename(strength="str")
    @described(name="Which character, if not the one that you are playing", **_SHEET)
    @suggesting(name=suggestions.controlled_character)
    async def edit_character(
        self,
        interaction: Interaction,
        name: str | None = None,
        rename: str | None = None,
        dex: Figure | None = None,
        ac: Figure | None = None,
        hp: Hp | None = None,
        strength: Figure | None = None,
        luck: Figure | None = None,
        player: discord.User | None = None,
        npc: bool = False,
        clear: Literal["dex", "ac", "hp", "str", "luck"] | None = None,
    ) -> None:
        figures = _given(clear, dex=dex, ac=ac, hp=hp, strength=strength, luck=luck)
        await change(interaction, sheet_card, sheets.edit, name, rename, figures, player.id if player else None, npc)

    @character.command(description="Switch to another of your characters")
    @described(name="Which character")
    @suggesting(name=suggestions.own_character)
    async def use(self, interaction: Interaction, name: str) -> None:
        await change(interaction, notice_card, sheets.use, name)

    @character.command(name="list", description="Everyone in this campaign")
    async def list_characters(self, interaction: Interaction) -> None:
        await look(interaction, roster_card, sheets.roster)

    @character.command(name="remove", description="Shelve your character; a GM removes one for good")
    @described(name="Which character")
    @suggesting(name=suggestions.controlled_character)
    async def remove_character(self, interaction: Interaction, name: str) -> None:
        await change(interaction, notice_card, sheets.remove, name)

    @weapon.command(name="add", description="Put a weapon on file, so that I ask less and roll its damage")
    @described(name="The weapon's name", **_WEAPON)
    @suggesting(character=suggestions.controlled_character)
    async def add_weapon(
        self,
        interaction: Interaction,
        name: str,
        damage: str | None = None,
        bonus: Figure | None = None,
        magic: Figure | None = None,
        kind: Kind | None = None,
        crit: Crit | None = None,
        character: str | None = None,
    ) -> None:
        figures = _given(damage=damage, bonus=bonus, magic=magic, kind=kind, crit=crit)
        await change(interaction, weapon_card, armoury.add, name, figures, character)

    @weapon.command(name="edit", description="Change a weapon's name or figures")
    @described(name="Which weapon, if not the one in hand", **_WEAPON)
    @suggesting(name=suggestions.weapon, character=suggestions.controlled_character)
    async def edit_weapon(
        self,
        interaction: Interaction,
        name: str | None = None,
        rename: str | None = None,
        damage: str | None = None,
        bonus: Figure | None = None,
        magic: Figure | None = None,
        kind: Kind | None = None,
        crit: Crit | None = None,
        character: str | None = None,
        clear: Literal["damage", "bonus", "magic"] | None = None,
    ) -> None:
        figures = _given(clear, damage=damage, bonus=bonus, magic=magic, kind=kind, crit=crit)
        await change(interaction, weapon_card, armoury.edit, name, rename, figures, character)

    @weapon.command(description="Take a weapon in hand, or go unarmed")
    @described(name="Which weapon")
    @suggesting(name=suggestions.weapon, character=suggestions.controlled_character)
    async def wield(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        await change(interaction, weapon_card, armoury.wield, name, character)

    @weapon.command(name="remove", description="Shelve your weapon; a GM removes one for good")
    @described(name="Which weapon")
    @suggesting(name=suggestions.weapon, character=suggestions.controlled_character)
    async def remove_weapon(self, interaction: Interaction, name: str, character: str | None = None) -> None:
        await change(interaction, notice_card, armoury.remove, name, character)


@click("dex")
async def _settle_dex(exchange: Exchange, character_id: str, dex: str) -> None:
    await exchange.send(
        await exchange.change(sheets.settle_dex, int(character_id), int(dex)), sheet_card, in_place=True
    )


@click("wield")
async def _wield(exchange: Exchange, character_id: str, weapon_id: str) -> None:
    played = await exchange.change(armoury.wield_by_id, int(character_id), int(weapon_id))
    await exchange.send(played, weapon_card, in_place=True)


@click("roster")
async def _roster_page(exchange: Exchange, page: str) -> None:
    await exchange.send(await exchange.look(sheets.roster), partial(roster_card, page=int(page)), in_place=True)
