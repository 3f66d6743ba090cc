"""The log, on standard error, with no secret in it."""

import logging
import re
from urllib.parse import quote

from bot.hosting.settings import Settings

# Whoever holds an interaction's token can speak as the bot for 15 minutes, and errors quote the URLs that carry it.
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.%-]+")
HIDDEN = "***"


class Redacting(logging.Formatter):
    def __init__(self, settings: Settings) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        url = settings.database_url
        secrets = filter(None, (settings.token, url.password, *url.normalized_query.get("password", ())))
        self._secrets = [form for secret in secrets for form in (secret, quote(secret, safe=""))]

    def format(self, record: logging.LogRecord) -> str:
        line = _INTERACTION_TOKEN.sub(rf"\1{HIDDEN}", super().format(record))
        for secret in self._secrets:
            line = line.replace(secret, HIDDEN)
        return line


def configure(settings: Settings) -> None:
    level = logging.getLevelNamesMapping()[settings.log_level]
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(settings))
    # At DEBUG, the libraries would print whole payloads and statements: tokens, and the GMs' secrets.
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler])
    logging.getLogger("bot").setLevel(level)
    logging.getLogger("alembic").setLevel(max(level, logging.WARNING))
