"""`suansha-cluster`: the jobs of this package from a shell."""

import json
import os
import sys
from argparse import ArgumentParser
from dataclasses import asdict
from pathlib import Path
from typing import Any

from .._files import encoding_of, is_read_only, read_head, write_text
from .._native import VERSION
from .._sources import PositionLike
from . import WorkerError, grow, prove, review, solve
from ._pieces import PIECE_NODES
from ._rows import parse_row


def main() -> int:
    """Exits with 1 if an entry is left without an answer, 2 on a failure or a missing rule, and
    130 on Ctrl-C.
    """
    options = vars(_parser().parse_args())
    job = options.pop("job")
    try:
        if job == "grow":
            _say(asdict(grow(position=_position(options.pop("position")), **options)))
            return 0
        return _prove(options) if job == "prove" else _collection(job, options)
    except KeyboardInterrupt:
        _warn("interrupted; the same command goes on from here")
        return 130
    except BrokenPipeError:
        # Else Python reports the same pipe when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except (OSError, ValueError, WorkerError) as error:
        _warn(str(error))
        return 2


def _collection(job: str, options: dict[str, Any]) -> int:
    files = options.pop("files")
    for file in files:
        file.stat()
    summary = (solve if job == "solve" else review)(files, **options)
    for error in summary.errors:
        _warn(error)
    _say({"done": summary.done, "reused": summary.reused, "errors": len(summary.errors)})
    if summary.lacks_rule:
        return 2
    return 1 if summary.errors else 0


def _prove(options: dict[str, Any]) -> int:
    words, path = options.pop("position"), options.pop("proof")
    if path and path.resolve() in (options["results"].resolve(), Path(" ".join(words)).resolve()):
        raise ValueError(f"the proof would overwrite {path}")
    if not options.pop("force") and path:
        _refuse_to_lose(path)
    row = asdict(prove(_position(words), **options))
    if (proof := row.pop("proof")) and path:
        write_text(path, proof)
    _say({key: value for key, value in row.items() if value is not None})
    return 0


def _position(words: list[str]) -> PositionLike:
    text = " ".join(words)
    return parse_row(text) if text.startswith("{") else text


def _refuse_to_lose(path: Path) -> None:
    if is_read_only(path):
        raise ValueError(f"{path} is read-only; --force replaces it")
    if path.is_file() and path.stat().st_size and not _holds_proof(path):
        raise ValueError(f"{path} exists, and is not a proof; --force replaces it")


def _holds_proof(path: Path) -> bool:
    try:
        head = read_head(path, 4096)
    except ValueError:
        return False
    lines = head.decode(encoding_of(head), "replace").lower().splitlines()
    return any(line.split()[:1] == ["suansha-proof"] for line in lines)


def _say(row: dict[str, Any]) -> None:
    print(json.dumps(row), flush=True)


def _warn(message: str) -> None:
    printable = "".join(char if char.isprintable() else repr(char)[1:-1] for char in message)
    print(f"suansha-cluster: {printable}", file=sys.stderr)


def _parser() -> ArgumentParser:
    shared = ArgumentParser(add_help=False)
    add = shared.add_argument
    add("--scheduler", metavar="ADDRESS", help="of a Dask cluster [default: start one here]")
    add("--workers", type=int, metavar="N", help="for the cluster here [default: one a core]")
    add("--rule", help="freestyle, standard or renju [default: the record's; freestyle for moves]")
    add("--size", type=int, metavar="N", help="5 to 26 [default: the record's, else 15]")
    add("--memory", type=int, metavar="MIB", help="for each search [default: 64]")

    stored = ArgumentParser(add_help=False)
    add = stored.add_argument
    add("-o", "--results", type=Path, required=True, metavar="FILE", help="a rerun adds to it")

    book = ArgumentParser(add_help=False)
    book.add_argument("book", type=Path, help="it is created if need be")

    one = ArgumentParser(add_help=False, parents=[shared])
    add = one.add_argument
    add("position", nargs="+", help="moves, a record file, or a batch row")
    add("--time", type=float, metavar="SECONDS", help="for this run [default: no limit]")
    about = "split a subtree that takes more [default: %(default)s]"
    add("--piece-nodes", type=int, default=PIECE_NODES, metavar="N", help=about)

    many = ArgumentParser(add_help=False, parents=[stored, shared])
    add = many.add_argument
    add("files", nargs="+", type=Path, metavar="FILE", help="batch rows, records or a folder")
    about = "for each position or move [default: as for suansha solve or suansha review]"
    add("--time", type=float, metavar="SECONDS", help=about)
    add("--nodes", type=int, metavar="N", help="for each position or move, in place of a time")
    add("--depth", type=int, metavar="N", help="the longest win, in the winner's moves")

    parser = ArgumentParser(prog="suansha-cluster", description="Spread suansha's work with Dask.")
    parser.add_argument("--version", action="version", version=f"%(prog)s {VERSION}")
    jobs = parser.add_subparsers(dest="job", required=True)
    add = jobs.add_parser("solve", parents=[many], help="solve a collection").add_argument
    modes = "vcf (fours), vct (threats) or full (any move)"
    add("--mode", default="vct", help=f"{modes} [default: vct]")
    winner = "black or white [default: the side to move]"
    add("--winner", metavar="COLOUR", help=winner)
    add("--shortest", action="store_true", help="find the wins of fewest moves")
    add = jobs.add_parser("review", parents=[many], help="review many games").add_argument
    add("--mode", help=f"{modes} [default: threats, then checked with quiet moves]")
    about = "prove one hard position"
    add = jobs.add_parser("prove", parents=[stored, one], help=about).add_argument
    add("--mode", default="vct", help="vct (threats) or full (any move) [default: vct]")
    add("--winner", metavar="COLOUR", help=winner)
    add("--proof", type=Path, metavar="FILE", help="write the joined proof")
    add("--force", action="store_true", help="let it replace a file that is no proof, or read-only")
    jobs.add_parser("grow", parents=[book, one], help="grow a book, as suansha book grow does")
    return parser


if __name__ == "__main__":
    sys.exit(main())
