"""/time and /encounter."""

from collections.abc import Callable
from functools import partial

from bot.play.answering import QUESTION_LIFE
from bot.play.expiry import sweep
from bot.play.game import Game
from bot.rules.clock import Moment, span_words, time_words
from bot.rules.durations import ROUND, parse_span
from bot.storage import queries
from bot.storage.records import Line


def advance(game: Game, span: str = "1 round") -> str:
    game.require_gm("move the clock")
    duration = parse_span(span)
    seconds = duration.seconds(game.die, game.now.round_seconds) or 0
    in_rounds = all(part.unit == ROUND for part in duration.span)
    words = span_words(seconds, game.now.round_seconds if in_rounds else None)
    return _step(game, game.now.advanced(seconds), f"{words} later")


def next_day(game: Game) -> str:
    game.require_gm("move the clock")
    return _step(game, game.now.next_day(), "A new day")


def set_time(game: Game, typed: str) -> str:
    game.require_gm("move the clock")
    then = game.now.set_to(typed)
    return _step(game, then, f"{span_words(then.time - game.now.time, None)} later")


def start_encounter(game: Game) -> str:
    game.require_gm("start an encounter")
    return _step(game, game.now.starting_encounter(), "Encounter started")


def end_encounter(game: Game) -> str:
    game.require_gm("end an encounter")
    return _step(game, game.now.ending_encounter(), "Encounter over", ends_encounter=True)


# The steps that buttons offer.
MOVES: dict[str, Callable[[Game], str]] = {
    "round": advance,
    "minute": partial(advance, span="1 minute"),
    "turn": partial(advance, span="10 minutes"),
    "hour": partial(advance, span="1 hour"),
    "day": next_day,
    "start": start_encounter,
    "end": end_encounter,
}


def set_clock(game: Game, then: Moment, real: bool) -> None:
    campaign = game.campaign
    runs = real and then.encounter_began is None
    offset, since = then.time, game.caller.at if runs else None
    if runs and campaign.running_since is not None:
        # Only the offset moves, so that undo gives back the step and not the real time since.
        offset, since = campaign.clock_offset + then.time - game.now.time, campaign.running_since
    game.change_campaign(
        real_clock=real,
        clock_offset=offset,
        running_since=since,
        round_seconds=then.round_seconds,
        encounters_ended=then.encounters_ended,
        encounter_began=then.encounter_began,
        clock_moved_at=game.caller.at,
        knows_clock=True,
    )


def _step(game: Game, then: Moment, what: str, ends_encounter: bool = False) -> str:
    before = game.now
    if before.round is not None and then.round is None and not ends_encounter:
        what += ", and the encounter is over"
    set_clock(game, then, game.campaign.real_clock)
    sweep(game, stepped_from=before)
    if then.encounters_ended != before.encounters_ended:
        queries.drop_lapsed_rolls(game.store, game.caller.at - QUESTION_LIFE)
    game.record("clock", Line(f"{what} ({f'round {then.round}' if then.round else time_words(then.time)})"))
    return what
