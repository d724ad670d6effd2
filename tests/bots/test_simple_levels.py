from functools import partial

import pytest
from hypothesis import given, settings

from levata import BadView, Game, LevataError
from levata.bots import make_bot
from levata.bots.arena import Match, play_match
from tests.rules.games import NAMES, prepared, random_games, seeded


def medium_move(game):
    return make_bot("medium").choose(game.view(game.turn))


@pytest.mark.parametrize("level", ["easy", "medium"])
@settings(seeded, max_examples=40)
@given(positions=random_games())
def test_a_legal_and_repeatable_move_under_any_rules_after_any_play(level, positions):
    for game in positions[:-1]:
        view = game.view(game.turn)
        move = make_bot(level, seed=1).choose(view)
        assert move in view.legal
        assert make_bot(level, seed=1).choose(view) == move


def test_a_bot_says_when_it_has_no_move():
    with pytest.raises(BadView, match="not this seat's turn"):
        make_bot("easy").choose(Game.new(NAMES).view(1))


def test_an_unknown_level_lists_the_real_ones():
    with pytest.raises(LevataError, match="easy, medium"):
        make_bot("grandmaster")


def test_a_barred_dealer_with_the_ace_of_trumps_does_not_say_zero():
    game = prepared(["KS QS JS", "KD QD JD", "AH TS TD"], "9H", 1, 1)
    assert game.legal == (0, 2, 3)
    assert medium_move(game) == 2


def test_a_barred_dealer_with_one_doubtful_winner_says_zero():
    assert medium_move(prepared(["KS QS JS", "KD QD JD", "KC 9C 9D"], "9H", 1, 1)) == 0


def test_needing_every_trick_it_leads_its_sure_winner_first():
    assert medium_move(prepared(["AH 9H", "KH QD", "JS JD"], "TH", 2, 1, 0)) == "AH"


def test_it_trumps_with_the_lowest_that_will_do():
    game = prepared(["AS 9D", "KS QD", "AH 9H"], "TH", 1, 0, 2, "AS", "KS")
    assert medium_move(game) == "9H"


def test_with_its_bid_made_it_ducks_with_its_most_dangerous_card():
    game = prepared(["KS 9D TD", "TS QD JD", "AS QS 9S"], "TH", 1, 1, 0, "KS", "TS")
    assert medium_move(game) == "QS"


@pytest.mark.parametrize(
    ("hands", "style", "bid"),
    [
        (["AH", "9S", "9D"], "normal", 1),
        (["9S", "AH", "9D"], "normal", 0),
        (["KS", "AH", "9D"], "forehead", 0),
        (["KS", "9S", "9D"], "forehead", 1),
        (["9S", "AH", "9D"], "blind", 1),
        (["AH", "9S", "9D", "8D", "7D"], "blind", 0),
    ],
)
def test_one_card_is_bid_on_what_can_be_seen(hands, style, bid):
    assert medium_move(prepared(hands, "TH", one_card=style)) == bid


def test_easy_is_well_behind_medium_but_not_hopeless():
    match = Match(partial(make_bot, "easy", 0), partial(make_bot, "medium", 0), games=12)
    assert -40 < play_match(match, jobs=1).margin.mean < -10
