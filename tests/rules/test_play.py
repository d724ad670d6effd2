import pickle
import subprocess
import sys

import numpy as np
import pytest

from levata import BadRecord, Game, IllegalMove, MalformedMove, Shuffle
from levata.rules.cards import pack
from tests.rules.games import NAMES, prepared, random_play

HANDS = ["AS 9S", "KS 9H", "TH AD"]


def refusal(game, move):
    with pytest.raises(IllegalMove) as caught:
        game.play(move)
    return caught.value.code, caught.value.params


@pytest.mark.parametrize(("players", "lowest"), [(3, "9"), (4, "7"), (5, "5"), (6, "3")])
def test_the_pack_has_eight_cards_a_player(players, lowest):
    assert len(set(pack(players))) == 8 * players
    assert pack(players)[-1] == lowest + "C"


def test_the_dealer_may_not_make_the_bids_add_up():
    game = Game.new(NAMES[:3], {"schedule": [6]}).play(3).play(1)
    assert (game.turn, game.legal) == (2, (0, 1, 3, 4, 5, 6))
    assert refusal(game, 2) == ("barred_bid", {"bid": 2, "cards": 6})


def test_nothing_is_barred_in_an_overbid_deal_or_without_the_restriction():
    assert prepared(HANDS, "QH", 2, 1).legal == (0, 1, 2)
    assert prepared(HANDS, "QH", 1, 1, dealer_restriction=False).legal == (0, 1, 2)


def test_each_illegal_move_names_its_rule():
    bidding, playing = prepared(HANDS, "QH"), prepared(HANDS, "QH", 1, 1, 1, "AS")
    assert refusal(bidding, 3) == refusal(bidding, -1) == ("bid_out_of_range", {"cards": 2})
    assert refusal(bidding, "AS") == ("bid_expected", {})
    assert refusal(playing, 1) == ("card_expected", {})
    assert refusal(playing, "TH") == ("card_not_held", {"card": "TH"})
    assert refusal(playing, "9H") == ("must_follow_suit", {"card": "9H", "suit": "S"})
    must_trump = ("must_trump", {"card": "AD", "suit": "S", "trump": "H"})
    assert refusal(playing.play("KS"), "AD") == must_trump
    assert refusal(playing.end(), "KS") == ("game_finished", {})


@pytest.mark.parametrize("move", [True, 1.0, None, "1", "as", "2S", "10H", ["AS"], {}])
def test_a_malformed_move_is_not_an_illegal_one(move):
    with pytest.raises(MalformedMove):
        prepared(HANDS, "QH").play(move)


def test_a_numpy_bid_is_kept_as_a_plain_number():
    assert type(prepared(HANDS, "QH", np.int64(1)).view(0).bids[0]) is int


def test_trumping_may_be_optional():
    assert prepared(HANDS, "QH", 1, 1, 1, "AS", "KS", must_trump=False).legal == ("TH", "AD")


@pytest.mark.parametrize(("trump_card", "taker"), [("QH", 2), ("QC", 1)])
def test_a_trump_or_else_the_suit_led_takes_the_trick_and_leads(trump_card, taker):
    game = prepared(HANDS, trump_card, 1, 1, 1, "9S", "KS", "TH")
    assert game.turn == taker
    assert game.view(None).taken[taker] == 1


@pytest.mark.parametrize(
    ("style", "bidding", "playing"),
    [
        ("normal", (None, ("KS",), None), (None, ("KS",), None)),
        ("forehead", (("AS",), None, ("TH",)), (("AS",), ("KS",), ("TH",))),
        ("blind", (None, None, None), (None, ("KS",), None)),
    ],
)
def test_who_sees_what_in_a_one_card_deal(style, bidding, playing):
    game = prepared(["AS", "KS", "TH"], "QH", 0, 0, one_card=style)
    assert game.view(1).hands == bidding
    assert game.play(0).view(1).hands == playing
    assert game.view(None).hands == game.play(0).view(None).hands == (None, None, None)


def test_foreheads_are_only_for_one_card():
    assert prepared(HANDS, "QH", one_card="forehead").view(0).hands == (("AS", "9S"), None, None)


def test_a_finished_game_keeps_its_last_deal_in_view():
    view = prepared(["AS", "KS", "TH"], "QH", 1, 1, 1, "AS", "KS", "TH").view(0).to_json()
    assert (view["turn"], view["legal"], view["winners"]) == (None, [], [2])
    assert view["plays"] == view["previous"]["plays"] == ["AS", "KS", "TH"]


def test_a_seed_fixes_the_cards_however_they_are_played():
    first, second = (random_play(Game.new(NAMES[:4], seed=7), seed)[-1] for seed in (1, 2))
    assert [d.hands for d in first.record.deals] == [d.hands for d in second.record.deals]
    assert first.record != second.record


def test_games_without_a_seed_differ():
    first, second = (Game.new(NAMES, {"schedule": [8]}) for _ in range(2))
    assert first.deal.shuffle != second.deal.shuffle


def test_supplied_cards_are_checked():
    with pytest.raises(BadRecord, match="AS is dealt twice"):
        Game.new(NAMES[:3]).redeal(Shuffle((("AS",), ("AS",), ("KS",)), "9H"))
    with pytest.raises(BadRecord, match="size"):
        Game.new(NAMES[:3], shuffles=[Shuffle.draw(3, 2)])


def test_a_bots_moves_for_a_person_are_marked():
    game = prepared(["AS", "KS", "TH"], "QH", 0).play(0, by_bot=True).play(0).play("AS")
    game = game.play("KS", by_bot=True).play("TH")
    assert game.record.to_json()["deals"][0]["bot_moves"] == [1, 4]


def test_a_refusal_can_cross_between_processes():
    error = pickle.loads(pickle.dumps(IllegalMove("barred_bid", "No.", bid=1)))
    assert (error.code, str(error), error.params) == ("barred_bid", "No.", {"bid": 1})


def test_importing_loads_nothing_heavy():
    script = "import sys, levata, levata.bots, levata.cli; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "levata.rules" in loaded
    assert not {"numpy", "numba", "fastapi", "sqlalchemy", "uvicorn"} & set(loaded)
