"""A collection, read one position at a time."""

import io
import json
import os
import re
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeAlias

from .._files import StrPath, encoding_of
from .._native import Position, Record, names_record
from .._records import read_records
from .._solve import row_winner
from .._sources import PositionLike, as_position, names_file
from ._journal import MAGIC, Row

Collection: TypeAlias = StrPath | Iterable[PositionLike]
"""A batch file, a record file or a folder of them; or any number of those, or of positions."""

_LONGEST_ROW = 1 << 20
_PUZZLE_BOOK = re.compile(r'"(defaultSettings"\s*:\s*\{|puzzles"\s*:\s*\[)')


def parse_row(text: str) -> Row:
    with suppress(ValueError, RecursionError):
        if isinstance(row := json.loads(text), dict):
            return row
    raise ValueError("a row must be one JSON object on one line")


def other_winner(position: Position, winner: str | None) -> str | None:
    """The colour that is asked about, unless it is the one to move."""
    colour = position.to_move if winner is None else winner.strip().lower()
    if colour not in ("black", "white"):
        raise ValueError(f'the winner is "black" or "white", not "{winner}"')
    return None if colour == position.to_move else colour


@dataclass(frozen=True)
class Entry:
    """A position or game, or why it could not be read. `place` is for messages."""

    id: Any
    place: str
    position: Position | Exception
    winner: str | None = None
    """The colour that a batch row asks about."""


@dataclass(frozen=True)
class Reader:
    """`rule` and `size` mean what they do to `as_position`."""

    rule: str | None
    size: int | None

    def __post_init__(self) -> None:
        Position(rule=self.rule, size=self.size)

    def entries(self, collection: Collection) -> Iterator[Entry]:
        if isinstance(collection, str | os.PathLike):
            # A misspelt name should fail before a cluster starts.
            Path(collection).stat()
            return self._path(Path(collection))
        if isinstance(collection, Mapping):
            raise TypeError("a collection is several positions, not one row")
        return self._items(collection)

    def _items(self, items: Iterable[PositionLike]) -> Iterator[Entry]:
        for number, item in enumerate(items, 1):
            if isinstance(item, os.PathLike) or (isinstance(item, str) and names_file(item)):
                yield from self._path(Path(item))
            else:
                id = item.get("id") if isinstance(item, Mapping) else number
                yield self._entry(id, f"position {number}", item)

    def _path(self, path: Path) -> Iterator[Entry]:
        if not path.is_dir():
            yield from self._file(path, path.name)
            return
        for file in sorted(path.rglob("*")):
            name = file.relative_to(path)
            hidden = any(part.startswith(".") for part in name.parts)
            if file.is_file() and not hidden and names_record(file):
                yield from self._file(file, name.as_posix(), named=False)

    def _file(self, path: Path, name: str, *, named: bool = True) -> Iterator[Entry]:
        try:
            with path.open("rb") as file:
                start = file.peek()
                encoding = encoding_of(start)
                head = start.decode(encoding, "replace").lstrip()
                has_suffix = path.suffix.lower() in (".jsonl", ".ndjson", ".json")
                if (has_suffix or head.startswith("{")) and not _PUZZLE_BOOK.search(head):
                    # Of a folder's JSON files, only the puzzle books are meant.
                    if named or not has_suffix:
                        yield from self._batch(io.TextIOWrapper(file, encoding, "replace"), path)
                    return
            records: list[Record] = read_records(path, size=self.size)
        except (OSError, ValueError) as error:
            yield Entry(name, str(path), error)
            return
        for number, record in enumerate(records, 1):
            yield self._entry(f"{name}#{number}", f"{path}, game {number}", record)

    def _batch(self, lines: io.TextIOWrapper, path: Path) -> Iterator[Entry]:
        for number, line in enumerate(iter(lambda: lines.readline(_LONGEST_ROW + 1), ""), 1):
            place = f"{path}, line {number}"
            if len(line) > _LONGEST_ROW:
                while line and not line.endswith("\n"):
                    line = lines.readline(_LONGEST_ROW)
                yield Entry(None, place, ValueError("the row is over the limit of 1 MiB"))
            elif line := line.strip().lstrip("\ufeff"):
                try:
                    row = parse_row(line)
                except ValueError as error:
                    yield Entry(None, place, error)
                    continue
                if MAGIC not in row:
                    yield self._entry(row.get("id"), place, row)

    def _entry(self, id: Any, place: str, source: PositionLike) -> Entry:
        try:
            json.dumps(id)
            position = as_position(source, rule=self.rule, size=self.size)
            return Entry(id, place, position, row_winner(source))
        except (TypeError, ValueError) as error:
            return Entry(id, place, error)
