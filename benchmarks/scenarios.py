"""What is timed. To add a scenario, add it to the list."""

from collections.abc import Callable
from dataclasses import dataclass

from tests.standin import Interaction

from .seats import Seat

# A goal of 6.5 means at least 1/6.5 of the do-nothing bot's rate.
ROLL, TIMED_EFFECT, MOVE_TIME, READ = 6.5, 7.7, 9.6, 4.5
MEMORY_GOAL_MIB = 110


@dataclass(frozen=True)
class Scenario:
    name: str
    goal: float | None
    timed: Callable[[Seat], Interaction]
    # Runs untimed, once for each timed interaction, which finds its reply in `seat.prepared`.
    prepare: Callable[[Seat], Interaction] | None = None


def ask_whether_it_hits(seat):
    return seat.player.slash("fumble", confirm=10)


def curse(seat):
    return seat.gm.slash("curse", character=seat.character, amount="+1", duration="minute")


SCENARIOS = [
    Scenario("fumble", ROLL, lambda seat: seat.player.slash("fumble")),
    Scenario("fumble-ac", ROLL, lambda seat: seat.player.slash("fumble", ac=15, bonus=5)),
    Scenario("attack", ROLL, lambda seat: seat.player.slash("attack", ac=15, bonus=5)),
    Scenario("check", ROLL, lambda seat: seat.player.slash("check", kind="physical")),
    Scenario("click-misses", ROLL, lambda seat: seat.player.click(seat.prepared, "Misses"), ask_whether_it_hits),
    Scenario("click-hits", ROLL, lambda seat: seat.player.click(seat.prepared, "Hits"), ask_whether_it_hits),
    Scenario("curse", TIMED_EFFECT, curse),
    # Cursing first gives the clock, the status and the board some effects to deal with.
    Scenario("time-advance", MOVE_TIME, lambda seat: seat.gm.slash("time advance"), curse),
    Scenario("status", READ, lambda seat: seat.player.slash("status"), curse),
    Scenario("autocomplete", READ, lambda seat: seat.gm.autocomplete("curse", "character", seat.character[:2])),
    Scenario("board", READ, lambda seat: seat.gm.slash("board"), curse),
]
