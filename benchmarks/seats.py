"""The people at each server's table, set up through the bot's own commands."""

from dataclasses import dataclass

from tests.standin import MANAGE_SERVER, Member, Reply

from .load import run_untimed

CHARACTERS = ("Aldric", "Brenna", "Corvin", "Delphine")


@dataclass(frozen=True)
class Seat:
    gm: Member
    player: Member
    character: str
    prepared: Reply | None = None


def take_seats(discord):
    """A GM and four players in each server, ordered so that neighbours in the list are in different servers."""
    gms = [server.join("GM", permissions=MANAGE_SERVER) for server in discord.servers]
    return [Seat(gm, gm.server.join(f"{name}'s player"), name) for name in CHARACTERS for gm in gms]


async def create_characters(seats):
    await run_untimed([seat.player.slash("character add", name=seat.character, dex=2, ac=15, hp=30) for seat in seats])
    await run_untimed([seat.player.slash("weapon add", name="Longsword", damage="1d8+3", bonus=5) for seat in seats])


async def expire_effects(seats):
    """Keeps characters under their limit of live effects, and each round's work like the last one's."""
    await run_untimed([gm.slash("time next-day") for gm in dict.fromkeys(seat.gm for seat in seats)])
