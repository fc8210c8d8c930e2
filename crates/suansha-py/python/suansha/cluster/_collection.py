"""Solving or reviewing every entry of a collection."""

import hashlib
import json
from collections import Counter, deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import islice
from typing import TypeAlias, Unpack, cast

from distributed import Client
from tqdm.auto import tqdm

from .._files import StrPath
from .._limits import Limits, checked
from .._native import MEMORY_MIB, REVIEW_SECONDS, SOLVING_SECONDS, MissingRuleError, Position
from .._solve import ongoing, solve_batch
from . import _answers, _tasks
from ._connect import connect
from ._journal import Journal, Row, read_results, stored_job
from ._pool import ATTEMPTS, Arrival, Pool, WorkerError
from ._rows import Collection, Entry, Reader, other_winner

_Arguments: TypeAlias = tuple[object, ...]

_LARGEST_CHUNK = 1024
_HOPELESS = 20
"""A job that gives up this many entries in a row has workers that cannot do it at all."""

_QUESTION_KEYS = ("id", "rule", "size", "black", "white", "to_move", "game", "winner")


@dataclass(frozen=True)
class Summary:
    """What became of a collection's entries. Each is counted in one field."""

    done: int
    """Answered in this run."""
    reused: int
    """Already in the results file."""
    errors: tuple[str, ...]
    """For each entry that is not in the file, its place and why. A rerun tries it again."""
    lacks_rule: bool = field(default=False, repr=False)
    """Whether some of the errors are of games that need `rule`."""


def solve(
    collection: Collection,
    results: StrPath,
    *,
    rule: str | None = None,
    size: int | None = None,
    mode: str = "vct",
    winner: str | None = None,
    shortest: bool = False,
    scheduler: str | Client | None = None,
    workers: int | None = None,
    **limits: Unpack[Limits],
) -> Summary:
    """Solves each position that `results` lacks, and adds its row. `Limits` are for each.

    `winner` is the colour to ask about, where a row names none.
    """
    settings, limits = _settings(mode, limits, SOLVING_SECONDS)
    other_winner(Position(), winner)

    def ask(position: Position, named: str | None) -> tuple[Row, _Arguments]:
        row, other = ongoing(position).to_row(), other_winner(position, named or winner)
        return row | ({"winner": other} if other else {}), (position, other)

    job = _Job(
        {"job": "solve", "shortest": shortest} | settings,
        ask,
        partial(_tasks.solved, mode=mode, shortest=shortest, limits=limits),
        _answers.solution,
    )
    return _run(job, Reader(rule, size).entries(collection), results, scheduler, workers)


def review(
    collection: Collection,
    results: StrPath,
    *,
    rule: str | None = None,
    size: int | None = None,
    mode: str | None = None,
    scheduler: str | Client | None = None,
    workers: int | None = None,
    **limits: Unpack[Limits],
) -> Summary:
    """Reviews each game that `results` lacks, and adds its row. `Limits` are for each move.

    With no `mode` it is as for `suansha.review`, but a file that was begun in "vct" goes on so.
    """
    if mode is None and stored_job(results).get("mode") == "vct":
        mode = "vct"
    # With no mode, the time for a move depends on the game.
    settings, limits = _settings(mode, limits, None if mode is None else REVIEW_SECONDS)
    job = _Job(
        {"job": "review"} | settings,
        lambda game, _: (game.start.to_row() | {"game": list(game.moves)}, (game,)),
        partial(_tasks.reviewed, mode=mode, limits=limits),
        _answers.review,
    )
    return _run(job, Reader(rule, size).entries(collection), results, scheduler, workers)


@dataclass(frozen=True)
class _Job:
    header: Row
    question: Callable[[Position, str | None], tuple[Row, _Arguments]]
    """From an entry's position and winner: what to store, and the arguments for the two below."""
    answer: Callable[..., Row]
    check: Callable[..., Row]


@dataclass
class _Item:
    place: str
    arguments: _Arguments
    question: Row
    failures: int = 0


def _settings(mode: str | None, limits: Limits, usual_time: float | None) -> tuple[Row, Limits]:
    """What the answers depend on, and the limits for the workers. Bad values fail here."""
    allowed = checked(limits, "time")
    if mode is not None:
        solve_batch([], mode=mode)
        mode = mode.strip().lower()
    if allowed["time"] is None and allowed["nodes"] is None:
        allowed["time"] = usual_time
    # The other cores have workers of their own, and those share the machine's memory.
    allowed["threads"] = allowed["threads"] or 1
    allowed["memory"] = allowed["memory"] or MEMORY_MIB
    settings = {key: allowed[key] for key in ("time", "nodes", "depth")}
    return {"mode": mode} | settings, cast(Limits, allowed)


def _key(row: Row) -> bytes:
    question = json.dumps([row.get(key) for key in _QUESTION_KEYS])
    return hashlib.blake2b(question.encode(), digest_size=16).digest()


def _run(
    job: _Job,
    entries: Iterator[Entry],
    results: StrPath,
    scheduler: str | Client | None,
    workers: int | None,
) -> Summary:
    connection = connect(scheduler, workers)
    with Journal(results, job.header) as journal:
        run = _Run(job, journal, entries)
        if run.fill(1):
            with connection as client, Pool[list[_Item]](client) as pool:
                run.finish(pool)
    return Summary(run.done, run.reused, tuple(run.errors), run.lacks_rule)


class _Run:
    """An entry is in one place at a time: unread, waiting, in a task, or accounted for."""

    def __init__(self, job: _Job, journal: Journal, entries: Iterator[Entry]) -> None:
        self.done = self.reused = 0
        self.errors: list[str] = []
        self.lacks_rule = False
        self._job, self._journal = job, journal
        self._unread = self._missing(entries, Counter(map(_key, read_results(journal.path))))
        self._waiting: deque[_Item] = deque()
        self._chunk = 16
        self._given_up_in_a_row = 0

    def fill(self, count: int) -> int:
        """Reads on until `count` entries wait, and says how many do."""
        self._waiting.extend(islice(self._unread, max(0, count - len(self._waiting))))
        return len(self._waiting)

    def finish(self, pool: Pool[list[_Item]]) -> None:
        with tqdm(unit=" rows", disable=None, leave=False) as bar:
            while self._hand_out(pool):
                if arrival := pool.next():
                    rows = self._receive(pool, arrival)
                    self._journal.append(rows)
                    self.done += len(rows)
                    bar.update(len(rows))

    def _missing(self, entries: Iterator[Entry], stored: Counter[bytes]) -> Iterator[_Item]:
        for entry in entries:
            try:
                if isinstance(entry.position, Exception):
                    raise entry.position
                row, arguments = self._job.question(entry.position, entry.winner)
                question = {"id": entry.id} | row
            except (OSError, TypeError, ValueError) as error:
                self.errors.append(f"{entry.place}: {error}")
                self.lacks_rule |= isinstance(error, MissingRuleError)
                continue
            # A row that the collection has twice is in the results twice.
            if stored[key := _key(question)]:
                stored[key] -= 1
                self.reused += 1
            else:
                yield _Item(entry.place, arguments, question)

    def _hand_out(self, pool: Pool[list[_Item]]) -> bool:
        """Says whether any task is in flight. With two a thread, no worker waits for its next."""
        window = 2 * pool.threads
        while len(pool) < window and (waiting := self.fill(self._chunk * window)):
            # Chunks shrink towards the end, so that the workers finish together.
            count = min(self._chunk, -(-waiting // window))
            items = [self._waiting.popleft()]
            # An entry that failed goes alone, so that it drags no other down.
            while len(items) < count and not (items[0].failures or self._waiting[0].failures):
                items.append(self._waiting.popleft())
            questions = [item.arguments for item in items]
            pool.submit(items, _tasks.answer_some, self._job.answer, questions)
        return len(pool) > 0

    def _receive(self, pool: Pool[list[_Item]], arrival: Arrival[list[_Item]]) -> list[Row]:
        items, answers, rows = arrival.tag, arrival.answer, []
        if not (isinstance(answers, list) and 0 < len(answers) <= len(items)):
            error = arrival.error or pool.reject(arrival, ValueError("no list of answers"))
            for item in items:
                self._fail(item, error, pool.excuses(arrival))
            return []
        self._waiting.extendleft(reversed(items[len(answers) :]))
        for item, answer in zip(items, answers, strict=False):
            try:
                rows.append(item.question | self._job.check(*item.arguments, answer))
                self._given_up_in_a_row = 0
            except _answers.FalseAnswer as flaw:
                self._fail(item, pool.reject(arrival, flaw), pool.excuses(arrival))
        had_time_left = len(answers) == len(items)
        self._chunk = min(2 * self._chunk, _LARGEST_CHUNK) if had_time_left else 2 * len(answers)
        return rows

    def _fail(self, item: _Item, error: str, excused: bool) -> None:
        item.failures += not excused
        if item.failures < ATTEMPTS:
            self._waiting.appendleft(item)
            return
        self.errors.append(f"{item.place}: {error}")
        self._given_up_in_a_row += 1
        if self._given_up_in_a_row == _HOPELESS:
            raise WorkerError(f"the workers fail at every entry; the last was {self.errors[-1]}")
