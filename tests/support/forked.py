"""`levata serve` for tests that start many. Most of a start is imports, so each of these is forked
from a process that has done them. It is still a process of its own, running the real command."""

import multiprocessing
import os
import sys

from tests.support.server import Server

FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(
    [
        "levata.cli",
        "levata.server.run",
        "alembic.ddl",
        "psycopg",
        "sqlalchemy.dialects.postgresql.psycopg",
        "uvicorn.protocols.websockets.websockets_sansio_impl",
        "uvloop",
        "httpx",
    ]
)


class ForkedServer(Server):
    def _spawn(self, command, environment):
        fork = Fork(target=_levata, args=(command, environment, self._log))
        fork.start()
        return fork


class Fork(FORKS.Process):
    """With the methods of `Popen` that `Server` uses."""

    def poll(self):
        return self.exitcode

    def send_signal(self, how):
        if self.is_alive():
            os.kill(self.pid, how)

    def wait(self, seconds):
        self.join(seconds)
        assert not self.is_alive(), "The server did not end"


def _levata(command, environment, log):
    from levata.cli import main

    with log.open("ab") as output:
        os.dup2(output.fileno(), 1)
        os.dup2(output.fileno(), 2)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["levata", *command]
    main()
