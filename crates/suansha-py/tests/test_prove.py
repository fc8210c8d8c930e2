"""`cluster.prove`, with pieces so small that easy positions must be split."""

from dataclasses import replace
from pathlib import Path

import pytest

import faults
import suansha
from positions import ENDLESS, QUIET, TWO_TWOS
from suansha import cluster

RESULTS = Path("pieces.jsonl")
TWO_THREES = {"black": "h8 i8 j8 c3 c4 c5", "white": "", "to_move": "white"}


def stored_lines():
    return [tuple(row["line"]) for row in cluster.read_results(RESULTS) if "joined" not in row]


@pytest.fixture(scope="module")
def hard(puzzles):
    """Wins, each with a limit on nodes under which it is not found whole."""
    wins = sorted(suansha.solve_batch(puzzles), key=lambda win: win.nodes)
    by_rule = {win.position.rule: win for win in wins[:30]}
    return [(win.position, win.nodes // 24) for win in by_rule.values()]


def assert_proves(attempt, position):
    assert attempt.verdict == "win"
    assert attempt.pieces > 1
    assert attempt.proof.splitlines()[:7] == suansha.solve(position).proof.splitlines()[:7]
    assert suansha.verify(attempt.proof)


def test_the_pieces_join_into_one_valid_proof(client, hard):
    for position, nodes in hard:
        attempt = cluster.prove(position, position.rule, scheduler=client, piece_nodes=nodes)
        assert_proves(attempt, position)


def test_a_split_finds_no_win_where_there_is_none(client):
    position = suansha.Position("h8a1i8a15")
    assert suansha.solve(position).verdict == "no-win"
    attempt = cluster.prove(position, RESULTS, scheduler=client, piece_nodes=3)
    assert (attempt.verdict, attempt.proof) == ("no-win", None)
    assert attempt.pieces > 1


def test_a_killed_worker_loses_nothing(client, hard):
    (position, nodes), mark = hard[0], Path("killed").resolve()
    client.run(faults.die_at, 2, mark)
    attempt = cluster.prove(position, RESULTS, scheduler=client, piece_nodes=nodes)
    assert mark.exists()
    assert_proves(attempt, position)
    lines = stored_lines()
    assert len(set(lines)) == len(lines) == attempt.pieces


def test_a_rerun_does_only_what_is_missing(client, hard):
    position, nodes = hard[0]
    cluster.prove(position, RESULTS, scheduler=client, piece_nodes=nodes)
    RESULTS.write_bytes(b"".join(RESULTS.read_bytes().splitlines(keepends=True)[:2]))
    kept = len(stored_lines())
    attempt = cluster.prove(position, RESULTS, scheduler=client, piece_nodes=nodes)
    assert_proves(attempt, position)
    lines = stored_lines()
    assert attempt.reused == kept < len(lines) == len(set(lines))
    again = cluster.prove(position, RESULTS, scheduler="no cluster is reached for")
    assert again == replace(attempt, reused=attempt.pieces)


def test_a_win_with_quiet_moves_is_joined_from_lemmas(client):
    assert suansha.solve(QUIET).verdict == "no-win"
    attempt = cluster.prove(QUIET, RESULTS, mode="full", scheduler=client, piece_nodes=300)
    assert (attempt.verdict, attempt.pieces > 1) == ("win", True)
    assert suansha.verify(attempt.proof)
    assert attempt.move == attempt.proof.splitlines()[7].split()[1]
    with pytest.raises(ValueError, match='made with mode "full"'):
        cluster.prove(QUIET, RESULTS)


def test_the_winner_need_not_be_the_side_to_move(client):
    attempt = cluster.prove(TWO_THREES, RESULTS, winner="Black", scheduler=client)
    assert (attempt.verdict, attempt.move) == ("win", None)
    assert attempt.proof.splitlines()[5:7] == ["to-move white", "winner black"]
    assert suansha.verify(attempt.proof)
    with pytest.raises(ValueError, match='made with winner "black"'):
        cluster.prove(TWO_THREES, RESULTS)

    rows = [TWO_THREES | {"id": 1, "winner": "white"}, TWO_THREES | {"id": 2}]
    assert cluster.solve(rows, "rows.jsonl", winner="black", scheduler=client).done == 2
    found = {row["id"]: row for row in cluster.read_results("rows.jsonl")}
    assert (found[1]["verdict"], found[2]["verdict"], found[2]["move"]) == ("no-win", "win", None)
    assert cluster.solve(found.values(), "rows.jsonl") == cluster.Summary(0, 2, ())


def test_a_book_grows_on_the_workers(client, command_line):
    grown = cluster.grow("my.book", QUIET, scheduler=client, piece_nodes=3000)
    assert (grown.result, grown.proofs > 0) == ("black", True)
    assert sum(client.run(faults.searched).values()) > 0
    [page], _ = command_line("book show my.book --size 11 --black f6,g8 --white a1 --to-move black")
    assert page["result"] == "black"
    assert cluster.grow("my.book", QUIET, scheduler="none") == cluster.Growth("black", 0, 0, 0)


def test_a_false_proof_is_refused(client):
    client.run(faults.lie, "not valid")
    with pytest.raises(cluster.WorkerError, match="the proof is not valid"):
        cluster.prove(TWO_TWOS, RESULTS, scheduler=client)
    assert list(cluster.read_results(RESULTS)) == []


def test_an_honest_worker_makes_up_for_a_liar(client, hard):
    position, nodes = hard[0]
    client.run(faults.lie, "not valid", workers=[min(client.nthreads())])
    assert_proves(cluster.prove(position, RESULTS, scheduler=client, piece_nodes=nodes), position)


def test_a_time_limit_makes_no_claim(client):
    attempt = cluster.prove(ENDLESS, RESULTS, scheduler=client, piece_nodes=100, time=0.2)
    assert (attempt.verdict, attempt.limit, attempt.proof) == ("unknown", "time", None)
