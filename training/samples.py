"""Training samples, as NumPy arrays: small records from self-play, and their features."""

from dataclasses import dataclass
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel.features import FEATURES_SIZE
from levata.bots.kernel.network import Workspace
from levata.bots.weights import Weights
from training import selfplay
from training.selfplay import NOT_PLAYED_OUT, RECORD_SIZE, RETURN_ONE, RETURNS, Line

Records: TypeAlias = NDArray[np.int16]


class Samples(NamedTuple):
    features: NDArray[np.int16]
    choices: NDArray[np.int64]
    returns: NDArray[np.float32]
    """By move; NaN if it was not played out."""


@dataclass(frozen=True)
class Source:
    """Self-play under these house rules, or play against three copies of a `frozen` network."""

    houses: NDArray[np.int64]
    frozen: Weights | None = None

    def play(self, weights: Weights, size: int, seed: int) -> Records:
        records = np.zeros((size, RECORD_SIZE), np.int16)
        spaces = weights.workspace(), (self.frozen or weights).workspace()
        arrays, sizes = (address(self.houses), address(records)), (len(self.houses), size)
        selfplay.self_play(*spaces, Line(), Line(), *arrays, *sizes, bool(self.frozen), seed)
        return records

    def samples(self, records: Records) -> Samples:
        size, returns = len(records), records[:, RETURNS:]
        features, choices = np.zeros((size, FEATURES_SIZE), np.int16), np.zeros(size, np.int64)
        houses, *arrays = map(address, (self.houses, records, features, choices))
        selfplay.recall(Workspace(), houses, *arrays, size, bool(self.frozen))  # type: ignore[call-arg]
        points = np.where(returns == NOT_PLAYED_OUT, np.nan, returns / RETURN_ONE)
        return Samples(features, choices, points.astype(np.float32))


class Memory:
    """The latest records, to be learnt again (experience replay)."""

    def __init__(self, size: int) -> None:
        self._records = np.empty((size, RECORD_SIZE), np.int16)
        self.added = 0

    def add(self, records: Records) -> None:
        self._records[(self.added + np.arange(len(records))) % len(self._records)] = records
        self.added += len(records)

    def draw(self, size: int, rng: np.random.Generator) -> Records:
        return self._records[rng.integers(min(self.added, len(self._records)), size=size)]


def address(numbers: Any) -> Any:
    assert numbers.flags.c_contiguous
    return numbers.ctypes.data
