"""Tasks in flight. Dask places them, and runs them again if their worker dies."""

import logging
import time
from collections.abc import Callable
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any, Generic, Self, TypeVar

from distributed import Client, Future, get_worker

Tag = TypeVar("Tag")

ATTEMPTS = 3
"""How often a task may fail, or be answered falsely, before it is given up."""

_LOG = logging.getLogger("suansha.cluster")
_TICK = 0.5


class WorkerError(RuntimeError):
    """The workers failed at a task, or answered it falsely, again and again."""


@dataclass(frozen=True)
class Arrival(Generic[Tag]):
    """The end of a task: an unchecked `answer`, unless there is an `error`."""

    tag: Tag
    answer: Any = None
    error: str | None = None
    worker: str | None = None


class Pool(Generic[Tag]):
    """Hands out tasks, and gives back each once. Leaving it cancels those that are left."""

    def __init__(self, client: Client) -> None:
        self._client = client
        self._flying: dict[Future[Any], Tag] = {}
        self._landed: SimpleQueue[Future[Any]] = SimpleQueue()
        self._suspects: set[str] = set()
        self._threads: dict[str, int] = {}
        self._counted_at = float("-inf")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._flying and self._client.status == "running":
            self._client.cancel(list(self._flying))

    def __len__(self) -> int:
        return len(self._flying)

    @property
    def threads(self) -> int:
        """How many tasks the cluster runs at once. Workers may come and go."""
        if time.monotonic() > self._counted_at + _TICK:
            self._threads, self._counted_at = self._client.nthreads(), time.monotonic()
        return max(1, sum(self._threads.values()))

    def submit(self, tag: Tag, task: Callable[..., object], *arguments: object) -> None:
        """Prefers workers that have given no false answer."""
        trusted = self._trusted() if self._suspects else []
        future = self._client.submit(
            _signed,
            _Call(task, arguments),
            pure=False,
            workers=trusted or None,
            allow_other_workers=bool(trusted),
        )
        self._flying[future] = tag
        future.add_done_callback(self._landed.put)

    def next(self, seconds: float = _TICK) -> Arrival[Tag] | None:
        """The next task to end, or None if none does within `seconds`."""
        try:
            future = self._landed.get(timeout=seconds)
        except Empty:
            return None
        tag = self._flying.pop(future)
        if future.cancelled():
            raise ConnectionError("the scheduler is gone, or has cancelled the job")
        try:
            worker, answer = future.result()
        except Exception as error:
            _LOG.warning("a task failed: %r", error)
            return Arrival(tag, error=repr(error))
        return Arrival(tag, answer, worker=str(worker))

    def reject(self, arrival: Arrival[Tag], flaw: Exception) -> str:
        """Notes a false answer, and says what was wrong with it."""
        _LOG.warning("rejected an answer of %s: %s", arrival.worker, flaw)
        self._suspects.add(str(arrival.worker))
        return f"false answer: {flaw}"

    def excuses(self, arrival: Arrival[Tag]) -> bool:
        """Whether a failure is the worker's fault and another may do better.

        An idle liar takes tasks that were meant for others, and must not use up their attempts.
        """
        return arrival.worker in self._suspects and bool(self._trusted())

    def _trusted(self) -> list[str]:
        return list(self._threads.keys() - self._suspects)


@dataclass(frozen=True)
class _Call:
    """Dask would search plain arguments for tasks, item by item."""

    task: Callable[..., object]
    arguments: tuple[object, ...]


def _signed(call: _Call) -> tuple[str, object]:
    return get_worker().address, call.task(*call.arguments)
