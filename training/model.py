"""The network in PyTorch, with the layers that `levata.bots.kernel.network` reads."""

from typing import Any, NamedTuple

import numba
import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from levata.bots.kernel.features import FEATURES_PER_MOVE, MOVE_FEATURES_AT
from levata.bots.kernel.layout import MOST_MOVES
from levata.bots.kernel.network import OUTPUT_SCALE
from levata.bots.kernel.simd import ACTIVATION_MOST
from training.layers import Matrix

Layers = dict[str, Tensor]
Rows = NDArray[np.int16]


@numba.njit(fastmath=True, nogil=True)
def _add_rows(table: Matrix, sums: Matrix, rows: Rows, lengths: Rows, back: bool) -> None:
    """Add the table's rows into each sum, or the other way."""
    for sample in range(len(rows)):
        total = sums[sample]
        for place in range(lengths[sample]):
            row = table[rows[sample, place]]
            if back:
                for column in range(len(row)):
                    row[column] += total[column]
            else:
                for column in range(len(row)):
                    total[column] += row[column]


class _AddRows(torch.autograd.Function):  # type: ignore[misc]
    """Like EmbeddingBag, whose backward pass is several times slower on a CPU.

    It works in place, on the sums and on the table's gradient.
    """

    @staticmethod
    def forward(context: Any, sums: Tensor, table: Tensor, rows: Rows, lengths: Rows) -> Tensor:
        context.table, context.rows = table, (rows, lengths)
        context.mark_dirty(sums)
        _add_rows(table.detach().numpy(), sums.detach().numpy(), rows, lengths, False)
        return sums

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[Tensor, None, None, None]:
        rows, lengths = context.rows
        _add_rows(context.table.grad.numpy(), gradient.contiguous().numpy(), rows, lengths, True)
        return gradient, None, None, None


class Outputs(NamedTuple):
    logits: Tensor
    """Padded to nine moves, as the values are."""
    values: Tensor
    activations: list[Tensor]


def forward(layers: Layers, features: NDArray[np.int16], choices: NDArray[np.int64]) -> Outputs:
    offered = np.arange(MOST_MOVES) < choices[:, None]
    sample, move = map(torch.from_numpy, np.nonzero(offered))
    position = features[:, :MOVE_FEATURES_AT] + 1
    position[:, 0] = 0  # the biases
    moves = features[:, MOVE_FEATURES_AT:].reshape(-1, MOST_MOVES, FEATURES_PER_MOVE)[offered]

    sums, activations = torch.zeros(len(choices), layers["position"].shape[1]), []
    sums = _AddRows.apply(sums, layers["position"], position, features[:, 0].copy())
    for name in ("second", "third", "joint", "head"):
        if name == "head":
            lengths = np.full(len(moves), FEATURES_PER_MOVE, np.int16)
            sums = _AddRows.apply(sums.index_select(0, sample), layers["move"], moves, lengths)
        activations.append(torch.nn.functional.hardtanh(sums, 0, ACTIVATION_MOST))
        biases, weights = layers[name].split([1, sums.shape[1]])
        sums = torch.addmm(biases, activations[-1], weights)
    head = torch.nn.functional.hardtanh(sums, 0, ACTIVATION_MOST)
    outputs = head @ (layers["output"].T * OUTPUT_SCALE)
    padded = torch.zeros(len(choices), MOST_MOVES, 2).index_put((sample, move), outputs)
    logits = padded[..., 0].masked_fill(torch.from_numpy(~offered), -1e4)
    return Outputs(logits, padded[..., 1], activations)
