"""/campaign export and import."""

import msgspec
from msgspec.structs import replace

from bot.play import campaign_file
from bot.play.answering import QUESTION_LIFE
from bot.play.campaigns import found, require_steward
from bot.play.contents import Contents
from bot.play.game import Game
from bot.play.names import key_of, new_name
from bot.play.tables import stored_form
from bot.play.views import Notice
from bot.rules.effects import Effect
from bot.rules.words import counted
from bot.storage import history
from bot.storage.records import Entry, Line
from bot.storage.shelves import CHARACTERS, EFFECTS, LOG, OPEN_ROLLS, OWN_TABLES, WEAPONS
from bot.storage.store import new_id


class Export(msgspec.Struct, frozen=True):
    data: bytes
    entries: int
    whole_log: bool
    has_secrets: bool


def export(game: Game, size_limit: int) -> Export:
    game.require_gm("export it")
    return _export(game, size_limit)


def export_before_deleting(game: Game, size_limit: int) -> Export:
    require_steward(game, "delete it")
    return _export(game, size_limit)


def _export(game: Game, size_limit: int) -> Export:
    store, secrets = game.store, game.sees_secrets
    newest, whole = _newest_entries(game)
    logged = {line.character_id for entry in newest for line in entry.lines}
    characters = [
        each for each in store.all(CHARACTERS) if secrets or each.presence in ("listed", "shelved") or each.id in logged
    ]
    ids = {each.id for each in characters}
    effects = [each for each in store.all(EFFECTS) if secrets or not each.secret]
    # Even a public roll's snapshot holds the true ranges, so these are for GMs alone.
    waiting = [each for each in store.all(OPEN_ROLLS) if secrets and game.caller.at - each.begun_at < QUESTION_LIFE]
    asking = {entry.id: entry for each in waiting if (entry := store.get(LOG, each.id))}
    state = Contents(
        campaign=replace(game.campaign, id=0, server_id=0, gm_members=(), gm_roles=(), role_holders=()),
        characters=[replace(each, name_key=None) for each in characters],
        weapons=[each for each in store.all(WEAPONS) if each.character_id in ids],
        effects=effects,
        tables=[each.body for each in store.all(OWN_TABLES)],
        open_rolls=waiting,
        log=[],
    )

    def encode(count: int) -> bytes:
        kept = sorted((asking | {entry.id: entry for entry in newest[:count]}).items())
        number = {entry_id: index for index, (entry_id, _) in enumerate(kept, 1)}
        contents = replace(
            state,
            effects=[_renumbered(each, number) for each in effects],
            open_rolls=[replace(each, id=number[each.id]) for each in waiting],
            log=[replace(entry, id=number[entry_id]) for entry_id, entry in kept],
        )
        return campaign_file.encode(contents)

    data, count = campaign_file.pack_within(encode, len(newest), size_limit)
    return Export(data, count, whole and count == len(newest), secrets)


def _renumbered(effect: Effect, number: dict[int, int]) -> Effect:
    claims = tuple((number.get(entry_id, 0), deadline) for entry_id, deadline in effect.claims)
    return replace(effect, entry_id=number.get(effect.entry_id or 0), claims=claims)


def _newest_entries(game: Game) -> tuple[list[Entry], bool]:
    """No more of the log than any file could hold, and whether that is all of it."""
    entries: list[Entry] = []
    room = campaign_file.MAX_UNPACKED_BYTES
    for stored in history.newest_first(game.store, game.sees_secrets):
        entries.append(replace(stored, lines=game.visible_lines(stored.lines)))
        room -= len(msgspec.json.encode(entries[-1]))
        if room < 0:
            return entries, False
    return entries, True


def restore(game: Game, contents: Contents, name: str | None, keep_players: bool) -> Notice:
    campaign = contents.campaign if name is None else replace(contents.campaign, name=new_name(name))
    found(game, campaign, rename_if_taken=name is None)
    store = game.store
    characters = [
        replace(
            each,
            name_key=None if each.presence == "gone" else key_of(each.name),
            player_id=each.player_id if keep_players else None,
            active=each.active and keep_players,
        )
        for each in contents.characters
    ]
    store.add(*characters, undoable=False)
    store.add(*contents.weapons, undoable=False)
    store.add(*contents.effects, undoable=False)
    store.add(*(stored_form(table, new_id()) for table in contents.tables), undoable=False)
    store.add(*contents.open_rolls, undoable=False)
    for start in range(0, len(contents.log), 2000):
        history.append(store, *contents.log[start : start + 2000])
    listed = counted(sum(each.presence == "listed" for each in characters), "character")
    lines = [Line(f"This channel now plays {game.campaign.name}, with {listed}."), Line("You are its only GM.")]
    if keep_players:
        advice = "Characters keep their players. /campaign gm names more GMs."
    else:
        advice = "Every character is an NPC until /character edit gives it a player."
    return Notice("Campaign imported", lines, advice)
