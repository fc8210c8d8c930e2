"""One hard position, proven in pieces."""

from dataclasses import dataclass, field
from functools import partial
from typing import Literal

from distributed import Client

from .._files import StrPath
from .._native import Piece, Position, Search, first_move
from .._proofs import verify
from .._solve import ongoing, row_winner
from .._sources import PositionLike, as_position
from ._connect import connect
from ._journal import Journal, Row, read_results
from ._pieces import PIECE_NODES, Courier
from ._rows import other_winner

_ANY_WORK = 2**64 - 1
"""Each piece was checked within the usual limit, so the sum of their work is bounded."""


@dataclass(frozen=True)
class Attempt:
    """Whether the side that was asked about wins."""

    verdict: Literal["win", "no-win", "unknown"]
    move: str | None
    """The first of a win, unless the loser moves first."""
    limit: str | None
    """What stood in the way of an "unknown": "time", "memory", "candidates" in mode full, or the
    "size" of the proof."""
    pieces: int
    """The subtrees that were searched, in this run and earlier ones."""
    reused: int
    """Those of `pieces` that the results file already had."""
    nodes: int
    proof: str | None = field(repr=False)
    """The joined proof, which the checker has accepted."""


def prove(
    position: PositionLike,
    results: StrPath,
    *,
    rule: str | None = None,
    size: int | None = None,
    mode: str = "vct",
    winner: str | None = None,
    scheduler: str | Client | None = None,
    workers: int | None = None,
    time: float | None = None,
    piece_nodes: int = PIECE_NODES,
    memory: int | None = None,
) -> Attempt:
    """Looks for a win in `mode`, "vct" or "full", handing out subtrees and joining their proofs.

    A subtree gets `piece_nodes` nodes and `memory` MiB, and is split if that is not enough.
    `time` limits this whole run; a later one goes on from `results`, with any limits.
    """
    start = Position(**ongoing(as_position(position, rule=rule, size=size)).to_row())
    if (mode := mode.strip().lower()) not in ("vct", "full"):
        raise ValueError(f'the mode of a search in pieces is "vct" or "full", not "{mode}"')
    other = other_winner(start, row_winner(position) or winner)
    journal = Journal(results, {"job": "prove", "mode": mode} | start.to_row() | {"winner": other})
    stored = _Stored(journal, start, other or start.to_move)
    courier = Courier(
        connect(scheduler, workers),
        mode,
        time=time,
        piece_nodes=piece_nodes,
        memory=memory,
        recall=lambda piece: stored.answers.get(piece.position),
        keep=stored.add,
    )
    with journal:
        reused = stored.load()
        found = stored.conclusion()
        if found is None:
            found = courier.run(partial(Search.prove, start, mode, stored.winner))[-1]
            found = stored.conclusion() or stored.conclude(found)
    proof = found.get("proof")
    move = first_move(proof, start, stored.winner) if proof and not other else None
    counts = (stored.pieces, reused, stored.nodes)
    return Attempt(found["verdict"], move, found.get("limit"), *counts, proof)


class _Stored:
    """The answers that a results file holds, by position."""

    def __init__(self, journal: Journal, start: Position, winner: str) -> None:
        self.answers: dict[Position, Row] = {}
        self.pieces = self.nodes = 0
        self.winner, self._journal, self._start = winner, journal, start

    def load(self) -> int:
        """Says how many pieces the file holds."""
        for number, row in enumerate(read_results(self._journal.path), 1):
            try:
                self._enter(self._position(row), row)
            except (AttributeError, LookupError, TypeError, ValueError):
                message = f"piece {number} is damaged; delete its line to have it redone"
                raise ValueError(f"{self._journal.path}: {message}") from None
        return self.pieces

    def add(self, piece: Piece, answer: Row) -> None:
        self._journal.append([{"line": piece.line} | answer])
        self._enter(piece.position, answer)

    def conclusion(self) -> Row | None:
        whole = self.answers.get(self._start)
        return whole if whole and whole["verdict"] != "unknown" else None

    def conclude(self, found: Row) -> Row:
        """Checks the joined answer and stores it, so that no later run needs the cluster."""
        if found["verdict"] == "unknown":
            return found | {"limit": "time" if found["limit"] == "interrupted" else found["limit"]}
        if found["proof"] is not None:
            check = verify(found["proof"], work=_ANY_WORK)
            if check.valid is None:
                return {"verdict": "unknown", "limit": "size"}
            if not check.valid:
                raise RuntimeError(f"the checker rejected the joined proof: {check.reason}")
        row = {key: value for key, value in found.items() if value is not None}
        self._journal.append([{"line": [], "joined": True, "nodes": 0} | row])
        return row

    def _position(self, row: Row) -> Position:
        position = self._start.play(row["line"])
        if row["verdict"] == "win":
            # A line may end with the first move of its proof.
            if row["line"] and position.to_move != self.winner:
                position = self._start.play(row["line"][:-1])
            is_about = first_move(row["proof"], position, self.winner) is not None
            if not (is_about and verify(row["proof"], work=_ANY_WORK).valid):
                raise ValueError
        elif row["verdict"] not in ("no-win", "unknown") or "proof" in row:
            raise ValueError
        return position

    def _enter(self, position: Position, row: Row) -> None:
        self.pieces += not row.get("joined")
        self.nodes += row["nodes"]
        if row["verdict"] != "unknown" or position not in self.answers:
            self.answers[position] = row
