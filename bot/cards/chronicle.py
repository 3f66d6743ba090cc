"""/log and the hall of shame."""

from msgspec.structs import replace

from bot.cards.card import Button, Card, Pages, Tone, action
from bot.cards.text import bold, gist, hint, line_text
from bot.play.chronicle import LogPage, Stats
from bot.play.turn import Played
from bot.rules.clock import time_words
from bot.rules.words import counted
from bot.storage.records import LUCK_UNIT, Character, Entry

_STATES = {"done": "", "open": "", "undone": "**undone**", "void": "**voided**"}
_MEDALS = ("🥇", "🥈", "🥉")


def _entry(entry: Entry) -> list[str]:
    first, *rest = entry.lines
    text = line_text(first)
    state = _STATES[entry.state]
    actor = f"<@{entry.actor_id}>" if entry.actor_id else ""
    return [
        " · ".join(filter(None, [f"`{time_words(entry.game_time)}`", f"<t:{entry.made_at}:d>", actor, state])),
        "🔒 " * (entry.secret and not first.secret) + (f"~~{text}~~" if state else text),
        *(f"• {line_text(replace(ln, name='') if ln.character_id == first.character_id else ln)}" for ln in rest),
        "",
    ]


def log_card(played: Played[LogPage]) -> Card:
    page = played.result
    lines = [line for entry in page.entries for line in _entry(entry)][:-1]
    character_id = page.character.id if page.character else 0
    buttons = []
    if page.has_newer:
        buttons.append(Button("◀ Newer", action("log", played.campaign_id, character_id, page.newest, 1)))
    if page.has_older:
        buttons.append(Button("Older ▶", action("log", played.campaign_id, character_id, page.entries[-1].id, 0)))
    heading = page.character.name if page.character else ""
    return Card(Tone.INFO, "The log, newest first", lines or ["Nothing has happened yet."], heading, [buttons])


def _luck(character: Character) -> list[str]:
    if not character.dice_rolled:
        return []
    bad, rolled, expected = character.dice_in_range, character.dice_rolled, character.dice_expected / LUCK_UNIT
    return [hint(f"Luck: {bad:,} bad of the {rolled:,} that I rolled; {expected:,.2f} expected")]


def stats_card(played: Played[Stats], page: int = 0) -> Card:
    stats = played.result
    lines = []
    for place, character in enumerate(stats.characters):
        medal = _MEDALS[place] if place < len(_MEDALS) and character.fumbles else "•"
        lines.append(
            "\n".join([f"{medal} {bold(character.name)} · {counted(character.fumbles, 'fumble')}", *_luck(character)])
        )
    if stats.worst:
        lines += ["", "**Worst moments**"]
        lines += [f"• {line_text(gist(entry.lines[0]))} · *{time_words(entry.game_time)}*" for entry in stats.worst]
    if any(character.dice_rolled for character in stats.characters):
        lines += [
            "",
            hint("A bad die is one inside your blooper or confirm range. Dice that you rolled yourself don't count."),
        ]
    lines = lines or ["Nobody has fumbled yet. Give it time."]
    return Card(Tone.FUMBLE, "Hall of shame", lines, pages=Pages(action("stats", played.campaign_id), page))
