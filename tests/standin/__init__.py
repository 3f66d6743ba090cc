"""A stand-in for Discord on loopback, for testing and timing the bot as a real process.

async with StandIn() as discord, BotProcess(discord):
    alice = discord.servers[0].join("Alice")
    question = await alice.slash("fumble", confirm=10)
    card = await alice.click(question, "Misses")
"""

from .bot_process import BotExitedError, BotProcess
from .interaction import Interaction, NoReplyError
from .member import Member
from .reply import Message, Reply
from .server import Server
from .service import StandIn
from .world import MANAGE_CHANNELS, MANAGE_SERVER, Channel, Role, Upload

__all__ = [
    "MANAGE_CHANNELS",
    "MANAGE_SERVER",
    "BotExitedError",
    "BotProcess",
    "Channel",
    "Interaction",
    "Member",
    "Message",
    "NoReplyError",
    "Reply",
    "Role",
    "Server",
    "StandIn",
    "Upload",
]
