"""Gradient descent on labelled positions."""

import random
import sys
from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from .model import Network
from .samples import Batch

POLICY_WEIGHT = 0.2
PEAK_RATE = 0.008
DECAY = 0.02
WARM_UP = 0.03


def losses(network: Network, batch: Batch) -> Tensor:
    """The mean cross-entropies of the value and of the policy."""
    batch = batch.to(network.near.device)
    values, points = network(batch)
    odds = points.clamp(-60, 60).exp()
    totals = torch.segment_reduce(odds, "sum", offsets=batch.kinds.group_starts, unsafe=True)
    policy = totals[batch.has_best].log() - points[batch.best]
    value = binary_cross_entropy_with_logits(values, batch.values)
    return torch.stack([value, policy.sum() / max(1, len(policy))])


@torch.no_grad()
def measure(network: Network, batches: Sequence[Batch]) -> str:
    total = torch.stack([losses(network, batch) * len(batch.values) for batch in batches]).sum(0)
    value, policy = total / sum(len(batch.values) for batch in batches)
    return f"value {value:.4f}, policy {policy:.4f}"


def fit(
    network: Network, batches: list[Batch], held_out: list[Batch], epochs: int, seed: int
) -> None:
    """Improves `network`, and reports its loss on `held_out` after each pass."""
    optimiser = torch.optim.AdamW(
        network.parameters(), PEAK_RATE, (0.9, 0.99), weight_decay=DECAY, fused=True
    )
    steps, order = epochs * len(batches), random.Random(seed)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
    )
    for epoch in range(1, epochs + 1):
        for batch in order.sample(batches, len(batches)):
            optimiser.zero_grad()
            value, policy = losses(network, batch)
            (value + POLICY_WEIGHT * policy).backward()
            optimiser.step()
            schedule.step()
        print(f"pass {epoch} of {epochs}: {measure(network, held_out)}", file=sys.stderr)
