"""The results of every call, and the keys of its request.

Generated from crates/suansha-api by `UPDATE_BINDINGS=1 cargo test -p suansha-api`.
"""

from dataclasses import KW_ONLY, dataclass, field
from typing import Literal

Colour = Literal["black", "white"]
Ending = Literal["black", "white", "draw"]
Flaw = Literal["foul", "loses", "no-threat", "defended"]
Foul = Literal["double-three", "double-four", "overline"]
Goal = Literal["win", "defend"]
Limit = Literal["time", "nodes", "depth", "memory", "interrupted", "candidates"]
Mark = Literal["losing-move", "missed-win", "mistake", "inaccuracy"]
Mode = Literal["vcf", "vct", "full"]
Proven = Literal["black", "white", "open"]
Role = Literal[
    "five",
    "straight-four",
    "double-four",
    "four-three",
    "four",
    "double-three",
    "three",
    "quiet",
    "forced-block",
    "defence",
]
Rule = Literal["freestyle", "standard", "renju"]
Ruling = Literal["solved", "wins", "slower", "fails", "unknown"]
Seat = Literal["first", "second"]
Step = Literal["place", "choose", "count", "offer", "pick"]
Tag = Literal[
    "fours",
    "threes",
    "four-three",
    "double-four",
    "double-three",
    "foul-trap",
    "quiet-move",
    "counter-four",
    "long",
]
Verdict = Literal["win", "no-win", "unknown"]


@dataclass(frozen=True)
class Line:
    """A first move, and the play that the engine expects after it.

    Attributes:
        move: The first move.
        score: For the side to move. 200 more multiply the odds of winning by e.
        chance: The expected result from 0 to 1, a draw counting half.
        estimated_mate: The winner's moves through an expected five, negative if the opponent wins.
            It is no proof.
        line: Both sides' moves.
        result: The colour that the book proves to win after the first move.
    """

    _: KW_ONLY
    move: str
    score: int
    chance: float
    estimated_mate: int | None = None
    line: tuple[str, ...] = ()
    result: Colour | None = None


@dataclass(frozen=True)
class Analysis:
    """The engine's answer, or its answer so far.

    Attributes:
        depth: The rounds of deepening finished.
        nodes: Positions visited.
        seconds: Time spent.
        final: False in progress.
        lines: The best line first.
    """

    _: KW_ONLY
    depth: int
    nodes: int
    seconds: float = field(compare=False)
    final: bool = False
    lines: tuple[Line, ...] = ()


@dataclass(frozen=True)
class AtlasMove:
    """A move, and what the atlas says of the position after it.

    Attributes:
        move: The move.
        result: Who wins.
        answer: The winner's answer, if it is the other side's move and the atlas holds one.
    """

    _: KW_ONLY
    move: str
    result: Proven
    answer: str | None = None


@dataclass(frozen=True)
class AtlasEntry:
    """What the atlas says of a position.

    Attributes:
        result: Who wins.
        moves: Each move that is decided, unless the side to move has lost.
    """

    _: KW_ONLY
    result: Proven
    moves: tuple[AtlasMove, ...] = ()


@dataclass(frozen=True)
class Balance:
    """The most even position that was found.

    Attributes:
        moves: In the order of play. There is none if no legal point is left.
        chance: The engine's estimate after them, for the side that plays the first.
    """

    _: KW_ONLY
    moves: tuple[str, ...] = ()
    chance: float


@dataclass(frozen=True)
class Game:
    """A set-up, and the moves played from it.

    Attributes:
        rule: The rule: freestyle unless given.
        size: The board's rows and columns: 15 unless given.
        black: Black's set-up stones.
        white: White's set-up stones.
        to_move: Who moves first after the set-up.
        moves: Points such as "h8", and "pass".
    """

    _: KW_ONLY
    rule: Rule
    size: int
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    to_move: Colour
    moves: tuple[str, ...] = ()


@dataclass(frozen=True)
class BookGame:
    """A game, turned to the orientation that was asked about.

    Attributes:
        black: Black's name.
        white: White's name.
        event: The tournament.
        date: As its file wrote it.
        result: How it ended.
        ply: The moves after which it reached the position.
        moves: All its moves.
        start: Its set-up, if it has one.
    """

    _: KW_ONLY
    black: str | None = None
    white: str | None = None
    event: str | None = None
    date: str | None = None
    result: Ending | None = None
    ply: int
    moves: tuple[str, ...] = ()
    start: Game | None = None


@dataclass(frozen=True)
class BookGames:
    """The first thousand games that reached a position.

    Attributes:
        games: In the order in which they were added.
    """

    _: KW_ONLY
    games: tuple[BookGame, ...] = ()


@dataclass(frozen=True)
class BookMove:
    """What the book knows of the position after a move.

    Attributes:
        move: The move.
        result: Who is proven to win.
        claim: What imported files say, if they agree. It proves nothing.
        disputed: Whether the proof refutes what some file says.
        chance: The engine's estimate for the side that makes the move, from 0 to 1.
        nodes: The positions searched for that estimate; 0 if it was imported.
        label: The move's label.
        games: The games that reached the position.
        black_wins: Those that Black won.
        white_wins: Those that White won.
        draws: Those that were drawn.
    """

    _: KW_ONLY
    move: str
    result: Proven
    claim: Ending | None = None
    disputed: bool = False
    chance: float | None = None
    nodes: int | None = None
    label: str | None = None
    games: int
    black_wins: int
    white_wins: int
    draws: int


@dataclass(frozen=True)
class BookPage:
    """What the book knows of a position.

    Attributes:
        result: Who is proven to win.
        claim: What imported files say, if they agree. It proves nothing.
        disputed: Whether the proof refutes what some file says.
        chance: The engine's estimate for the side to move, from 0 to 1.
        games: The games that reached the position, in any orientation or order.
        comment: Its comments.
        moves: Each move of which something is known, best first, mirror images included.
    """

    _: KW_ONLY
    result: Proven
    claim: Ending | None = None
    disputed: bool = False
    chance: float | None = None
    games: int
    comment: str | None = None
    moves: tuple[BookMove, ...] = ()


@dataclass(frozen=True)
class Census:
    """How far from a goal the boards are, with the colours moving freely.

    Attributes:
        boards: Their number at distance 0, 1, 2 and so on.
        limit: What cut that list short, if anything did.
    """

    boards: tuple[int, ...]
    limit: str | None


@dataclass(frozen=True)
class Check:
    """What the checker says of a proof.

    Attributes:
        valid: None if a limit was reached first.
        reason: Why it is not valid, or not checked.
        line: The play that breaks the proof.
    """

    valid: bool | None
    reason: str | None
    line: tuple[str, ...] | None


@dataclass(frozen=True)
class Choice:
    """The computer's move.

    Attributes:
        move: A point or "pass"; under an opening rule, the first of `actions`.
        proven: Whether the move is proven to win.
        moves: If it is, the most moves that takes, through the five.
        actions: While an opening rule lasts, the whole turn.
    """

    move: str
    proven: bool
    moves: int | None
    _: KW_ONLY
    actions: tuple[str, ...] = field(default=(), repr=False)


@dataclass(frozen=True)
class Defence:
    """The opponent's threat, and what stops it. A legal move in none of the lists loses.

    Attributes:
        threat: The win that the opponent would have after a pass.
        threat_settled: False if a limit left open whether there is a threat.
        defences: The moves after which the opponent has no win, delays apart.
        delays: Fours that stop the win for a turn, but after whose block there is no defence.
        unknown: Moves that a limit left open.
    """

    threat: tuple[str, ...] | None
    threat_settled: bool
    defences: tuple[str, ...]
    delays: tuple[str, ...]
    unknown: tuple[str, ...]


@dataclass(frozen=True)
class Extracted:
    """The proof of a later position.

    Attributes:
        proof: Its text, in version 1.
        part: The checker's word on it: valid, or not checked. An invalid part is an error.
        whole: The checker's word on the proof that it came from.
    """

    _: KW_ONLY
    proof: str = field(repr=False)
    part: Check
    whole: Check


@dataclass(frozen=True)
class Outcome:
    """The end of a game.

    Attributes:
        winner: Nobody, in a draw.
        stones: The five, or the foul's stone.
        foul: The foul that lost the game.
        passes: Whether it is a draw by two passes in a row.
    """

    _: KW_ONLY
    winner: Colour | None = None
    stones: tuple[str, ...] = ()
    foul: Foul | None = None
    passes: bool | None = None


@dataclass(frozen=True)
class Facts:
    """What the rules say of a position.

    Attributes:
        outcome: How the game has ended, if it has.
        fouls: The points that are forbidden to Black, each with its reason.
    """

    _: KW_ONLY
    outcome: Outcome | None = None
    fouls: dict[str, Foul] = field(hash=False)


@dataclass(frozen=True)
class Fifth:
    """A move, and what is known of it.

    Attributes:
        move: The move.
        mirrors: The other moves that make the same shape of stones.
        result: Who is proven to win after `move`.
        chance: The engine's estimate for the side that makes the move, from 0 to 1.
    """

    _: KW_ONLY
    move: str
    mirrors: tuple[str, ...] = ()
    result: Proven
    chance: float


@dataclass(frozen=True)
class Fifths:
    """The distinct moves of a position.

    Attributes:
        moves: Best first: proven wins, then by the estimate, then proven losses.
    """

    _: KW_ONLY
    moves: tuple[Fifth, ...] = ()


@dataclass(frozen=True)
class Growth:
    """What growing a book has kept.

    Attributes:
        result: Who is proven to win the position; in progress, always "open".
        proofs: The proofs that are new.
        estimates: The estimates that are new or deeper.
        nodes: Positions visited.
        line: In progress, the moves to the position in hand.
    """

    _: KW_ONLY
    result: Proven
    proofs: int
    estimates: int
    nodes: int
    line: tuple[str, ...] = ()


@dataclass(frozen=True)
class Judgement:
    """What is said of a puzzle's move.

    Attributes:
        move: The move.
        result: Only "solved" and "wins" are right.
        answer: The play that follows, from the defender's reply.
        reason: Why the move is not right, as a sentence.
    """

    _: KW_ONLY
    move: str
    result: Ruling
    answer: tuple[str, ...] = ()
    reason: str | None = None


@dataclass(frozen=True)
class KnightsExample:
    """A puzzle in which the colours change places.

    Attributes:
        name: Its name.
        start: The board to start from.
        goal: The board to reach.
    """

    _: KW_ONLY
    name: str
    start: str
    goal: str


@dataclass(frozen=True)
class KnightsExamples:
    """The classic puzzles.

    Attributes:
        examples: From the smallest.
    """

    _: KW_ONLY
    examples: tuple[KnightsExample, ...] = ()


@dataclass(frozen=True)
class KnightsPosition:
    """Where a puzzle stands.

    Attributes:
        board: The board after the jumps.
        goal: The board to reach.
        jumps: The legal jumps.
        solved: Whether the board shows the goal.
    """

    _: KW_ONLY
    board: str
    goal: str
    jumps: tuple[str, ...] = ()
    solved: bool = False


@dataclass(frozen=True)
class KnightsSolution:
    """A shortest solution, the proof that there is none, or neither.

    Attributes:
        verdict: "unknown", if a limit stood in the way.
        moves: Its length, or None if there is none. An "unknown" lacks it, so as not to pass for
            that.
        path: Its jumps, likewise.
        limit: That limit: "time", "memory", "depth" or "interrupted".
    """

    verdict: str | None
    moves: int | None
    path: tuple[str, ...] | None
    limit: str | None


@dataclass(frozen=True)
class LegalPart:
    """How much of a game can be played.

    Attributes:
        legal: The moves before the first illegal one.
        reason: Why that one is refused.
    """

    _: KW_ONLY
    legal: int
    reason: str | None = None


@dataclass(frozen=True)
class ListedGame:
    """A game in a file's list.

    Attributes:
        game: The number to open it by.
        title: The players, or else the game's name.
        date: As the file writes it.
        result: As the file writes it.
        moves: The length of its main line.
    """

    _: KW_ONLY
    game: int
    title: str
    date: str | None = None
    result: str | None = None
    moves: int


@dataclass(frozen=True)
class PuzzleSource:
    """Where a puzzle comes from.

    Attributes:
        file: The file of the game.
        game: The game's place in its file, from 1.
        move: The number of the move to find.
        black: Who played Black.
        white: Who played White.
    """

    _: KW_ONLY
    file: str | None = field(default=None, repr=False)
    game: int
    move: int
    black: str | None = None
    white: str | None = None


@dataclass(frozen=True)
class Puzzle:
    """A position that the side to move wins, or must defend. It is also a row for a batch.

    Attributes:
        id: Its place in its file, from 1.
        rule: The rule.
        size: The board's size.
        black: Black's stones.
        white: White's stones.
        to_move: Who is to find the move.
        mode: The kind of win to find, or to stop.
        moves: The winner's moves in it, through the five. A defence is one move.
        grade: How hard it is, from 1 to 5.
        kind: What there is to find.
        tags: Its themes.
        source: The game that it was found in.
        answer: Its first move, if answers were asked for.
    """

    _: KW_ONLY
    id: str
    rule: Rule
    size: int
    black: tuple[str, ...] = ()
    white: tuple[str, ...] = ()
    to_move: Colour
    mode: Mode
    moves: int
    grade: int
    kind: Goal
    tags: tuple[Tag, ...] = ()
    source: PuzzleSource | None = None
    answer: str | None = None


@dataclass(frozen=True)
class Mined:
    """The puzzles of some games.

    Attributes:
        puzzles: In the order played.
        games: The games that were finished: all, unless the call was stopped.
        file: The same puzzles as the text of a file, answers included.
    """

    _: KW_ONLY
    puzzles: tuple[Puzzle, ...] = ()
    games: int
    file: str = field(repr=False)


@dataclass(frozen=True)
class Named:
    """One of the 26 openings of Renju.

    Attributes:
        name: Such as "kagetsu".
        title: Its name as the call's language writes it.
        moves: Its three moves.
        result: By the atlas, or else by the book.
        fourths: Its main fourth moves, by the atlas.
    """

    _: KW_ONLY
    name: str
    title: str
    moves: tuple[str, ...] = ()
    result: Proven
    fourths: tuple[AtlasMove, ...] = ()


@dataclass(frozen=True)
class Node:
    """A move of a tree, or its root.

    Attributes:
        parent: The index of the node before.
        move: The move. The root has none.
        comment: What is said of it.
        labels: Points, each with the text or symbol that is drawn on it.
        properties: Other SGF properties, which are only carried.
    """

    _: KW_ONLY
    parent: int
    move: str | None = None
    comment: str | None = None
    labels: tuple[tuple[str, str], ...] = ()
    properties: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Suggestion:
    """The likeliest rule of a record that has none.

    Attributes:
        rule: The rule.
        reason: Why, as a sentence.
    """

    _: KW_ONLY
    rule: Rule
    reason: str


@dataclass(frozen=True)
class Tree:
    """A game with its variations and notes.

    Attributes:
        start: The set-up.
        nodes: The root first, and each node after its parent. A node's first child is its main
            line.
    """

    _: KW_ONLY
    start: Game
    nodes: tuple[Node, ...] = ()


@dataclass(frozen=True)
class Opened:
    """A game of a record file.

    Attributes:
        tree: The game with its variations. With no `rule`, it is under the suggested one.
        rule: The rule that the file states or implies, else the request's.
        suggestion: What to ask the user, where there is no rule.
        legal: How many moves of the main line are legal.
        title: The players, or else the game's name.
        count: The games in the file.
        titles: The titles of the first thousand.
        games: The first thousand games that match the search.
        matches: How many match in all.
        warnings: What is wrong in the file, as sentences.
    """

    _: KW_ONLY
    tree: Tree
    rule: Rule | None = None
    suggestion: Suggestion | None = None
    legal: int
    title: str
    count: int
    titles: tuple[str, ...] = ()
    games: tuple[ListedGame, ...] = ()
    matches: int
    warnings: tuple[str, ...] = ()


@dataclass(frozen=True)
class OpeningQuestion:
    """What an opening rule asks of a player.

    Attributes:
        step: The kind of step.
        number: The central square's side, the offers left, or the count of fifth moves.
        actions: All that the player may do.
        offers: The fifth moves offered so far.
    """

    _: KW_ONLY
    step: Step
    number: int | None = None
    actions: tuple[str, ...] = field(default=(), repr=False)
    offers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Openings:
    """Some named openings.

    Attributes:
        openings: The direct ones, then the indirect.
        atlas: What the atlas says of the position at the end of `game`.
        book: Whether the session has a book.
    """

    _: KW_ONLY
    openings: tuple[Named, ...] = ()
    atlas: AtlasEntry
    book: bool = False


@dataclass(frozen=True)
class Puzzles:
    """Some puzzles.

    Attributes:
        puzzles: In the order of their file.
    """

    _: KW_ONLY
    puzzles: tuple[Puzzle, ...] = ()


@dataclass(frozen=True)
class Refutation:
    """Whether a line of attack keeps its win, and if not, where and why.

    Attributes:
        holds: None if a limit left it open.
        ply: The attacker's first move that starts no win, counted from 1 within the line.
        flaw: What is wrong with it.
        refutation: The defender's answer to it.
        better: The win that the attacker had instead.
        fails_by: A ply proven to start no win, even if an earlier one is open.
        unsettled: The attacker's plies that a limit left open.
    """

    holds: bool | None
    ply: int | None
    flaw: Flaw | None
    refutation: tuple[str, ...]
    better: tuple[str, ...]
    fails_by: int | None
    unsettled: tuple[int, ...]


@dataclass(frozen=True)
class ReviewedMove:
    """A move of a game, and what is wrong with it.

    Attributes:
        ply: Its place in the game, from 1.
        move: The move.
        colour: Who played it.
        mark: What is wrong with it.
        better: Moves that avoid the mark. With no `missed`, they may still lose to a longer search.
        settled: False if a limit left the mark open.
        delays: Those of `better` that are fours not known to do more than put off the loss.
        missed: The win that the mover had instead.
        punishment: The opponent's win after the move.
        point_of_no_return: Whether the loser was never safe again after this move.
        proven: Whether it has a mark that rests on a proof, and not on an estimate.
        missed_roles: What each move of `missed` is: "three", "four-three", "forced-block" and so
            on.
        punishment_roles: The same for `punishment`.
        missed_finish: What `missed` comes down to, as a sentence.
        punishment_finish: The same for `punishment`.
        lost: Whether every move here is proven to lose.
        chance: The engine's estimate of the mover's result after the move, from 0 to 1.
    """

    ply: int
    move: str
    colour: Colour
    mark: Mark | None
    better: tuple[str, ...]
    settled: bool
    delays: tuple[str, ...]
    missed: tuple[str, ...]
    punishment: tuple[str, ...]
    point_of_no_return: bool
    _: KW_ONLY
    proven: bool = False
    missed_roles: tuple[Role, ...] = ()
    punishment_roles: tuple[Role, ...] = ()
    missed_finish: str | None = None
    punishment_finish: str | None = None
    lost: bool = False
    chance: float | None = None


@dataclass(frozen=True)
class Review:
    """What a review found.

    Attributes:
        moves: One for each move of the game.
        point_of_no_return: The ply after which the loser was never safe again.
        chances: The engine's estimate for Black, at the start and after each move; none if it was
            stopped.
        left_book: The first ply that the book, if there is one, knows nothing of.
        puzzles: The proven mistakes as the text of a file of puzzles, if they make any.
    """

    _: KW_ONLY
    moves: tuple[ReviewedMove, ...] = ()
    point_of_no_return: int | None = None
    chances: tuple[float, ...] = ()
    left_book: int | None = None
    puzzles: str | None = None


@dataclass(frozen=True)
class Standing:
    """How far a search in mode full has come.

    Attributes:
        move: The first move that looks best so far; None if the loser moves first.
        beaten: The replies to it that are proven to lose. Mirror images may be left out.
        open: The replies that are still being worked on. More may be added.
    """

    _: KW_ONLY
    move: str | None = None
    beaten: tuple[str, ...] = ()
    open: tuple[str, ...] = ()


@dataclass(frozen=True)
class Solution:
    """Whether the side that was asked about wins.

    Attributes:
        verdict: A "no-win" is exhaustive: the mode has no win at any depth.
        move: The first move of the win; None if the loser moves first.
        line: Both sides' moves under the most stubborn defence.
        moves: The winner's moves along `line`, through the five.
        shortest: False if the shortest win was asked for, and a limit left a shorter one open.
        limit: What stood in the way of an "unknown".
        winning_moves: With `all`, the first moves proven to win.
        unknown_moves: With `all`, the first moves that a limit left open.
        nodes: Positions visited.
        seconds: The solver's own time.
        proof: The text of the win's proof, if it was asked for.
        checked: Whether the checker accepted the win. False if its limit came first, or with
            `no_check`.
        check_seconds: The checker's time.
        standing: In the progress of mode full, where the search stands.
    """

    verdict: Verdict
    move: str | None
    line: tuple[str, ...]
    moves: int | None
    shortest: bool | None
    limit: Limit | None
    winning_moves: tuple[str, ...]
    unknown_moves: tuple[str, ...]
    nodes: int
    seconds: float = field(compare=False)
    proof: str | None = field(repr=False)
    _: KW_ONLY
    checked: bool | None = None
    check_seconds: float | None = field(default=None, compare=False)
    standing: Standing | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Threat:
    """A side's win by fours.

    Attributes:
        colour: Whose it is.
        moves: The winner's moves, through the five.
        points: The first moves that win so soon.
    """

    _: KW_ONLY
    colour: Colour
    moves: int
    points: tuple[str, ...] = ()


@dataclass(frozen=True)
class Threatened:
    """The sides that threaten a win by fours.

    Attributes:
        threats: Black's first.
    """

    _: KW_ONLY
    threats: tuple[Threat, ...] = ()


@dataclass(frozen=True)
class Turn:
    """Who is to act, and while the opening lasts, what they may do.

    Attributes:
        facts: What the rules say of the position.
        first: The colour that the first seat holds for now.
        seat: Who is to act.
        opening: What the opening rule asks of them.
    """

    _: KW_ONLY
    facts: Facts
    first: Colour
    seat: Seat
    opening: OpeningQuestion | None = None


@dataclass(frozen=True)
class WalkReply:
    """A reply that a proof lists.

    Attributes:
        move: The reply.
        moves: The winner's moves at most after it, through the five.
    """

    _: KW_ONLY
    move: str
    moves: int


@dataclass(frozen=True)
class Walk:
    """Where play against a proof stands.

    Attributes:
        game: The proof's position, and both sides' moves.
        facts: What the rules say of its end.
        winner: Whose win the proof claims.
        answered: False if the proof has no move for the winner here.
        replies: The replies that matter next.
        otherwise: The winner's moves at most, after any other reply.
    """

    _: KW_ONLY
    game: Game
    facts: Facts
    winner: Colour
    answered: bool = False
    replies: tuple[WalkReply, ...] = ()
    otherwise: int | None = None


RESULTS: dict[str, type] = {
    "link": Game,
    "position": Facts,
    "legal": LegalPart,
    "threats": Threatened,
    "turn": Turn,
    "move": Choice,
    "analyse": Analysis,
    "solve": Solution,
    "defend": Defence,
    "refute": Refutation,
    "review": Review,
    "openings": Openings,
    "fifths": Fifths,
    "balance": Balance,
    "book/show": BookPage,
    "book/games": BookGames,
    "book/grow": Growth,
    "book/note": BookPage,
    "puzzles": Puzzles,
    "mine": Mined,
    "judge": Judgement,
    "verify": Check,
    "extract": Extracted,
    "walk": Walk,
    "open": Opened,
    "export": bytes,
    "knights/examples": KnightsExamples,
    "knights/position": KnightsPosition,
    "knights/solve": KnightsSolution,
    "knights/census": Census,
}

PROGRESS: dict[str, type] = {
    "analyse": Analysis,
    "solve": Solution,
    "defend": float,
    "refute": float,
    "review": float,
    "fifths": float,
    "balance": Balance,
    "book/grow": Growth,
    "mine": float,
    "knights/census": Census,
}

KEYS: dict[str, list[str]] = {
    "link": ["rule", "size", "black", "white", "first", "moves"],
    "position": ["game"],
    "legal": ["game"],
    "threats": ["game"],
    "turn": ["game", "opening", "actions"],
    "move": [
        "game",
        "opening",
        "actions",
        "level",
        "seed",
        "seconds",
        "nodes",
        "depth",
        "memory",
        "threads",
    ],
    "analyse": ["game", "lines", "excluded", "seconds", "nodes", "depth", "memory", "threads"],
    "solve": [
        "game",
        "mode",
        "winner",
        "shortest",
        "all",
        "first_move",
        "early",
        "proof",
        "proof_version",
        "skeleton",
        "no_check",
        "seconds",
        "nodes",
        "depth",
        "memory",
        "threads",
    ],
    "defend": ["game", "mode", "seconds", "nodes", "depth", "memory", "threads"],
    "refute": ["game", "line", "mode", "seconds", "nodes", "depth", "memory", "threads"],
    "review": [
        "game",
        "mode",
        "seconds_per_move",
        "skipped",
        "seconds",
        "nodes",
        "depth",
        "memory",
        "threads",
    ],
    "openings": ["game"],
    "fifths": ["game", "seconds", "nodes", "depth", "memory", "threads"],
    "balance": ["game", "two_stones", "seconds", "nodes", "depth", "memory", "threads"],
    "book/show": ["game"],
    "book/games": ["game"],
    "book/grow": ["game", "seconds", "nodes", "depth", "memory", "threads"],
    "book/note": ["game", "point", "text"],
    "puzzles": ["file", "number", "grade", "rule", "mode", "kind", "tags", "answers"],
    "mine": ["games", "sources", "kind", "mode", "seconds", "nodes", "depth", "memory", "threads"],
    "judge": [
        "game",
        "point",
        "kind",
        "mode",
        "moves",
        "seconds",
        "nodes",
        "depth",
        "memory",
        "threads",
    ],
    "verify": ["proof", "work"],
    "extract": ["proof", "line", "work"],
    "walk": ["proof", "replies"],
    "open": ["name", "game", "rule", "size", "encoding", "search"],
    "export": ["tree", "format", "node"],
    "knights/examples": [],
    "knights/position": ["start", "goal", "jumps", "shuffle"],
    "knights/solve": [
        "start",
        "goal",
        "jumps",
        "shuffle",
        "first",
        "seconds",
        "nodes",
        "depth",
        "memory",
        "threads",
    ],
    "knights/census": ["goal", "seconds", "nodes", "depth", "memory", "threads"],
}
