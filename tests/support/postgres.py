"""A real PostgreSQL on loopback, in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

import psycopg

from tests.support.server import free_port


def programs():
    """Debian keeps the server's programs off the PATH."""
    found = shutil.which("initdb") or max(
        Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None
    )
    assert found, "These tests need PostgreSQL's server: install the package postgresql."
    return Path(found).resolve().parent


class Postgres:
    def __init__(self):
        self.port = free_port()
        self._count = itertools.count()
        self._folder = Path(tempfile.mkdtemp(prefix="levata-postgres-"))
        # initdb refuses root.
        self._user = "postgres" if os.geteuid() == 0 else None

    def __enter__(self):
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=levata", "--encoding=UTF8")
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        shutil.rmtree(self._folder)

    def start(self):
        options = f"-p {self.port} -h 127.0.0.1 -k ''"
        self._run("pg_ctl", "start", "--wait", "-t", "120", "-l", "log", "-o", options)

    def stop(self):
        """As a crash would: with no checkpoint and no goodbye."""
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def url(self, name):
        return f"postgresql://levata@127.0.0.1:{self.port}/{name}"

    def new_database(self):
        """The URL of an empty database."""
        name = f"test{next(self._count)}"
        execute(self.url("postgres"), f"CREATE DATABASE {name}")
        return self.url(name)

    def _run(self, program, *arguments):
        done = subprocess.run(
            [programs() / program, "-D", "data", *arguments],
            cwd=self._folder,
            user=self._user,
            env={**os.environ, "LC_ALL": "C"},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stdout + done.stderr


def execute(url, statement):
    with psycopg.connect(url, autocommit=True) as connection:
        cursor = connection.execute(statement)
        return cursor.fetchall() if cursor.description else None
