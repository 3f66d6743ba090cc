"""Running a roll on to its next question or its end, and storing what came of it."""

from collections.abc import Callable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from bot.play.expiry import MAX_EFFECTS, explain_clock, land
from bot.play.game import Game
from bot.play.views import Lasting, lasting, ranges_with
from bot.rules.effects import Effect
from bot.rules.ranges import Ranges
from bot.rules.roll import Figure, Penalty
from bot.rules.story import Note, Story
from bot.rules.systems import tell_story
from bot.rules.tables import Table
from bot.storage import history, queries, steps
from bot.storage.queries import Held
from bot.storage.records import LUCK_UNIT, UNARMED, Character, Entry, Line, OpenRoll, Preamble
from bot.storage.shelves import CHARACTERS, WEAPONS


class RollView(Struct, frozen=True):
    entry_id: int
    # How many questions have been answered. A click carries it, so that a second click on one question is known.
    step: int
    character_id: int
    character: str
    table: str | None
    story: Story
    preamble: Preamble
    landed: Sequence[Lasting] = ()
    # Set when the result changed them.
    ranges: Ranges | None = None
    explain_clock: bool = False


def figure_of(character: Character, ac_penalty: Penalty = Penalty()) -> Figure:  # noqa: B008
    c = character
    return Figure(c.id, c.name, c.player_id is None, c.dex, c.ac, c.hp, c.strength, c.luck, ac_penalty)


def penalty_of(effects: list[Held], shown: list[Held], amount: Callable[[Effect], int]) -> Penalty:
    causes = [held.effect.name for held in shown if amount(held.effect)]
    return Penalty(
        sum(amount(held.effect) for held in effects),
        sum(amount(held.effect) for held in shown),
        ", ".join(causes) if len(causes) < 3 else f"{len(causes)} effects",
    )


class Scene:
    """The campaign as a roll's world."""

    def __init__(self, game: Game, find_table: Callable[[], Table], roller_id: int = 0) -> None:
        self._game = game
        self._find_table = find_table
        self.roller_id = roller_id

    def die(self, sides: int) -> int:
        return self._game.die(sides)

    def table(self) -> Table:
        return self._find_table()

    def others(self) -> list[Figure]:
        game = self._game
        on_ac: dict[int, list[Held]] = {}
        for held in queries.effects_on_ac(game.store):
            if held.effect.holds(game.now):
                on_ac.setdefault(held.effect.character_id, []).append(held)
        return [
            figure_of(other, self._ac_penalty(other, on_ac.get(other.id, [])))
            for other in queries.characters_in_play(game.store)
            if other.id != self.roller_id
            and (other.active or other.player_id is None)
            and (other.presence == "listed" or game.secret)
        ]

    def _ac_penalty(self, character: Character, effects: list[Held]) -> Penalty:
        def total(counted: list[Held]) -> int:
            lost_dex = max(0, character.dex or 0) if any(held.effect.no_dex for held in counted) else 0
            return sum(held.effect.ac for held in counted if held.effect.counts_for(character.wielded)) - lost_dex

        return Penalty(total(effects), total(self._game.visible(effects)))


def view_of(waiting: OpenRoll, story: Story) -> RollView:
    roll = waiting.roll
    table = roll.draw.table if roll.draw and story.rows else None
    roller = roll.setup.roller
    return RollView(waiting.id, len(roll.answers), roller.id, roller.name, table, story, waiting.preamble)


def carry_on(
    game: Game,
    scene: Scene,
    waiting: OpenRoll,
    character: Character | None,
    effects: list[Held] | None = None,
    earlier: Entry | None = None,
) -> RollView:
    """``earlier`` is the roll's log entry, if this is an answer to one of its questions."""
    store = game.store
    if earlier:
        store.remove(waiting, undoable=False)
        store.images[:0] = steps.lift(store, earlier.id)
    story = tell_story(waiting.roll, scene)
    view = view_of(waiting, story)
    if character:
        _update_sheet(game, character, story, waiting.roll.setup.arms != story.arms)
    if story.question:
        store.add(waiting, undoable=False)
    elif character and story.gains:
        view = _land_gains(game, view, character, effects)
    lines = (*_log_lines(view, character), *waiting.preamble.spent)
    entry = replace(earlier, lines=(*lines, *_asides(earlier, lines))) if earlier else game.record("roll", *lines)
    entry = replace(entry, state="open") if story.question else replace(entry, state="done", severity=story.severity)
    if earlier:
        history.rewrite(store, earlier, entry)
        game.undo_as = earlier.id
    else:
        game.entry = entry
    return view


def _asides(earlier: Entry, lines: tuple[Line, ...]) -> list[Line]:
    """The expiries that the entry announced when the roll began."""
    return [line for line in earlier.lines[1:] if line not in lines]


def _update_sheet(game: Game, character: Character, story: Story, learned: bool) -> None:
    if game.secret:
        return
    fields: dict[str, object] = {}
    if learned and character.wielded is None:
        if story.arms.kind == "unarmed":
            fields["wielded"] = UNARMED
        else:
            fields |= {"usual_kind": story.arms.kind, "usual_magical": story.arms.magical}
    if not story.question:
        fields |= {
            "fumbles": character.fumbles + (story.severity is not None),
            "dice_rolled": character.dice_rolled + len(story.luck),
            "dice_in_range": character.dice_in_range + sum(in_range for in_range, _ in story.luck),
            "dice_expected": character.dice_expected + sum(int(chance * LUCK_UNIT) for _, chance in story.luck),
        }
    game.store.change(character, undoable=True, **fields)


def _land_gains(game: Game, view: RollView, roller: Character, effects: list[Held] | None) -> RollView:
    story = view.story
    present: dict[int, list[Effect]] = {}
    if effects is not None:
        present[roller.id] = [held.effect for held in effects]
    landed: dict[int, Held] = {}
    for gain in story.gains:
        effect = gain.effect
        owner = roller if effect.character_id == roller.id else game.store.get(CHARACTERS, effect.character_id)
        # While a question waited, whoever or whatever the effect falls on may have been removed.
        weapon_gone = effects is None and effect.weapon_id and not game.store.get(WEAPONS, roller.id, effect.weapon_id)
        if owner is None or owner.presence == "gone" or weapon_gone:
            continue
        if owner.id not in present:
            present[owner.id] = [held.effect for held in game.effects_of(owner.id)]
        stored = land(game, effect.starting(game.now, gain.seconds, gain.until), view.entry_id, present[owner.id])
        if stored:
            landed[stored.id] = Held(stored, owner.name, None if stored.weapon_id is None else story.arms.name)
        else:
            story.notes.append(Note(f"{effect.label()} isn't tracked: the limit is {MAX_EFFECTS} effects at once."))
    new = [held.effect for held in landed.values()]
    ranges = None
    if any(effect.affects and effect.character_id == roller.id for effect in new):
        own = game.visible(Held(effect, "", None) for effect in present[roller.id])
        ranges = ranges_with(game, own, story.arms.id)
    shown = [lasting(game, held) for held in landed.values()]
    return replace(view, landed=shown, ranges=ranges, explain_clock=explain_clock(game, new))


def _log_lines(view: RollView, character: Character | None) -> list[Line]:
    story = view.story
    dice = ", ".join(
        f"{beat.label.lower()} {' '.join(map(str, beat.faces))}{' typed' if beat.typed else ''}" for beat in story.beats
    )
    result = "Unanswered roll" if story.question else " ".join([story.verdict, *(r.headline() for r in story.rows[:3])])
    who = (character.id, view.character) if character else (None, "")
    lines = [Line(f"{result.strip()} ({dice})", *who)]
    if not story.question:
        lines += [Line(n.text, n.about.id, n.about.name) if n.about else Line(n.text, *who) for n in story.notes]
        lines += [Line(f"{each.label}, {each.ending}", each.character_id, each.owner) for each in view.landed]
    return lines
