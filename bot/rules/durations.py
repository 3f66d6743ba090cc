"""How long something lasts, as GMs and table files write it."""

import re
from enum import StrEnum
from fractions import Fraction
from functools import lru_cache

from msgspec import Struct

from bot.rules.clock import DAY, HOUR, MAX_SPAN, MINUTE, YEAR
from bot.rules.dice import MAX_LENGTH, Dice, Die, parse_dice
from bot.rules.refusal import Refusal, quoted
from bot.rules.words import plain


class Until(StrEnum):
    """The endings that have a name rather than a length."""

    ROUND = "this round"
    ENCOUNTER = "encounter"
    DAY = "day"
    ACTION = "next action"
    ATTACK = "next attack"
    INITIATIVE = "next initiative"
    HEALED = "healed"
    REPAIRED = "repaired"
    RECOVERED = "recovered"
    FIXED = "fixed"
    PERMANENT = "permanent"


BY_RECOVERY = frozenset({Until.HEALED, Until.REPAIRED, Until.RECOVERED, Until.FIXED})

_NAMED = {until.value: until for until in Until} | {
    **dict.fromkeys(("next encounter", "this encounter", "encounter ends", "combat", "fight"), Until.ENCOUNTER),
    **dict.fromkeys(("next day", "today", "midnight"), Until.DAY),
    **dict.fromkeys(("permanently", "forever", "lifted"), Until.PERMANENT),
}
# As a unit, it stands for the campaign's own length of a round.
ROUND = 0
_UNITS = {
    spelling: seconds
    for seconds, spellings in {
        1: "s sec secs second seconds",
        ROUND: "r rd rds rnd rnds round rounds",
        MINUTE: "m min mins minute minutes",
        10 * MINUTE: "turn turns",
        HOUR: "h hr hrs hour hours",
        DAY: "d day days",
        7 * DAY: "w wk wks week weeks",
        30 * DAY: "month months",
        YEAR: "y yr yrs year years",
    }.items()
    for spelling in spellings.split()
}
_FILLER = re.compile(r"^(?:(?:until|for|the|rest of|end of) )+")
_PART = re.compile(
    r"(?:(?P<dice>[0-9]*d[0-9]+(?: ?[-+*x] ?[0-9]+)?)(?P<gap> ?)|(?P<number>[0-9]*\.?[0-9]+) ?|(?:an?|one|next) )?"
    r"(?P<unit>[a-z]+)\.?(?:,? (?:and )?|,)?"
)


class Part(Struct, frozen=True):
    amount: Dice | Fraction
    unit: int


class Duration(Struct, frozen=True):
    """A span, named endings or both. The first to come is the end."""

    span: tuple[Part, ...] = ()
    until: tuple[Until, ...] = ()

    def seconds(self, die: Die, round_seconds: int) -> int | None:
        if not self.span:
            return None
        total = sum(
            (max(1, part.amount.roll(die).total) if isinstance(part.amount, Dice) else part.amount)
            * (part.unit or round_seconds)
            for part in self.span
        )
        return max(1, round(total))


@lru_cache(maxsize=512)
def parse_duration(typed: str) -> Duration:
    choices = [_FILLER.sub("", choice) for choice in plain(typed).split(" or ")]
    spans = [choice for choice in choices if choice not in _NAMED]
    if len(spans) > 1 or (len(choices) > 1 and any(_NAMED.get(choice) is Until.PERMANENT for choice in choices)):
        raise _unreadable(typed)
    until = tuple(dict.fromkeys(_NAMED[choice] for choice in choices if choice in _NAMED))
    if spans and not any(word.isdigit() or word in _UNITS for word in re.findall("[a-z]+|[0-9]+", spans[0])):
        raise Refusal(
            f"I can't read {quoted(typed)} as a duration. Use encounter, day, permanent, or a span such as 8 hours."
        )
    return Duration(parse_span(spans[0]).span if spans else (), until)


def parse_span(typed: str) -> Duration:
    if len(typed) > MAX_LENGTH:
        raise Refusal(f"A span may be at most {MAX_LENGTH} characters long.")
    text = plain(typed).removeprefix("+")
    if text.startswith("-"):
        raise Refusal(f"{quoted(typed)} runs backwards, and time only moves forward. /undo takes a step back.")
    parts: list[Part] = []
    position = 0
    while position < len(text) or not text:
        match = _PART.match(text, position)
        if not match or match["unit"] not in _UNITS or (parts and not (match["dice"] or match["number"])):
            raise _unreadable(typed)
        if match["dice"] and not match["gap"] and len(match["unit"]) == 1:
            raise Refusal(f"{quoted(typed)} could be days or dice. Write it like 1 day 4 hours, or like 1d4 hours.")
        amount = parse_dice(match["dice"]) if match["dice"] else Fraction(match["number"] or 1)
        parts.append(Part(amount, _UNITS[match["unit"]]))
        position = match.end()
    longest = sum((p.amount.high if isinstance(p.amount, Dice) else p.amount) * (p.unit or 6) for p in parts)
    if longest > MAX_SPAN:
        raise Refusal(f"{quoted(typed)} is too long. The limit is 100 years.")
    if longest <= 0:
        raise Refusal(f"{quoted(typed)} is no time at all. Give a span such as 1 round or 10 minutes.")
    return Duration(tuple(parts))


def _unreadable(typed: str) -> Refusal:
    return Refusal(f"I can't read {quoted(typed)} as a span. Write it like 3 rounds, 1h30m, 2 days or 1d4 hours.")
