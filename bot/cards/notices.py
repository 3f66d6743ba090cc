"""Short replies: a change made, a choice to make."""

from typing import Any

from bot.cards.card import Button, Card, Tone, action, choice_of
from bot.cards.text import hint, lasting_text, lines_text, safe
from bot.play.turn import Played
from bot.play.views import Notice, WhichEffect


def notice_card(played: Played[Notice], tone: Tone = Tone.DONE) -> Card:
    return _notice(played.result, tone)


def undone_card(played: Played[Notice]) -> Card:
    return _notice(played.result, Tone.UNDO)


def aside_card(played: Played[Any]) -> Card:
    return Card(Tone.CURSE, "For your eyes only", lines_text(played.aside), footer=played.campaign_name)


def _notice(notice: Notice, tone: Tone) -> Card:
    advice = [hint(safe(notice.advice))] if notice.advice else []
    return Card(tone, notice.title, [*lines_text(notice.lines), *advice])


def recovery_card(played: Played[Notice | WhichEffect]) -> Card:
    return _ended_or_which(played, "recover", "Recover from what?")


def uncurse_card(played: Played[Notice | WhichEffect]) -> Card:
    party = isinstance(played.result, WhichEffect) and played.result.party
    return _ended_or_which(played, "lift-party" if party else "lift", "Lift which?")


def _ended_or_which(played: Played[Notice | WhichEffect], handler: str, question: str) -> Card:
    result = played.result
    if isinstance(result, Notice):
        return _notice(result, Tone.DONE)
    labels = [each.label for each in result.effects]
    buttons = [
        Button(
            each.label if labels.count(each.label) == 1 else f"{each.label}, {each.ending}",
            action(handler, played.campaign_id, each.character_id, each.effect_id),
        )
        for each in result.effects
    ]
    lines = [lasting_text(each) for each in result.effects[:10]]
    return Card(Tone.QUESTION, question, lines, result.owner, choice_of(buttons, question))
