"""The command line, the server and this package give one answer to one question."""

import json
import re
import subprocess
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, is_dataclass
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlencode, urlsplit

import pytest

import suansha
from positions import BLUNDERS, OPEN_THREE, QUIET, TWO_TWOS
from suansha import knights

FOUL = "f8a1g8a3h9a5h10a7"
THREAT = "h8a1i8a15j8"
WON = f"{TWO_TWOS}g8g7j8f8k8"
START, GOAL = knights.EXAMPLES["guarini"]
RECORD = "(;RU[renju]PB[吴];B[hh]C[tengen](;W[ig]LB[aa:A])(;W[ih]))".encode()
TREE = {"start": {}, "nodes": [{}, {"parent": 0, "move": "h8", "comment": "天元"}]}
PROOF = (
    "suansha-proof 1\nrule freestyle\nsize 15\nblack h8 i8 g9 g10\nwhite a1 o1 a15 o15\n"
    "to-move black\nwinner black\n0 g8 g7:1 g11:1 g12:1 *:2\n1 j8\n2 g11\n"
)
FALSE_PROOF = PROOF.replace("1 j8", "1 b2")
FILES = {"win.proof": PROOF, "false.proof": FALSE_PROOF, "start.txt": START, "goal.txt": GOAL}


def game(moves, **keys):
    return {"moves": re.findall(r"[a-z]\d+", moves)} | keys


@dataclass
class Question:
    """A call, with the named command and function that ask the same, where there are any.

    `rows` and `part` pick what those give out of the call's answer.
    """

    name: str
    request: dict
    command: str | None = None
    function: Callable | None = None
    rows: Callable = lambda answer: [answer]
    part: Callable = lambda answer: answer
    attachment: bytes = b""


def each(key):
    return {"rows": lambda answer: answer[key], "part": lambda answer: answer[key]}


def without(*keys):
    return lambda answer: [{key: answer[key] for key in answer.keys() - keys}]


QUESTIONS = [
    Question("link", {"rule": "renju", "size": "11", "black": "a1", "moves": "f6g7"}),
    Question(
        "position",
        {"game": game(FOUL, rule="renju")},
        f"fouls {FOUL} --rule renju",
        rows=without("outcome"),
    ),
    Question("position", {"game": game(WON)}),
    Question("legal", {"game": game("h8 i9 h8")}),
    Question("threats", {"game": game(THREAT)}),
    Question("turn", {"game": {}, "opening": "swap2", "actions": ["h8", "i9", "j10"]}),
    Question(
        "move",
        {"game": game("h8i9"), "level": "3", "seed": 7, "nodes": 2000},
        "move h8i9 --level 3 --seed 7 --nodes 2000",
        lambda: suansha.best_move("h8i9", level=3, seed=7, nodes=2000),
    ),
    Question(
        "move",
        {"game": game(TWO_TWOS), "level": "max", "nodes": 20000},
        f"move {TWO_TWOS} --level max --nodes 20000",
        lambda: suansha.best_move(TWO_TWOS, nodes=20000),
    ),
    Question(
        "analyse",
        {"game": game("h8i9"), "excluded": ["h9"], "nodes": 5000},
        "analyse h8i9 --exclude h9 --nodes 5000",
        lambda: suansha.analyse("h8i9", exclude="h9", nodes=5000),
    ),
    Question(
        "solve",
        {"game": game(TWO_TWOS), "proof": True, "shortest": True, "all": True, "nodes": 100000},
        f"solve {TWO_TWOS} --shortest --all --nodes 100000",
        lambda: suansha.solve(TWO_TWOS, shortest=True, all=True, nodes=1e5),
        rows=without("proof"),
    ),
    Question(
        "solve",
        {"game": game(TWO_TWOS), "mode": "vcf", "nodes": 1000},
        f"solve {TWO_TWOS} --mode vcf --nodes 1000",
        lambda: suansha.solve(TWO_TWOS, mode="vcf", nodes=1000),
    ),
    Question(
        "solve",
        {"game": {"size": 11, "black": ["f6", "g8"], "white": ["a1"]}, "mode": "full", "nodes": 50},
        "solve --size 11 --black f6g8 --white a1 --to-move black --mode full --nodes 50",
        lambda: suansha.solve(QUIET, mode="full", nodes=50),
    ),
    Question(
        "defend",
        {"game": game(THREAT), "nodes": 100000},
        f"defend {THREAT} --nodes 100000",
        lambda: suansha.defend(THREAT, nodes=1e5),
    ),
    Question(
        "refute",
        {"game": game(OPEN_THREE), "line": ["l8", "k8"], "mode": "vcf", "nodes": 100000},
        f"refute {OPEN_THREE} --line l8k8 --mode vcf --nodes 100000",
        lambda: suansha.refute(OPEN_THREE, "l8k8", mode="vcf", nodes=1e5),
    ),
    Question(
        "review",
        {"game": game(BLUNDERS), "nodes": 20000},
        f"review {BLUNDERS} --nodes 20000",
        lambda: suansha.review(BLUNDERS, nodes=20000),
        **each("moves"),
    ),
    Question("openings", {}, "openings", rows=lambda answer: answer["openings"]),
    Question(
        "fifths",
        {"game": game("c3b2d3b3", size=6), "nodes": 1000},
        "fifths c3b2d3b3 --size 6 --nodes 1000",
        rows=lambda answer: answer["moves"],
    ),
    Question("balance", {"game": game("h8i9"), "nodes": 5000}, "balance h8i9 --nodes 5000"),
    Question(
        "puzzles",
        {"grade": 1, "rule": "renju"},
        "puzzles list --grade 1 --rule renju",
        lambda: suansha.puzzles(grade=1, rule="renju"),
        **each("puzzles"),
    ),
    Question(
        "mine",
        {"games": [game(WON)], "nodes": 10000},
        f"puzzles mine {WON} --nodes 10000",
        lambda: suansha.mine(WON, nodes=10000),
        rows=lambda answer: answer["puzzles"],
    ),
    Question(
        "judge",
        {"game": game(OPEN_THREE), "point": "l8", "mode": "vcf", "moves": 2, "nodes": 10000},
        function=lambda: suansha.judge(OPEN_THREE, "l8", mode="vcf", moves=2, nodes=10000),
    ),
    Question("verify", {"proof": PROOF}, "verify win.proof", lambda: suansha.verify(PROOF)),
    Question(
        "verify", {"proof": FALSE_PROOF}, "verify false.proof", lambda: suansha.verify(FALSE_PROOF)
    ),
    Question(
        "extract",
        {"proof": PROOF, "line": ["g8", "g7"]},
        function=lambda: suansha.extract(PROOF, "g8g7"),
    ),
    Question("walk", {"proof": PROOF}),
    Question("open", {"name": "game.sgf", "game": 0}, attachment=RECORD),
    Question("export", {"tree": TREE, "format": "sgf"}),
    Question("export", {"tree": TREE, "format": "png", "node": 1}),
    Question("knights/examples", {}),
    Question("knights/position", {"start": START, "goal": GOAL, "jumps": ["c1a2"]}),
    Question(
        "knights/solve",
        {"start": START, "goal": GOAL},
        "knights start.txt --goal goal.txt",
        lambda: knights.solve(START, GOAL),
    ),
    Question(
        "knights/solve",
        {"start": START, "goal": GOAL, "depth": 3},
        "knights start.txt --goal goal.txt --depth 3",
        lambda: knights.solve(START, GOAL, depth=3),
    ),
    Question(
        "knights/census",
        {"goal": GOAL},
        "knights census --goal goal.txt",
        lambda: knights.census(GOAL),
        rows=lambda it: [{"distance": n, "boards": count} for n, count in enumerate(it["boards"])],
    ),
]

TIMINGS = {"seconds", "check_seconds"}
SOURCES = {"file", "game"}
"""A command's row says which of its inputs it is about."""
DERIVED = {"position", "shortest", "verdict"}
"""Python fills these in where JSON leaves them out."""


@pytest.fixture(scope="module")
def server(program):
    command = [program, "serve", "--port", "0", "--no-open", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        try:
            yield urlsplit(json.loads(process.stdout.readline())["url"]).netloc
        finally:
            process.kill()


@pytest.fixture(scope="module")
def session():
    return suansha.Session()


def by_command(program, question):
    Path("attachment").write_bytes(question.attachment)
    request = [question.name, json.dumps(question.request), "--attach", "attachment"]
    done = subprocess.run([program, "call", *request, "--lang", "en"], capture_output=True)
    assert done.returncode == 0, done.stderr
    return parsed(question, done.stdout)


def by_http(server, question):
    path, body = f"/api/{question.name}", json.dumps(question.request).encode()
    if question.attachment:
        path, body = f"{path}?{urlencode(question.request)}", question.attachment
    with closing(HTTPConnection(server)) as connection:
        connection.request("POST", path, body)
        return parsed(question, connection.getresponse().read())


def parsed(question, output):
    """Lines of progress come before the answer."""
    return output if question.name == "export" else dropped(json.loads(output.splitlines()[-1]))


def dropped(row, keys=TIMINGS):
    return {key: row[key] for key in row.keys() - keys}


def assert_holds(result, answer):
    """The result has all of the JSON and no more, with tuples for lists and classes for objects."""
    if is_dataclass(result):
        values = dropped(vars(result))
        for key in answer:
            assert_holds(values.pop(key), answer[key])
        assert not any(dropped(values, DERIVED).values())
    elif isinstance(result, tuple):
        for item, listed in zip(result, answer or [], strict=True):
            assert_holds(item, listed)
    else:
        assert result == answer
        assert not isinstance(result, list)


def test_every_call_is_asked():
    with pytest.raises(ValueError, match="the calls are: ") as raised:
        suansha.Session().call("none")
    calls = re.findall(r"[\w/]+", str(raised.value).partition("the calls are: ")[2])
    # Only the command line and the server open a book. Their own tests ask it.
    without_book = {call for call in calls if not call.startswith("book/")}
    assert {question.name for question in QUESTIONS} == without_book


@pytest.mark.parametrize("question", QUESTIONS, ids=lambda question: question.name)
def test_every_front_end_gives_the_same_answer(question, program, server, session, command_line):
    answer = by_command(program, question)
    assert by_http(server, question) == answer
    assert_holds(session.call(question.name, question.attachment, **question.request), answer)
    if question.function:
        result = question.function()
        assert_holds(tuple(result) if isinstance(result, list) else result, question.part(answer))
    if question.command:
        for name, text in FILES.items():
            Path(name).write_text(text)
        rows, _ = command_line(question.command)
        assert [dropped(row, TIMINGS | SOURCES) for row in rows] == question.rows(answer) != []
