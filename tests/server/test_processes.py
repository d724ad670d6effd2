"""Two processes on one PostgreSQL database, with no sticky sessions."""

from contextlib import ExitStack, contextmanager

import pytest

from tests.support.forked import ForkedServer
from tests.support.postgres import execute
from tests.support.table import Table, ok, refused

LISTENERS = "FROM pg_stat_activity WHERE query = 'LISTEN levata' AND datname = current_database()"


@contextmanager
def started_together(folder, database, **settings):
    with ExitStack() as stack:
        pair = [ForkedServer(folder, database, **settings) for _ in range(2)]
        for server in pair:
            stack.callback(server.__exit__)
            server.launch()
        yield [server.wait() for server in pair]
        for server in pair:
            assert "Traceback" not in server.log, server.log


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    """With no heartbeat to fall back on, what a socket hears has come by NOTIFY."""
    folder, database = tmp_path_factory.mktemp("pair"), postgres.new_database()
    with started_together(folder, database, heartbeat_seconds=3600) as pair:
        yield pair


def test_either_process_serves_any_request(pair):
    here = Table(pair[0], 2, rules={"schedule": [2, 3]})
    there = here.at(pair[1])
    with there.socket(here.tokens[0]) as socket:
        socket.until("state")
        here.start()
        while not (turn := there.turn())[1]["finished"]:
            token, state = turn
            for table in here, there:
                ok(table.move(token, state["version"], state["view"]["legal"][0]))
            here, there = there, here
        socket.until("state", lambda state: state["finished"])
    assert here.record() == there.record()
    assert here.state()["version"] == 4 + 3 * (3 + 4)


def test_presence_reactions_and_removal_cross_processes(pair):
    here = Table(pair[0], 2)
    ana, bogdan = here.tokens
    with here.socket(ana) as one, here.at(pair[1]).socket(bogdan) as other:
        for socket in one, other:
            socket.until("heartbeat", lambda beat: beat["connected"] == [0, 1])
        other.send({"type": "react", "reaction": "laugh"})
        assert one.until("reaction")["seat"] == 1
        ok(here.act(ana, "remove", seat=1))
        assert other.close_code() == 4401


def test_a_timer_that_two_processes_hold_fires_once(pair):
    here = Table(pair[0], 3, timer=1).start()
    with here.socket(here.tokens[1]) as one, here.at(pair[1]).socket(here.tokens[2]) as other:
        version = one.until("state")["version"]
        state = other.until("state", lambda state: state["view"]["turn"] == 1)
    assert state["version"] == version + 2, "one cover and one move"


def test_a_process_catches_up_on_what_it_missed_while_not_listening(pair):
    database, table = pair[0].database, Table(pair[0], 3).start()
    with table.at(pair[1]).socket() as socket:
        version = socket.until("state")["version"]
        # Stored with no NOTIFY, which is how an event looks to a listener that was away.
        row = f"'{table.id}', {version + 1}, extract(epoch FROM now()), 'Ended', '{{}}'"
        execute(database, f"INSERT INTO events VALUES ({row})")
        assert execute(database, f"SELECT pg_terminate_backend(pid) {LISTENERS}")
        assert socket.until("state")["finished"]


def test_a_lost_database_refuses_the_move_and_loses_nothing(pair, postgres):
    table = Table(pair[0], 3).start()
    table.play(1)
    token, state = table.turn()
    with table.at(pair[1]).socket() as socket:
        socket.until("state")
        postgres.stop()
        try:
            assert refused(table.move(token, state["version"], 0)) == (503, "store_unavailable")
            assert pair[0].http.get("/healthz").status_code == 503
        finally:
            postgres.start()
        assert table.state(token) == state
        ok(table.move(token, state["version"], 0))
        assert socket.until("state")["version"] == state["version"] + 1


def test_what_a_dead_process_owed_is_done_by_another(pair):
    here = Table(pair[0], 1)
    there = here.at(pair[1]).start()
    # The last thing that a process did: it stored a person's move, and owed the bots' answer.
    version = there.state()["version"]
    move = f'{{"seat": 0, "version": {version}, "move": 0}}'
    execute(
        pair[0].database,
        f"INSERT INTO events VALUES ('{here.id}', {version + 1}, extract(epoch FROM now()),"
        f" 'Moved', '{move}'); UPDATE tables SET bot_owed = true WHERE id = '{here.id}'",
    )
    state = here.wait(lambda state: None not in state["view"]["bids"])
    assert state["version"] == version + 3


def test_a_dead_process_s_players_stop_counting_as_connected(postgres, tmp_path):
    with started_together(tmp_path, postgres.new_database(), heartbeat_seconds=0.5) as pair:
        here = Table(pair[0], 3)
        ana, bogdan, _ = here.tokens
        with here.at(pair[1]).socket(ana), here.socket(bogdan) as socket:
            socket.until("heartbeat", lambda beat: beat["connected"] == [0, 1])
            ok(here.at(pair[1]).act(ana, "configure", timer=1))
            here.at(pair[1]).start()
            pair[1].kill()
            socket.until("state", lambda state: state["table"]["seats"][0]["covered"])
            socket.send({"type": "ping"})
            socket.until("heartbeat", lambda beat: beat["connected"] == [1])


def test_two_processes_can_start_together_on_sqlite(tmp_path):
    with started_together(tmp_path, None) as pair:
        here = Table(pair[0], 3).start()
        for table in here, here.at(pair[1]), here:
            table.play(1)
        assert None not in here.at(pair[1]).state()["view"]["bids"]
