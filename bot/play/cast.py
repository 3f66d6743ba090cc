"""Finding the character or weapon that a command means, and bringing new characters into being."""

from operator import attrgetter

from bot.play.game import Game
from bot.play.names import key_of, new_name, pick, tidy, unused_name
from bot.rules.refusal import Refusal, quoted
from bot.storage import queries
from bot.storage.queries import Listing
from bot.storage.records import UNARMED, Character, Presence, Weapon
from bot.storage.shelves import CHARACTERS, WEAPONS
from bot.storage.store import new_id

MAX_CHARACTERS = 500
PARTY = "party"


def is_party(typed: str | None) -> bool:
    return typed is not None and key_of(typed) == PARTY


def can_name(game: Game, presence: Presence, shelved: bool = False) -> bool:
    return presence == "listed" or (game.is_gm and (presence == "unlisted" or (shelved and presence == "shelved")))


def listings(game: Game, shelved: bool = False) -> list[Listing]:
    return [each for each in queries.character_listings(game.store) if can_name(game, each.presence, shelved)]


def named(game: Game, typed: str, shelved: bool = False) -> Character:
    exact = queries.character_named(game.store, key_of(typed))
    if exact and can_name(game, exact.presence, shelved):
        return exact
    found = pick(typed, listings(game, shelved), attrgetter("name"), "character", "/character list shows them all.")
    return by_id(game, found.id, shelved)


def by_id(game: Game, character_id: int, shelved: bool = False) -> Character:
    character = game.store.get(CHARACTERS, character_id)
    if character is None or not can_name(game, character.presence, shelved):
        raise Refusal("That character is no longer in play. /character list shows who is.")
    return character


def looked_at(game: Game, typed: str | None) -> Character:
    """The character to show. Someone who has yet to play sees the blank one that their first roll will make."""
    if typed is not None:
        return named(game, typed)
    own = queries.active_character(game.store, game.caller.user_id)
    if own and can_name(game, own.presence):
        return own
    return Character(0, _display_name(game.caller.name), player_id=game.caller.user_id)


def acting(game: Game, typed: str | None) -> Character:
    """The character to roll for: one that the caller controls, or their own, made if need be."""
    if typed is None:
        return active_of(game, game.caller.user_id, game.caller.name)
    character = named(game, typed)
    game.require_control(character)
    return brought_out(game, character)


def to_change(game: Game, typed: str | None, shelved: bool = False) -> Character:
    """The character whose sheet is to change. One that is known only from secrets stays so."""
    if typed is None:
        return acting(game, None)
    return controlled(game, named(game, typed, shelved))


def controlled(game: Game, character: Character) -> Character:
    game.require_control(character)
    if character.presence == "unlisted":
        game.go_secret()
    return character


def brought_out(game: Game, character: Character) -> Character:
    """An unlisted character joins the lists with the first public thing that happens to it."""
    if character.presence == "unlisted" and not game.secret:
        return game.store.change(character, presence="listed")
    return character


def active_of(game: Game, player_id: int, display_name: str) -> Character:
    character = queries.active_character(game.store, player_id)
    if character is not None:
        return brought_out(game, character)

    def is_taken(key: str) -> bool:
        holder = queries.character_named(game.store, key)
        if holder is None or holder.presence == "unlisted":
            return key == PARTY or (holder is not None and game.secret)
        return holder.player_id != player_id or game.secret

    return enrol(game, unused_name(_display_name(display_name), is_taken), player_id)


def _display_name(name: str) -> str:
    return tidy(name) if key_of(name) else "Player"


def claim_name(game: Game, name: str, for_id: int | None = None) -> Character | None:
    """Whoever else is known by the name. An unlisted holder gives way, since a refusal would reveal it."""
    holder = queries.character_named(game.store, key_of(name))
    if holder is None or holder.id == for_id:
        return None
    if holder.presence != "unlisted":
        return holder
    other = unused_name(holder.name, lambda key: queries.character_named(game.store, key))
    game.store.change(holder, name=other, name_key=key_of(other))
    return None


def enrol(game: Game, typed: str, player_id: int | None) -> Character:
    """A new character, or the shelved one of that name. A player who adds their own switches to it."""
    name = new_name(typed, reserved=PARTY)
    store = game.store
    current = None if player_id is None else queries.active_character(store, player_id)
    # A character made only to carry a secret becomes the first one that its player makes.
    stand_in = current if current and current.presence == "unlisted" else None
    holder = claim_name(game, name, stand_in.id if stand_in else None)
    if holder and (holder.presence != "shelved" or (holder.player_id != player_id and not game.is_gm) or game.secret):
        where = " on the shelf" if holder.presence == "shelved" else ""
        raise Refusal(f"There is already a character called {quoted(holder.name)}{where}. Choose another name.")
    if stand_in and not holder:
        return store.change(stand_in, name=name, name_key=key_of(name), presence="listed")
    if queries.count_in_play(store) >= MAX_CHARACTERS:
        raise Refusal(f"A campaign holds at most {MAX_CHARACTERS} characters. Make room with /character remove.")
    active = player_id is not None and (current is None or current is stand_in or player_id == game.caller.user_id)
    if current and active:
        store.change(current, active=False)
    if holder is None:
        # Undo returns it to this state rather than deleting it, so erasure can still find its lines in the log.
        holder = Character(new_id(), name, player_id=player_id, presence="gone")
        store.add(holder, undoable=False)
    presence: Presence = "unlisted" if game.secret else "listed"
    return store.change(holder, name_key=key_of(name), presence=presence, player_id=player_id, active=active)


def bare_hands(character: Character) -> Weapon:
    return Weapon(UNARMED, character.id, "unarmed", kind="unarmed")


def arsenal(game: Game, character: Character) -> list[Weapon]:
    return [weapon for weapon in queries.weapons_of(game.store, character.id) if not weapon.shelved]


def weapon_named(game: Game, character: Character, typed: str) -> Weapon:
    weapons = [*arsenal(game, character), bare_hands(character)]
    return pick(typed, weapons, attrgetter("name"), "weapon", f"/weapon add gives {character.name} one.")


def weapon_in_hand(game: Game, character: Character, typed: str | None) -> Weapon | None:
    if typed is not None:
        return weapon_named(game, character, typed)
    if character.wielded is None:
        return None
    if character.wielded == UNARMED:
        return bare_hands(character)
    return game.store.get(WEAPONS, character.id, character.wielded)
