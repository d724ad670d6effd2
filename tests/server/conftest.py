import pytest

from tests.support.postgres import Postgres
from tests.support.server import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server with the default settings, for the tests that do it no harm."""
    with Server(tmp_path_factory.mktemp("server")) as server:
        yield server
        assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as postgres:
        yield postgres


@pytest.fixture(params=["sqlite", "postgresql"])
def database(request):
    """For `Server`: None for SQLite, then the URL of an empty PostgreSQL database."""
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return None
