// Generated from crates/suansha-api by `UPDATE_BINDINGS=1 cargo test -p suansha-api`.

export type Colour = "black" | "white";

/** How a game ended, or what a file says that it comes to. */
export type Ending = "black" | "white" | "draw";

export type Flaw = "foul" | "loses" | "no-threat" | "defended";

export type Foul = "double-three" | "double-four" | "overline";

export type Goal = "win" | "defend";

export type Limit = "time" | "nodes" | "depth" | "memory" | "interrupted" | "candidates";

export type Mark = "losing-move" | "missed-win" | "mistake" | "inaccuracy";

export type Mode = "vcf" | "vct" | "full";

/** The colour that is proven to win. */
export type Proven = "black" | "white" | "open";

export type Role = "five" | "straight-four" | "double-four" | "four-three" | "four" | "double-three" | "three" | "quiet" | "forced-block" | "defence";

export type Rule = "freestyle" | "standard" | "renju";

/** What a puzzle's move comes to. */
export type Ruling = "solved" | "wins" | "slower" | "fails" | "unknown";

/** A player, whatever their colour. */
export type Seat = "first" | "second";

/** A step of an opening rule. */
export type Step = "place" | "choose" | "count" | "offer" | "pick";

export type Tag = "fours" | "threes" | "four-three" | "double-four" | "double-three" | "foul-trap" | "quiet-move" | "counter-four" | "long";

/** The three things that the solver can say. */
export type Verdict = "win" | "no-win" | "unknown";

/** The engine's answer, or its answer so far. */
export interface Analysis {
  /** The rounds of deepening finished. */
  depth: number;
  /** Positions visited. */
  nodes: number;
  /** Time spent. */
  seconds: number;
  /** False in progress. */
  final: boolean;
  /** The best line first. */
  lines: Line[];
}

/** What the atlas says of a position. */
export interface AtlasEntry {
  /** Who wins. */
  result: Proven;
  /** Each move that is decided, unless the side to move has lost. */
  moves: AtlasMove[];
}

/** A move, and what the atlas says of the position after it. */
export interface AtlasMove {
  /** The move. */
  move: string;
  /** Who wins. */
  result: Proven;
  /** The winner's answer, if it is the other side's move and the atlas holds one. */
  answer: string | null;
}

/** The most even position that was found. */
export interface Balance {
  /** In the order of play. There is none if no legal point is left. */
  moves: string[];
  /** The engine's estimate after them, for the side that plays the first. */
  chance: number;
}

/** A game, turned to the orientation that was asked about. */
export interface BookGame {
  /** Black's name. */
  black: string | null;
  /** White's name. */
  white: string | null;
  /** The tournament. */
  event: string | null;
  /** As its file wrote it. */
  date: string | null;
  /** How it ended. */
  result: Ending | null;
  /** The moves after which it reached the position. */
  ply: number;
  /** All its moves. */
  moves: string[];
  /** Its set-up, if it has one. */
  start?: Game;
}

/** The first thousand games that reached a position. */
export interface BookGames {
  /** In the order in which they were added. */
  games: BookGame[];
}

/** What the book knows of the position after a move. */
export interface BookMove {
  /** The move. */
  move: string;
  /** Who is proven to win. */
  result: Proven;
  /** What imported files say, if they agree. It proves nothing. */
  claim: Ending | null;
  /** Whether the proof refutes what some file says. */
  disputed: boolean;
  /** The engine's estimate for the side that makes the move, from 0 to 1. */
  chance: number | null;
  /** The positions searched for that estimate; 0 if it was imported. */
  nodes: number | null;
  /** The move's label. */
  label: string | null;
  /** The games that reached the position. */
  games: number;
  /** Those that Black won. */
  black_wins: number;
  /** Those that White won. */
  white_wins: number;
  /** Those that were drawn. */
  draws: number;
}

/** What the book knows of a position. */
export interface BookPage {
  /** Who is proven to win. */
  result: Proven;
  /** What imported files say, if they agree. It proves nothing. */
  claim: Ending | null;
  /** Whether the proof refutes what some file says. */
  disputed: boolean;
  /** The engine's estimate for the side to move, from 0 to 1. */
  chance: number | null;
  /** The games that reached the position, in any orientation or order. */
  games: number;
  /** Its comments. */
  comment: string | null;
  /** Each move of which something is known, best first, mirror images included. */
  moves: BookMove[];
}

/** How far from a goal the boards are, with the colours moving freely. */
export interface Census {
  /** Their number at distance 0, 1, 2 and so on. */
  boards: number[];
  /** What cut that list short, if anything did. */
  limit: string | null;
}

/** What the checker says of a proof. */
export interface Check {
  /** Null if a limit was reached first. */
  valid: boolean | null;
  /** Why it is not valid, or not checked. */
  reason: string | null;
  /** The play that breaks the proof. */
  line: string[] | null;
}

/** The computer's move. */
export interface Choice {
  /** A point or "pass"; under an opening rule, the first of `actions`. */
  move: string;
  /** Whether the move is proven to win. */
  proven: boolean;
  /** If it is, the most moves that takes, through the five. */
  moves?: number;
  /** While an opening rule lasts, the whole turn. */
  actions?: string[];
}

/** The opponent's threat, and what stops it. A legal move in none of the lists loses. */
export interface Defence {
  /** The win that the opponent would have after a pass. */
  threat: string[] | null;
  /** False if a limit left open whether there is a threat. */
  threat_settled: boolean;
  /** The moves after which the opponent has no win, delays apart. */
  defences: string[];
  /** Fours that stop the win for a turn, but after whose block there is no defence. */
  delays: string[];
  /** Moves that a limit left open. */
  unknown: string[];
}

/** The proof of a later position. */
export interface Extracted {
  /** Its text, in version 1. */
  proof: string;
  /** The checker's word on it: valid, or not checked. An invalid part is an error. */
  part: Check;
  /** The checker's word on the proof that it came from. */
  whole: Check;
}

/** What the rules say of a position. */
export interface Facts {
  /** How the game has ended, if it has. */
  outcome: Outcome | null;
  /** The points that are forbidden to Black, each with its reason. */
  fouls: Record<string, Foul>;
}

/** A move, and what is known of it. */
export interface Fifth {
  /** The move. */
  move: string;
  /** The other moves that make the same shape of stones. */
  mirrors: string[];
  /** Who is proven to win after `move`. */
  result: Proven;
  /** The engine's estimate for the side that makes the move, from 0 to 1. */
  chance: number;
}

/** The distinct moves of a position. */
export interface Fifths {
  /** Best first: proven wins, then by the estimate, then proven losses. */
  moves: Fifth[];
}

/** A set-up, and the moves played from it. */
export interface Game {
  /** The rule: freestyle unless given. */
  rule: Rule;
  /** The board's rows and columns: 15 unless given. */
  size: number;
  /** Black's set-up stones. */
  black: string[];
  /** White's set-up stones. */
  white: string[];
  /** Who moves first after the set-up. */
  to_move: Colour;
  /** Points such as "h8", and "pass". */
  moves: string[];
}

/** What growing a book has kept. */
export interface Growth {
  /** Who is proven to win the position; in progress, always "open". */
  result: Proven;
  /** The proofs that are new. */
  proofs: number;
  /** The estimates that are new or deeper. */
  estimates: number;
  /** Positions visited. */
  nodes: number;
  /** In progress, the moves to the position in hand. */
  line: string[];
}

/** What is said of a puzzle's move. */
export interface Judgement {
  /** The move. */
  move: string;
  /** Only "solved" and "wins" are right. */
  result: Ruling;
  /** The play that follows, from the defender's reply. */
  answer: string[];
  /** Why the move is not right, as a sentence. */
  reason: string | null;
}

/** A puzzle in which the colours change places. */
export interface KnightsExample {
  /** Its name. */
  name: string;
  /** The board to start from. */
  start: string;
  /** The board to reach. */
  goal: string;
}

/** The classic puzzles. */
export interface KnightsExamples {
  /** From the smallest. */
  examples: KnightsExample[];
}

/** Where a puzzle stands. */
export interface KnightsPosition {
  /** The board after the jumps. */
  board: string;
  /** The board to reach. */
  goal: string;
  /** The legal jumps. */
  jumps: string[];
  /** Whether the board shows the goal. */
  solved: boolean;
}

/** A shortest solution, the proof that there is none, or neither. */
export interface KnightsSolution {
  /** Its length, or null if there is none. An "unknown" lacks it, so as not to pass for that. */
  moves?: number | null;
  /** Its jumps, likewise. */
  path?: string[] | null;
  /** "unknown", if a limit stood in the way. */
  verdict?: string;
  /** That limit: "time", "memory", "depth" or "interrupted". */
  limit?: string;
}

/** How much of a game can be played. */
export interface LegalPart {
  /** The moves before the first illegal one. */
  legal: number;
  /** Why that one is refused. */
  reason: string | null;
}

/** A first move, and the play that the engine expects after it. */
export interface Line {
  /** The first move. */
  move: string;
  /** For the side to move. 200 more multiply the odds of winning by e. */
  score: number;
  /** The expected result from 0 to 1, a draw counting half. */
  chance: number;
  /** The winner's moves through an expected five, negative if the opponent wins. It is no proof. */
  estimated_mate: number | null;
  /** Both sides' moves. */
  line: string[];
  /** The colour that the book proves to win after the first move. */
  result?: Colour;
}

/** A game in a file's list. */
export interface ListedGame {
  /** The number to open it by. */
  game: number;
  /** The players, or else the game's name. */
  title: string;
  /** As the file writes it. */
  date: string | null;
  /** As the file writes it. */
  result: string | null;
  /** The length of its main line. */
  moves: number;
}

/** The puzzles of some games. */
export interface Mined {
  /** In the order played. */
  puzzles: Puzzle[];
  /** The games that were finished: all, unless the call was stopped. */
  games: number;
  /** The same puzzles as the text of a file, answers included. */
  file: string;
}

/** One of the 26 openings of Renju. */
export interface Named {
  /** Such as "kagetsu". */
  name: string;
  /** Its name as the call's language writes it. */
  title: string;
  /** Its three moves. */
  moves: string[];
  /** By the atlas, or else by the book. */
  result: Proven;
  /** Its main fourth moves, by the atlas. */
  fourths: AtlasMove[];
}

/** A move of a tree, or its root. */
export interface Node {
  /** The index of the node before. */
  parent: number;
  /** The move. The root has none. */
  move?: string;
  /** What is said of it. */
  comment?: string;
  /** Points, each with the text or symbol that is drawn on it. */
  labels?: [string, string][];
  /** Other SGF properties, which are only carried. */
  properties?: [string, string][];
}

/** A game of a record file. */
export interface Opened {
  /** The game with its variations. With no `rule`, it is under the suggested one. */
  tree: Tree;
  /** The rule that the file states or implies, else the request's. */
  rule: Rule | null;
  /** What to ask the user, where there is no rule. */
  suggestion: Suggestion | null;
  /** How many moves of the main line are legal. */
  legal: number;
  /** The players, or else the game's name. */
  title: string;
  /** The games in the file. */
  count: number;
  /** The titles of the first thousand. */
  titles: string[];
  /** The first thousand games that match the search. */
  games: ListedGame[];
  /** How many match in all. */
  matches: number;
  /** What is wrong in the file, as sentences. */
  warnings: string[];
}

/** What an opening rule asks of a player. */
export interface OpeningQuestion {
  /** The kind of step. */
  step: Step;
  /** The central square's side, the offers left, or the count of fifth moves. */
  number: number | null;
  /** All that the player may do. */
  actions: string[];
  /** The fifth moves offered so far. */
  offers: string[];
}

/** Some named openings. */
export interface Openings {
  /** The direct ones, then the indirect. */
  openings: Named[];
  /** What the atlas says of the position at the end of `game`. */
  atlas: AtlasEntry;
  /** Whether the session has a book. */
  book: boolean;
}

/** The end of a game. */
export interface Outcome {
  /** Nobody, in a draw. */
  winner: Colour | null;
  /** The five, or the foul's stone. */
  stones: string[];
  /** The foul that lost the game. */
  foul: Foul | null;
  /** Whether it is a draw by two passes in a row. */
  passes?: boolean;
}

/** A position that the side to move wins, or must defend. It is also a row for a batch. */
export interface Puzzle {
  /** Its place in its file, from 1. */
  id: string;
  /** The rule. */
  rule: Rule;
  /** The board's size. */
  size: number;
  /** Black's stones. */
  black: string[];
  /** White's stones. */
  white: string[];
  /** Who is to find the move. */
  to_move: Colour;
  /** The kind of win to find, or to stop. */
  mode: Mode;
  /** The winner's moves in it, through the five. A defence is one move. */
  moves: number;
  /** How hard it is, from 1 to 5. */
  grade: number;
  /** What there is to find. */
  kind: Goal;
  /** Its themes. */
  tags: Tag[];
  /** The game that it was found in. */
  source: PuzzleSource | null;
  /** Its first move, if answers were asked for. */
  answer?: string;
}

/** Where a puzzle comes from. */
export interface PuzzleSource {
  /** The file of the game. */
  file: string | null;
  /** The game's place in its file, from 1. */
  game: number;
  /** The number of the move to find. */
  move: number;
  /** Who played Black. */
  black: string | null;
  /** Who played White. */
  white: string | null;
}

/** Some puzzles. */
export interface Puzzles {
  /** In the order of their file. */
  puzzles: Puzzle[];
}

/** Whether a line of attack keeps its win, and if not, where and why. */
export interface Refutation {
  /** Null if a limit left it open. */
  holds: boolean | null;
  /** The attacker's first move that starts no win, counted from 1 within the line. */
  ply: number | null;
  /** What is wrong with it. */
  flaw: Flaw | null;
  /** The defender's answer to it. */
  refutation: string[];
  /** The win that the attacker had instead. */
  better: string[];
  /** A ply proven to start no win, even if an earlier one is open. */
  fails_by: number | null;
  /** The attacker's plies that a limit left open. */
  unsettled: number[];
}

/** What a review found. */
export interface Review {
  /** One for each move of the game. */
  moves: ReviewedMove[];
  /** The ply after which the loser was never safe again. */
  point_of_no_return: number | null;
  /** The engine's estimate for Black, at the start and after each move; none if it was stopped. */
  chances: number[];
  /** The first ply that the book, if there is one, knows nothing of. */
  left_book: number | null;
  /** The proven mistakes as the text of a file of puzzles, if they make any. */
  puzzles: string | null;
}

/** A move of a game, and what is wrong with it. */
export interface ReviewedMove {
  /** Its place in the game, from 1. */
  ply: number;
  /** The move. */
  move: string;
  /** Who played it. */
  colour: Colour;
  /** What is wrong with it. */
  mark: Mark | null;
  /** Whether it has a mark that rests on a proof, and not on an estimate. */
  proven: boolean;
  /** Moves that avoid the mark. With no `missed`, they may still lose to a longer search. */
  better: string[];
  /** False if a limit left the mark open. */
  settled: boolean;
  /** Those of `better` that are fours not known to do more than put off the loss. */
  delays: string[];
  /** The win that the mover had instead. */
  missed: string[];
  /** The opponent's win after the move. */
  punishment: string[];
  /** What each move of `missed` is: "three", "four-three", "forced-block" and so on. */
  missed_roles: Role[];
  /** The same for `punishment`. */
  punishment_roles: Role[];
  /** What `missed` comes down to, as a sentence. */
  missed_finish: string | null;
  /** The same for `punishment`. */
  punishment_finish: string | null;
  /** Whether the loser was never safe again after this move. */
  point_of_no_return: boolean;
  /** Whether every move here is proven to lose. */
  lost: boolean;
  /** The engine's estimate of the mover's result after the move, from 0 to 1. */
  chance: number | null;
}

/** Whether the side that was asked about wins. */
export interface Solution {
  /** A "no-win" is exhaustive: the mode has no win at any depth. */
  verdict: Verdict;
  /** The first move of the win; null if the loser moves first. */
  move?: string;
  /** Both sides' moves under the most stubborn defence. */
  line?: string[];
  /** The winner's moves along `line`, through the five. */
  moves?: number;
  /** False if the shortest win was asked for, and a limit left a shorter one open. */
  shortest?: boolean;
  /** What stood in the way of an "unknown". */
  limit?: Limit;
  /** With `all`, the first moves proven to win. */
  winning_moves?: string[];
  /** With `all`, the first moves that a limit left open. */
  unknown_moves?: string[];
  /** Positions visited. */
  nodes: number;
  /** The solver's own time. */
  seconds: number;
  /** Whether the checker accepted the win. False if its limit came first, or with `no_check`. */
  checked?: boolean;
  /** The checker's time. */
  check_seconds?: number;
  /** The text of the win's proof, if it was asked for. */
  proof?: string;
  /** In the progress of mode full, where the search stands. */
  standing?: Standing;
}

/** How far a search in mode full has come. */
export interface Standing {
  /** The first move that looks best so far; null if the loser moves first. */
  move: string | null;
  /** The replies to it that are proven to lose. Mirror images may be left out. */
  beaten: string[];
  /** The replies that are still being worked on. More may be added. */
  open: string[];
}

/** The likeliest rule of a record that has none. */
export interface Suggestion {
  /** The rule. */
  rule: Rule;
  /** Why, as a sentence. */
  reason: string;
}

/** A side's win by fours. */
export interface Threat {
  /** Whose it is. */
  colour: Colour;
  /** The winner's moves, through the five. */
  moves: number;
  /** The first moves that win so soon. */
  points: string[];
}

/** The sides that threaten a win by fours. */
export interface Threatened {
  /** Black's first. */
  threats: Threat[];
}

/** A game with its variations and notes. */
export interface Tree {
  /** The set-up. */
  start: Game;
  /** The root first, and each node after its parent. A node's first child is its main line. */
  nodes: Node[];
}

/** Who is to act, and while the opening lasts, what they may do. */
export interface Turn {
  /** What the rules say of the position. */
  facts: Facts;
  /** The colour that the first seat holds for now. */
  first: Colour;
  /** Who is to act. */
  seat: Seat;
  /** What the opening rule asks of them. */
  opening: OpeningQuestion | null;
}

/** Where play against a proof stands. */
export interface Walk {
  /** The proof's position, and both sides' moves. */
  game: Game;
  /** What the rules say of its end. */
  facts: Facts;
  /** Whose win the proof claims. */
  winner: Colour;
  /** False if the proof has no move for the winner here. */
  answered: boolean;
  /** The replies that matter next. */
  replies: WalkReply[];
  /** The winner's moves at most, after any other reply. */
  otherwise: number | null;
}

/** A reply that a proof lists. */
export interface WalkReply {
  /** The reply. */
  move: string;
  /** The winner's moves at most after it, through the five. */
  moves: number;
}

/** A kind of file that `export` writes. */
export type ExportFormat = "sgf" | "svg" | "png";

/** Asks for the engine's best moves. Its scores are estimates. */
export interface Analyse {
  /** The position is at its end. */
  game: GameInput;
  /** How many of the best moves get a line: 3 unless given. */
  lines?: number | null;
  /** First moves to leave out. */
  excluded?: string[];
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Asks what the computer would do for the player who is to act. */
export interface Choose {
  /** The start. */
  game: GameInput;
  /** The opening rule. */
  opening?: string | null;
  /** Moves, or "take:black", "take:white", "add:2", "offers:10", "count:N" or "offer:POINT". */
  actions?: string[];
  /** "1" to "8", "max", "kill" or "perfect": 4 unless given. */
  level?: string;
  /** Fixes the choice among equal moves. It is random unless given, or 0 with `nodes`. */
  seed?: number | null;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Counts the boards at each distance from a goal. It has no time limit unless one is given. */
export interface CountKnights {
  /** The judges' 5×5 goal unless given. */
  goal?: string | null;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Sorts the legal moves by whether the opponent still wins. The limits cover the whole answer. */
export interface Defend {
  /** The position is at its end. */
  game: GameInput;
  /** Which wins count: vct unless given. */
  mode?: Mode;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Asks how a game has ended, and where Black may not play. */
export interface Describe {
  /** The position is at its end. */
  game: GameInput;
}

/** Writes a tree as a file. */
export interface Export {
  /** The game with its variations. */
  tree: TreeInput;
  /** The kind of file. */
  format: ExportFormat;
  /** The node that a diagram shows. */
  node?: number;
}

/** Cuts the proof of a later position out of a proof. */
export interface Extract {
  /** Its text. */
  proof: string;
  /** Both sides' moves from its position. The winner's must be those of the proof. */
  line: string[];
  /** The most stones to place: as for `verify` in the part, and 20,000,000 in the whole. */
  work?: number | null;
}

/** Looks for stones after which neither side is better, as Swap2 needs them. */
export interface FindBalance {
  /** The position is at its end. */
  game: GameInput;
  /** Whether to place a stone for each side, and not just one. */
  two_stones?: boolean;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** A set-up, and the moves played from it. */
export interface GameInput {
  /** The rule: freestyle unless given. */
  rule?: Rule;
  /** The board's rows and columns: 15 unless given. */
  size?: number;
  /** Black's set-up stones. */
  black?: string[];
  /** White's set-up stones. */
  white?: string[];
  /** Who moves first after the set-up. */
  to_move?: Colour;
  /** Points such as "h8", and "pass". */
  moves?: string[];
}

/** Searches a position and those after it, and keeps all that it learns in the book. */
export interface GrowBook {
  /** The position is at its end. */
  game: GameInput;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Judges a move in a puzzle, and answers it. */
export interface Judge {
  /** The position is at its end. */
  game: GameInput;
  /** The move. */
  point: string;
  /** Whether the task is to win, as it is unless given, or to defend. */
  kind?: Goal;
  /** With `moves`, the kind of win that the task asks for. */
  mode?: Mode;
  /** The most moves that the task still allows. Unless given, any win counts. */
  moves?: number | null;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Asks how many of a game's moves are legal. */
export interface Legal {
  /** Its moves may break the rules. */
  game: GameInput;
}

/** Reads the fields of an address, which people may have typed. */
export interface Link {
  /** The rule. */
  rule?: Rule | null;
  /** The board's size. */
  size?: string | null;
  /** Black's set-up stones. */
  black?: string;
  /** White's set-up stones. */
  white?: string;
  /** Who moves first. */
  first?: Colour | null;
  /** The moves, which may start with the name of an opening. That implies Renju. */
  moves?: string;
}

/** Lists the book's games that reached a position. */
export interface ListBookGames {
  /** The position is at its end. */
  game: GameInput;
}

/** Lists the classic puzzles. */
export type ListKnights = Record<string, never>;

/** Lists the 26 openings of Renju. */
export interface ListOpenings {
  /** Only the one that this game began with. */
  game?: GameInput | null;
}

/** Lists the built-in puzzles, or those of a file. */
export interface ListPuzzles {
  /** The text of a file of puzzles. */
  file?: string | null;
  /** Only this puzzle, counted from 1. */
  number?: number | null;
  /** Only this grade, from 1 to 5. */
  grade?: number | null;
  /** Only this rule. */
  rule?: Rule | null;
  /** Only wins by fours, or only those that need threes. */
  mode?: Mode | null;
  /** Only wins, or only defences. */
  kind?: Goal | null;
  /** Only those that have all these themes. */
  tags?: Tag[];
  /** Whether to give each one's `answer` away. */
  answers?: boolean;
}

/** Where a game starts, and what the players have done since. As a call, it asks who is to act. */
export interface Match {
  /** The start. */
  game: GameInput;
  /** The opening rule. */
  opening?: string | null;
  /** Moves, or "take:black", "take:white", "add:2", "offers:10", "count:N" or "offer:POINT". */
  actions?: string[];
}

/** Finds and grades the puzzles in games. The limits are for each search. */
export interface Mine {
  /** The games. */
  games: GameInput[];
  /** Where each game comes from, with the number of moves before its start as `move`. */
  sources?: PuzzleSourceInput[];
  /** What the puzzles ask for: a win, unless given, or the only defence. */
  kind?: Goal;
  /** Whether wins by threats count (vct, unless given), or only those by fours (vcf). */
  mode?: Mode;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** A puzzle, and the jumps made so far. As a call, it asks for the board after them. */
export interface MoveKnights {
  /** The board to start from, a line a row. */
  start: string;
  /** The board to reach: the judges' 5×5 goal unless given. */
  goal?: string | null;
  /** Each is the knight's square and then the gap, like "b2d3". */
  jumps?: string[];
  /** Further jumps to make at random. */
  shuffle?: number;
}

/** A move of a tree, or its root. */
export interface NodeInput {
  /** The index of the node before. */
  parent?: number;
  /** The move. The root has none. */
  move?: string | null;
  /** What is said of it. */
  comment?: string;
  /** Points, each with the text or symbol that is drawn on it. */
  labels?: [string, string][];
  /** Other SGF properties, which are only carried. */
  properties?: [string, string][];
}

/** Replaces a comment or a label in the book, and shows the position again. */
export interface NoteInBook {
  /** The position is at its end. */
  game: GameInput;
  /** The point of a label. Without it, the text is the position's comment. */
  point?: string | null;
  /** An empty one removes what is there. */
  text: string;
}

/** Reads one game of a record file, whose bytes come beside the request. */
export interface Open {
  /** The file's name. Only its extension is used, to tell formats apart. */
  name?: string;
  /** Which game, counted from 0. */
  game?: number;
  /** The rule, for a record that has none. */
  rule?: Rule | null;
  /** The board's size, for a record that states none. */
  size?: number | null;
  /** The encoding of its text, in place of the file's own word. */
  encoding?: string | null;
  /** Words that must all occur in a listed game's players, event, date or result. */
  search?: string;
}

/** Where a puzzle comes from. */
export interface PuzzleSourceInput {
  /** The file of the game. */
  file?: string | null;
  /** The game's place in its file, from 1. */
  game: number;
  /** The number of the move to find. */
  move: number;
  /** Who played Black. */
  black?: string | null;
  /** Who played White. */
  white?: string | null;
}

/** Ranks the distinct moves of a position, such as the fifth moves of an opening. The limits cover them all. */
export interface RankFifths {
  /** The position is at its end. */
  game: GameInput;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Checks a line as an attack by the side to move. The limits cover the whole answer. */
export interface Refute {
  /** The attack starts at its end. */
  game: GameInput;
  /** Both sides' moves. */
  line: string[];
  /** Which wins count: vct unless given. */
  mode?: Mode;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Marks the missed wins and losing moves of a game. `seconds` are for the whole game, and `nodes` for each move. Either way, what easy moves leave goes to hard ones. */
export interface ReviewGame {
  /** The game. */
  game: GameInput;
  /** Which wins count. Unless given: all that can be proven, and the engine marks the rest. */
  mode?: Mode | null;
  /** The time for each move, in place of `seconds`. */
  seconds_per_move?: number | null;
  /** How many moves came before the set-up, so that plies keep the numbers of their record. */
  skipped?: number;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Asks what the book knows of a position and its moves. */
export interface ShowBook {
  /** The position is at its end. */
  game: GameInput;
}

/** Looks for a forced win, for the side to move unless `winner` names the other. */
export interface Solve {
  /** The position is at its end. */
  game: GameInput;
  /** Which wins count: vct unless given. */
  mode?: Mode;
  /** Whose win to look for: the side to move unless given. */
  winner?: Colour | null;
  /** Find the win of fewest moves. */
  shortest?: boolean;
  /** Find every first move that wins. */
  all?: boolean;
  /** Count only wins that start with this move. */
  first_move?: string | null;
  /** Report the first win as progress, then go on for `all`, or at most 2 s for `shortest`. */
  early?: boolean;
  /** Give the text of the proof. */
  proof?: boolean;
  /** The format of that text: 1 unless given, 2 or 3. */
  proof_version?: number | null;
  /** The text of a skeleton, whose moves mode full tries first. It lifts the default time limit. */
  skeleton?: string | null;
  /** Leave the win unchecked. */
  no_check?: boolean;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Asks for the fewest jumps to the goal. `depth` bounds them; `nodes` and `threads` are not used. */
export interface SolveKnights {
  /** The board to start from, a line a row. */
  start: string;
  /** The board to reach: the judges' 5×5 goal unless given. */
  goal?: string | null;
  /** Each is the knight's square and then the gap, like "b2d3". */
  jumps?: string[];
  /** Further jumps to make at random. */
  shuffle?: number;
  /** If given, the colours move in turn, this one first. */
  first?: Colour | null;
  /** Wall-clock time. With `nodes` there is none unless this is given. */
  seconds?: number | null;
  /** Positions to visit. On one thread with no `seconds`, the answer repeats exactly. */
  nodes?: number | null;
  /** The longest win to look for, in the winner's moves; for the engine, rounds of deepening. */
  depth?: number | null;
  /** MiB for the tables. */
  memory?: number | null;
  /** Threads to search with. */
  threads?: number | null;
}

/** Asks for the win by fours that each side would have if it were to move. */
export interface Threats {
  /** The position is at its end. */
  game: GameInput;
}

/** A game with its variations and notes. */
export interface TreeInput {
  /** The set-up. */
  start: GameInput;
  /** The root first, and each node after its parent. A node's first child is its main line. */
  nodes: NodeInput[];
}

/** Gives a proof to the checker. */
export interface Verify {
  /** Its text. */
  proof: string;
  /** The most stones to place: 2,000,000,000 unless given, or 200 for each byte if that is more. */
  work?: number | null;
}

/** Answers each reply from a proof, which it does not check. */
export interface WalkProof {
  /** Its text. */
  proof: string;
  /** The defender's moves. The winner's come from the proof. */
  replies?: string[];
}

/** For each call: its request, its answer, and what it reports on the way. */
export interface Calls {
  "link": [Link, Game, never];
  "position": [Describe, Facts, never];
  "legal": [Legal, LegalPart, never];
  "threats": [Threats, Threatened, never];
  "turn": [Match, Turn, never];
  "move": [Choose, Choice, never];
  "analyse": [Analyse, Analysis, Analysis];
  "solve": [Solve, Solution, Solution];
  "defend": [Defend, Defence, number];
  "refute": [Refute, Refutation, number];
  "review": [ReviewGame, Review, number];
  "openings": [ListOpenings, Openings, never];
  "fifths": [RankFifths, Fifths, number];
  "balance": [FindBalance, Balance, Balance];
  "book/show": [ShowBook, BookPage, never];
  "book/games": [ListBookGames, BookGames, never];
  "book/grow": [GrowBook, Growth, Growth];
  "book/note": [NoteInBook, BookPage, never];
  "puzzles": [ListPuzzles, Puzzles, never];
  "mine": [Mine, Mined, number];
  "judge": [Judge, Judgement, never];
  "verify": [Verify, Check, never];
  "extract": [Extract, Extracted, never];
  "walk": [WalkProof, Walk, never];
  "open": [Open, Opened, never];
  "export": [Export, Blob, never];
  "knights/examples": [ListKnights, KnightsExamples, never];
  "knights/position": [MoveKnights, KnightsPosition, never];
  "knights/solve": [SolveKnights, KnightsSolution, never];
  "knights/census": [CountKnights, Census, Census];
}
