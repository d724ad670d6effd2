"""Typed import, and sheets that are followed live."""

import sqlite3

import pytest

from levata.sheets import MAX_BYTES, read
from tests.sheets.test_reading import SAMPLES
from tests.support.server import Server, wait_until

RECORD = read((SAMPLES / "columns.csv").read_bytes()).record.to_json()


def upload(revision, deals):
    return {"revision": revision, "record": {**RECORD, "deals": RECORD["deals"][:deals]}}


def share(server):
    answer = server.http.post("/api/sheets", json=upload(0, 0))
    assert answer.status_code == 201
    keys = answer.json()
    return f"/api/sheets/{keys['id']}", {"Authorization": f"Bearer {keys['token']}"}


def outcome(answer):
    return answer.status_code, answer.json()["code"]


def test_a_file_is_read_by_the_one_reader(server):
    paper = (SAMPLES / "paper.txt").read_bytes()
    assert server.http.post("/api/sheets/read", content=paper).json()["record"] == RECORD
    other = server.http.post("/api/sheets/read", params={"rules": "premiere"}, content=paper)
    assert other.json()["record"]["rules"]["zero_wins"] is False


def test_a_slip_comes_with_what_a_page_needs_to_translate_it(server):
    answer = server.http.post("/api/sheets/read", content=(SAMPLES / "paper-slip.txt").read_bytes())
    assert outcome(answer) == (422, "slip")
    params = answer.json()["params"]
    assert (params["deal"], params["player"], params["possible"]) == (3, "Ana", [17, 10])


def test_sizes_are_limited(server):
    too_long = server.http.post("/api/sheets/read", content=bytes(MAX_BYTES + 1))
    assert outcome(too_long) == (413, "too_large")
    padded = server.http.post("/api/sheets", json={**upload(0, 0), "more": "x" * 70_000})
    assert outcome(padded) == (413, "too_large")


def test_only_the_scorer_writes_and_only_true_sheets(server):
    path, token = share(server)
    _, other = share(server)
    for headers in ({}, other):
        assert outcome(server.http.put(path, json=upload(1, 1), headers=headers))[0] == 401
        assert outcome(server.http.delete(path, headers=headers))[0] == 401
    wrong = upload(1, 1)
    wrong["record"]["deals"] = [{**RECORD["deals"][0], "tricks": [1, 1, 1]}]
    assert outcome(server.http.put(path, json=wrong, headers=token)) == (422, "tricks_sum")
    shown = server.http.get(path).json()
    assert (shown["revision"], set(shown)) == (0, {"revision", "record", "expires"})


def test_a_gap_heals_a_late_upload_is_dropped_and_a_restart_keeps_it(tmp_path, database):
    with Server(tmp_path, database=database) as server:
        path, token = share(server)
        for revision, deals in ((9, 4), (5, 2), (9, 1)):
            answer = server.http.put(path, json=upload(revision, deals), headers=token)
            assert answer.status_code == 204
        server.restart()
        assert server.http.get(path).json().items() >= upload(9, 4).items()
        assert server.http.delete(path, headers=token).status_code == 204
        assert outcome(server.http.get(path)) == (404, "unknown_sheet")


@pytest.mark.parametrize("sheet_id", ["x" * 22, "%00", "read"])
def test_an_unknown_sheet(server, sheet_id):
    assert outcome(server.http.get(f"/api/sheets/{sheet_id}")) == (404, "unknown_sheet")


def test_sheets_expire_are_erased_and_are_rationed(tmp_path):
    with Server(tmp_path, sheet_days=1e-6, sheets_per_hour=1) as server:
        path, token = share(server)
        assert outcome(server.http.post("/api/sheets", json=upload(0, 0))) == (429, "too_often")
        wait_until(lambda: server.http.get(path).status_code == 404)
        assert server.http.put(path, json=upload(1, 1), headers=token).status_code == 404
        server.restart()
        stored = sqlite3.connect(next(tmp_path.rglob("levata.db")))
        wait_until(lambda: stored.execute("select count(*) from sheets").fetchall() == [(0,)])
        stored.close()
