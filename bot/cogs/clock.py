"""/time, /encounter, /board and /undo."""

from functools import partial

from discord import app_commands
from discord.ext import commands

from bot.cards.clock import clock_card
from bot.cards.notices import undone_card
from bot.cards.standing import board_card
from bot.cogs.clicks import click
from bot.cogs.exchange import Exchange, change
from bot.cogs.options import described, suggesting
from bot.cogs.services import Interaction
from bot.play import board, suggestions, timekeeping, undoing


class Clock(commands.Cog):
    time = app_commands.Group(name="time", description="GMs: move the game clock")
    encounter = app_commands.Group(name="encounter", description="GMs: start and end encounters")

    @time.command(description="GMs: move the game clock forward")
    @described(span="How far, such as 3 rounds, 10 minutes or 2 days; one round unless you say")
    @suggesting(span=suggestions.span)
    async def advance(self, interaction: Interaction, span: str = "1 round") -> None:
        await change(interaction, clock_card, timekeeping.advance, span)

    @time.command(name="next-day", description="GMs: move on to 08:00 tomorrow")
    async def next_day(self, interaction: Interaction) -> None:
        await change(interaction, clock_card, timekeeping.next_day)

    @time.command(name="set", description="GMs: move the game clock forward to a time")
    @described(time="Such as 14:30, 2pm or day 3 06:00")
    async def set_time(self, interaction: Interaction, time: str) -> None:
        await change(interaction, clock_card, timekeeping.set_time, time)

    @encounter.command(description="GMs: start counting rounds, and post the board")
    async def start(self, interaction: Interaction) -> None:
        await change(interaction, board_card, board.after_move, "start")

    @encounter.command(description="GMs: end the encounter, and all that lasted for it")
    async def end(self, interaction: Interaction) -> None:
        await change(interaction, clock_card, timekeeping.end_encounter)

    @app_commands.command(description="The campaign at a glance, with the GM's clock buttons")
    async def board(self, interaction: Interaction) -> None:
        async with Exchange(interaction) as exchange:
            await _post_board(exchange)

    @app_commands.command(description="GMs: take back the latest change")
    async def undo(self, interaction: Interaction) -> None:
        await change(interaction, undone_card, undoing.undo)


@click("clock")
async def _move(exchange: Exchange, move: str) -> None:
    await exchange.send(await exchange.change(timekeeping.MOVES[move]), clock_card)


@click("post")
async def _post_board(exchange: Exchange) -> None:
    await exchange.send(await exchange.show(board.board), board_card)


@click("board")
async def _move_on_board(exchange: Exchange, move: str) -> None:
    await exchange.send(await exchange.change(board.after_move, move), board_card, in_place=True)


@click("undo")
async def _undo_on_board(exchange: Exchange, entry_id: str) -> None:
    await exchange.send(await exchange.change(board.after_undo, int(entry_id)), board_card, in_place=True)


@click("refresh")
async def _refresh(exchange: Exchange, page: str = "0") -> None:
    await exchange.send(await exchange.show(board.board), partial(board_card, page=int(page)), in_place=True)
