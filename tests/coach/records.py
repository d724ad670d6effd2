"""Records whose verdicts are no close calls."""

from levata import Game, Shuffle

NAMES = ["Ana", "Bogdan", "Carmen", "Ștefan"]
HANDS = (("QS", "TC"), ("9S", "9C"), ("8S", "8C"), ("KS", "7S"))
# Ștefan bids 0, last to the first trick, and takes it with the king when the seven would duck.
BLUNDER = [1, 0, 0, 0, "QS", "9S", "8S", "KS", "7S", "TC", "9C", "8C"]
KING = BLUNDER.index("KS")


def blundered(deals=1, by_bot=(), names=NAMES):
    """That deal, and then more of two cards, played with the first legal move."""
    rules = {"schedule": [2] * deals, "zero_wins": False}
    game = Game.new(names, rules, seed=0, shuffles=[Shuffle(HANDS, "7H")])
    for place, move in enumerate(BLUNDER):
        game = game.play(move, by_bot=place in by_bot)
    while not game.finished:
        game = game.play(game.legal[0])
    return game.record


def without_cards(record):
    keys = "cards", "dealer", "bids", "tricks"
    data = record.to_json()
    return data | {"deals": [{key: deal[key] for key in keys} for deal in data["deals"]]}
