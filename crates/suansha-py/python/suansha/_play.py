"""The computer opponent."""

import os
from dataclasses import dataclass
from typing import Unpack

from . import _native
from ._limits import PLAYING_TIME, Limits, budget, whole_number
from ._sources import PositionLike, as_position


@dataclass(frozen=True)
class Choice:
    """The computer's move."""

    move: str
    proven: bool
    """Whether the move is proven to win."""
    moves: int | None
    """If it is, the most moves that takes, through the five."""


def best_move(
    position: PositionLike,
    *,
    rule: str | None = None,
    size: int | None = None,
    level: int | str = "max",
    seed: int | None = None,
    **limits: Unpack[Limits],
) -> Choice:
    """Chooses a move, in about a second unless `Limits` say otherwise.

    `level` is 1 (weakest) to 8, "max", "kill" or "perfect". `seed` fixes the choice among
    equal moves; by default it is random, or 0 if `nodes` is given.
    """
    start, allowed = as_position(position, rule=rule, size=size), budget(limits, PLAYING_TIME)
    seed = whole_number("seed", seed, 0, 2**64 - 1)
    if seed is None:
        seed = int.from_bytes(os.urandom(8)) if allowed.nodes is None else 0
    move, moves = _native.choose(start, str(level), seed, allowed)
    return Choice(move, moves is not None, moves)
