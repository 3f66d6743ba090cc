from io import BytesIO
from pathlib import Path

import pytest
from openpyxl import Workbook

from bot.rules.refusal import Refusal
from bot.tables.importer import read_tables

SAMPLES = Path(__file__).parent / "samples"


def read_all(source, filename="", **options):
    return read_tables(source.encode() if isinstance(source, str) else source, filename, **options)


def read_one(source, filename="", **options):
    (found,) = read_all(source, filename, **options)
    return found


def read_sample(name, **options):
    return read_all((SAMPLES / name).read_bytes(), name, **options)


def summary(found):
    """The dice and every row, on one line."""
    return " | ".join([found.table.dice, *(f"{row.numbers()}={row.text}" for row in found.table.rows)])


def refusal(source, filename="", **options):
    with pytest.raises(Refusal) as caught:
        read_all(source, filename, **options)
    return str(caught.value)


def workbook(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    file = BytesIO()
    book.save(file)
    return file.getvalue()
