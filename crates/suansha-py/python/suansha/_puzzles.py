"""Listing, mining and judging puzzles."""

import os
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Unpack

from . import _results
from ._files import StrPath, read_text
from ._limits import whole_number
from ._native import MAX_RECORD_BYTES, Position, Record
from ._records import read_records
from ._refined import Puzzle
from ._results import Judgement, Mined
from ._session import Options, Session, search
from ._sources import PositionLike, as_position, names_file


def puzzles(
    file: StrPath | None = None,
    *,
    grade: int | None = None,
    rule: str | None = None,
    mode: str | None = None,
    kind: str | None = None,
    tags: str | Iterable[str] = (),
) -> list[Puzzle]:
    """The built-in puzzles, or those of a `file` from `mine`, that pass every filter given.

    `kind` is "win" or "defend".
    """
    text = None if file is None else read_text(file, MAX_RECORD_BYTES)
    grade = whole_number("grade", grade, 1, 5)
    wanted: dict[str, Any] = {"grade": grade, "rule": rule, "mode": mode, "kind": kind}
    wanted["tags"] = tags.split() if isinstance(tags, str) else list(tags)
    return list(Session().call("puzzles", file=text, **wanted).puzzles)


def mine(
    games: Position | Record | StrPath | Iterable[PositionLike],
    *,
    rule: str | None = None,
    size: int | None = None,
    mode: str = "vct",
    kind: str = "win",
    **options: Unpack[Options],
) -> Mined:
    """Finds and grades the puzzles in one game or several. A file stands for all its games.

    `mode` is "vcf" or "vct", and `kind` is "win" or "defend". `Limits` are for each search.
    """
    is_one = isinstance(games, Position | Record | str | os.PathLike | Mapping)
    sources: Any = [games] if is_one else games
    found = list(_each_game(sources, size))
    played = [as_position(game, rule=rule, size=size) for game, _ in found]
    origins = [origin for _, origin in found]
    mined: Mined = search("mine", options, games=played, sources=origins, mode=mode, kind=kind)
    return mined


def judge(
    position: PositionLike,
    move: str,
    *,
    rule: str | None = None,
    size: int | None = None,
    mode: str | None = None,
    moves: int | None = None,
    kind: str | None = None,
    **options: Unpack[Options],
) -> Judgement:
    """Judges `move`, and gives the opponent's answer to it.

    The task is a win of this `mode` within `moves` of the winner's, or a defence if `kind` is
    "defend". By default it is a `Puzzle`'s own, and for any other position every win counts.
    """
    if isinstance(position, _results.Puzzle):
        mode, moves = mode or position.mode, position.moves if moves is None else moves
        kind = kind or position.kind
    game = as_position(position, rule=rule, size=size)
    moves = whole_number("moves", moves, 1, 2**32 - 1)
    task: dict[str, Any] = {"mode": mode, "moves": moves, "kind": kind}
    said: Judgement = search("judge", options, game=game, point=move, **task)
    return said


def _each_game(
    sources: Iterable[PositionLike], size: int | None
) -> Iterator[tuple[PositionLike, dict[str, Any]]]:
    """Each game, with what its puzzles say of where they come from."""
    for place, source in enumerate(sources, 1):
        if isinstance(source, os.PathLike) or (isinstance(source, str) and names_file(source)):
            for number, record in enumerate(read_records(source, size=size), 1):
                yield record, _origin(record, number) | {"file": os.fspath(source)}
        else:
            yield source, _origin(source, place)


def _origin(game: PositionLike, number: int) -> dict[str, Any]:
    info = game.info if isinstance(game, Record) else {}
    return {"game": number, "move": 0, "black": info.get("black"), "white": info.get("white")}
