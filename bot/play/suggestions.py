"""What each autocomplete offers, as pairs of label and value."""

from operator import attrgetter

from bot.play import cast
from bot.play.curses import is_curse
from bot.play.game import Game
from bot.play.names import suggest
from bot.play.recovery import conditions_of
from bot.play.tables import DEFAULT, table_names
from bot.play.views import lasting
from bot.storage import queries, servers
from bot.storage.queries import Held

Suggestions = list[tuple[str, str]]


def _names(typed: str, names: list[str]) -> Suggestions:
    return [(name, name) for name in suggest(typed, names, str)]


def any_character(game: Game, typed: str, _character: str | None) -> Suggestions:
    return _names(typed, [each.name for each in cast.listings(game)])


def controlled_character(game: Game, typed: str, _character: str | None) -> Suggestions:
    listings = cast.listings(game)
    return _names(typed, [each.name for each in listings if game.is_gm or each.player_id == game.caller.user_id])


def own_character(game: Game, typed: str, _character: str | None) -> Suggestions:
    return _names(typed, [each.name for each in cast.listings(game) if each.player_id == game.caller.user_id])


def curse_target(game: Game, typed: str, _character: str | None) -> Suggestions:
    game.require_gm("curse")
    return _names(typed, [cast.PARTY, *(each.name for each in cast.listings(game))])


def weapon(game: Game, typed: str, character: str | None) -> Suggestions:
    return _names(typed, [*(each.name for each in cast.arsenal(game, cast.looked_at(game, character))), "unarmed"])


def table(game: Game, typed: str, _character: str | None) -> Suggestions:
    return _names(typed, table_names(game))


def table_or_default(game: Game, typed: str, _character: str | None) -> Suggestions:
    return _names(typed, [DEFAULT, *table_names(game)])


def own_table(game: Game, typed: str, _character: str | None) -> Suggestions:
    game.require_gm("remove a table")
    return _names(typed, [each.name for each in queries.table_listings(game.store)])


def campaign(game: Game, typed: str, _character: str | None) -> Suggestions:
    caller = game.caller
    campaigns = servers.campaigns_of(game.store.connection, caller.server_id)
    return _names(typed, sorted(each.name for each in campaigns if caller.manages_server or caller.is_gm_of(each)))


def duration(_game: Game, typed: str, _character: str | None) -> Suggestions:
    return _examples(typed, ["minute", "hour", "encounter", "day", "permanent", "3 rounds", "1 day", "1d4 hours"])


def span(_game: Game, typed: str, _character: str | None) -> Suggestions:
    return _examples(typed, ["1 round", "1 minute", "10 minutes", "1 hour", "8 hours", "1 day", "1 week"])


def _examples(typed: str, examples: list[str]) -> Suggestions:
    # Nothing merely close: Enter picks the first suggestion, and would turn "5 rounds" into "3 rounds".
    return [(each, each) for each in examples if each.startswith(typed.strip().lower())]


def condition(game: Game, typed: str, character: str | None) -> Suggestions:
    owner = cast.looked_at(game, character)
    game.require_control(owner)
    return _effects(game, typed, conditions_of(game, game.effects_of(owner.id)))


def curse(game: Game, typed: str, character: str | None) -> Suggestions:
    game.require_gm("lift a curse")
    return _effects(
        game, typed, [held for held in game.effects_of(cast.looked_at(game, character).id) if is_curse(held)]
    )


def _effects(game: Game, typed: str, effects: list[Held]) -> Suggestions:
    shown = suggest(typed, [lasting(game, held) for held in effects], attrgetter("label"))
    return [(f"{'Secret: ' * each.secret}{each.label}, {each.ending}", f"#{each.effect_id}") for each in shown]
