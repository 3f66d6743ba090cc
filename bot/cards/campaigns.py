"""The cards of /campaign and /privacy."""

from discord import ButtonStyle

from bot.cards.card import Attachment, Button, Card, Pages, Tone, action
from bot.cards.text import bold, file_stem, hint, safe
from bot.play.archive import Export
from bot.play.campaign_file import GZIP_MARK
from bot.play.campaigns import CampaignRow, Masters
from bot.play.privacy import Footprint
from bot.play.settings import Settings
from bot.play.turn import Played
from bot.storage.records import Campaign

_MEANINGS = {
    ("system", "blooper"): "d20, a confirming roll, a magic save, then 4d6",
    ("system", "chart"): "d20, only after moving, then d100",
    ("system", "botch"): "d10 checks and snake eyes",
    ("system", "simple"): "d20, straight to the table",
    ("table", "default"): "the system's own",
    ("stacking", "multiply"): "×2 and ×2 give ×4",
    ("stacking", "add"): "×2 and ×2 give ×3",
    ("stacking", "highest"): "×2 and ×2 give ×2",
    ("clock", "manual"): "it moves only when a GM moves it",
    ("clock", "real"): "it also runs in real time, outside encounters",
    ("typed-dice", "True"): "players may type their confirm, save and result",
    ("typed-dice", "False"): "only GMs may type confirm, save and result",
}


def _masters(campaign: Campaign) -> str:
    named = [*(f"<@{each}>" for each in campaign.gm_members), *(f"<@&{each}>" for each in campaign.gm_roles)]
    return ", ".join(named) or "anyone with Manage Server"


def campaigns_card(played: Played[list[CampaignRow]], page: int = 0) -> Card:
    lines = []
    for row in played.result:
        places = [*(f"<#{each}>" for each in row.channels), *["all other channels"] * row.is_default]
        lines.append(
            f"{bold(row.campaign.name)}{' (here)' * row.is_here} · {row.campaign.system}\n"
            + (f"GM: {_masters(row.campaign)} · In {', '.join(places) or 'no channel'}")
        )
    return Card(Tone.INFO, "Campaigns", lines, pages=Pages(action("campaigns", played.campaign_id), page))


def masters_card(played: Played[Masters]) -> Card:
    masters = played.result
    lines = [f"GM: {_masters(masters.campaign)}"]
    if masters.changed and not masters.caller_is_gm:
        lines.append(hint("You aren't a GM of this campaign now. Manage Server can still name GMs."))
    return Card(Tone.DONE if masters.changed else Tone.INFO, "GMs changed" if masters.changed else "GMs", lines)


def settings_card(played: Played[Settings]) -> Card:
    settings = played.result
    lines = []
    for name, value in settings.values.items():
        meaning = _MEANINGS.get((name, value))
        changed = " (changed)" * (name in settings.changed)
        lines.append(f"`{name}` {bold(value)}{changed}" + (f" · {hint(meaning)}" if meaning else ""))
    return Card(Tone.DONE, "Settings changed", lines) if settings.changed else Card(Tone.INFO, "Settings", lines)


def _json_file(name: str, data: bytes) -> Attachment:
    return Attachment(f"{file_stem(name)}.json{'.gz' * data.startswith(GZIP_MARK)}", data)


def export_card(played: Played[Export]) -> Card:
    export = played.result
    lines = ["Download this file now, as private messages don't last. `/campaign import` brings it back in any server."]
    if not export.whole_log:
        lines.append(
            f"It holds all of the state, but only the newest {export.entries:,} log entries fit in one upload."
        )
    lines.append("It holds your secrets, so keep it from the players." if export.has_secrets else _NO_SECRETS)
    return Card(Tone.INFO, "Campaign export", lines, attachments=[_json_file(played.campaign_name, export.data)])


_NO_SECRETS = "You aren't its GM, so the export leaves out secret curses, hidden rolls and unanswered questions."


def deletion_card(played: Played[bool]) -> Card:
    lines = ["Its characters, effects, tables and log go for good, and `/undo` can't help. You get an export first."]
    lines += [] if played.result else [_NO_SECRETS]
    buttons = [
        Button("Delete it", action("delete", played.campaign_id), ButtonStyle.danger),
        _cancel(played.campaign_id),
    ]
    return Card(Tone.QUESTION, f"Delete {played.campaign_name}?", lines, controls=[buttons])


def _cancel(campaign_id: int) -> Button:
    return Button("Cancel", action("cancel", campaign_id))


def cancelled_card() -> Card:
    return Card(Tone.UNDO, "Cancelled", ["Nothing was changed."])


def footprints_card(played: Played[list[Footprint]], page: int = 0) -> Card:
    lines = [
        "I keep your Discord id, the characters that you play, and a log of what you did in play. I never read chat. "
        "It all stays with this server's campaigns, in the database of whoever hosts this bot; ask the server's "
        "admins who that is to report a problem.",
        "",
    ]
    for each in played.result:
        lines.append(bold(each.campaign))
        lines += ["• That you are a GM"] * each.named_gm + ["• Your actions, in its log"] * each.in_log
        lines += [f"• Your character {safe(name)}" for name in each.characters]
    if not played.result:
        lines.append("This server's campaigns hold nothing about you.")
    lines += ["", hint("`/privacy export` gives you a copy. `/privacy forget` erases it.")]
    return Card(Tone.INFO, "What this server stores about you", lines, pages=Pages(action("privacy", 0), page))


def personal_copy_card(played: Played[tuple[bytes, bool]]) -> Card:
    data, whole = played.result
    lines = ["Your characters and your part of the log, in every campaign of this server."]
    lines += [] if whole else ["Only the newest of the log fits in one upload."]
    return Card(Tone.INFO, "Your data", lines, attachments=[_json_file("your-data", data)])


def erasure_card(user_id: int) -> Card:
    lines = [
        "In every campaign of this server, this erases your characters, their weapons and effects, and every log line "
        "about them, and you stop being a named GM. `/undo` can't bring any of it back.",
        "",
        "If you are a campaign's only GM, it passes to anyone with Manage Server, secrets and all. "
        "Name another GM first to prevent that.",
    ]
    buttons = [Button("Erase my data", action("forget", 0, user_id), ButtonStyle.danger), _cancel(0)]
    return Card(Tone.QUESTION, "Forget you?", lines, controls=[buttons])
