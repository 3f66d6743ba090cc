"""The one error that users are meant to read."""


class Refusal(Exception):
    """Names the cause and what to do next, in plain text. Whatever raised it stores nothing."""


def quoted(typed: str) -> str:
    """Users' text as a refusal repeats it: in quotes, and cut short if it is long."""
    return f"“{typed[:80]}…”" if len(typed) > 80 else f"“{typed}”"
