"""Requests that are right but for one part get no 500. Those made from the spec alone seldom get
past a record's first key."""

import json
import socket

import pytest

from levata import Game
from tests.support.forked import ForkedServer
from tests.support.server import PATIENCE
from tests.support.table import Table, bearer

ODD = ["null", "true", "-1", "9" * 30, "1.5", "NaN", '""', '"\\ud800"', '"\\u0000"', "[[]]", "{}"]
ODD.append("[" * 900 + "]" * 900)
HOLE = "<odd>"


@pytest.fixture(scope="module")
def lenient(tmp_path_factory):
    limits = ("sheets_per_hour", "sheet_files_per_minute", "practice_moves_per_minute")
    folder = tmp_path_factory.mktemp("lenient")
    with ForkedServer(folder, **dict.fromkeys(limits, 100_000)) as server:
        yield server
        assert "Traceback" not in server.log, server.log


def holed(value):
    """The value with each of its parts left out in turn. Of a list, only the first item."""
    yield HOLE
    if isinstance(value, dict):
        yield from (value | {key: part} for key in value for part in holed(value[key]))
    elif isinstance(value, list) and value:
        yield from ([part, *value[1:]] for part in holed(value[0]))


def assert_no_500(server, path, body, token=None):
    def send(text):
        headers = {"Content-Type": "application/json", **bearer(token)}
        return server.http.post(path, content=text, headers=headers).status_code

    assert send(json.dumps(body)) < 300
    texts = [json.dumps(one).replace(f'"{HOLE}"', odd) for one in holed(body) for odd in ODD]
    assert [text[:600] for text in texts if send(text) >= 500] == []


def test_a_spoilt_record(lenient):
    game = Game.new(["Ana", "Bogdan", "Carmen"], {"schedule": [1]}, seed=1)
    while not game.finished:
        game = game.play(game.legal[0])
    record = game.record.to_json() | {"rules": {"schedule": [1]}, "ended": False}
    record["deals"][0]["bot_moves"] = [0]
    practice = {"record": record, "seat": 1, "deal": 0, "moves": [0], "bots": "easy"}
    assert_no_500(lenient, "/api/practice", practice)

    deal = {"cards": 2, "dealer": 2, "bids": [1, 0, 0], "tricks": [None, 0, 0], "off": [1, 0, 0]}
    record["deals"] = [deal | {"adjustments": [-5, 0, 0], "note": "Revoke", "waived": True}]
    assert_no_500(lenient, "/api/sheets", {"revision": 1, "record": record})


def test_spoilt_requests_at_a_table(lenient):
    table = Table(lenient, 3)
    path, host = f"/api/tables/{table.id}", table.tokens[0]
    rules = {"streaks": [{"of": "made", "length": 5, "points": 10}], "one_card": "blind"}
    assert_no_500(lenient, "/api/tables", {"players": 3, "rules": rules, "timer": 0})
    assert_no_500(lenient, f"/api/tables/{Table(lenient).id}/seats", {"name": "Dan", "key": "k"})
    assert_no_500(lenient, f"{path}/actions", {"action": "reorder", "order": [0, 1, 2]}, host)
    version = table.start().state()["version"]
    assert_no_500(lenient, f"{path}/moves", {"version": version, "move": 0}, host)
    assert_no_500(lenient, f"{path}/actions", {"action": "cover", "seat": 2}, host)
    token, state = table.turn()
    for odd in ODD:
        text = f'{{"version": {state["version"]}, "move": {odd}}}'
        reply = lenient.http.post(f"{path}/moves", content=text, headers=bearer(token))
        assert reply.status_code == 422


@pytest.mark.parametrize(
    "head",
    [
        b"GET /%00.js HTTP/1.1",
        b"GET /assets/%ff%fe.js HTTP/1.1",
        b"GET /" + b"x" * 5000 + b".js HTTP/1.1",
        b"GET /icon.svg/x.js HTTP/1.1",
        b"GET /icon.svg HTTP/1.1\r\nRange: bytes=" + b"9" * 5000 + b"-",
        b"GET /icon.svg HTTP/1.1\r\nIf-Modified-Since: Fri, 99 Dec 99999999999999999999 0:0 GMT",
        b"GET /api/info HTTP/1.1\r\nHost: [\xff",
        b"GET /api/codes/%00 HTTP/1.1",
        b"OPTIONS * HTTP/1.1",
        b"POST /api/sheets/read?rules=%ED%A0%80 HTTP/1.1\r\nHost: [",
        b"POST /api/tables HTTP/1.1\r\nContent-Length: " + b"0" * 5000,
        b"POST /api/tables HTTP/1.1\r\nContent-Type: \xff; charset*=''%",
    ],
    ids=lambda head: repr(head[:48]),
)
def test_odd_paths_and_headers(lenient, head):
    with socket.create_connection(("127.0.0.1", lenient.port), PATIENCE) as connection:
        connection.sendall(head + b"\r\n\r\n")
        assert int(connection.makefile("rb").readline().split()[1]) < 500
