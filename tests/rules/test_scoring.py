import pytest

from levata import PRESETS, Record, Rules, Streak
from levata.rules.scoring import Tally, deal_points


@pytest.mark.parametrize(
    ("scoring", "points"),
    [("linear", [-3, -2, -1, 8, -1, -2]), ("triangular", [-6, -3, -1, 11, -1, -3])],
)
def test_a_bid_of_three(scoring, points):
    assert [deal_points(Rules(scoring=scoring), 3, took - 3) for took in range(6)] == points


def streak_points(rules, results, sizes=None):
    """What streaks pay the first of four players, whose bids are made (+) or missed (-)."""
    tally, paid = Tally.start(4), []
    for result, cards in zip(results, sizes or [2] * len(results), strict=True):
        tally = tally.after(rules, cards, [0] * 4, [result == "-", 0, 0, 0])
        paid.append(tally.streak_points[0])
    return paid


def test_streaks_repeat_and_stack():
    assert streak_points(PRESETS["bonus"], "+" * 10) == [0, 0, 0, 0, 10, 0, 0, 0, 0, 40]


def test_a_miss_breaks_a_run_and_starts_its_own():
    assert streak_points(PRESETS["premiere"], "++++-----+") == [0] * 8 + [-10, 0]


@pytest.mark.parametrize(
    ("one_card_streaks", "paid"),
    [("count", [0, 0, 0, 7, 0, 7]), ("skip", [0, 0, 7, 0, 0, 7]), ("reset", [0, 0, 0, 0, 0, 7])],
)
def test_one_card_deals_and_runs(one_card_streaks, paid):
    rules = Rules(streaks=(Streak("made", 2, 7),), one_card_streaks=one_card_streaks)
    assert streak_points(rules, "+-++++", [2, 1, 2, 1, 2, 2]) == paid


def test_a_skipped_deal_does_not_pay_a_streak_again():
    rules = Rules(streaks=(Streak("made", 1, 7),), one_card_streaks="skip")
    assert streak_points(rules, "++", [2, 1]) == [7, 0]


def sheet(adjustments, schedule=(1,), ended=False, **rules):
    """One deal that scores 5, 5 and -1, before the adjustments."""
    deal = {"cards": 1, "dealer": 2, "bids": [0, 0, 0], "tricks": [0, 0, 1]}
    record = {
        "format": 1,
        "rules": {"schedule": schedule, **rules},
        "players": ["Ana", "Bogdan", "Ștefan"],
        "deals": [{**deal, "adjustments": adjustments}],
        "ended": ended,
    }
    return Record.from_json(record).sheet


def test_who_wins():
    assert sheet([0, 1, 0]).winners == (1,)
    assert sheet([0, 0, 0]).winners == (0, 1)
    assert sheet([0, 0, 1]).winners == (2,)
    assert sheet([-5, 0, 1]).winners == (0, 2)
    assert sheet([0, 0, 1], zero_wins=False).winners == (0, 1)


def test_nobody_wins_until_the_end_and_zero_is_only_a_score_in_a_game_ended_early():
    assert sheet([0, 0, 1], schedule=(1, 2)).winners == ()
    assert sheet([0, 0, 1], schedule=(1, 2), ended=True).winners == (0, 1)


def test_the_paper_form():
    assert str(sheet([10, 0, 0])).splitlines() == [
        "  | Ana    | Bogdan | Ștefan",
        "1 | 0 / 15 | 0 / 5  | 0 / -1",
    ]
