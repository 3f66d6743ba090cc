"""Files that look like something else at first sight."""

import pytest

from bot.tables.importer import read_tables


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("No.,Result,Weight\n1,Miss,90\n2,Trip,9\n3,Faint,1", {"1–90": "Miss", "91–99": "Trip", "100": "Faint"}),
        ("Damage,d2,Result\n7,1,Trip\n3,2,Faint", {"1": "7 — Trip", "2": "3 — Faint"}),
        ("1-9 Trip\n10-500 Flee\n501-1,000 Faint", {"1–9": "Trip", "10–500": "Flee", "501–1000": "Faint"}),
        (
            "!import-table --T --show\n!import-table-item --T --Hit <nearest ally> or <a foe> <b>hard</b> --2 --",
            {"1–2": "Hit <nearest ally> or <a foe> hard"},
        ),
    ],
)
def test_nothing_is_lost_or_flattened(text, rows):
    (found,) = read_tables(text.encode())
    assert {row.numbers(): row.text for row in found.table.rows} == rows
