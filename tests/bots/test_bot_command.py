import json
import subprocess
import sys
from random import Random

import pytest

from levata import Game
from levata.bots import make_bot
from tests.rules.games import NAMES, random_play

COMMAND = [sys.executable, "-m", "levata", "bot"]
FIRST = json.dumps(Game.new(NAMES, seed=1).view(0).to_json()).encode()


def test_views_from_any_game_in_any_order_are_answered_one_by_one():
    views = [
        game.view(game.turn)
        for players, style in ((3, "forehead"), (6, "blind"))
        for game in random_play(Game.new(NAMES[:players], {"one_card": style}, seed=1))[:-1:9]
    ]
    Random(0).shuffle(views)
    command = [*COMMAND, "easy", "--seed", "5"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for view in views:
            print(json.dumps(view.to_json()), end="\r\n\n", file=bot.stdin, flush=True)
            assert json.loads(bot.stdout.readline()) == {"move": make_bot("easy", 5).choose(view)}
    assert bot.returncode == 0


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (b"hello", "not valid JSON"),
        (b"\xff", "not UTF-8"),
        (b"{}", 'no "rules"'),
        (b" " * 1_000_001, "up to 1,000,000 bytes"),
    ],
    ids=["text", "bytes", "empty", "long"],
)
def test_a_bad_line_is_named(line, cause):
    done = subprocess.run([*COMMAND, "medium"], input=FIRST + b"\n" + line, capture_output=True)
    assert done.returncode == 1
    assert json.loads(done.stdout)["move"] in (0, 1)
    assert done.stderr.decode().startswith("levata: Line 2: ")
    assert cause in done.stderr.decode()
