"""What `levata bot expert` costs as a process: its start, its moves and its memory."""

import json
import subprocess
import sys
import time

import numpy as np
import psutil

from levata import Game
from levata.bots import make_bot

GAMES = 4


def measure() -> dict[str, float]:
    make_bot("expert").warm_up()  # fills the cache of compiled code
    medium, seconds, began = make_bot("medium", 0), [], time.perf_counter()
    command = [sys.executable, "-m", "levata", "bot", "expert"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        assert bot.stdin and bot.stdout
        for seed in range(GAMES):
            game = Game.new(list("ABCD"), seed=seed)
            while (seat := game.turn) is not None:
                view = game.view(seat)
                if seat or len(view.legal) == 1:
                    game = game.play(medium.choose(view))
                    continue
                began = time.perf_counter() if seconds else began
                print(json.dumps(view.to_json()), file=bot.stdin, flush=True)
                game = game.play(json.loads(bot.stdout.readline())["move"])
                seconds.append(time.perf_counter() - began)
        memory = psutil.Process(bot.pid).memory_info().rss
    return {
        "first_move_s": round(seconds[0], 2),
        "move_mean_ms": round(1000 * float(np.mean(seconds[1:]))),
        "move_p99_ms": round(1000 * float(np.percentile(seconds[1:], 99))),
        "memory_mb": round(memory / 1e6),
    }
