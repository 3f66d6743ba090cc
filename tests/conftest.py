import shutil

import pytest
from sqlalchemy import URL

from bot.storage.migrate import migrate


@pytest.fixture(scope="session")
def migrated_file(tmp_path_factory):
    path = tmp_path_factory.mktemp("template") / "blooper.db"
    migrate(URL.create("sqlite", database=str(path)))
    return path


@pytest.fixture
def database_url(migrated_file, tmp_path):
    """An empty database with the current schema."""
    return URL.create("sqlite", database=str(shutil.copy(migrated_file, tmp_path)))
