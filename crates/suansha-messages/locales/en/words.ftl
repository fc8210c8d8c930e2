### The game's terms, and why the libraries refuse something. Every front end shows these,
### so none names a command-line option.
###
### Keep each { $variable }. Words that a user must type, such as renju or sgf, stay as they are.
### An error starts in lower case and has no full stop, as it may follow a colon.

## Punctuation between the parts of a message

between-sentences = {" "}
between-clauses = {", "}
# Between things of one kind.
between-items = {", "}
# Between what failed and why.
between-causes = {": "}

## The game. $point is a point such as h8, and $foul one of the three fouls.

black = Black
white = White
rule-freestyle = freestyle Gomoku
rule-standard = standard Gomoku
rule-renju = Renju
foul-overline = overline
foul-double-four = double-four
foul-double-three = double-three
outcome-five = { $winner } wins: five in a row at { $stones }
outcome-foul = White wins: Black's { $point } is a foul ({ $foul })
outcome-full-board = Draw: the board is full
outcome-passes = Draw: both sides passed

## Kinds of win. Other messages take one as $kind, as in "there is no { $kind }".

mode-vcf = win by fours (VCF)
mode-vct = win by threats (VCT)
mode-full = forced win

## Why a search ended early

limit-time = the time ran out
limit-nodes = the nodes ran out
limit-depth = the depth limit was reached
limit-memory = the memory ran out
limit-interrupted = the search was interrupted
limit-candidates = no likely move was left to try

## Refused words and moves. $text is what the user wrote, in quotation marks.

not-a-point = { $text } is not a point; write a column letter and a row number, like h8
unknown-rule = unknown rule { $text }; the rules are freestyle, standard and renju
unknown-colour = unknown colour { $text }; the colours are black and white
unknown-mode = unknown mode { $text }; the modes are vcf, vct and full
unknown-level = unknown level { $text }; the levels are 1 to 8, max, kill and perfect
bad-board-size = bad board size { $size }; sizes run from 5 to 26
point-off-board = { $point } is off the { $size }x{ $size } board
point-occupied = { $point } already holds a stone
point-foul = { $point } is a foul for Black ({ $foul })
game-over = the game is over. { $outcome }

## Networks and checkpoints. $cause is one of the six that follow the first two.

stored-bad-network = not a usable network: { $cause }
stored-bad-checkpoint = not a checkpoint of this search: { $cause }
stored-other-kind = it is some other kind of file
stored-later-version = it is from a later version
stored-damaged = it is damaged or cut short
stored-other-sizes = its layers have other sizes
stored-other-position = it is for another position or rule
stored-too-large = it needs more memory than is allowed

## Opening rules. Black offers several fifth moves, and White picks one.

opening-unknown-rule = unknown opening rule { $text }; they are swap2, soosyrv-8 and taraguchi-10
opening-no-centre = { $rule } needs a board of odd size, 9 or more
opening-not-now = that is not a choice at this point of the opening
opening-outside = { $point } is outside the central { $side }x{ $side } square
opening-bad-count = the number of fifth moves runs from 1 to 8
opening-repeated = { $point } is already on offer
opening-symmetric = { $point } is symmetric to { $twin }, which is already on offer
opening-not-offered = { $point } is not on offer

## Places in a file

place-line = line { $line }
place-byte = byte { $offset }
place-game = game { $game }
place-move = move { $ply }
# $place is one or more of those.
problem-at = { $place }: { $problem }

## Problems in a game record

# "The line" is a line of play, here and in the next.
record-bad-move = { $text } is not a point of the { $size }x{ $size } board; the line ends before it
record-bad-number = { $number } is neither a point nor the next move's number; the line ends before it
record-after-result = { $text } follows the game's result; put each game on a line of its own
record-open-bracket = the bracket in { $text } is not closed on its line
# The quoted line stays in English.
record-unclear-layout = this line has more than two moves, unlike most; put one game on one line, or for several games add the line "# one game a line"
record-bad-json = this is not the JSON of a puzzle book
record-bad-size = bad board size { $text }; boards are square, from 5 to 26
record-unknown-rule = the rule { $text } is not freestyle, standard or renju
record-skipped = skipped { $text }
record-cut-off = the record is cut off; what comes before is kept
record-bad-text = some text is not valid { $encoding }
record-not-utf8 = the file declares UTF-8, but its bytes disagree; it was read as { $encoding }
record-bad-proof = the proof is not valid: { $reason }
record-long-proof = the proof is too large to unfold in full; some variations are left out
record-more-problems = more problems follow
record-too-large = the file is too large; the limits are { $mib } MiB, { $games } games and { $items } moves and notes
record-no-game = no game found; the formats are SGF, psq, RenLib, bdt, pos, sav, PlayOK, RenjuNet, puzzle books, move lists and opening files
record-bad-gzip = the gzip file is damaged or cut off
record-bad-database = the database is damaged or cut off

## Formats and encodings

format-unknown = unknown format { $text }; write sgf, psq, lib, pos or moves, or draw svg or png
encoding-unknown = unknown encoding { $text }; try utf-8, gbk, big5, shift_jis or windows-1251
format-read-only = { $format } files can be read but not written; write sgf, psq, lib, pos or moves
format-wrong-size = { $format } files hold only 15x15 boards, and this one is { $size }x{ $size }
format-needs-setup = { $format } files hold only alternating moves, which cannot reach this set-up; write sgf

## Why a rule is suggested for a record that has none

clue-ends-with-foul = The game ends with a move that is a foul for Black in Renju.
clue-ends-with-overline = The game ends with an overline, which wins in freestyle.
clue-play-after-overline = Play goes on after an overline, as in standard Gomoku.
clue-unpunished-foul = Black plays what is a foul in Renju, and does not lose by it.
clue-board-size = The board is { $size }x{ $size }, and Renju is played on 15x15.
clue-central-opening = The game opens in the central squares, as Renju games do.
clue-nothing = Nothing in the record points to a rule, and freestyle is the simplest.

## What a format could not keep. These are listed after "not kept in psq:".

loss-games = games ({ $count })
loss-variations = variations ({ $count })
loss-moves = moves ({ $count })
loss-setup = the set-up (its { $count } stones became moves)
loss-comments = comments ({ $count })
loss-labels = labels ({ $count })
loss-marks = marks ({ $count })
loss-info = game details ({ $count })
loss-rule = the rule
loss-size = the board size
loss-characters = texts with characters outside the encoding ({ $count })

## The checker's verdict on a proof. $line is a line of play.

check-valid = valid
check-invalid = INVALID: { $flaw }
check-invalid-after = INVALID after { $line }: { $flaw }
check-unfinished = not checked: { $limit }
check-limit-work = the limit on work was reached
check-limit-size = the text is longer than { $mib } MiB
check-limit-stopped = the check was stopped
# $detail is the checker's own English.
check-syntax = { $detail }
check-game-over = the position already holds a five
check-no-answer = the proof has no move for the winner here
check-occupied = the winner's move is on a stone
check-foul = the winner's move is a foul ({ $foul })
check-defender-makes-five = the defender makes five
check-missing-move = the winner must move here, but the node has `-`
check-root-must-wait = the loser is to move, so node 0 must have the move `-`
check-missing-lemma = the lemma that is cited here is missing

## Text that is no proof. $word is from the file, and $key starts a line of its header.

syntax-too-long = the text is longer than 4 GiB
syntax-missing-header = the text ends before `{ $key }`
syntax-wrong-header = expected `{ $key }`, found `{ $word }`
syntax-not-one-word = `{ $key }` takes one word
syntax-unknown-version = version `{ $word }` is unknown; the versions of proofs are 1 to 3
syntax-unknown-rule = `{ $word }` is not freestyle, standard or renju
syntax-bad-size = the size must be 5 to 26, not `{ $word }`
syntax-unknown-colour = `{ $word }` is not black or white
syntax-not-a-point = `{ $word }` is not a point on the board
syntax-repeated-stone = the stone { $point } is repeated
syntax-not-an-id = `{ $word }` is not a node's id
syntax-repeated-node = node `{ $word }` is defined twice
syntax-undefined-node = node `{ $word }` is not defined
syntax-no-move = the node has no move
syntax-not-a-reply = `{ $word }` is not REPLY:ID
syntax-repeated-reply = the reply `{ $word }` is repeated

## A line of play that a proof does not follow. $ply counts its moves.

line-illegal = move { $ply } of the line: { $cause }
line-ends-game = { $played } ends the game
line-leaves-proof = move { $ply } of the line is { $played }, but the proof has no move there
line-leaves-proof-for = move { $ply } of the line is { $played }, but the proof has { $planned }

## Why the attacker's move, $turn, starts no win

slip-foul = { $turn } is a foul ({ $foul }).
slip-loses = After { $turn }, { $defender } wins: { $line }
slip-no-four = { $turn } makes no four.
slip-no-threat = { $turn } threatens no win by fours.
slip-answered = { $turn } can be answered.
# Follows one of the three above.
slip-refutation = { $defender } plays { $line }, and there is no { $kind }.

## Why a move does not solve a puzzle. $moves counts the attacker's moves.

objection-slower = { $point } wins, but there is a quicker way.
objection-other-kind = { $point } wins, but the task is to win by fours alone.
objection-answered = { $point } does not start a { $kind } in { $moves }: { $defender } plays { $reply }.
objection-misses-task = { $point } does not start a { $kind } in { $moves }.
objection-unknown = No win was found after { $point } in the time allowed, though none is ruled out.

## Marks in a game's review

mark-losing-move = losing move
mark-missed-win = missed win
mark-mistake = mistake (estimate)
mark-inaccuracy = inaccuracy (estimate)
role-five = five
role-straight-four = straight four
role-double-four = double-four
role-four-three = four-three
role-four = four
role-double-three = double-three
role-three = three
role-quiet = quiet
role-forced-block = forced block
role-defence = defence
finish-shape = It comes down to { $winner }'s { $shape } at { $turn }.
finish-foul = Black cannot block the last four, since { $point } is a foul: { $foul }.
objection-delays = { $point } only delays: { $defender } blocks at { $reply }, and then there is no defence.
objection-defence-unknown = Whether { $point } holds was not settled within the limits.

## Files of puzzles

puzzle-file-no-header = not a file of puzzles: no line says "suansha-puzzles 2"
puzzle-file-version = the puzzles are in version { $version } of the format; only 1 and 2 are known
puzzle-file-line = line { $line } is not a puzzle; write RULE SIZE MODE GRADE MOVES FIRST TO-MOVE BLACK WHITE

## Boards of knight-swap puzzles. A gap is an empty square, and a hole a missing one.

# $fault is one of those below.
knights-board-fault = board { $board }, line { $line }: { $fault }
knights-board-empty = there is no board
knights-board-character = { $character } is not a square: write 0 for white, 1 for black, . for a gap and # for a hole
knights-board-too-large = a board may have at most { $most } squares, holes included
knights-board-width = the row has { $found } squares, not { $expected }
knights-board-height = the board has { $found } row(s), but the goal has { $expected }
knights-board-holes = the holes are not where the goal has them
knights-board-pieces = white knights, black knights and gaps number { $white }, { $black } and { $gaps }, but the goal has { $goal_white }, { $goal_black } and { $goal_gaps }
knights-board-count = the count is { $expected }, but { $found } board(s) follow
knights-board-words = there are words between the rows of a board
knights-board-margin = the blanks at the board's edge may be gaps or margin: write the gaps as .
