"""Carrying the pieces of a search to the workers, and their checked answers back."""

import time as clock
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, ExitStack
from typing import TypeAlias

from distributed import Client
from tqdm.auto import tqdm

from .._limits import Limits, checked, seconds, whole_number
from .._native import Piece, Position, Search
from . import _answers, _tasks
from ._journal import Row
from ._pool import ATTEMPTS, Pool, WorkerError

PIECE_NODES = 5_000_000

_TICK = 0.005
"""Seconds. Pieces and answers come from two sources, which are looked at in turn."""

_Question: TypeAlias = tuple[Position, str, int]


class Courier:
    """`recall` gives the answer to a piece if it is known already, and `keep` gets each new one.

    It reaches for the cluster only when a piece needs one.
    """

    def __init__(
        self,
        connection: AbstractContextManager[Client],
        mode: str,
        *,
        time: float | None,
        piece_nodes: int,
        memory: int | None,
        recall: Callable[[Piece], Row | None] = lambda _: None,
        keep: Callable[[Piece, Row], None] = lambda _, __: None,
    ) -> None:
        self._piece_nodes = whole_number("piece_nodes", piece_nodes, 1, 2**64 - 1) or PIECE_NODES
        self._limits: Limits = {"memory": memory}
        checked(self._limits)
        self._connection, self._mode, self._time = connection, mode, seconds(time)
        self._recall, self._keep = recall, keep
        self._pool: Pool[_Question] | None = None
        self._waiting: dict[_Question, list[Piece]] = {}
        self._failures: Counter[_Question] = Counter()

    def run(self, start: Callable[[int, int], Search]) -> list[Row]:
        """`start` takes the nodes of a piece, and the number that may be out at once.

        A search begins again when the cluster grows. Gives what each found.
        """
        deadline = float("inf") if self._time is None else clock.monotonic() + self._time
        results, at_once = [], 1
        with ExitStack() as stack:
            bar = stack.enter_context(tqdm(unit=" pieces", disable=None, leave=False))
            while True:
                search = start(self._piece_nodes, at_once)
                try:
                    while self._threads() <= at_once:
                        if search.has_ended or clock.monotonic() > deadline:
                            break
                        self._hand_out(search, stack)
                        bar.update(self._receive())
                    is_over = search.has_ended or clock.monotonic() > deadline
                finally:
                    results.append(search.finish())
                if is_over:
                    return results
                at_once = self._threads()

    def _threads(self) -> int:
        return 1 if self._pool is None else min(self._pool.threads, Search.MOST_AT_ONCE)

    def _hand_out(self, search: Search, stack: ExitStack) -> None:
        if (piece := search.take(_TICK)) is None:
            return
        question = (piece.position, piece.winner, piece.nodes)
        if piece.position.outcome:
            piece.answer("no-win", None, 0)
        elif row := self._recall(piece):
            piece.answer(row["verdict"], row.get("proof"), 0)
        else:
            if self._pool is None:
                self._pool = stack.enter_context(Pool(stack.enter_context(self._connection)))
            if question not in self._waiting:
                self._submit(self._pool, question)
            self._waiting.setdefault(question, []).append(piece)

    def _submit(self, pool: Pool[_Question], question: _Question) -> None:
        position, winner, nodes = question
        limits = self._limits.copy()
        limits["nodes"] = nodes
        pool.submit(question, _tasks.piece, position, winner, self._mode, limits)

    def _receive(self) -> bool:
        """Says whether a piece was answered."""
        if (pool := self._pool) is None or (arrival := pool.next(0)) is None:
            return False
        question, error = arrival.tag, arrival.error
        if error is None:
            try:
                row = _answers.piece(*question[:2], arrival.answer)
            except _answers.FalseAnswer as flaw:
                error = pool.reject(arrival, flaw)
            else:
                pieces = self._waiting.pop(question)
                self._keep(pieces[0], row)
                for piece in pieces:
                    piece.answer(row["verdict"], row.get("proof"), row["nodes"])
                return True
        self._failures[question] += not pool.excuses(arrival)
        if self._failures[question] == ATTEMPTS:
            line = self._waiting[question][0].line
            raise WorkerError(f"gave up on the piece after {line}: {error}")
        self._submit(pool, question)
        return False
