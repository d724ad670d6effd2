from tests.support import faults


def test_no_answered_move_is_lost_or_counted_twice_when_servers_are_killed(tmp_path, database):
    counts = faults.run(tmp_path, database, kills=3)
    assert counts["games finished"] >= faults.TABLES_AT_ONCE
    assert counts["repeats answered 200"] and counts["rivals answered 409"]
