### What the `suansha` command prints.
###
### Keep each { $variable }, each --option, and the words that a user types, such as undo.
### $mover, $other, $attacker and the like are "Black" or "White". $kind is a kind of win, and $line
### a line of play; words.ftl has their words. $path is a file's name.

## Shared

# $option is the one that raises a limit.
with-option = { $text } ({ $option })
points-and-more = { $shown } and { $more } more
output-shared = - and --json cannot share standard output

## The key under a board

board-last-move = ( ) last move
board-foul = { $symbol } foul
# A fifth move that Black offers in an opening.
board-offer = { $symbol } offer

## Files

file-cannot-read = cannot read { $path }
file-cannot-write = cannot write { $path }
file-too-large = { $path } is over the limit of { $mib } MiB
file-is-input = { $path } is the file being read; write to another
# $one and $other are options.
file-named-twice = { $one } and { $other } name the same file
file-read-only = { $path } is read-only; --force replaces it
file-not-ours = { $path } exists, and is not a file that this command made; --force replaces it
file-other-encoding = { $warning }; --encoding names another

## The position, or the games, that a command is given

position-file-and-setup = give a file or a set-up, not both
position-past-end = --ply { $ply } is past the end: game { $game } has { $count } moves
position-no-mover = a set-up needs --to-move black or --to-move white
position-opening-size = the named openings are played on 15x15
position-game-needs-file = --game needs a file
source-no-such-game = { $path } has no game { $game }; --game runs from 1 to { $count }
source-other-size = { $path } is played on { $stated }x{ $stated }, not --size { $asked }
source-first-game = { $path } holds { $count } games; this is the first, and --game N chooses another
source-skipped-moves = { $path }: game { $game } sets up stones after move { $skipped }; the moves before the set-up are skipped
# $reason is a whole sentence.
source-no-rule = { $path }: game { $game } has no rule; give --rule freestyle, standard or renju. { $reason } That suggests --rule { $rule }.
games-none-named = name a game file or a folder, or give moves
games-skipped = skipped { $path }
games-no-rule = no game has a rule; give --rule
games-none-found = no game was found in { $paths }

## solve. $moves counts the winner's moves, and $time has its unit.

solve-working = solving
solve-writing = writing the proof
solve-win = { $mover } wins with { $first }: forced win in { $moves }.
solve-win-second = { $mover } wins against every move: forced win in { $moves }.
solve-no-win-second = { $mover } has no { $kind } against the best move.
solve-no-win = { $mover } has no { $kind }.
solve-unknown = Whether { $mover } has a { $kind } is unknown: { $limit }.
solve-line = Line: { $line }
solve-shorter-open = A limit left open whether a shorter win exists.
solve-winning-moves = Winning moves: { $points }
solve-unknown-moves = Unknown moves: { $points }
solve-effort = Searched { $nodes } nodes in { $time }.
solve-checked = The checker accepted the proof in { $time }.
solve-check-skipped = The win is not checked (--no-check).
solve-check-unfinished = The win is not checked: the checker reached its limit, or was interrupted.
solve-progress = trying { $first }: { $beaten } replies beaten, { $open } open; { $millions } M nodes
solve-progress-second = { $beaten } moves beaten, { $open } open; { $millions } M nodes
# Here $open lists moves.
solve-standing-second = { $beaten } moves are proven to lose. Still open, at least: { $open }
solve-standing = After { $first }, { $beaten } replies are proven to lose. Still open, at least: { $open }
solve-proof-written = Proof: { $path }
solve-no-proof = no proof was written: the verdict is { $verdict }
solve-long-proof = this proof is too long to verify; --proof-version 3 has no such limit
solve-proof-dir-alone = --proof-dir needs --batch; use --proof FILE
solve-checkpoint-mode = --checkpoint needs --mode full
solve-checkpoint-file = --checkpoint needs a file, not -

## solve --batch

batch-progress = { $rows } rows
batch-interrupted = interrupted after { $rows } rows
batch-bad-rows = { $bad } of { $rows } rows had errors
batch-not-an-object = a row must be one JSON object on one line
batch-long-row = the row is over the limit of { $mib } MiB
# "size" is a key of the row.
batch-bad-size = size { $value } is not a board size

## verify and extract. "The part" is the proof that extract writes.

verify-no-proofs = { $path } holds no .proof file
verify-progress = { $millions } M stones placed
extract-unchecked = the part was written, but may be false ({ $verdict })
extract-rest-unchecked = the part is valid; the rest of the proof was not checked (use verify)
extract-rest-invalid = the part is valid, but the proof that it comes from is not ({ $verdict })

## analyse, move and fouls

analyse-head = depth { $depth }, { $nodes } positions, { $seconds } s; estimates for the side to move
analyse-no-point = no legal point is left to try
analyse-proven = (proven: { $winner } wins)
move-proven = { $turn } (forced win in { $moves })
# "perfect" and "max" are levels.
move-no-proof = perfect has no proof for this position, and plays as max
fouls-none = No fouls.
fouls-other-rule = No fouls: only Renju has them (--rule renju).

## defend

defend-threat = { $other } threatens a { $kind }: { $line }
defend-no-threat = { $other } threatens no { $kind }.
defend-threat-unknown = Whether { $other } threatens a { $kind } is unknown.
defend-none = { $mover } has no defence.
defend-losing = Moves that lose: { $points }
defend-safe = Moves that are safe from a { $kind }: { $points }
defend-defences = Defences: { $points }
defend-delays = Fours that only delay: { $points }
defend-unsettled = Not settled within the limits: { $points }

## refute. $ply counts the moves of the line.

refute-bad-move = move { $ply } of --line
refute-holds = The line holds: each of { $attacker }'s moves keeps a { $kind }.
refute-no-win = { $attacker } has no { $kind } to begin with.
refute-fails = The line fails at its move { $ply }.
refute-better = { $attacker } wins instead with: { $line }
refute-unsettled = Not settled within the limits: moves { $plies } of the line

## review: one move. Its SGF and its web page use these too.

review-place = Move { $ply }, { $mover } { $turn }
# These two stand in for a mark, such as "losing move".
review-already-lost = already lost
review-lost-by-now = lost here or before
review-punishment = { $other } now wins: { $line }
review-every-move-loses = Every move already loses here.
review-no-defence-found = No defence was found; whether there was one is open.
review-missed = { $mover } had a win: { $line }
review-better = Better: { $points }
review-delays = Fours that put off the loss: { $points }
review-defence-open = That leaves { $other } no { $kind }. Whether it saves the game is open.
review-win-open = { $turn } starts no { $kind }. Whether it wins in another way is open.
review-move-unsettled = Not settled within the limits.
review-swing = Estimate, not proven: { $mover }'s chance went from { $before }% to { $after }%.
review-no-return = The point of no return.
review-unbeaten = No win was found against this.

## review: the whole game. $place is "Move 12, White h8".

review-game = Game
review-searched = { $moves } moves of { $rule }, searched for a { $kind }.
review-advice-checked = The advice was checked with quiet moves and by the engine. Marks that say "estimate" prove nothing.
review-skipped = The moves before the set-up, up to move { $skipped }, are skipped.
review-interrupted = This game's review was interrupted, and is partial.
review-counts = Losing moves: { $losing }. Missed wins: { $missed }.
review-lost-before = { $place }: the game was already lost.
review-no-return-at = { $place }: the point of no return.
review-unsettled = Not settled within the limits: moves { $plies }
review-partial = This review is partial: it was interrupted after { $done } of { $count } games.
review-estimate-counts = By the engine's estimate, mistakes: { $mistakes }; inaccuracies: { $inaccuracies }.
review-defence-unrefuted = No win was found against that. Whether it saves the game is open.
review-step = { $turn } ({ $role })
review-left-book = The game left the book at move { $ply }.
review-player = Player
review-player-games = Games
review-player-losing = Losing moves
review-player-missed = Missed wins
review-player-mistakes = Mistakes (estimate)
review-player-commonest = Commonest errors
error-overlooked-fours = allowed a win by fours
error-overlooked-threats = allowed a win by threats
error-overlooked-quiet = allowed a quiet attack
error-foul = fell into a foul
error-missed-fours = missed a win by fours
error-missed-threats = missed a win by threats
error-position = misjudged the position
report-continued = Moves { $first } to { $last }

## review --html: headings and captions. They are plain text, not HTML.

report-title = Game review
report-moves = Moves
report-mistakes = Mistakes
report-unsettled = Not settled
report-key-unsettled = not settled
report-chances = Black's winning chance, move by move: the engine's estimate, not a proof
report-played = △ played
report-better = ○ better
report-delay = □ a four that delays
report-punishment = How { $winner } wins
report-missed = The win that { $mover } missed
report-no-return = point of no return

## puzzles

puzzles-headline = Puzzle { $number }, grade { $grade }, { $rule }: { $mover } has a { $kind } in { $moves }
puzzles-none = no puzzle matches
puzzles-commands = Type a point such as h8, or: hint, solution, undo, board, next, quit.
puzzles-right = Right. { $defender } plays { $reply }.
puzzles-solved = Solved.
puzzles-taken-back = { $point } is taken back. Try again; board shows the position.
puzzles-hint = Try { $turn }.
puzzles-solution = Solution: { $line }
puzzles-no-win-found = no win was found within the limits (--time)
puzzles-mined = Games: { $games }. Puzzles: { $count }.
puzzles-headline-defend = Puzzle { $number }, grade { $grade }, { $rule }: { $mover } must stop every win by threats
puzzles-source = from { $place }
puzzles-source-move = move { $ply }
puzzles-bad-name = choose from { $names }
sheet-title = Puzzles
sheet-answers = Answers
sheet-task-win = { $mover } to win: { $kind } in { $moves }
sheet-task-defend = { $mover } to defend
sheet-caption = { $rule }, grade { $grade }
sheet-written = Puzzles: { $count }. Written to { $path }.
# Keep this to one line: it also ends the file of puzzles.
puzzles-partial = These puzzles are partial: mining was interrupted after { $done } of { $games } games.

## play

play-input-shared = play reads your moves from standard input, so { $argument } cannot be -
play-welcome = You play { $you } at { $rule }, { $size }x{ $size }.
play-goal-freestyle = Make five or more in a row.
play-goal-standard = Make exactly five in a row.
play-goal-renju = Make five in a row. Black may not make two threes, two fours or an overline.
play-commands = Type a point such as { $centre }, or undo, hint, save, resign, help.
play-help =
    {"  "}h8           put a stone on column h, row 8
    {"  "}undo         take back your last move and the reply
    {"  "}hint         ask what the computer would play
    {"  "}save [FILE]  save the game; save! replaces an existing file
    {"  "}board        show the board again
    {"  "}pass         give up your turn
    {"  "}resign       give up the game
    {"  "}quit         leave the game unfinished
# "> " follows each of these three prompts.
play-prompt = Your move ({ $you })
play-opening-prompt = Opening
play-end-prompt = save, undo, or Enter to leave
play-thinking = thinking
play-plays = { $side } plays { $turn }.
play-passes = { $side } passes.
play-hint = Hint: { $hint }
# $result is a game's outcome, or one of the next two.
play-result = { $result }.
play-resigns = { $winner } wins: { $loser } resigns
play-unfinished = The game is unfinished
play-moves = Moves: { $moves }
play-over = the game is over
play-nothing-to-undo = you have no move to take back
play-long-line = that line is too long
play-one-move = type one move at a time
play-not-a-command = { $text } is not a point or a command; type a column and a row, like h8, or help

## play: saved games. $key is the SGF property that holds the colour, level and opening.

play-saved = Saved to { $path } (SGF)
play-save-needs-file = name a file to save to
play-save-exists = { $path } exists; type save! { $path } to replace it
play-stones-only = going on from the stones alone, without the saved colour, level and opening: { $cause }
saved-game-lacks = { $key } has no { $name }
saved-game-version = { $key } has version { $found }, and this program reads { $known }
saved-game-misfit = the opening in { $key } does not fit the moves

## play: opening rules

play-opening-start = --opening starts from the empty board, or from a game saved under the same rule
play-seat-alone = --seat needs --opening, or a game saved under an opening rule
play-under-opening = You play { $rule }, { $size }x{ $size }.
play-swap2 =
    Swap2: one player places Black, White and Black. The other takes a colour,
    or adds two stones and leaves the choice to the first.
play-soosyrv =
    Soosyrv-8: one player places three stones, and the other may swap. White places the
    fourth and names a number, and Black may swap. Black offers that many fifth moves,
    and White keeps one.
play-taraguchi =
    Taraguchi-10: the first five stones go in a growing central square, and after each
    the other player may swap. Or, after the fourth, Black offers ten fifth moves and
    White keeps one.
play-opening-over = The opening is over.
play-too-many-answers = that is more than this turn takes

## play: what the player is asked in an opening

ask-stone = Place stone { $number } ({ $colour }) anywhere.
ask-stone-centre = Place stone { $number } ({ $colour }) on the centre, { $centre }.
ask-stone-within = Place stone { $number } ({ $colour }) in the central { $side }x{ $side } square, { $low } to { $high }.
# One of these two comes before each of the three that follow them.
ask-next-mover = { $next } moves next.
ask-fifth-moves = Fifth moves that Black must offer: { $count }.
ask-colour = Take a colour: type black or white.
ask-colour-or-two = Take a colour: type black or white, or two to add two stones and let the computer choose.
ask-colour-or-ten = Take a colour: type black or white, or ten to stay Black and offer ten fifth moves.
ask-count = How many fifth moves must Black offer? Type 1 to 8.
ask-offers = Offer fifth moves ({ $left } to go), no two of them symmetric.
ask-pick = Keep one of Black's fifth moves: { $offers }.
ask-again = that is not an answer here. { $question }

## play: what the computer did in an opening. $steps is one or more of the phrases below.

computer-did = The computer { $steps }.
computer-then = { $first }, then { $next }
computer-places = places { $points }
computer-offers = offers { $points }
computer-takes-black = takes Black
computer-takes-white = takes White
computer-adds-two = adds two stones
computer-offers-ten = stays Black
computer-counts = sets the number of fifth moves at { $count }

## knights

knights-goal = the goal
knights-type-rows = type the rows, then end the input (Ctrl-D; Ctrl-Z on Windows)
# Here $path lists the jumps.
knights-solved =
    { $moves ->
        [one] { $moves } move: { $path }
        *[other] { $moves } moves: { $path }
    }
knights-at-goal = 0 moves: this is the goal.
knights-no-solution = No solution.
knights-unknown = unknown: { $limit }
knights-census-alone = census takes no boards and no turns; give its goal with --goal
# Over two columns, 8 and 12 wide, that are aligned to the right.
knights-census-head = distance       boards
knights-census-total = { $reached } of the { $all } boards can reach the goal.

## convert

convert-nothing = name a file or give moves to convert
convert-not-text = { $format } is not text; name a file with -o
convert-losses = not kept in { $format }: { $losses }
# One of those $losses.
convert-lost-games = games ({ $count }; choose one with --game)

## serve. Leave a space after $url, so that a terminal's link ends there.

serve-started = serving until Ctrl-C
serve-open-it = open that address in a browser
serve-no-password = anyone who can reach this machine can use the app; it has no password
serve-port-busy = port { $port } is busy; if suansha is running already, open { $url } , else choose another with --port
serve-cannot-listen = cannot listen on { $address }: { $cause }

## call and bench

call-input-shared = the request and --attach cannot share standard input
call-not-text = the answer is not text; send standard output to a file
bench-result = signature { $nodes }, { $speed } positions a second

## openings, fifths and balance

opening-named = The opening is { $name }.
result-proven = { $winner } wins (proven)
result-open = open
openings-fourths = ({ $count } of { $total } main fourth moves are decided)
fifths-wins = Proven to win for { $mover }:
fifths-open = Not proven, with the engine's estimate of { $mover }'s chance:
fifths-rest = Other moves that are not proven: { $count }, of { $percent }% or less.
fifths-losses = Proven to lose: { $points }
balance-found = { $points }: { $mover }'s chance is then { $percent }%, by the engine's estimate.

## book. A $result is result-proven or result-open, and a $claim is book-wins or book-draw.

book-added = New games: { $games }. Library positions: { $positions }. Comments and labels: { $notes }. Proofs: { $proofs }.
book-disputes = Claims that a proof refutes: { $count }. book check lists them.
book-skipped-entries = { $path }: entries of other boards or rules are skipped: { $count }
book-other-boards = the book has nothing under this rule and size; it has { $boards }
book-head = { $mover } to move: { $result }. Games: { $games }.
book-wins = { $winner } wins
book-draw = a draw
book-claim = claimed: { $claim }
book-refuted-claim = claimed, and REFUTED by the proof: { $claim }
book-estimate = estimate { $percent }%
book-score = games { $games } (Black { $black_wins }, drawn { $draws }, White { $white_wins })
book-no-moves = The book knows no move here.
book-games = Games: { $count }.
book-grown = New proofs: { $proofs }. Estimates: { $estimates }.
book-result = The position: { $result }.
book-checked = Proven positions that pass: { $valid }. That fail: { $failed }.
book-dispute = { $position }: a file claims "{ $claim }", but { $winner } is proven to win
book-export-format = { $path } must end in .lib, .sgf, .db or .proof
book-choose-board = that file holds one rule and size; choose among { $boards }
book-no-proof = the book has no proof of this position; book grow looks for one
book-lost-entries = positions whose stones do not alternate are left out: { $count }
book-exported = Written: { $path }
