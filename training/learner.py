"""One step of learning from a batch of lessons."""

import numpy as np
import torch
from torch import Tensor

from levata.bots.weights import FACT_LAYERS
from training.model import Floats, Layers, forward
from training.selfplay import Lessons

MOMENTUM = 0.9
HEAVIEST = 1.99  # what a 16-bit weight can hold
THRIFT = 0.035  # the price of a busy neuron: idle ones cost nothing in play


def _orthogonal(matrix: Tensor) -> Tensor:
    """Muon's Newton-Schulz step. PyTorch's own needs bfloat16, which many CPUs only emulate."""
    tall = matrix.T / (matrix.norm() + 1e-12)
    for _ in range(5):
        square = tall @ tall.T
        mix = torch.addmm(square, square, square, beta=-4.775, alpha=2.0315)
        tall = torch.addmm(tall, mix, tall, beta=3.4445)
    return tall.T


def _loss(layers: Layers, lessons: Lessons, softness: float) -> tuple[Tensor, Tensor]:
    liking, worth, busy = forward(layers, lessons.facts, lessons.choices)
    results = torch.from_numpy(lessons.results)
    known = (liking > -1e3) & ~results.isnan()
    surprise = liking.log_softmax(1)
    chances = surprise.exp()

    # The deal's luck is common to all the moves; what differs between them matters more.
    errors = torch.where(known, results.nan_to_num() - worth, 0)
    shares = torch.where(known, chances.detach() + 0.05, 0)
    luck = (errors * shares).sum(1, keepdim=True) / shares.sum(1, keepdim=True)
    apart = torch.where(known, errors - luck, 0)
    worth_loss = luck.square().mean() + (apart.square().sum(1)).mean()

    # A move that was not played out counts for what the network expects of it.
    gains = (worth + apart).detach()
    policy_loss = (chances * (softness * surprise - gains)).sum(1).mean()
    return policy_loss + 0.06 * worth_loss + THRIFT * busy, worth_loss


class Learner:
    """Muon for the dense layers and Adam for the rest. It plays with a running average of them."""

    def __init__(self, layers: dict[str, Floats]) -> None:
        self.layers = {name: torch.tensor(layers[name], requires_grad=True) for name in layers}
        self.average = {name: torch.tensor(layers[name]) for name in layers}
        plain = (*FACT_LAYERS, "output")
        self._drift = {n: torch.zeros_like(self.average[n]) for n in layers if n not in plain}
        self._adam = torch.optim.AdamW(
            [self.layers[name] for name in plain], betas=(0.9, 0.995), weight_decay=0.03, fused=True
        )
        self._steps = 0

    def weights(self) -> dict[str, Floats]:
        return {name: np.array(layer.numpy()) for name, layer in self.average.items()}

    def learn(self, lessons: Lessons, rate: float, softness: float) -> float:
        """Take one step, and return the squared error of the moves' worth."""
        self._steps += 1
        rate *= min(1, self._steps / 30)
        loss, worth_loss = _loss(self.layers, lessons, softness)
        loss.backward()
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        with torch.no_grad():
            for name, drift in self._drift.items():
                layer = self.layers[name]
                drift.lerp_(layer.grad, 1 - MOMENTUM)
                step = _orthogonal(layer.grad.lerp(drift, MOMENTUM))
                layer.mul_(1 - 0.1 * rate).sub_(step, alpha=rate * 0.15 * len(layer) ** 0.5)
            for name, layer in self.layers.items():
                layer.clamp_(-HEAVIEST, HEAVIEST).grad = None
                self.average[name].lerp_(layer, max(0.01, 8 / (8 + self._steps)))
        return float(worth_loss.detach())
