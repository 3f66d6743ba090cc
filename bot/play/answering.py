"""A roll's buttons: answering its question, asking it again, and voiding it."""

from bot.play import cast
from bot.play.expiry import end, label_of, line_of
from bot.play.game import Game
from bot.play.outcomes import RollView, resume, view_of
from bot.play.scene import Scene
from bot.play.tables import table_for
from bot.play.views import Notice
from bot.rules.clock import DAY
from bot.rules.refusal import Refusal
from bot.rules.systems import tell_story
from bot.storage import queries
from bot.storage.records import Character, Entry, Line, OpenRoll
from bot.storage.shelves import CHARACTERS, LOG, OPEN_ROLLS

QUESTION_LIFE = 30 * DAY


def answer(game: Game, entry_id: int, step: int, choice: str) -> RollView:
    entry, waiting, character, scene = _waiting_roll(game, entry_id)
    if step != len(waiting.roll.answers):
        raise Refusal("That question has been answered, and the roll waits on a later one. /board can show it again.")
    return resume(game, scene, waiting, character, entry, choice)


def ask_again(game: Game, entry_id: int) -> RollView:
    _, waiting, _, scene = _waiting_roll(game, entry_id)
    return view_of(waiting, tell_story(waiting.roll, scene))


def void(game: Game, entry_id: int) -> Notice:
    game.require_gm("void a roll")
    store = game.store
    entry = _standing_roll(game, entry_id)
    if waiting := store.get(OPEN_ROLLS, entry_id):
        store.remove(waiting)
    character = store.get(CHARACTERS, entry.character_id or 0)
    if character and entry.severity is not None and not entry.secret:
        store.change(character, fumbles=max(0, character.fumbles - 1))
    store.change(entry, state="void")
    ended = _take_back(game, entry_id)
    first = entry.lines[0]
    game.record("void", Line(f"Voided: {first.text}", first.character_id, first.name), *ended)
    return Notice("Roll voided", [first, *ended], "" if ended else "Nothing from it was still in effect.")


def _take_back(game: Game, entry_id: int) -> list[Line]:
    lines = []
    for held in game.holding(queries.all_effects(game.store)):
        left = held.effect.without_claim_of(entry_id)
        if left is None or not left.holds(game.now):
            lines += end(game, [held])
        elif left is not held.effect:
            game.store.change(held.effect, claims=left.claims, deadline=left.deadline)
            lines.append(line_of(held, f"{label_of(held)} stays from another roll, {left.ending(game.now)}"))
    return lines


def _standing_roll(game: Game, entry_id: int) -> Entry:
    entry = game.store.get(LOG, entry_id)
    if entry is None or entry.kind != "roll" or (entry.secret and not game.is_gm):
        raise Refusal("That roll is no longer on record. Roll again.")
    if entry.state in ("undone", "void"):
        how = "undone" if entry.state == "undone" else "voided"
        raise Refusal(f"A GM has {how} that roll, so its buttons do nothing. Roll again if you need to.")
    if entry.secret:
        game.go_secret()
    return entry


def _waiting_roll(game: Game, entry_id: int) -> tuple[Entry, OpenRoll, Character, Scene]:
    entry = _standing_roll(game, entry_id)
    character = cast.by_id(game, entry.character_id or 0)
    game.require_control(character)
    if entry.state == "done":
        raise Refusal(f"That question has already been answered. The roll stands: {entry.lines[0].text}")
    waiting = game.store.get(OPEN_ROLLS, entry_id)
    if waiting is None or game.caller.at - waiting.begun_at >= QUESTION_LIFE:
        raise Refusal("That question lapsed after 30 days without an answer. Roll again.")
    setup = waiting.roll.setup
    return entry, waiting, character, Scene(game, lambda: table_for(game, setup.system, setup.check), character.id)
