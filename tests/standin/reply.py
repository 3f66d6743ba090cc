"""What the bot answered, in the terms a test asks about."""

import asyncio
from dataclasses import dataclass, field

EPHEMERAL = 1 << 6
BUTTON, TEXT_INPUT = 2, 4
SELECTS = (3, 5, 6, 7, 8)


def walk(components):
    """Every component, however deep in rows, sections and labels."""
    for component in components:
        yield component
        yield from walk(component.get("components", ()))
        yield from walk(component[key] for key in ("component", "accessory") if key in component)


def embed_lines(embed):
    yield from (embed.get("author", {}).get("name"), embed.get("title"), embed.get("description"))
    for entry in embed.get("fields", ()):
        yield from (entry["name"], entry["value"])
    yield embed.get("footer", {}).get("text")


@dataclass(frozen=True)
class Message:
    """A message at one moment. Edits make a new one, so an old one can be clicked as on a stale screen."""

    payload: dict
    files: dict[str, bytes]

    @property
    def private(self):
        return bool(self.payload["flags"] & EPHEMERAL)

    @property
    def content(self):
        return self.payload["content"]

    @property
    def embeds(self):
        return self.payload["embeds"]

    @property
    def components(self):
        return list(walk(self.payload["components"]))

    @property
    def buttons(self):
        """The buttons' labels."""
        return [component.get("label") for component in self.components if component["type"] == BUTTON]

    @property
    def text(self):
        lines = [self.content]
        lines += [line for embed in self.embeds for line in embed_lines(embed)]
        lines += [component.get("content") for component in self.components]
        return "\n".join(filter(None, lines))


@dataclass
class Reply:
    """All that the bot did about one interaction. Later edits and follow-ups keep arriving in it."""

    first_response_seconds: float | None = None
    total_seconds: float | None = None
    deferred: bool = False
    updated_in_place: bool = False
    original: Message | None = None
    followups: list[Message] = field(default_factory=list)
    choices: list[dict] | None = None
    form: dict | None = None
    # The message whose button opened the form, which submitting it may update.
    form_source: Message | None = None
    # Discord's error code for each request that it turned down.
    rejections: list[int] = field(default_factory=list)

    @property
    def message(self):
        """The last word: the latest follow-up, or else the original as it now stands."""
        return self.followups[-1] if self.followups else self.original

    @property
    def private(self):
        return self.message.private

    @property
    def buttons(self):
        return self.message.buttons

    @property
    def files(self):
        return self.message.files

    @property
    def text(self):
        return "\n".join(message.text for message in (self.original, *self.followups) if message)

    async def followup(self, within=5.0):
        """Waits for a follow-up, which may come a moment after the reply looked complete."""
        async with asyncio.timeout(within):
            while not self.followups:  # noqa: ASYNC110
                await asyncio.sleep(0.005)
        return self.followups[-1]
