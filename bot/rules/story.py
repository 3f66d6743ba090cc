"""What running a roll produces: each die and its verdict, then an outcome or the next question."""

from collections.abc import Sequence
from enum import StrEnum
from fractions import Fraction
from typing import Protocol

from msgspec import Struct

from bot.rules.durations import Until
from bot.rules.effects import Effect
from bot.rules.roll import Arms, Figure, Roll
from bot.rules.tables import Draw, Row, Table, draw


class Mood(StrEnum):
    FUMBLE = "fumble"
    MISS = "miss"
    HIT = "hit"
    NEUTRAL = "neutral"
    ASKING = "asking"


class Beat(Struct, frozen=True):
    """One throw: the dice, what they were measured against, and what that means."""

    label: str
    dice: str
    faces: Sequence[int]
    working: str = ""
    verdict: str = ""
    typed: bool = False


class Note(Struct, frozen=True):
    text: str
    # Whom it is about, if not the roller. The text then follows their name.
    about: Figure | None = None
    harm: bool = False


class Gain(Struct, frozen=True):
    effect: Effect
    seconds: int | None
    until: tuple[Until, ...]


class Question(Struct, frozen=True):
    key: str
    prompt: str
    # Each answer with its label.
    choices: Sequence[tuple[str, str]]
    hint: str = ""
    # Whether the answer is a fact for the sheet.
    worth_keeping: bool = False


class Story(Struct):
    # The weapon, with whatever the answers have told of it.
    arms: Arms
    learned: bool = False
    mood: Mood = Mood.ASKING
    verdict: str = ""
    beats: list[Beat] = []
    rows: Sequence[Row] = ()
    # Throws that the result called for.
    later_beats: list[Beat] = []
    notes: list[Note] = []
    gains: list[Gain] = []
    footnote: str = ""
    question: Question | None = None
    # Set when the roll was a fumble.
    severity: int | None = None
    # For each die that the bot rolled against a range: whether it fell inside, and the chance of that.
    luck: list[tuple[bool, Fraction]] = []


class World(Protocol):
    """What a roll may call on, the first time that it needs it."""

    def die(self, sides: int) -> int: ...
    def table(self) -> Table: ...
    def others(self) -> list[Figure]: ...


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Teller:
    """Replays what a roll already holds, and adds to it from the world when that runs out."""

    def __init__(self, roll: Roll, world: World, answer: str | None = None) -> None:
        self._answer = answer
        self.roll = roll
        self.setup = roll.setup
        self.story = Story(roll.setup.arms)
        self._world = world
        self._thrown = 0
        self.may_reach_table = False

    def die(self, sides: int) -> int:
        if self._thrown == len(self.roll.dice):
            self.roll.dice.append(self._world.die(sides))
        self._thrown += 1
        return self.roll.dice[self._thrown - 1]

    def draw(self) -> Draw:
        if self.roll.draw is None:
            self.roll.draw = draw(self._world.table(), self._world.die, self.setup.typed.result)
        return self.roll.draw

    def others(self) -> list[Figure]:
        if self.roll.others is None:
            self.roll.others = self._world.others()
        return self.roll.others

    def ask(self, question: Question) -> str:
        if question.key not in self.roll.answers:
            if self._answer not in dict(question.choices):
                raise Unanswered(question)
            self.roll.answers[question.key], self._answer = self._answer, None
        return self.roll.answers[question.key]

    def ask_yes_no(self, key: str, prompt: str, yes: str, no: str, hint: str = "") -> bool:
        return self.ask(Question(key, prompt, (("yes", yes), ("no", no)), hint)) == "yes"

    def beat(self, beat: Beat) -> None:
        (self.story.later_beats if self.story.rows else self.story.beats).append(beat)

    def amend(self, working: str, verdict: str) -> None:
        """Completes the latest throw, which is shown as it stands while a question about it waits."""
        beats = self.story.later_beats if self.story.rows else self.story.beats
        last = beats[-1]
        beats[-1] = Beat(last.label, last.dice, last.faces, working, verdict, last.typed)

    def end(self, mood: Mood, verdict: str) -> None:
        self.story.mood, self.story.verdict = mood, verdict
