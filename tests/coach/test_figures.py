import pytest

from levata import BadView, Game
from levata.bots import make_bot
from levata.bots.search import Search
from levata.coach.advice import advise
from levata.coach.analysis import FIRST_LOOK, PLANS_FOR_0, Analysis
from levata.coach.judge import judge
from tests.bots.positions import SEAT_3_ON_1, after_sheet, prepared, random_game, shuffled_elsewhere

DUCK = (["QS TC", "9S 9C", "8S 8C", "KS 7S"], "7H", "1 0 0 0 QS 9S 8S")


def test_a_sure_trick_has_sure_figures():
    advice = advise(prepared(["AH", "9S", "9C"], "9H", ""))
    assert advice.best == 1
    assert [(p.move, p.chance, p.points) for p in advice.prospects] == [(0, 0, -1), (1, 1, 6)]


def test_there_is_no_advice_out_of_turn():
    with pytest.raises(BadView, match="not this seat's turn"):
        advise(Game.new(["A", "B", "C"], seed=1).view(1))


def test_throwing_a_bid_away_is_a_mistake_and_keeping_it_is_not():
    bad, good = (judge(prepared(*DUCK), card) for card in ("KS", "7S"))
    assert (bad.best, bad.mistake) == ("7S", True)
    assert bad.loss > 3
    assert (good.best, good.loss, good.mistake) == ("7S", 0, False)


@pytest.mark.parametrize("card", ["AH", "KH"])
def test_of_cards_that_do_the_same_neither_is_better(card):
    verdict = judge(prepared(["AH KH", "9S 9C", "8S 8C", "KS 7S"], "7H", "2 0 0 1"), card)
    assert (verdict.best, verdict.loss) == (card, 0)


def test_points_given_up_to_end_on_0_are_no_mistake():
    steering = judge(after_sheet(prepared(*DUCK), SEAT_3_ON_1, zero_wins=True), "KS")
    assert steering.loss > 3
    assert (steering.mistake, steering.for_the_game) == (False, True)
    assert judge(after_sheet(prepared(*DUCK), SEAT_3_ON_1, zero_wins=False), "KS").mistake


def test_a_plan_for_0_is_respected_before_the_last_third_too():
    rows = [([1, 1, 1, 3], [1, 1, 1, 0])] * 6
    view = after_sheet(prepared(*DUCK), rows, zero_wins=True, schedule=[3] * 6 + [2] * 4)
    assert view.totals[3] == -18
    assert Search(view, 0, may_steer=True).steering_options
    assert not make_bot("expert").search(view).steering_options


def steering_lead(hands, trump):
    rows = [([3, 1, 1, 1], [0, 1, 1, 1])] * 6
    view = prepared(hands, trump, "1 1 1 0")
    return after_sheet(view, rows, zero_wins=True, schedule=[3] * 6 + [4] * 4)


def test_a_plan_for_0_excuses_no_move_merely_for_being_played_out_less():
    view = steering_lead(["TS 9D QD AH", "QC KC 8D AS", "8S QS JH 8H", "KD KS JD 7C"], "9H")
    assert judge(view, "9D").mistake and judge(view, "QD").mistake


def test_only_the_likeliest_plans_for_0_are_played_out_in_full():
    hands = ["AS 9S QD 8C", "KS 7S AD 9C", "QS 8S KD TC", "JS TS 7D AC"]
    analysis = Analysis(steering_lead(hands, "7H"))
    plans = analysis.search.steering_options
    assert len(plans) > PLANS_FOR_0 >= sum(plan.worlds > FIRST_LOOK for plan in plans)
    assert all(option.worlds > FIRST_LOOK for option in [analysis.best, *analysis.search.options])


@pytest.mark.parametrize("seed", range(3))
def test_the_hidden_cards_change_neither_a_hint_nor_a_verdict(seed):
    changed = 0
    for game in list(random_game(seed, schedule=[1, 3]))[::3]:
        other = shuffled_elsewhere(game, seed)
        changed += other.deal.shuffle != game.deal.shuffle
        ours, theirs = game.view(game.turn), other.view(other.turn)
        assert advise(ours) == advise(theirs)
        assert judge(ours, game.legal[-1]) == judge(theirs, game.legal[-1])
    assert changed > 2
