"""Exact chances, computed from the same tests and tables that rolls use."""

from fractions import Fraction
from itertools import accumulate

from bot.rules.ranges import Ranges
from bot.rules.tables import Table, table_dice
from bot.rules.verdicts import Edge, System, hits, saves, sides_of


def chance_in_range(size: int, sides: int, edge: Edge | None = None) -> Fraction:
    one = Fraction(size, sides)
    if edge is None:
        return one
    return one**2 if edge == "advantage" else 1 - (1 - one) ** 2


def fumble_chance(
    system: System, ranges: Ranges, edge: Edge | None = None, bonus: int = 0, ac: int = 0, save: int | None = None
) -> Fraction:
    """The chance that one attack ends on the table; for ``chart``, one made after moving.

    ``save`` is DEX and the weapon's plus together, or None for a weapon that isn't magical.
    """
    chance = chance_in_range(ranges.blooper, sides_of(system), edge)
    if system == "botch":
        return chance * chance_in_range(ranges.confirm, 10)
    if system == "blooper":
        faces = range(1, 21)
        chance *= Fraction(sum(face <= ranges.confirm or not hits(face, bonus, ac) for face in faces), 20)
        if save is not None:
            chance *= Fraction(sum(not saves(face, save) for face in faces), 20)
    return chance


def is_heavy(table: Table) -> bool:
    """Whether working out its chances, or setting out its text, would keep other users waiting."""
    dice = table_dice(table.dice)
    return dice.count * (dice.high - dice.low) + sum(40 + len(row.text) // 4 for row in table.rows) > 20_000


def row_chances(table: Table) -> list[Fraction]:
    """The chance that one roll lands on each row."""
    ways, total = _ways_of_spans(table)
    return [Fraction(sum(spans), total) for spans in ways]


def result_chances(table: Table) -> list[Fraction]:
    """The chance that each row is what happens, once the "worst applies" rows are rolled out."""
    ways, total = _ways_of_spans(table)
    chances = [Fraction(sum(spans), total) for spans in ways]
    rerolls = dict.fromkeys((row.worst_of for row in table.rows if row.worst_of), Fraction(0))
    if not rerolls:
        return chances
    ranked = []
    for index, row in enumerate(table.rows):
        if row.worst_of:
            rerolls[row.worst_of] += chances[index]
            chances[index] = Fraction(0)
        else:
            ranked += [(row.severity, span, index, count) for span, count in zip(row.spans, ways[index], strict=True)]
    ranked.sort()
    kept = sum(count for *_, count in ranked)
    milder = 0
    for _, _, index, count in ranked:
        for rolls, chance in rerolls.items():
            chances[index] += chance * Fraction((milder + count) ** rolls - milder**rolls, kept**rolls)
        milder += count
    return chances


def _ways_of_spans(table: Table) -> tuple[list[list[int]], int]:
    dice = table_dice(table.dice)
    lowest = dice.low
    below = list(accumulate(dice.ways(), initial=0))
    ways = [[below[high - lowest + 1] - below[low - lowest] for low, high in row.spans] for row in table.rows]
    return ways, below[-1]
