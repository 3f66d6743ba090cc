"""/board, and its buttons that change something and then show it afresh."""

from collections.abc import Sequence

from msgspec import Struct

from bot.play.answering import QUESTION_LIFE
from bot.play.game import Game
from bot.play.timekeeping import MOVES
from bot.play.undoing import undo
from bot.play.views import Lasting, lasting, ranges_with
from bot.rules.ranges import Ranges
from bot.rules.verdicts import confirms
from bot.storage import queries, steps
from bot.storage.records import Line


class BoardRow(Struct, frozen=True):
    name: str
    npc: bool
    ranges: Ranges
    effects: Sequence[Lasting]


class Board(Struct, frozen=True):
    rows: Sequence[BoardRow]
    real_clock: bool
    confirms: bool
    # The id, real time and character's name of each.
    unanswered: Sequence[tuple[int, int, str]]
    # The id and first line of the entry that the undo button takes back.
    latest: tuple[int, Line] | None
    news: Sequence[Line]


def board(game: Game, *news: Line) -> Board:
    store = game.store
    by_character = queries.by_character(game.holding(game.visible(queries.all_effects(store))))
    rows = []
    for character in queries.characters_in_play(store):
        effects = by_character.get(character.id, [])
        if character.presence == "listed":
            ranges = ranges_with(game, effects, character.wielded)
            rows.append(
                BoardRow(character.name, character.player_id is None, ranges, [lasting(game, e) for e in effects])
            )
    rows.sort(key=lambda row: row.npc)
    latest = game.entry if game.undo_as else steps.latest_public_entry(store)
    unanswered = queries.waiting_rolls(store, game.caller.at - QUESTION_LIFE)
    return Board(
        rows,
        game.campaign.real_clock,
        confirms(game.campaign.system),
        unanswered,
        (latest.id, latest.lines[0]) if latest else None,
        news,
    )


def after_move(game: Game, move: str) -> Board:
    return board(game, Line(f"{MOVES[move](game)}."))


def after_undo(game: Game, entry_id: int) -> Board:
    first, *rest = undo(game, entry_id).lines
    return board(game, Line(f"Undone: {first.text}", first.character_id, first.name), *rest)
