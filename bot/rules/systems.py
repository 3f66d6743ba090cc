"""The rule systems: the way from a first die to a verdict, or on to a table."""

from msgspec.structs import astuple

from bot.rules.consequences import apply_result
from bot.rules.dice import D10, D20, parse_dice
from bot.rules.durations import Until
from bot.rules.effects import Effect
from bot.rules.ranges import range_words
from bot.rules.roll import NEVER_BOTCH, Roll, Setup
from bot.rules.story import Beat, Gain, Mood, Note, Story, Teller, Unanswered, World
from bot.rules.tables import table_dice
from bot.rules.throws import count_luck, is_magical, roll_damage, strikes, sum_words, throw
from bot.rules.verdicts import CHECK_TARGET, PLAUSIBLE_DEX, PLAUSIBLE_PLUS, SAVE_TARGET, saves, success_levels
from bot.rules.words import added, counted, signed


def tell_story(roll: Roll, world: World, answer: str | None = None) -> Story:
    """Runs a roll as far as its answers go, and one more if given. What is new is added to ``roll``."""
    tell = Teller(roll, world, answer)
    setup = roll.setup
    try:
        if setup.move == "table":
            apply_result(tell)
            tell.end(Mood.NEUTRAL, "")
        elif setup.move == "initiative":
            _initiative(tell)
        elif setup.system == "botch":
            _check(tell)
        else:
            _attack(tell)
    except Unanswered as waiting:
        tell.story.question = waiting.question
        tell.story.mood = Mood.ASKING
        if tell.may_reach_table:
            # Drawn now and kept unseen, so that editing the table can't change a roll that has begun.
            tell.draw()
    else:
        if sum(beat.typed for beat in tell.story.beats) < sum(die is not None for die in astuple(setup.typed)):
            tell.story.notes.append(Note("The rules didn't call for every die that you typed."))
    return tell.story


def check_typed_dice(setup: Setup, world: World) -> None:
    die = D10 if setup.system == "botch" else D20
    first = parse_dice(setup.dice) if setup.dice and setup.system != "botch" else die
    typed = setup.typed
    for option, value, dice in (
        ("roll", typed.roll, first),
        ("confirm", typed.confirm, die),
        ("save", typed.save, D20),
    ):
        if value is not None:
            dice.check_typed(option, value)
    if typed.result is not None:
        table_dice(world.table().dice).check_typed("result", typed.result)


def _first_die(tell: Teller, label: str, sides: int) -> tuple[int, bool]:
    """The natural, and whether it is within the blooper range."""
    setup = tell.setup
    typed = setup.typed.roll
    if typed is None and (setup.move == "fumble" or setup.typed.result is not None) and setup.check not in NEVER_BOTCH:
        natural = 1
        tell.beat(Beat(label, f"d{sides}", (natural,)))
    else:
        natural = throw(tell, label, sides, typed, setup.edge)
        if typed is None and setup.check not in NEVER_BOTCH:
            count_luck(tell, natural, setup.shown_ranges.blooper, sides, setup.edge)
    tell.may_reach_table = natural <= setup.ranges.blooper
    return natural, tell.may_reach_table


def _confirming_die(tell: Teller, label: str, sides: int) -> tuple[int, bool]:
    setup = tell.setup
    natural = throw(tell, label, sides, setup.typed.confirm)
    if setup.typed.confirm is None:
        count_luck(tell, natural, setup.shown_ranges.confirm, sides)
    return natural, natural <= setup.ranges.confirm


def _range_words(setup: Setup, which: str) -> str:
    return f"vs range {range_words(getattr(setup.shown_ranges, which))}"


def _fumble(tell: Teller, verdict: str) -> None:
    tell.end(Mood.FUMBLE, verdict)
    apply_result(tell)
    tell.story.severity = max(row.severity for row in tell.story.rows)


def _attack(tell: Teller) -> None:
    setup = tell.setup
    natural, in_range = _first_die(tell, "Attack", 20)
    against = _range_words(setup, "blooper")
    if in_range:
        tell.amend(against, "potential blooper" if setup.system == "blooper" else "potential fumble")
        if setup.system == "blooper":
            _potential_blooper(tell)
        elif setup.system == "simple" or setup.typed.result is not None or _moved(tell):
            _fumble(tell, "Fumble!")
        else:
            tell.story.notes.append(Note("Only an attacker who moved earlier in the round can fumble."))
            tell.end(Mood.MISS, "Just a miss")
    elif setup.move == "fumble":
        tell.amend(against, "outside the range")
        tell.end(Mood.NEUTRAL, "No fumble")
    elif setup.ac is None and setup.arms.damage is None and natural != 20:
        # With no damage to roll, asking whether it hits would change nothing.
        working, total = sum_words(natural, setup.bonus, setup.penalty)
        tell.amend(working, "no fumble")
        tell.end(Mood.NEUTRAL, f"{total} to hit")
    else:
        hit, working = strikes(tell, "attack", natural, setup.ac, setup.ac)
        tell.amend(working, "hits" if hit else "misses")
        if hit:
            _hit(tell, "Natural 20! Hit" if natural == 20 else "Hit")
        else:
            tell.end(Mood.MISS, "Miss")


def _hit(tell: Teller, verdict: str) -> None:
    damage = tell.setup.arms.damage
    tell.end(Mood.HIT, f"{verdict} for {roll_damage(tell, damage)} damage" if damage else verdict)


def _moved(tell: Teller) -> bool:
    if tell.setup.moved is not None:
        return tell.setup.moved
    hint = "If you stood still, it is only a miss."
    return tell.ask_yes_no("moved", "Did you move earlier this round?", "I moved", "I stood still", hint)


def _potential_blooper(tell: Teller) -> None:
    typed = tell.setup.typed
    if typed.result is None and not _confirmed(tell):
        tell.end(Mood.MISS, "Just a miss")
    elif (typed.result is None or typed.save is not None) and _saved(tell):
        tell.end(Mood.MISS, "Saved by magic: just a miss")
    else:
        _fumble(tell, "Blooper!")


def _confirmed(tell: Teller) -> bool:
    setup = tell.setup
    natural, in_range = _confirming_die(tell, "Confirm", 20)
    if in_range:
        tell.amend(_range_words(setup, "confirm"), "confirmed")
        return True
    hit, working = strikes(tell, "confirm", natural, setup.ac, setup.ac)
    tell.amend(working, "hits: no blooper" if hit else "misses: confirmed")
    return not hit


def _saved(tell: Teller) -> bool:
    setup = tell.setup
    typed_for_unknown_weapon = setup.typed.save is not None and setup.arms.magical is None
    if not typed_for_unknown_weapon and not is_magical(tell, "A magical weapon gets a save."):
        return False
    natural = throw(tell, "Magic save", 20, setup.typed.save)
    parts = {"DEX": setup.roller.dex, "the weapon's plus": setup.arms.plus}
    known = sum(value for value in parts.values() if value is not None)
    missing = " + ".join(name for name, value in parts.items() if value is None)
    terms = " ".join(f"+ {name}" if value is None else added(value) for name, value in parts.items())
    working = f"{terms} vs {SAVE_TARGET}" if missing else f"{terms} = {natural + known} vs {SAVE_TARGET}"
    needed = SAVE_TARGET - natural - known
    unknown = [
        span for span, value in zip((PLAUSIBLE_DEX, PLAUSIBLE_PLUS), parts.values(), strict=True) if value is None
    ]
    if not sum(span[0] for span in unknown) < needed <= sum(span[-1] for span in unknown):
        saved = saves(natural, known)
    else:
        tell.amend(working, "")
        hint = "With DEX on /character edit and magic on /weapon add, I work this out myself."
        saved = tell.ask_yes_no("save", f"Is {missing} {signed(needed)} or more?", "Yes, saved", "No", hint)
    tell.amend(working, "saved" if saved else "fails")
    return saved


def _botches(tell: Teller) -> bool:
    setup = tell.setup
    tell.amend(_range_words(setup, "blooper"), "potential botch")
    if setup.typed.result is not None:
        return True
    if setup.move == "fumble" and setup.typed.roll is None and setup.typed.confirm is None:
        tell.beat(Beat("Second die", "d10", (1,), verdict="snake eyes"))
        return True
    _, in_range = _confirming_die(tell, "Second die", 10)
    tell.amend(_range_words(setup, "confirm"), "botch" if in_range else "no botch")
    return in_range


def _check(tell: Teller) -> None:
    setup = tell.setup
    natural, in_range = _first_die(tell, f"{setup.check.capitalize()} check", 10)
    in_range = in_range and setup.check not in NEVER_BOTCH
    if in_range and _botches(tell):
        _fumble(tell, "Botch!")
        return
    if setup.move == "fumble":
        if not in_range:
            tell.amend(_range_words(setup, "blooper"), "outside the range")
        tell.end(Mood.NEUTRAL, "No botch")
        return
    if in_range:
        tell.beat(Beat("Total", "first die", (natural,)))
    _judge_check(tell, natural)


def _judge_check(tell: Teller, natural: int) -> None:
    setup = tell.setup
    total = natural + (setup.bonus or 0) + setup.penalty.true
    levels = success_levels(total)
    working = f"{sum_words(natural, setup.bonus, setup.penalty)[0]} vs {CHECK_TARGET}"
    tell.amend(working, "succeeds" if levels else "" if setup.bonus is None else "fails")
    # Without the bonus, the verdict is left in words, unless there is damage to roll.
    at_least = " before your bonus" if setup.bonus is None else ""
    needed = f"your bonus is {signed(CHECK_TARGET - total)} or more"
    if levels and setup.move == "attack":
        _hit(tell, f"Hit ({counted(levels, 'success level')}{at_least})")
    elif levels:
        tell.end(Mood.HIT, f"Success: {counted(levels, 'level')}{at_least}")
    elif setup.bonus is not None:
        tell.end(Mood.MISS, "Failure")
    elif setup.move != "attack" or setup.arms.damage is None:
        tell.end(Mood.NEUTRAL, f"Failure, unless {needed}")
    elif tell.ask_yes_no("attack", f"It hits if {needed}. Does it?", "Hits", "Misses"):
        _hit(tell, "Hit")
    else:
        tell.end(Mood.MISS, "Miss")


def _initiative(tell: Teller) -> None:
    setup, story = tell.setup, tell.story
    if setup.system == "botch":
        natural, in_range = _first_die(tell, "Initiative", 10)
        if in_range and _botches(tell):
            story.notes.append(Note("You may still defend: parry, dodge or catch arrows."))
            story.gains.append(Gain(Effect(0, setup.roller.id, "No offensive actions"), None, (Until.ROUND,)))
            story.severity = 1
            tell.end(Mood.FUMBLE, "Initiative botched!")
            return
        if in_range:
            story.notes.append(Note("You act on strike ranks 5, 8, 11 and so on, with attacks and defence intact."))
            tell.end(Mood.MISS, "Initiative: you start last")
            return
    else:
        dice = parse_dice(setup.dice) if setup.dice else D20
        rolled = None if setup.typed.roll is not None else dice.roll(tell.die)
        natural = rolled.total if rolled else setup.typed.roll or 0
        tell.beat(Beat("Initiative", dice.text, rolled.faces if rolled else (natural,), typed=rolled is None))
    working, total = sum_words(natural, setup.bonus or 0, setup.penalty)
    tell.amend(working, "")
    tell.end(Mood.NEUTRAL, f"Initiative {total}")
