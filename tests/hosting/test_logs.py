import logging

import pytest
from sqlalchemy import make_url

from bot.hosting.logs import Redacting
from bot.hosting.settings import Settings

SETTINGS = Settings("hush.token", make_url("postgresql://me:hush%2F1@localhost/db?password=hush2"), None, None, "INFO")


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Authorization: Bot hush.token", "Authorization: Bot ***"),
        ("postgresql://me:hush%2F1@localhost", "postgresql://me:***@localhost"),
        ("password hush/1 or hush2", "password *** or ***"),
        ("timeout to /api/v10/interactions/12/hush-A_b/callback", "timeout to /api/v10/interactions/12/***/callback"),
        ("url='/api/v10/webhooks/34/hush-A_b?wait=1'", "url='/api/v10/webhooks/34/***?wait=1'"),
    ],
)
def test_secrets_are_hidden_in_messages_and_tracebacks(text, shown):
    error = (OSError, OSError(text), None)
    line = Redacting(SETTINGS).format(logging.LogRecord("bot", logging.ERROR, "", 0, "Failed: %s", (text,), error))
    assert line.count(shown) == 2
    assert "hush" not in line
