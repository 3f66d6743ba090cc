"""The cards of /table."""

from fractions import Fraction

from discord import ButtonStyle

from bot.cards.card import Attachment, Button, Card, Menu, Pages, Tone, action
from bot.cards.text import bold, chance_text, cut, file_stem, hint, safe
from bot.play.importing import Reading
from bot.play.tables import TableRow
from bot.play.turn import Played
from bot.rules.descriptions import describe
from bot.rules.odds import row_chances
from bot.rules.tables import Row, Table
from bot.rules.words import counted


def tables_card(played: Played[list[TableRow]], page: int = 0) -> Card:
    lines = [
        f"• {bold(row.name)} · {safe(row.dice)} · {counted(row.rows, 'row')}"
        + " · built in" * row.built_in
        + " · **in use**" * row.in_use
        for row in played.result
    ]
    lines += ["", hint("`/table show` lists a table's rows. A GM adds more with `/table import`.")]
    return Card(Tone.INFO, "Tables", lines, pages=Pages(action("tables", played.campaign_id), page))


def _row(row: Row, chance: Fraction, text: str) -> str:
    head = " · ".join(filter(None, [bold(row.numbers()), row.title and bold(row.title), chance_text(chance)]))
    return "\n".join([head, *([safe(text)] if text else []), *(f"• {safe(describe(each))}" for each in row.effects)])


def table_lines(table: Table) -> list[str]:
    rows = [_row(row, chance, row.text) for row, chance in zip(table.rows, row_chances(table), strict=True)]
    return [rows[0], *(f"\u200b\n{row}" for row in rows[1:])]


def table_card(played: Played[Table], lines: list[str], page: int) -> Card:
    table = played.result
    pages = Pages(action("table", played.campaign_id, table.name), page)
    return Card(Tone.INFO, table.name, lines, f"{table.dice} · {counted(len(table.rows), 'row')}", pages=pages)


def table_file_card(played: Played[Table], text: str) -> Card:
    table = played.result
    lines = [
        "Open it in any text editor, change what you like, and bring it back with `/table import` under a new name."
    ]
    file = Attachment(f"{file_stem(table.name)}.toml", text.encode())
    return Card(Tone.INFO, table.name, lines, attachments=[file])


def preview_card(played: Played[set[str]], draft_id: int, reading: Reading, name: str, replaces: bool) -> Card:
    def act(verb: str, *parts: object) -> str:
        return action(verb, played.campaign_id, draft_id, *parts)

    found = reading.found
    card = Card(Tone.QUESTION, "Which table?", [f"The file holds {len(reading.titles)} tables. Pick one to see it."])
    if len(reading.titles) > 1:
        options = [Button(title, act("pick-table", index)) for index, title in enumerate(reading.titles)]
        card.controls.append(Menu("Pick a table", options))
    buttons = [Button("Cancel", action("cancel", played.campaign_id))]
    if found and found.table:
        table = found.table
        card.title, card.heading = f"Save as {name}?", f"{table.dice} · {counted(len(table.rows), 'row')}"
        card.lines = [
            _row(row, chance, cut(row.text, 160)) for row, chance in zip(table.rows, reading.chances, strict=False)
        ]
        if len(table.rows) > len(reading.chances):
            last = table.rows[-1]
            card.lines.append(f"… and on to {bold(cut(last.numbers(), 60))}: {safe(last.headline())}")
        remarks = [*found.remarks, *[f"This replaces the table already called {name}."] * replaces]
        card.lines += ["", *(f"⚠️ {safe(remark)}" for remark in remarks), hint("Nothing is stored until you save.")]
        if len(found.columns) > 1:
            columns = [Button(f"Only {each}", act("pick-column", i)) for i, each in enumerate(found.columns[:24])]
            card.controls.append(Menu("Which text?", [Button("All columns, joined", act("pick-column", -1)), *columns]))
        buttons.insert(0, Button("Save", act("save-table"), ButtonStyle.success))
    elif found:
        card.lines = [f"⚠️ {bold(reading.titles[reading.index])} can't be used. {safe(found.problem)}"]
    card.controls.append(buttons)
    return card


def saved_card(played: Played[str]) -> Card:
    lines = [f"{bold(played.result)} is ready for `/table roll`, and for `table:` on any `/fumble` or `/check`."]
    use = Button(
        "Make it the campaign's table", action("use-table", played.campaign_id, played.result), ButtonStyle.primary
    )
    return Card(Tone.DONE, "Table saved", lines, controls=[[use]])
