import pytest

from tests.tables.helpers import read_all, read_one, read_sample, refusal, summary


def test_a_note_with_two_tables():
    rigging, galley = read_sample("voyage.md")
    assert (rigging.title, galley.title) == ("Rigging", "Galley")
    assert summary(rigging) == "1d8 | 1–4=Rope burn. Take 1d4 damage | 5–7=You dangle, restrained | 8=Overboard\nSwim!"
    assert summary(galley) == "2d4 | 2–4=Weevils | 5–8=The cook’s crêpe lands on you"
    assert rigging.remarks == galley.remarks == ()


@pytest.mark.parametrize(
    "text",
    [
        "Roll|Result\n:--|:--\n1-3|Trip\n4|Fall",
        "| 1-3 | Trip |\n|---|---|\n| 4 | Fall |",
        "| d4 | Result |\n| 1-3 | Trip |\n| 4 | Fall |",
        "> [!note]\n> | d4 | Result |\n> |-|-|\n> | **1-3** | *Trip* |\n> | 4 | [Fall](https://example.com) |",
        "| d4 | Result |\n|-|-|\n| 1-3 | Trip |\n\nOverleaf:\n\n| d4 | Result |\n|-|-|\n| 4 | Fall |",
        "| d4 | Result |\n|-|-|\n| 1-3 | Trip |\n<!-- | 4 | Old | -->\n| 4 | Fall |\n^slips",
        "# Slips\n- **1-3:** Trip\n- **4:** Fall",
        "# Slips\n### 1-3\nTrip\n### 4\nFall\n## Credits\nMe",
        "---\ndice: d4\n---\n# Slips\n1-3\\. Trip\n## Worse\n4\\. Fall",
    ],
)
def test_ways_of_writing_one_table(text):
    assert summary(read_one(text)) == "d4 | 1–3=Trip | 4=Fall"


def test_text_that_only_looks_like_markup_is_kept():
    found = read_one("| d3 | Result |\n|-|-|\n| 1 | A | B \\| C |\n| 2 | 1d4*10 or 1d6*5 |\n| 3 | Hit <ally> |")
    assert [row.text for row in found.table.rows] == ["A | B | C", "1d4*10 or 1d6*5", "Hit <ally>"]


def test_front_matter_gives_the_title_and_the_dice():
    found = read_one("---\ntitle: Slips\ndice: d8+d12\n---\n| Roll | Result |\n|-|-|\n| 2-9 | Trip |\n| 10+ | Fall |")
    assert (found.title, summary(found)) == ("Slips", "d8+d12 | 2–9=Trip | 10–20=Fall")


def test_a_table_of_one_row_is_not_lost_beside_another():
    found = read_all("| d4 | A |\n|-|-|\n| 1-4 | Trip |\n\n| d6 | B |\n|-|-|\n| 1-3 | Slip |\n| 4-6 | Fall |")
    assert [summary(each) for each in found] == ["d4 | 1–4=Trip", "d6 | 1–3=Slip | 4–6=Fall"]


def test_an_overlap_is_refused():
    assert "covers 5" in refusal("| d8 | Result |\n|-|-|\n| 1-5 | Trip |\n| 5-8 | Fall |")
