"""The network in PyTorch, with the layers that `levata.bots.kernel.network` reads."""

from typing import Any

import numba
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from levata.bots.kernel.deal import MOST_MOVES
from levata.bots.kernel.facts import FACTS_PER_MOVE, MOVE_FACTS_AT
from levata.bots.kernel.lanes import NEURON_MOST
from levata.bots.kernel.network import LAYERS, OUTPUT_SCALE

Floats = NDArray[np.float32]
Layers = dict[str, Tensor]


def random_layers() -> dict[str, Floats]:
    rng = np.random.default_rng(0)
    spread = {"position": 0.1, "move": 0.2, "output": 0.01}
    return {
        name: rng.normal(0, spread.get(name, (2 / shape[0]) ** 0.5), shape).astype(np.float32)
        for name, shape in LAYERS.items()
    }


@numba.njit(fastmath=True)
def _carry(table: Floats, sums: Floats, rows: NDArray[np.int16], back: bool) -> None:
    """Add the table's rows into each sum, or the other way. A row of -1 ends the list."""
    for lesson in range(len(rows)):
        for row in rows[lesson]:
            if row < 0:
                break
            source, target = (sums[lesson], table[row]) if back else (table[row], sums[lesson])
            for column in range(len(target)):
                target[column] += source[column]


class _SumRows(torch.autograd.Function):
    """Like EmbeddingBag, whose backward pass is several times slower on a CPU."""

    @staticmethod
    def forward(context: Any, table: Tensor, rows: NDArray[np.int16]) -> Tensor:
        context.rows, context.shape = rows, table.shape
        sums = torch.zeros(len(rows), table.shape[1])
        _carry(table.detach().numpy(), sums.numpy(), rows, False)
        return sums

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None]:
        table = torch.zeros(context.shape)
        _carry(table.numpy(), gradient.contiguous().numpy(), context.rows, True)
        return table, None


def forward(
    layers: Layers, facts: NDArray[np.int16], choices: NDArray[np.int64]
) -> tuple[Tensor, Tensor, Tensor]:
    """Each move's liking and worth, padded to nine moves, and how busy the neurons were."""
    offered = np.arange(MOST_MOVES) < choices[:, None]
    lesson, move = map(torch.from_numpy, np.nonzero(offered))
    position = np.where(np.arange(MOVE_FACTS_AT) < facts[:, :1], facts[:, :MOVE_FACTS_AT] + 1, -1)
    position[:, 0] = 0  # the biases
    moves = facts[:, MOVE_FACTS_AT:].reshape(-1, MOST_MOVES, FACTS_PER_MOVE)[offered]

    busy = torch.zeros(())
    sums = _SumRows.apply(layers["position"], position)
    for name in ("second", "third", "joint", "head"):
        if name == "head":
            sums = sums.index_select(0, lesson) + _SumRows.apply(layers["move"], moves)
        neurons = torch.nn.functional.hardtanh(sums, 0, NEURON_MOST)
        busy = busy + neurons.sum() / neurons.numel()
        sums = torch.addmm(layers[name][0], neurons, layers[name][1:])
    outputs = sums.clamp(0, NEURON_MOST) @ layers["output"].T * OUTPUT_SCALE
    padded = torch.zeros(len(choices), MOST_MOVES, 2).index_put((lesson, move), outputs)
    return padded[..., 0].masked_fill(torch.from_numpy(~offered), -1e4), padded[..., 1], busy
