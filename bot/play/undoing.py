"""/undo: one mechanism for every change, from the images that the store kept."""

from bot.play.expiry import line_of, sweep
from bot.play.game import Game, moment_of
from bot.play.views import Notice, lasting
from bot.rules.refusal import Refusal
from bot.storage import queries, steps
from bot.storage.records import Image, Line
from bot.storage.shelves import CAMPAIGNS, EFFECTS, LOG, OPEN_ROLLS


def undo(game: Game, expected_entry_id: int | None = None) -> Notice:
    game.require_gm("undo")
    store = game.store
    step = steps.top(store)
    entry = store.get(LOG, step.entry_id) if step else None
    if step is None or entry is None:
        raise Refusal(f"There is nothing left to undo. /undo reaches back {steps.DEPTH} changes at most.")
    if expected_entry_id not in (None, entry.id):
        raise Refusal("That is no longer the latest change. /log shows what is, and /undo takes it back.")
    if entry.secret:
        game.go_secret()
    steps.drop(store, step)
    for image in reversed(step.images):
        store.restore(image)
    if waiting := store.get(OPEN_ROLLS, entry.id):
        store.remove(waiting, undoable=False)
    store.change(entry, undoable=False, state="undone")
    game.campaign = store.get(CAMPAIGNS) or game.campaign
    game.now = moment_of(game.campaign, game.caller.at)
    back = _back_in_effect(game, step.images)
    game.passing += [line for line in back if line.secret and not game.secret]
    sweep(game)
    first = entry.lines[0]
    game.record("undo", Line(f"Undid: {first.text}", first.character_id, first.name), undoable=False)
    return Notice("Undone", [first, *game.visible_lines(back)])


def _back_in_effect(game: Game, images: list[Image]) -> list[Line]:
    returned = {image.key[-1] for image in images if image.table == EFFECTS.name and image.change == "removed"}
    effects = [held for held in queries.all_effects(game.store) if held.effect.id in returned] if returned else []
    # Real time may have run these out for good. Their end has been announced, so they go again without a word.
    game.store.remove(*(held.effect for held in effects if not held.effect.holds(game.now)))
    shown = [(held, lasting(game, held)) for held in effects if held.effect.holds(game.now)]
    return [line_of(held, f"{each.label} is back, {each.ending}") for held, each in shown]
