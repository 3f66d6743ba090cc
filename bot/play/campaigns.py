"""A server's campaigns: founding, binding, listing, renaming and deleting them, and naming their GMs."""

import secrets
from collections.abc import Sequence
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.play.game import Caller, Game
from bot.play.names import key_of, new_name, pick, unused_name
from bot.play.views import Notice
from bot.rules.clock import MORNING
from bot.rules.refusal import Refusal, quoted
from bot.rules.verdicts import System
from bot.storage import servers
from bot.storage.errors import AlreadyDone
from bot.storage.records import Campaign, Line

MAX_CAMPAIGNS = 100
MAX_GMS = 50


class CampaignRow(Struct, frozen=True):
    campaign: Campaign
    channels: Sequence[int]
    is_default: bool
    is_here: bool


class Appointee(Struct, frozen=True):
    id: int
    is_role: bool


class Masters(Struct, frozen=True):
    campaign: Campaign
    changed: bool
    caller_is_gm: bool


def found_default(connection: Connection, caller: Caller) -> Campaign:
    servers.lock_server(connection, caller.server_id)
    # Another first command may have held the lock.
    campaign = servers.campaign_here(connection, caller.server_id, caller.channel_id, caller.parent_id, True)
    if campaign is None:
        keys = _keys_with_room(servers.campaigns_of(connection, caller.server_id))
        name = unused_name("Main campaign", keys.__contains__)
        campaign = Campaign(secrets.randbits(52), caller.server_id, name, caller.at, MORNING)
        servers.add_campaign(connection, campaign)
        servers.make_default(connection, campaign)
    return campaign


def _keys_with_room(campaigns: list[Campaign]) -> set[str]:
    if len(campaigns) >= MAX_CAMPAIGNS:
        raise Refusal(f"A server holds at most {MAX_CAMPAIGNS} campaigns. Make room with /campaign delete.")
    return {key_of(each.name) for each in campaigns}


def require_channel_rights(game: Game) -> None:
    if not game.caller.runs_channel:
        raise Refusal(
            "Giving this channel a campaign takes Manage Server, Manage Channels here, or owning the thread or forum "
            "post. Start a thread of your own, or ask someone who has the right."
        )


def found(game: Game, campaign: Campaign, rename_if_taken: bool = False) -> None:
    """Stores the campaign with the caller as its only GM, binds this channel to it, and moves the game there."""
    require_channel_rights(game)
    caller, connection = game.caller, game.store.connection
    servers.lock_server(connection, caller.server_id)
    existing = servers.campaigns_of(connection, caller.server_id)
    if any(each.id == caller.interaction_id for each in existing):
        raise AlreadyDone
    keys = _keys_with_room(existing)
    if key_of(campaign.name) in keys and not rename_if_taken:
        raise Refusal(f"There is already a campaign called {quoted(campaign.name)}. Choose another name.")
    campaign = replace(
        campaign,
        id=caller.interaction_id,
        server_id=caller.server_id,
        name=unused_name(campaign.name, keys.__contains__),
        gm_members=(caller.user_id,),
        gm_roles=(),
        role_holders=(),
    )
    servers.add_campaign(connection, campaign)
    servers.bind(connection, caller.channel_id, campaign.id)
    game.enter(campaign)


def new(game: Game, name: str, system: System) -> Notice:
    found(game, Campaign(0, 0, new_name(name), game.caller.at, MORNING, system=system))
    text = f"This channel now plays {game.campaign.name}, by the {system} system, and you are its GM."
    advice = (
        "It starts with no characters, and players can /fumble straight away. /campaign use brings it elsewhere too."
    )
    return Notice("New campaign", [Line(text)], advice)


def enter_named(game: Game, typed: str | None, lock: bool) -> None:
    if typed is not None:
        connection, server_id = game.store.connection, game.caller.server_id
        options = servers.campaigns_of(connection, server_id)
        chosen = pick(typed, options, attrgetter("name"), "campaign", "/campaign list shows them all.")
        game.enter(servers.campaign_by_id(connection, server_id, chosen.id, lock) or chosen)


def use(game: Game, typed: str) -> Notice:
    require_channel_rights(game)
    before = game.campaign
    enter_named(game, typed, lock=True)
    game.require_gm("bring it to a channel")
    servers.bind(game.store.connection, game.caller.channel_id, game.campaign.id)
    advice = "" if before.id == game.campaign.id else f"{before.name}, which played here, is kept as it was."
    return Notice("Campaign switched", [Line(f"This channel now plays {game.campaign.name}.")], advice)


def listing(game: Game) -> list[CampaignRow]:
    connection, server_id = game.store.connection, game.caller.server_id
    channels, default = servers.channels_of(connection, server_id), servers.default_of(connection, server_id)
    return [
        CampaignRow(each, channels.get(each.id, []), each.id == default, each.id == game.campaign.id)
        for each in sorted(servers.campaigns_of(connection, server_id), key=lambda each: key_of(each.name))
    ]


def keys_of_others(game: Game) -> set[str]:
    """The names that the server's other campaigns hold, which stay so until the transaction ends."""
    connection, server_id = game.store.connection, game.caller.server_id
    servers.lock_server(connection, server_id)
    return {key_of(each.name) for each in servers.campaigns_of(connection, server_id) if each.id != game.campaign.id}


def rename(game: Game, typed: str) -> Notice:
    game.require_gm("rename it")
    name = new_name(typed)
    if key_of(name) in keys_of_others(game):
        raise Refusal(f"There is already a campaign called {quoted(name)}. Choose another name.")
    line = Line(f"Campaign renamed from {game.campaign.name} to {name}")
    game.change_campaign(name=name)
    return Notice("Campaign renamed", game.record("setting", line).lines)


def require_steward(game: Game, deed: str) -> None:
    """Manage Server keeps these rights, so that a campaign whose GM has left can be handed on or cleared away."""
    if not game.caller.manages_server:
        game.require_gm(deed)


def propose_deletion(game: Game, typed: str | None) -> bool:
    """Whether the export that comes with it will hold the secrets."""
    enter_named(game, typed, lock=False)
    require_steward(game, "delete it")
    return game.is_gm


def delete(game: Game) -> Notice:
    require_steward(game, "delete it")
    game.private = True
    servers.delete_campaign(game.store.connection, game.campaign)
    return Notice("Campaign deleted", [Line(f"{game.campaign.name} is gone.")], "/campaign import restores its file.")


def masters(game: Game) -> Masters:
    return Masters(game.campaign, False, game.is_gm)


def appoint(game: Game, add: Appointee | None, remove: Appointee | None) -> Masters:
    require_steward(game, "name its GMs")
    named = {False: list(game.campaign.gm_members), True: list(game.campaign.gm_roles)}
    if remove:
        if remove.id not in named[remove.is_role]:
            raise Refusal("They aren't named as a GM here. /campaign gm with no options shows who is.")
        named[remove.is_role].remove(remove.id)
    if add and add.id not in named[add.is_role]:
        named[add.is_role].append(add.id)
    if len(named[False]) + len(named[True]) > MAX_GMS:
        raise Refusal(f"A campaign names at most {MAX_GMS} members and roles as GMs. Name a role instead.")
    holders = () if remove and remove.is_role else game.campaign.role_holders
    game.change_campaign(False, gm_members=tuple(named[False]), gm_roles=tuple(named[True]), role_holders=holders)
    game.record("campaign", Line("The GMs changed"), undoable=False)
    return Masters(game.campaign, True, game.caller.is_gm_of(game.campaign))
