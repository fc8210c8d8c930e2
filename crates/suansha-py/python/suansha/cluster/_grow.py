"""A book, grown with the tries at a proof on the workers."""

from dataclasses import dataclass
from functools import partial
from typing import Literal

from distributed import Client

from .._files import StrPath
from .._native import Search
from .._solve import ongoing
from .._sources import PositionLike, as_position
from ._connect import connect
from ._pieces import PIECE_NODES, Courier


@dataclass(frozen=True)
class Growth:
    """What one run added to a book."""

    result: Literal["black", "white", "open"]
    """The colour that is proven to win the position."""
    proofs: int
    estimates: int
    nodes: int


def grow(
    book: StrPath,
    position: PositionLike,
    *,
    rule: str | None = None,
    size: int | None = None,
    scheduler: str | Client | None = None,
    workers: int | None = None,
    time: float | None = None,
    piece_nodes: int = PIECE_NODES,
    memory: int | None = None,
) -> Growth:
    """Like `suansha book grow`, until the position and the claims after it are proven.

    The limits are as for `prove`. The book keeps what is found, so a later run goes on from there.
    """
    start = ongoing(as_position(position, rule=rule, size=size))
    connection = connect(scheduler, workers)
    courier = Courier(connection, "full", time=time, piece_nodes=piece_nodes, memory=memory)
    runs = courier.run(partial(Search.grow, book, start))
    totals = (sum(run[key] for run in runs) for key in ("proofs", "estimates", "nodes"))
    return Growth(runs[-1]["result"], *totals)
