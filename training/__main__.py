"""Train by self-play, from the shipped weights, and write over them as it goes."""

import argparse
import secrets
import time
from concurrent.futures import Executor, ThreadPoolExecutor
from pathlib import Path
from statistics import fmean

import numpy as np
import torch
from numpy.typing import NDArray

from levata.bots.kernel.choosing import SOFTNESS
from levata.bots.kernel.network import new_desk
from levata.bots.weights import SHIPPED, read_layers, to_integers
from training.learner import Learner
from training.model import Floats, random_layers
from training.selfplay import Lessons, fill, margin_over_habit, new_lessons

ROUND = 16384
BATCH = 2048
PART = 512
REPORT_SECONDS = 180


def _save(layers: dict[str, Floats], path: Path) -> None:
    draft = path.with_suffix(".draft.npz")
    np.savez_compressed(draft, **{name: layer.astype(np.float16) for name, layer in layers.items()})
    draft.replace(path)


def _options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=60)
    parser.add_argument("--cores", type=int, default=1, help="more than 3 add little")
    parser.add_argument("--weights", type=Path, default=SHIPPED, help="made if it is missing")
    for name, default, meaning in (
        ("--rate", (0.001, 0.0001), "the learning rate"),
        ("--softness", (SOFTNESS, SOFTNESS), "the gap in points that makes a move e times rarer"),
        ("--trace", (0.8, 0.85), "λ: trust in results, over the network's own guesses"),
    ):
        parser.add_argument(
            name, type=float, nargs=2, default=default, metavar=("FIRST", "LAST"), help=meaning
        )
    return parser.parse_args()


def _learn(learner: Learner, lessons: Lessons, rate: float, softness: float) -> float:
    torch.set_flush_denormal(True)  # a setting of each thread
    batches = np.random.default_rng().permutation(ROUND).reshape(-1, BATCH)
    return fmean(learner.learn(lessons.part(batch), rate, softness) for batch in batches)


def _play(pool: Executor, weights: NDArray[np.int16], trace: float) -> Lessons:
    lessons = new_lessons(ROUND)
    parts = (lessons.part(slice(first, first + PART)) for first in range(0, ROUND, PART))
    list(pool.map(lambda part: fill(part, new_desk(weights), trace, secrets.randbits(62)), parts))
    return lessons


def main() -> None:
    options = _options()
    torch.set_num_threads(1)
    learner = Learner(read_layers(options.weights) if options.weights.exists() else random_layers())
    began = reported = time.monotonic()
    learnt, progress, ready = 0, 0.0, None
    with ThreadPoolExecutor(options.cores) as pool:
        while progress < 1:
            rate, softness, trace = (
                first + (last - first) * progress
                for first, last in (options.rate, options.softness, options.trace)
            )
            # One round is learnt while the next is played.
            weights = to_integers(learner.weights())
            learning = ready and pool.submit(_learn, learner, ready, rate, softness)
            ready = _play(pool, weights, trace)
            if not learning:
                continue
            error, now = learning.result(), time.monotonic()
            learnt, progress = learnt + ROUND, (now - began) / (60 * options.minutes)
            if now - reported > REPORT_SECONDS or progress >= 1:
                reported = now
                _save(learner.weights(), options.weights)
                margin = margin_over_habit(new_desk(weights), 4, 3000)
                print(
                    f"{(now - began) / 60:5.1f} min  {learnt / 1e6:5.2f}M lessons  "
                    f"squared error {error:.2f}  points a game over habit {margin:+.1f}",
                    flush=True,
                )


if __name__ == "__main__":
    main()
