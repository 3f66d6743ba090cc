"""Reasons to stop that the operator can mend. The statuses are those of sysexits.h, for service managers."""

UNREACHABLE = 69
MISCONFIGURED = 78


class Stop(Exception):
    def __init__(self, *lines: str, status: int = MISCONFIGURED) -> None:
        super().__init__("\n".join(lines))
        self.status = status


def bad_token(cause: str) -> Stop:
    return Stop(
        cause,
        "Get one at https://discord.com/developers/applications (Bot, Reset Token) and set DISCORD_TOKEN in .env.",
    )


def missing_extra(need: str, extra: str) -> Stop:
    return Stop(f"{need} needs packages that aren't installed. In Blooper's folder, run: pip install \".[{extra}]\"")
