"""The weights as floats, for training, and as the kernel's integers."""

from collections.abc import Mapping
from itertools import accumulate
from pathlib import Path
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from levata.bots.kernel.network import LAYERS
from levata.bots.weights import LAYOUT, SHIPPED, pack, unpack

Matrix: TypeAlias = NDArray[np.float32]
FEATURE_LAYERS = ("position", "move")


def random_layers(spread: float = 1.0) -> dict[str, Matrix]:
    rng, sizes = np.random.default_rng(0), {"position": 0.1, "move": 0.2, "output": 0.01}
    return {
        name: rng.normal(0, spread * sizes.get(name, (2 / shape[0]) ** 0.5), shape).astype("f")
        for name, shape in LAYERS.items()
    }


def _scales(layout: Mapping[str, Any], name: str) -> Matrix:
    """By row: what 1.0 is stored as."""
    kind = "sum" if name in FEATURE_LAYERS else "weight"
    scales = np.full((layout["layers"][name][0], 1), layout["scales"][kind], np.float32)
    if name != "output":
        scales[0] = layout["scales"]["sum"]
    return scales


def to_integers(layers: Mapping[str, Matrix]) -> bytes:
    parts = [np.rint(layers[name] * _scales(LAYOUT, name)).ravel() for name in LAYERS]
    return bytes(np.concatenate(parts).clip(-32767, 32767).astype(np.int16))


def write_layers(layers: Mapping[str, Matrix], path: Path) -> None:
    draft = path.with_suffix(".draft")
    draft.write_bytes(pack(to_integers(layers)))
    draft.replace(path)


def read_layers(path: Path = SHIPPED) -> dict[str, Matrix]:
    """Weights of an earlier layout are grown to today's, and compute the same as they did."""
    layout, numbers = unpack(path.read_bytes())
    ends = list(accumulate(rows * columns for rows, columns in layout["layers"].values()))
    parts = np.split(np.frombuffer(numbers, np.int16), ends[:-1])
    return {
        name: _grown(name, part.reshape(shape) / _scales(layout, name), layout)
        for (name, shape), part in zip(layout["layers"].items(), parts, strict=True)
    }


def _grown(name: str, old: Matrix, layout: Mapping[str, Any]) -> Matrix:
    """A new neuron starts with small random inputs, and a new feature or input with no effect."""
    new, width = random_layers(0.3)[name], old.shape[1]
    if width > new.shape[1] or (name not in FEATURE_LAYERS and len(old) > len(new)):
        raise ValueError(f"The layer {name} can grow, but not shrink.")
    new[:, : None if name == "output" else width] = 0
    if name not in FEATURE_LAYERS:
        new[: len(old), :width] = old
        return new
    biases = len(old) - sum(layout["features"][name].values())
    new[:biases, :width] = old[:biases]
    now = _rows(LAYOUT, name, biases)
    for block, rows in _rows(layout, name, biases).items():
        if len(now.get(block, ())) != len(rows):
            raise ValueError(f"The block of features “{block}” is gone, or has another size.")
        new[now[block], :width] = old[rows]
    return new


def _rows(layout: Mapping[str, Any], name: str, first: int) -> dict[str, range]:
    blocks = layout["features"][name]
    starts = accumulate(blocks.values(), initial=first)
    return {
        block: range(start, start + size)
        for (block, size), start in zip(blocks.items(), starts, strict=False)
    }
