"""The network's weights: floats in a file, 16-bit integers in play."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel.lanes import SUM_ONE, WEIGHT_ONE
from levata.bots.kernel.network import LAYERS, aligned

SHIPPED = Path(__file__).with_name("weights.npz")
FACT_LAYERS = ("position", "move")


def read_layers(path: Path = SHIPPED) -> dict[str, NDArray[np.float32]]:
    with np.load(path) as file:
        return {name: file[name].astype(np.float32) for name in LAYERS}


def to_integers(layers: Mapping[str, NDArray[np.float32]]) -> NDArray[np.int16]:
    parts = []
    for name, shape in LAYERS.items():
        scale = np.full((shape[0], 1), SUM_ONE if name in FACT_LAYERS else WEIGHT_ONE, np.float32)
        if name != "output":
            scale[0] = SUM_ONE
        parts.append(np.rint(layers[name] * scale).clip(-32767, 32767).ravel())
    weights = aligned(sum(map(len, parts)))
    weights[:] = np.concatenate(parts)
    return weights


@cache
def shipped_weights() -> NDArray[np.int16]:
    return to_integers(read_layers())
