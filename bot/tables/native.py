"""Blooper's own table format: TOML, as the built-in tables and /table export write it."""

import re
import tomllib

import msgspec
import tomli_w

from bot.rules.refusal import Refusal, quoted
from bot.rules.tables import Row, Table
from bot.rules.words import plain

FORMAT = 1
_SPAN = re.compile(r"(-?[0-9]{1,9})(?: ?(?:-|to) ?(-?[0-9]{1,9}))?")


def read_native(text: str) -> Table:
    """The table in the text, which has yet to pass ``check_table``."""
    try:
        document = tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        raise Refusal(f"The table file has a slip in it: {error}.") from None
    if document.pop("format", None) != FORMAT:
        raise Refusal(f"This version of Blooper reads table files that say format = {FORMAT}.")
    rows = [_read_row(fields) for fields in document.pop("row", [])]
    try:
        return msgspec.structs.replace(msgspec.convert({**document, "rows": []}, Table), rows=tuple(rows))
    except msgspec.ValidationError as error:
        raise Refusal(f"The top of the table file has a slip in it: {error}.") from None


def _read_row(fields: dict[str, object]) -> Row:
    roll = str(fields.pop("roll", ""))
    spans = []
    for part in plain(roll).split(","):
        match = _SPAN.fullmatch(part.strip())
        if not match:
            raise Refusal(f'I can\'t read {quoted(roll)} as a row\'s numbers. Write roll = "4", "1-5" or "8, 20".')
        spans.append((int(match[1]), int(match[2] or match[1])))
    try:
        return msgspec.convert({**fields, "spans": spans}, Row)
    except msgspec.ValidationError as error:
        raise Refusal(f"Row {roll}: {error}.") from None


def write_native(table: Table) -> str:
    head = msgspec.to_builtins(table)
    sections = []
    for row, fields in zip(table.rows, head.pop("rows"), strict=True):
        del fields["spans"]
        effects = fields.pop("effects", ())
        sections.append("[[row]]\n" + tomli_w.dumps({"roll": row.numbers().replace("–", "-"), **fields}))
        sections += ["[[row.effects]]\n" + tomli_w.dumps(effect) for effect in effects]
    return "\n".join([tomli_w.dumps({"format": FORMAT, **head}), *sections])
