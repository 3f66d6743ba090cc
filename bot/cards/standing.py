"""/status and /board."""

from discord import ButtonStyle

from bot.cards.card import Button, Card, Menu, Pages, Tone, action, in_rows
from bot.cards.clock import move_button
from bot.cards.sheets import character_figures, weapon_figures
from bot.cards.text import bold, gist, hint, lasting_text, lines_text, safe
from bot.play.board import Board
from bot.play.status import Carried, Status
from bot.play.turn import Played
from bot.rules.clock import time_words
from bot.rules.ranges import Ranges, Sum, range_words


def status_card(played: Played[Status], page: int = 0) -> Card:
    status = played.result
    character = status.character
    lines = [*_range_lines("Blooper", status.blooper), *_range_lines("Confirm", status.confirm)]
    if public := status.public_ranges:
        lines.append(f"🔒 Players see {range_words(public.blooper)} and {range_words(public.confirm)}.")
    lines += (
        ["", "**In effect**", *map(lasting_text, status.effects)] if status.effects else ["", "Nothing is in effect."]
    )
    if status.weapons:
        in_hand = Ranges(status.blooper.size, status.confirm.size)
        lines += ["", "**Weapons**", *(_weapon(each, in_hand, status.shows_sheet) for each in status.weapons)]
    if status.shows_sheet and (sheet := character_figures(character)):
        lines += ["", sheet]
    curable = [each for each in status.effects if each.remedy and status.controlled]
    remedies = [each.remedy for each in curable]
    buttons = [
        Button(
            f"{each.remedy}" + f": {each.label}" * (remedies.count(each.remedy) > 1),
            action("recover", played.campaign_id, character.id, each.effect_id),
            ButtonStyle.primary,
        )
        for each in curable[:10]
    ]
    pages = Pages(action("status-page", played.campaign_id, character.id), page)
    return Card(Tone.INFO, character.name, lines, controls=in_rows(buttons), pages=pages)


def _range_lines(name: str, total: Sum) -> list[str]:
    working = total.words()
    return [f"{name} range: {range_words(total.size)}", *([hint(f"= {working}")] if working else [])]


def _weapon(carried: Carried, in_hand: Ranges, shows_figures: bool) -> str:
    parts = [bold(carried.weapon.name) + " (in hand)" * carried.wielded]
    parts += [weapon_figures(carried.weapon)] if shows_figures and carried.weapon.id else []
    parts += [f"⚠️ {safe(name)}" for name in carried.conditions]
    if carried.ranges != in_hand:
        parts.append(f"ranges {range_words(carried.ranges.blooper)} and {range_words(carried.ranges.confirm)}")
    return f"• {' · '.join(parts)}"


def board_card(played: Played[Board], page: int = 0) -> Card:
    board, now = played.result, played.now
    lines = [*lines_text(board.news), ""] if board.news else []
    for row in board.rows:
        ranges = (
            f"blooper {range_words(row.ranges.blooper)}"
            + f", confirm {range_words(row.ranges.confirm)}" * board.confirms
        )
        lines.append(f"{bold(row.name)}{' (NPC)' * row.npc} · {ranges}")
        lines += map(lasting_text, row.effects)
    if not board.rows:
        lines.append("Nobody is here yet. A player's first `/fumble` makes their character.")
    if board.unanswered:
        lines += ["", "**Unanswered rolls**", *(f"• {safe(name)}, <t:{at}:R>" for _, at, name in board.unanswered)]
    if board.real_clock:
        lines += [
            "",
            hint("The clock runs in real time" + (", and waits while the encounter is open." if now.round else ".")),
        ]
    first = ButtonStyle.primary
    steps = [move_button("board", played, "round", first if now.round else ButtonStyle.secondary)]
    steps += [move_button("board", played, move) for move in ("minute", "turn", "hour", "day")]
    others = [move_button("board", played, "end") if now.round else move_button("board", played, "start", first)]
    others.append(Button("Refresh", action("refresh", played.campaign_id)))
    if board.latest:
        entry_id, line = board.latest
        what = gist(line).text
        label = f"Undo: {line.name}, {what}" if line.name else f"Undo: {what}"
        others.append(Button(label, action("undo", played.campaign_id, entry_id)))
    title = f"Round {now.round} · {time_words(now.time)}" if now.round else time_words(now.time)
    card = Card(
        Tone.CLOCK, title, lines, "The board", [steps, others], pages=Pages(action("refresh", played.campaign_id), page)
    )
    if board.unanswered:
        rolls = [Button(name, action("ask", played.campaign_id, entry_id)) for entry_id, _, name in board.unanswered]
        card.controls.append(Menu("Show an unanswered roll again", rolls))
    return card
