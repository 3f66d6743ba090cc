import sys

import pytest
from platformdirs import user_data_path

from bot.hosting import settings
from bot.hosting.exits import Stop
from tests.standin.bot_process import BOT_SETTINGS


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name in BOT_SETTINGS:
        monkeypatch.delenv(name, raising=False)

    def load(**variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        return settings.load()

    return load


def test_defaults(load):
    loaded = load()
    assert (loaded.token, loaded.shard_count, loaded.shard_ids, loaded.log_level) == (None, None, None, "INFO")
    assert loaded.database_url.database == str(user_data_path("blooper", appauthor=False) / "blooper.db")


def test_the_example_file_changes_nothing(load, tmp_path, pytestconfig):
    defaults = load()
    (tmp_path / ".env").write_bytes((pytestconfig.rootpath / ".env.example").read_bytes())
    assert load() == defaults


def test_a_file_saved_by_notepad(load, tmp_path):
    text = 'DISCORD_TOKEN="abc.def"\r\nSHARD_COUNT = 4\r\nSHARD_IDS=3, 1\r\nLOG_LEVEL=debug\r\n'
    (tmp_path / ".env").write_bytes(text.encode("utf-8-sig"))
    loaded = load()
    assert (loaded.token, loaded.shard_count, loaded.shard_ids, loaded.log_level) == ("abc.def", 4, [1, 3], "DEBUG")


def test_a_file_in_another_encoding_is_refused(load, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=abc", encoding="utf-16")
    with pytest.raises(Stop, match="UTF-8"):
        load()


def test_the_environment_wins_unless_it_is_blank(load, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=file\nLOG_LEVEL=ERROR")
    loaded = load(DISCORD_TOKEN="environment", LOG_LEVEL="")
    assert (loaded.token, loaded.log_level) == ("environment", "ERROR")


@pytest.mark.parametrize("scheme", ["postgres", "postgresql", "postgresql+asyncpg", "postgresql+psycopg"])
def test_postgresql_addresses(load, scheme):
    url = load(DATABASE_URL=f"{scheme}://me:p%40ss@localhost/blooper?sslmode=require").database_url
    assert url.render_as_string(hide_password=False) == "postgresql://me:p%40ss@localhost/blooper?sslmode=require"


@pytest.mark.parametrize("scheme", ["sqlite", "sqlite+aiosqlite"])
def test_sqlite_addresses(load, tmp_path, scheme):
    assert load(DATABASE_URL=f"{scheme}:///data/my.db").database_url.database == str(tmp_path / "data" / "my.db")
    assert load(DATABASE_URL=f"{scheme}:///~/my.db", HOME=str(tmp_path)).database_url.database == str(
        tmp_path / "my.db"
    )


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("DISCORD_TOKEN", "Bot hush"),
        ("DISCORD_TOKEN", "“hush”"),
        ("SHARD_COUNT", "0"),
        ("SHARD_COUNT", "two"),
        ("SHARD_IDS", "0-3"),
        ("SHARD_IDS", "-1"),
        ("SHARD_IDS", "0"),
        ("LOG_LEVEL", "loud"),
        ("DATABASE_URL", "hush.db"),
        ("DATABASE_URL", "sqlite://hush.db"),
        ("DATABASE_URL", "sqlite:///:memory:"),
        ("DATABASE_URL", "mysql://me:hush@localhost/blooper"),
        ("DATABASE_URL", "postgresql://me:hush@localhost:port/blooper"),
        ("DATABASE_URL", "postgresql://me:so@hush@localhost/blooper"),
    ],
)
def test_a_bad_value_gets_one_line_that_names_it_and_quotes_no_secret(load, name, value):
    with pytest.raises(Stop, match=rf"\A{name} .*\Z") as stop:
        load(**{name: value})
    assert "hush" not in str(stop.value)
    assert stop.value.status == 78


def test_shards_must_be_within_the_count(load):
    with pytest.raises(Stop, match="SHARD_IDS"):
        load(SHARD_COUNT="2", SHARD_IDS="1,2")


def test_postgresql_without_its_driver_says_what_to_install(load, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(Stop, match=r'pip install "\.\[postgres\]"'):
        load(DATABASE_URL="postgresql://localhost/blooper")
