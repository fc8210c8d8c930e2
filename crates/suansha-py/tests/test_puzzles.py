from dataclasses import replace
from pathlib import Path

import suansha
from positions import TWO_TWOS
from suansha import Position


def test_a_puzzle_stands_for_its_position():
    puzzle = suansha.puzzles(grade=1, mode="vcf")[0]
    move = suansha.solve(puzzle, mode="vcf", shortest=True).move
    assert suansha.judge(puzzle, move, nodes=1e5).result == "wins"
    assert puzzle._repr_svg_() == puzzle.position.to_svg()


def test_a_slow_win_misses_a_puzzles_task():
    # Black has a straight four, and so wins after any move.
    stones = {"black": ("h8", "i8", "j8", "k8"), "white": ("b2",), "to_move": "black"}
    puzzle = replace(suansha.puzzles()[0], **stones, mode="vcf", moves=1)
    assert suansha.judge(puzzle, "a1", nodes=1e5).result == "slower"
    assert suansha.judge(puzzle.position, "a1", nodes=1e5).result == "wins"


def test_every_game_of_a_file_is_mined():
    suansha.write_records("games.sgf", [Position("h8i9"), Position(f"{TWO_TWOS}g8g7j8f8k8")])
    mined = suansha.mine("games.sgf", nodes=1e4)
    assert (mined.games, [it.position for it in mined.puzzles]) == (2, [Position(TWO_TWOS)])
    assert (mined.puzzles[0].source.file, mined.puzzles[0].source.game) == ("games.sgf", 2)
    Path("club.puzzles").write_text(mined.file)
    assert suansha.puzzles("club.puzzles") == list(mined.puzzles)


def test_a_defence_is_judged_as_one():
    puzzle = suansha.puzzles(kind="defend", tags="four-three")[0]
    [defence] = suansha.defend(puzzle, nodes=1e7).defences
    wrong = next(it for it in puzzle.position.legal_moves() if it != defence)
    assert [suansha.judge(puzzle, it).result for it in (defence, wrong)] == ["solved", "fails"]
