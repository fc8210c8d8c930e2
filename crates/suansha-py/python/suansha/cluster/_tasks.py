"""What runs on the workers. They leave their proofs unchecked, since the job checks each."""

import time
from collections.abc import Callable
from dataclasses import asdict

from .._limits import Limits
from .._native import Position
from .._refined import Solution
from .._solve import solve
from .._study import review
from ._answers import claims
from ._journal import Row

_SLICE = 1.0
"""Seconds. A task of this length hides Dask's overhead, and loses little if its worker dies."""


def answer_some(answer: Callable[..., Row], questions: list[tuple[object, ...]]) -> list[Row]:
    """The answers to as many of the first questions as fit in a slice, and to one at least."""
    answers, end = [], time.monotonic() + _SLICE
    for question in questions:
        answers.append(answer(*question))
        if time.monotonic() > end:
            break
    return answers


def solved(
    position: Position, winner: str | None, *, mode: str, shortest: bool, limits: Limits
) -> Row:
    found = solve(position, mode=mode, winner=winner, shortest=shortest, check=False, **limits)
    return {key: value for key, value in vars(found).items() if key != "position"}


def piece(position: Position, winner: str, mode: str, limits: Limits) -> Row:
    return solved(position, winner, mode=mode, shortest=False, limits=limits)


def reviewed(game: Position, *, mode: str | None, limits: Limits) -> Row:
    """The review, with a proof for each win that it names. Without one the claim is withdrawn."""
    rows = [asdict(row) for row in review(game, mode=mode, **limits)]
    pooled = limits.copy()
    if (seconds := limits.get("time")) is not None:
        pooled["time"] = seconds * len(rows)
    if (nodes := limits.get("nodes")) is not None:
        pooled["nodes"] = min(nodes * len(rows), 2**64 - 1)
    for row in rows:
        for key, position in list(claims(game, row)):
            found = _win(position, next(iter(row[key]), None), mode, pooled)
            if found is None:
                row |= {"mark": None, "settled": False, "point_of_no_return": False, "lost": False}
                row |= dict.fromkeys(("better", "delays", "missed", "punishment"), ())
                break
            row |= {key: row[key] or found.line, f"{key}_proof": found.proof}
    return {"review": rows}


def _win(position: Position, move: str | None, mode: str | None, limits: Limits) -> Solution | None:
    """A review with no mode names wins by threats, and some that need quiet moves."""
    for each in [mode] if mode else ["vct", "full"]:
        found = solve(position, mode=each, first_move=move, check=False, **limits)
        if found.proof is not None:
            return found
    return None
