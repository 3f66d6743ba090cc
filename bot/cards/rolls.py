"""A roll's card: the dice from top to bottom, the verdict, the result, and what now lasts."""

from discord import ButtonStyle

from bot.cards.card import Button, Card, Controls, Tone, action, choice_of, in_rows
from bot.cards.clock import CLOCK_LESSON, clock_buttons
from bot.cards.text import bold, hint, lasting_text, ranges_text, safe
from bot.play.outcomes import RollView
from bot.play.turn import Played
from bot.rules.story import Beat, Mood, Note, Question
from bot.rules.words import listed

_TONES = {
    Mood.FUMBLE: Tone.FUMBLE,
    Mood.MISS: Tone.MISS,
    Mood.HIT: Tone.HIT,
    Mood.NEUTRAL: Tone.DICE,
    Mood.ASKING: Tone.QUESTION,
}
CHOICES_PER_PAGE = 100


def roll_card(played: Played[RollView], page: int = 0) -> Card:
    view = played.result
    story = view.story
    lines = [_beat(beat) for beat in story.beats]
    for row in story.rows:
        named = [bold(row.title)] if row.title and (story.question or len(story.rows) > 1) else []
        lines += ["", *named, *([safe(row.text)] if row.text else [])]
    if story.later_beats or story.notes:
        lines += ["", *map(_beat, story.later_beats), *map(_note, story.notes)]
    if view.landed:
        lines += ["", "**Now in effect**"]
        lines += [lasting_text(each, with_owner=each.owner != view.character) for each in view.landed]
    if view.ranges:
        lines.append(ranges_text(view.ranges))
    if story.question and story.question.hint:
        lines += ["", safe(story.question.hint)]
    heading = " · ".join(
        filter(None, (view.character, view.weapon, None if story.verdict or story.question else view.table))
    )
    card = Card(_TONES[story.mood], _title(view), lines + _small_print(view), heading)
    if story.question:
        card.controls = _answers(played, story.question, page)
    else:
        card.controls = _next_steps(played)
    if (view.explain_clock or view.stale_clock) and len(card.controls) < 5:
        card.controls.append(clock_buttons(played))
    return card


def _title(view: RollView) -> str:
    story = view.story
    if story.question:
        return story.question.prompt
    name = story.rows[0].title if len(story.rows) == 1 else ""
    return f"{story.verdict} {name}".strip() or "The table says…"


def _beat(beat: Beat) -> str:
    faces = " ".join(f"`{face}`" for face in beat.faces)
    text = f"{bold(beat.label)} {safe(beat.dice)} {faces}{' (typed)' * beat.typed} {safe(beat.working)}".rstrip()
    return f"{text} → {beat.verdict}" if beat.verdict else text


def _note(note: Note) -> str:
    if note.about:
        return f"{'🩹 ' * note.harm}{bold(note.about.name)} {safe(note.text)}"
    return f"🩹 {bold(note.text)}" if note.harm else safe(note.text)


def _small_print(view: RollView) -> list[str]:
    lines = [f"{safe(line.text)}." for line in view.spent]
    if view.reminders:
        lines.append(f"Rolled despite: {safe(listed(list(dict.fromkeys(view.reminders))))}. See `/recover`.")
    if view.story.footnote and not view.story.question:
        lines.append(safe(" ".join(view.story.footnote.split())))
    if view.explain_clock:
        lines.append(CLOCK_LESSON)
    elif view.stale_clock:
        lines.append("A timed effect counted here, and the game clock hasn't moved for 12 hours. GM, is it later now?")
    return ["", *map(hint, lines)] if lines else []


def _void(played: Played[RollView]) -> Button:
    return Button("Void", action("void", played.campaign_id, played.result.entry_id))


def _answers(played: Played[RollView], question: Question, page: int) -> list[Controls]:
    view = played.result
    start = page * CHOICES_PER_PAGE
    buttons = [
        Button(label, action("answer", played.campaign_id, view.entry_id, view.step, answer), ButtonStyle.primary)
        for answer, label in question.choices
    ]
    if len(buttons) < 5:
        return [[*buttons, _void(played)]]
    turns = [
        Button(label, action("choices", played.campaign_id, view.entry_id, to))
        for label, to in (("◀ Previous", page - 1), ("Next ▶", page + 1))
        if 0 <= to * CHOICES_PER_PAGE < len(buttons)
    ]
    return [*choice_of(buttons[start : start + CHOICES_PER_PAGE], "Choose"), [*turns, _void(played)]]


def _next_steps(played: Played[RollView]) -> list[Controls]:
    view = played.result
    buttons = [
        Button(
            each.remedy if each.owner == view.character else f"{each.remedy}: {each.owner}",
            action("recover", played.campaign_id, each.character_id, each.effect_id),
            ButtonStyle.primary,
        )
        for each in view.landed
        if each.remedy
    ][:9]
    if view.landed or view.story.severity is not None:
        buttons.append(_void(played))
    return in_rows(buttons)
