"""Checking what a worker says. Each function gives the row to store, or raises `FalseAnswer`."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from .._native import Position, first_move
from .._proofs import verify
from ._journal import Row

_LIMITS = ("time", "nodes", "depth", "memory", "candidates")
_PROVEN_MARKS = ("losing-move", "missed-win")
_REVIEW_LINES = ("better", "delays", "missed", "punishment")


class FalseAnswer(Exception):
    """A worker's answer is malformed, or claims a win that it does not prove."""


def solution(position: Position, winner: str | None, answer: Any) -> Row:
    winner = winner or position.to_move
    with _malformed():
        row = {"verdict": _one_of(answer["verdict"], "win", "no-win", "unknown")}
        if row["verdict"] == "win":
            line = _win(position, winner, answer["line"], answer["proof"])
            move = line[0] if winner == position.to_move else None
            row |= {"move": move, "line": line, "moves": (len(line) + 1) // 2}
            row |= {"shortest": bool(answer["shortest"]), "proof": answer["proof"]}
        elif row["verdict"] == "unknown":
            row["limit"] = _one_of(answer["limit"], *_LIMITS)
        return row | {"nodes": int(answer["nodes"]), "seconds": float(answer["seconds"])}


def piece(position: Position, winner: str, answer: Any) -> Row:
    found = solution(position, winner, answer)
    return {key: found[key] for key in ("verdict", "nodes", "proof") if key in found}


def review(game: Position, answer: Any) -> Row:
    rows = []
    with _malformed():
        colours = ("black", "white") if game.start.to_move == "black" else ("white", "black")
        for index, (move, said) in enumerate(zip(game.moves, answer["review"], strict=True)):
            row: Row = {"ply": index + 1, "move": move, "colour": colours[index % 2]}
            row["mark"] = _one_of(said["mark"], None, *_PROVEN_MARKS, "mistake", "inaccuracy")
            row["proven"] = row["mark"] in _PROVEN_MARKS
            row |= {key: bool(said[key]) for key in ("settled", "point_of_no_return", "lost")}
            row["chance"] = None if said["chance"] is None else float(said["chance"])
            _require(0 <= (row["chance"] or 0) <= 1, "the chance is not from 0 to 1")
            row |= {key: [str(point) for point in said[key]] for key in _REVIEW_LINES}
            for key, position in claims(game, row):
                _win(position, position.to_move, row[key], said[f"{key}_proof"])
                row[f"{key}_proof"] = said[f"{key}_proof"]
            rows.append(row)
    return {"review": rows}


def claims(game: Position, row: Row) -> Iterator[tuple[str, Position]]:
    """The wins that a reviewed move speaks of: the key of each one's line, and its position."""
    if row["mark"] == "missed-win" or row["missed"]:
        yield "missed", game.start.play(game.moves[: row["ply"] - 1])
    if row["mark"] == "losing-move" or row["punishment"] or row["point_of_no_return"]:
        after = game.start.play(game.moves[: row["ply"]])
        if after.outcome is None:
            yield "punishment", after
        else:
            _require(after.winner not in (None, row["colour"]), "the last move does not lose")


def _win(position: Position, winner: str, line: Any, proof: Any) -> list[str]:
    # A valid proof of some other position, or of the other side's win, proves nothing here.
    first = first_move(proof, position, winner)
    _require(first is not None, "the proof is of another position, or has no move")
    check = verify(proof)
    _require(check.valid is True, f"the proof is not valid: {check.reason}")
    end = position.play(line)
    played = list(end.moves[len(position.moves) :])
    _require(end.winner == winner, "the line does not win")
    _require(first in ("-", played[0]), "the line is not the proof's")
    return played


def _one_of(value: Any, *allowed: str | None) -> Any:
    _require(value in allowed, f"{value!r} is none of {allowed}")
    return value


def _require(holds: bool, flaw: str) -> None:
    if not holds:
        raise FalseAnswer(flaw)


@contextmanager
def _malformed() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, OverflowError, TypeError, ValueError) as error:
        raise FalseAnswer(f"the answer is malformed: {error!r}") from None
