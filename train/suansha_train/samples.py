"""Labelled positions, and batches of them."""

import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .layout import FACTS, NEARNESSES, PATTERNS, ROLES
from .sparse import Links, starts

POSITION = np.dtype(
    [
        *((name, "<u2") for name in ("game", "turn", "points", "moves", "best")),
        ("facts", "<u2", 11),
        ("value", "<f4"),
    ]
)
POINT = np.dtype([("patterns", "<u8"), ("near", "u1", 2), ("column", "u1"), ("row", "u1")])
NO_MOVE = 0xFFFF


@dataclass
class Batch:
    """Points with the same four patterns are of one kind, whose features are worked out once."""

    patterns: Links
    """Of each kind."""
    kinds: Links
    """Of each position's points."""
    near: Tensor
    """Each point's two nearnesses as one number, or the next number if it is no move."""
    facts: Tensor
    values: Tensor
    best: Tensor
    """The points that are the best move of their position."""
    has_best: Tensor

    def to(self, device: torch.device) -> "Batch":
        return Batch(*(part.to(device) for part in vars(self).values()))


class Samples:
    """The positions of some games, as `suansha-train samples` gives them."""

    def __init__(self, helper: Sequence[str], files: Sequence[Path]) -> None:
        positions, points = [], []
        for file in files:
            command = [*helper, "samples", str(file)]
            data = subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout
            positions.append(np.frombuffer(data, POSITION, int.from_bytes(data[:8], "little"), 8))
            points.append(np.frombuffer(data, POINT, offset=8 + positions[-1].nbytes))
        self.positions = np.concatenate(positions)
        self.points = np.concatenate(points)
        self.starts = starts(self.positions["points"])

    def batch(self, chosen: NDArray[Any]) -> Batch:
        positions = self.positions[chosen]
        lengths = positions["points"].astype(np.int64)
        firsts = starts(lengths)
        within = np.arange(firsts[-1]) - np.repeat(firsts[:-1], lengths)
        points = self.points.take(np.repeat(self.starts[chosen], lengths) + within)
        patterns, kinds = np.unique(points["patterns"], return_inverse=True)
        near = points["near"][:, 0].astype(np.int16) * NEARNESSES + points["near"][:, 1]
        near[within >= np.repeat(positions["moves"], lengths)] = NEARNESSES**2
        facts = np.zeros((len(chosen), FACTS), np.bool_)
        np.put_along_axis(facts, positions["facts"].astype(np.int64), True, axis=1)
        has_best = positions["best"] != NO_MOVE
        best = (firsts[:-1] + positions["best"])[has_best]
        return Batch(
            Links.of(patterns.view("<u2"), np.full(len(patterns), 4), ROLES * PATTERNS),
            Links.of(kinds, lengths, len(patterns)),
            *map(torch.from_numpy, (near, facts, positions["value"].copy(), best, has_best)),
        )

    def batches(self, chosen: NDArray[Any], size: int) -> list[Batch]:
        return [self.batch(chosen[first : first + size]) for first in range(0, len(chosen), size)]
