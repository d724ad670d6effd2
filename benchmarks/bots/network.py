"""The network's positions a second, on positions from self-play."""

from collections.abc import Callable
from typing import Any

import numba
import numpy as np
from numpy.typing import NDArray

from benchmarks.bots.rivals import Batch, onnx_runtime, pytorch
from benchmarks.bots.timing import rates
from levata.bots.kernel.choosing import favourite
from levata.bots.kernel.network import Desk, evaluate, new_desk
from levata.bots.strong import MINDS
from levata.bots.weights import shipped_weights
from training.selfplay import Lessons, fill, new_lessons

BATCH = MINDS["expert"].worlds  # the search's own batch: a position in each world
POSITIONS = 200 * BATCH


@numba.njit
def _choose(desk: Desk, lessons: Lessons, chosen: NDArray[np.int64]) -> int:
    for number in range(len(chosen)):
        evaluate(desk, lessons.facts[number], lessons.choices[number])
        chosen[number] = favourite(desk, lessons.choices[number])
    return len(chosen)


def _all_of(runs: list[Callable[[], Any]]) -> Callable[[], int]:
    return lambda: BATCH * len([run() for run in runs])


def measure() -> dict[str, float]:
    desk, lessons = new_desk(shipped_weights()), new_lessons(POSITIONS)
    fill(lessons, desk, 0.0, 0)
    parts = [lessons.part(slice(at, at + BATCH)) for at in range(0, POSITIONS, BATCH)]
    batches = [Batch.of(part.facts, part.choices) for part in parts]
    torch_runs, onnx_runs = (list(map(rival, batches)) for rival in (pytorch(), onnx_runtime()))
    chosen = np.zeros(POSITIONS, np.int64)
    rate = rates(
        {
            "Levata": lambda: _choose(desk, lessons, chosen),
            "PyTorch": _all_of(torch_runs),
            "ONNX Runtime": _all_of(onnx_runs),
        },
        "positions",
    )

    floats, others = (np.concatenate([run() for run in runs]) for runs in (torch_runs, onnx_runs))
    np.testing.assert_allclose(floats, others, atol=0.01)
    firsts = lessons.choices.cumsum() - lessons.choices
    best = np.array([moves[:, 0].argmax() for moves in np.split(floats, firsts[1:])])
    given_up = floats[firsts + best, 1] - floats[firsts + chosen, 1]
    return {
        "positions_a_second": round(rate["Levata"]),
        "network_ratio": round(rate["Levata"] / max(rate["PyTorch"], rate["ONNX Runtime"]), 2),
        "same_move_as_float32": round(float((best == chosen).mean()), 4),
        "points_a_move_lost_to_rounding": round(float(given_up.mean()), 5),
    }
