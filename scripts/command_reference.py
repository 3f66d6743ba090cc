"""Writes docs/commands.md from the commands that the bot registers: ``python -m scripts.command_reference``."""

from pathlib import Path

from bot.client import COGS

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
OPENING = """# Commands

Options in square brackets may be left out. Options that name a character, weapon, table, campaign or effect
autocomplete, and also take typed text. This page is made from the bot's own commands by
`python -m scripts.command_reference`.
"""


def section(command):
    options = command.parameters
    usage = [each.display_name if each.required else f"[{each.display_name}]" for each in options]
    lines = [f"## /{command.qualified_name}", "", f"{command.description}."]
    if options:
        lines += ["", "| Option | Meaning |", "|---|---|"]
    for name, option in zip(usage, options, strict=True):
        choices = ", ".join(f"`{choice.name}`" for choice in option.choices)
        lines.append(f"| `{name}` | {option.description}{'. One of ' + choices if choices else ''} |")
    return "\n".join(lines) + "\n"


def reference(commands):
    return "\n".join([OPENING, *(section(each) for each in commands if hasattr(each, "callback"))])


if __name__ == "__main__":
    PAGE.write_text(reference(each for cog in COGS for each in cog().walk_app_commands()), encoding="utf-8")
