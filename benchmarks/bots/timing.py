"""Timing rivals side by side."""

import time
from collections.abc import Callable, Mapping
from statistics import median

ROUNDS = 7


def rates(rivals: Mapping[str, Callable[[], int]], unit: str) -> dict[str, float]:
    """Each one's median rate. They take turns, so that a slow spell hits all of them."""
    seen: dict[str, list[float]] = {name: [] for name in rivals}
    for _ in range(ROUNDS + 1):
        for name, work in rivals.items():
            began = time.perf_counter()
            done = work()
            seen[name].append(done / (time.perf_counter() - began))
    medians = {name: median(values[1:]) for name, values in seen.items()}
    for name, rate in medians.items():
        print(f"{name:>14}: {rate:12,.0f} {unit} a second")
    return medians
