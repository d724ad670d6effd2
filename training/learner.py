"""One gradient step on a batch of samples."""

import numpy as np
import torch
from torch import Tensor

from levata.bots.kernel.policy import TEMPERATURE
from training.layers import FEATURE_LAYERS, Matrix
from training.model import Outputs, forward
from training.samples import Samples

PART = 1024  # of a batch at a time, so that the activations stay in the cache
MOMENTUM = 0.9
PLAIN_RATE = 2.5  # Adam's rate, over Muon's
HEAVIEST = 3.99  # what a 16-bit weight can hold
SPARSITY = 0.05  # an L1 penalty on activations, as those that are 0 cost nothing in play
VALUE_WEIGHT = 0.3
SOFTER = 3  # than the policy in play, so that a move which only seems worse is still learnt


def _orthogonal(matrix: Tensor) -> Tensor:
    """Muon's Newton-Schulz step. PyTorch's own needs bfloat16, which many CPUs only emulate."""
    tall = matrix.T / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = tall @ tall.T
        mix = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        tall = torch.addmm(tall, mix, tall, beta=3.4445)
    return tall.T


def _losses(outputs: Outputs, returns: Tensor) -> tuple[Tensor, Tensor]:
    """The policy's and the values', summed over the samples."""
    known, logits, values = ~returns.isnan(), outputs.logits, outputs.values
    policy = (logits.detach() / SOFTER).softmax(1)

    # The deal's luck is common to all the moves; what differs between them matters more.
    errors = torch.where(known, returns.nan_to_num() - values, 0)
    shares = torch.where(known, policy + 0.05, 0)
    luck = (errors * shares).sum(1, keepdim=True) / shares.sum(1, keepdim=True)
    apart = torch.where(known, errors - luck, 0)

    # An all-action policy gradient, with entropy. A move not played out counts for its value.
    gains = (values + apart - TEMPERATURE * logits).detach()
    advantages = gains - (policy * gains).sum(1, keepdim=True)
    return -(policy * advantages * logits).sum(), luck.square().sum() + apart.square().sum()


class Learner:
    """Muon for the dense layers and Adam for the rest. It plays with a running average of them."""

    def __init__(self, layers: dict[str, Matrix]) -> None:
        self.average = {name: torch.tensor(layers[name]) for name in layers}
        self.layers = {name: torch.tensor(layers[name], requires_grad=True) for name in layers}
        for layer in self.layers.values():
            layer.grad = torch.zeros_like(layer)
        plain = (*FEATURE_LAYERS, "output")
        self._momenta = {n: torch.zeros_like(self.average[n]) for n in layers if n not in plain}
        self._adam = torch.optim.AdamW(
            [self.layers[name] for name in plain], betas=(0.9, 0.995), weight_decay=0.03, fused=True
        )
        self._steps = 0

    def weights(self) -> dict[str, Matrix]:
        return {name: np.array(layer.numpy()) for name, layer in self.average.items()}

    def learn(self, samples: Samples, rate: float) -> float:
        """Take one step. Returns the values' squared error."""
        size, error = len(samples.choices), 0.0
        for part in (slice(first, first + PART) for first in range(0, size, PART)):
            outputs = forward(self.layers, samples.features[part], samples.choices[part])
            policy, value = _losses(outputs, torch.from_numpy(samples.returns[part]))
            loss = (policy + VALUE_WEIGHT * value) / size
            if not part.start:  # one part tells how active the layers are
                loss = loss + SPARSITY * sum(layer.mean() for layer in outputs.activations)
            loss.backward()
            error += float(value.detach()) / size
        self._steps += 1
        self._step(rate * min(1, self._steps / 100))
        return error

    def _step(self, rate: float) -> None:
        self._adam.param_groups[0]["lr"] = PLAIN_RATE * rate
        self._adam.step()
        with torch.no_grad():
            for name, momentum in self._momenta.items():
                layer = self.layers[name]
                momentum.lerp_(layer.grad, 1 - MOMENTUM)
                step = _orthogonal(layer.grad.lerp(momentum, MOMENTUM))
                layer.mul_(1 - 0.1 * rate).sub_(step, alpha=rate * 0.15 * len(layer) ** 0.5)
            for name, layer in self.layers.items():
                layer.clamp_(-HEAVIEST, HEAVIEST).grad.zero_()
                self.average[name].lerp_(layer, max(0.005, 8 / (8 + self._steps)))
