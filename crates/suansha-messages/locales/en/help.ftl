### `--help`, the manual page and usage errors.
###
### help-COMMAND says what a command does, and help-COMMAND-notes ends its page. An option's text is
### help-COMMAND--OPTION if there is one, else help-any--OPTION. Variables such as { $memory } are the
### program's defaults. Commands, options and their values stay as they are typed. Write a brace as {"{"}.

## Headings

usage-heading = Usage:
help-heading-commands = Commands
help-heading-arguments = Arguments
help-heading-options = Options
help-heading-output = Output
help-heading-position = Position
help-heading-limits = Limits, for each position
help-heading-computer = Computer
help-heading-analysis = Analysis
# These two follow an option's text.
usage-default = [default: { $value }]
usage-possible-values = [possible values: { $values }]

## Usage errors. $argument is as the help shows it, such as --time <SECONDS>.

usage-unknown-command = unrecognized subcommand '{ $command }'
usage-no-command = a subcommand is required: { $commands }
usage-unknown-argument = unexpected argument '{ $argument }' found
usage-similar = { $problem }; did you mean { $similar }?
usage-missing = the following required arguments were not provided: { $arguments }
usage-repeated = the argument '{ $argument }' cannot be used multiple times
usage-conflict = the argument '{ $argument }' cannot be used with { $other }
usage-no-value = a value is required for '{ $argument }' but none was supplied
usage-extra-value = unexpected value '{ $value }' for '{ $argument }'
usage-not-utf8 = an argument is not valid UTF-8
# $cause is one of those below.
usage-invalid-value = invalid value '{ $value }' for '{ $argument }': { $cause }
usage-choose = possible values: { $values }
usage-seconds = write a number of seconds, like 10 or 0.5
usage-range = write a whole number from { $least } to { $most }
usage-whole-number = write a whole number that is not negative
usage-large-number = the number is too large
usage-address = write an IP address, like 127.0.0.1

## The manual page: headings, and the exit statuses

man-name = NAME
man-synopsis = SYNOPSIS
man-exit-status = EXIT STATUS
man-answered = Answered, whatever the verdict.
man-failed = A proof is not valid, or a batch had bad rows.
man-bad-usage = Bad usage or unreadable input.
man-internal-error = The checker rejected a win of the solver's. Please report this bug.
man-interrupted = Stopped by Ctrl-C.

## Options of several commands

help-any--help = Print help
help-any--version = Print version
help-any--json = Print one JSON object a line
help-any--lang = The language of messages [default: the locale's]
help-any--force = Replace a file even if it is read-only, or not of the kind that this command makes
help-any--mode = Which wins count: vcf (fours only), vct (fours and threes) or full (quiet moves too)
help-any--position = Moves, Black first (h8i9j10), which may start with an opening's name (kagetsu g7); or a record file; - is standard input [default: the empty board]
help-any--rule = freestyle, standard or renju [default: the record's; freestyle for typed or piped moves]
help-any--size = The board size, 5 to 26 [default: the record's, else { $size }]
help-any--ply = Stop after this many moves of the main line [default: all]
help-any--game = Which game of a file, from 1
help-any--encoding = The encoding of a file's text, such as gbk, big5 or shift_jis [default: as declared, else detected]
help-any--black = Black's stones in a free set-up
help-any--white = White's stones in a free set-up
help-any--to-move = The side to move in a free set-up: black or white
help-any--time = Seconds to search [default: { $solving_seconds }; none if --nodes is given]
help-any--nodes = Positions to visit; repeatable exactly on one thread
help-any--depth = The longest win to look for, in the winner's moves through the five
help-any--memory = Memory for the search [default: { $memory }]
help-any--threads = Threads to search with [default: 1]
help-any--level = How it plays: 1 (weakest) to 8, max, kill, or perfect [default: a saved game's, else { $level }]
help-any--seed = Fixes its choice among equal moves [default: random, or 0 with --nodes]
help-any--weights = A network that you trained [default: the shipped one]
help-any--book = A book whose proofs to use; suansha book makes one

## suansha

help-suansha = Play, solve and study Gomoku and Renju. Every claimed win comes with a proof
help-suansha-notes =
    Examples:
      suansha serve                         play and study in the browser
      suansha play                          play Gomoku against the computer
      suansha play --rule renju --colour white
      suansha solve h8a1i8a15g9o1g10o15 --proof win.proof
      suansha verify win.proof
      suansha knights --example guarini --show
      suansha fouls --rule renju f8a1g8a3h9a5h10a7
help-help = Print this message or the help of the given subcommand(s)

## serve

help-serve = Open the app in a browser
help-serve--port = The port to listen on; 0 takes any free one
help-serve--no-open = Do not open a browser
help-serve--host = The IP address to listen on
help-serve--allow-host = A name by which browsers may reach the server, besides localhost
help-serve--threads = Threads for each search
help-serve-notes =
    The browser keeps your games for each address, so use the same port to find them again.

    Examples:
      suansha serve
      suansha serve --port 8000 --no-open
      suansha serve --host 0.0.0.0            for a phone on a network that you trust

## play and move

help-play = Play against the computer
help-play--colour = Your colour: black or white; also spelt --color [default: a saved game's, else the side to move]
help-play--opening = Share out the colours by swap2, soosyrv-8 or taraguchi-10; the last two default to renju
help-play--seat = Whether you or the computer begins the opening [default: as in a saved game, else first]
help-play--time = Seconds for each move [default: { $playing_seconds }; none if --nodes is given]
help-play-notes =
    In the game, type a point such as h8, or undo, hint, save, resign, help.

    Examples:
      suansha play
      suansha play --rule renju --colour white --time 3
      suansha play --opening swap2 --seat second
      suansha play game.sgf                 go on with a saved game
help-move = Choose one move
help-move--level = How it plays: 1 (weakest) to 8, max, kill, or perfect [default: { $level }]
help-move--time = Seconds to search [default: { $playing_seconds }; none if --nodes is given]
help-move-notes =
    Examples:
      suansha move h8i9j10
      suansha move --rule renju --time 5 --seed 1 --json h8i9j10

## analyse

help-analyse = Show the best moves, with scores
help-analyse--lines = How many of the best moves to show [default: { $lines }]
help-analyse--exclude = First moves to leave out, like h8,i9
help-analyse--live = Print every round of deepening, not only the last
help-analyse--depth = Rounds of deepening
help-analyse-notes =
    Scores are for the side to move. +M4 is a five expected in four moves: an estimate, which
    `suansha solve` may be able to prove.

    Examples:
      suansha analyse h8i9j10
      suansha analyse game.sgf --ply 12 --lines 5 --time 60 --threads 4
      suansha analyse --rule renju h8h9h10 --json --live

## solve

help-solve = Find a forced win for the side to move
help-solve--mode = Which wins count: vcf (fours only), vct (fours and threes) or full (quiet moves too) [default: vct; full with --book or --skeleton]
help-solve--winner = Ask whether this colour wins, whoever is to move [default: the side to move]
help-solve--shortest = Find the win of fewest moves
help-solve--all = Find every first move that wins
help-solve--no-check = Do not give a win to the checker
help-solve--proof = Write the proof of a win; - is standard output, and a name that ends in .xz is packed
help-solve--proof-version = The format of that file: 1, which other checkers read; the more compact 2; or 3, which cuts a large proof into lemmas [default: 1]
help-solve--checkpoint = In mode full, save the search as it goes, go on from what is saved, and lift the default time limit
help-solve--skeleton = In mode full, try the moves of this skeleton first, and lift the default time limit
help-solve--batch = Solve a position a line, read and answered as JSON; - is standard input
help-solve--proof-dir = Write DIR/<id>.proof for each win of a batch
help-solve--memory = Memory for the search [default: { $memory }; up to { $full_memory } for one position in mode full]
help-solve--threads = Threads to search with [default: 1; all cores with --checkpoint]
help-solve-notes =
    Verdicts: win (proven), no-win (none in that mode, at any depth), unknown (a limit was reached).

    Examples:
      suansha solve h8a1i8a15g9o1g10o15 --shortest --proof win.proof
      suansha solve --rule renju --black h8,i8,g9,g10 --white a1 --to-move black --all
      suansha solve h8i9 --mode full --checkpoint h8i9.checkpoint --proof h8i9.proof
      suansha solve --batch puzzles.jsonl --mode vcf --time 1 --threads 4 --proof-dir proofs

    A batch row:
    {"  {"}"id":"7","rule":"renju","size":15,"black":["h8"],"white":["i9"],"to_move":"black"{"}"}

## verify and extract

help-verify = Check proofs
help-verify--files = Proof files, or directories of .proof and .proof.xz files; - is standard input
help-verify--work = Stones to place for one proof before leaving it not checked [default: { $work }, or 200 for each byte of a larger proof]
help-verify-notes =
    The exit status is 0 only if every proof is valid.

    Examples:
      suansha verify win.proof
      suansha verify --json proofs/
help-extract = Cut the proof of a later position out of a proof
help-extract--file = The proof; - is standard input
help-extract--line = Both sides' moves from the proof's position
help-extract--output = Where to write the proof of the position after them; - is standard output
help-extract--work = Stones to place for the part, and for the whole, before leaving it not checked [default: as for verify, but 20000000 for the whole]
help-extract-notes =
    The winner's moves in the line must be those of the proof. The exit status is 1 if the part
    was written but not checked, or if the proof is invalid elsewhere.

    Examples:
      suansha extract win.proof --line g8g7 -o part.proof

## defend, refute and review

help-defend = Show the opponent's threat, and every move that stops it
help-defend-notes =
    A delay is a four that stops the win for a turn, but after whose block there is no defence.

    Examples:
      suansha defend h8a1i8a15j8
      suansha defend game.sgf --ply 23 --mode vcf
help-refute = Show why a line does not win
help-refute--line = The attack: both sides' moves, starting with the side to move
help-refute-notes =
    Examples:
      suansha refute h8a1i8a15g9o1g10o15 --line j8g8
      suansha refute game.sgf --ply 20 --line "g12 k13" --mode vcf
help-review = Find where games were lost, what to play instead, and why
help-review--mode = Mark only what is proven with these wins: vcf (fours only), vct (fours and threes) or full (quiet moves too) [default: all that can be proven, and the engine's estimates]
help-review--sgf = Write the games with comments, and with the lines as variations
help-review--html = Write a report with diagrams, as one web page
help-review--puzzles = Write the proven mistakes as puzzles, to retry with puzzles play --file
help-review--time = Seconds for each move [default: 0.1, and at least 3 a game; 0.03 with --mode; none if --nodes is given]
help-review--threads = Threads to search with [default: all cores; 1 with --nodes]
help-review-notes =
    POSITION may also be folders or several files. --time and --nodes are for each move, and pooled
    over a game.

    Examples:
      suansha review game.sgf
      suansha review game.psq --rule renju --time 1 --sgf notes.sgf --html report.html
      suansha review tournament/ --html report.html

## puzzles

help-puzzles = Play, list, mine and print puzzles
help-puzzles-notes =
    Examples:
      suansha puzzles play --grade 2 --rule renju
      suansha puzzles play 137
      suansha puzzles list --mode vcf
      suansha puzzles mine games/ -o club.puzzles
      suansha puzzles play --file club.puzzles
# These three are for both list and play.
help-any--number = Only this puzzle
help-any--grade = Only this grade, from 1 (easy) to 5 (very hard)
help-any--file = A file written by puzzles mine [default: the built-in puzzles]
help-puzzles-list = List puzzles; with --json, as rows for solve --batch
help-puzzles-list--rule = Only this rule: freestyle, standard or renju
help-puzzles-list--mode = Only wins by fours (vcf), or only those that need threes (vct)
help-puzzles-play = Solve puzzles against the computer's defence
help-puzzles-play--rule = Only this rule: freestyle, standard or renju
help-puzzles-play--mode = Only wins by fours (vcf), or only those that need threes (vct)
help-puzzles-play--seed = Fixes the order of the puzzles [default: random]
help-puzzles-play--time = Seconds to search [default: { $judging_seconds } to judge a move, { $solving_seconds } for a solution; none if --nodes is given]
help-puzzles-play-notes = Type a point such as h8, or hint, solution, undo, next, quit.
help-puzzles-mine = Find and grade the puzzles in games
help-puzzles-mine--output = Write the puzzles, for list and play to read with --file
help-puzzles-mine--mode = Which wins count: vcf (fours only) or vct (fours and threes)
help-puzzles-mine--time = Seconds for each search [default: { $mining_seconds }; none if --nodes is given]
help-puzzles-mine--threads = Threads to search with [default: all cores; 1 with --nodes]
help-puzzles-mine-notes = POSITION may also be folders or several files.
help-any--tag = Only puzzles with this theme; may be repeated: fours, threes, four-three, double-four, double-three, foul-trap, quiet-move, counter-four, long
help-any--kind = What there is to find: win or defend
help-puzzles-sheet = Write puzzles as a PDF to print, with the answers on pages of their own
help-puzzles-sheet--output = The PDF to write
help-puzzles-sheet--rule = Only this rule: freestyle, standard or renju
help-puzzles-sheet--mode = Only wins by fours (vcf), or only those that need threes (vct)
help-puzzles-sheet--count = How many puzzles, spread evenly over those that match [default: 12; all of a --file]
help-puzzles-sheet--seed = Choose them at random, by this number
help-puzzles-sheet--title = The title on each page
help-puzzles-sheet--paper = a4 or letter
help-puzzles-sheet--per-page = Diagrams on a page: 6 or 12

## fouls

help-fouls = List the points that Renju forbids to Black
help-fouls-notes =
    Examples:
      suansha fouls --rule renju f8a1g8a3h9a5h10a7
      suansha fouls --rule renju --black f8,g8,h9,h10 --json

## knights. A judge is an online judge of programming contests.

help-knights = Solve knight-swap puzzles in the fewest moves
help-knights--file = The boards, with or without a count on top [default: standard input, or the example's start]
help-knights--judge = Answer as this judge wants: UVa 10422, in at most 10 moves, or SCOI 2005, in 15 [default: uva, unless another option asks for the moves]
help-knights--path = List the moves of a shortest solution, however long
help-knights--show = Draw each step of a shortest solution, however long
help-knights--alternate = The colours move in turn, White first
help-knights--first = The colours move in turn, this one first
help-knights--depth = The longest solution to look for
help-knights--time = Seconds to search [default: { $solving_seconds } a board; none for a judge]
help-knights--memory = Memory for the search [default: { $knights_memory }]
# These two are for census too.
help-any--goal = The board to reach [default: the judges' 5×5 goal]
help-any--example = A classic puzzle in which the colours change places
help-knights-notes =
    A board is a line a row: 0 is a white knight, 1 a black one, # a hole, and a space, *, . or _ a gap.

    Examples:
      suansha knights < boards.txt
      suansha knights --path boards.txt
      suansha knights --example guarini --show
      suansha knights --goal goal.txt --alternate start.txt
      suansha knights census
help-knights-census = Count the boards at each distance from the goal, with the colours moving freely
help-knights-census--depth = The greatest distance to count
help-knights-census--time = Seconds to count [default: none]
help-knights-census--memory = Memory for the count [default: { $knights_memory }]

## convert

help-convert = Convert a record to another format, or draw it
help-convert--to = sgf, psq, lib, pos or moves; svg or png for a diagram [default: OUT's extension, else sgf]
help-convert--output = The file to write [default: standard output]
help-convert--lib-encoding = The code page of a lib file that is written [default: gb18030]
help-convert--number-from = The first move to show its number in a diagram
help-convert--no-fouls = Leave Renju's fouls out of a diagram
help-convert-notes =
    Examples:
      suansha convert game.psq -o game.sgf
      suansha convert archive.txt --game 12 --to moves
      suansha convert game.sgf --ply 30 --number-from 21 -o figure.svg
      suansha convert win.proof -o win.lib
      suansha convert h8i9j10 --rule renju -o opening.png

## call

help-call = Make any call of the API, in JSON
help-call--name = The call
help-call--request = Its request; - is standard input [default: standard input, unless that is a terminal]
help-call--attach = The record for the call open; - is standard input
help-call--progress = Print a line for each report of progress, before the answer
help-call-notes =
    Requests and answers are those of the server's routes. The answer of export is the file itself.

    Examples:
      suansha call solve '{"{"}"game":{"{"}"black":["h8","i8","j8"]{"}"},"proof":true{"}"}'
      suansha call open '{"{"}"name":"game.sgf"{"}"}' --attach game.sgf
      suansha call analyse --progress < request.json

## bench, completions and man

help-bench = Measure the engine, and print its signature
help-bench--depth = Rounds of deepening for each move
help-bench-notes =
    The signature is the number of positions visited. It is the same on every machine, and changes
    only when the engine's search or evaluation does.
help-completions = Print a script that completes these commands in a shell
help-completions--shell = The shell that is to read the script
help-completions-notes =
    Examples:
      suansha completions bash > ~/.local/share/bash-completion/completions/suansha
      suansha completions fish > ~/.config/fish/completions/suansha.fish
      suansha completions zsh > _suansha              in a folder of $fpath
      suansha completions powershell >> $PROFILE
help-man = Print the man page
help-man-notes =
    Examples:
      suansha man > ~/.local/share/man/man1/suansha.1
      suansha man | man -l -

## pbrain-suansha

help-pbrain-suansha = The suansha engine, for programs that speak the Gomocup protocol
help-pbrain-suansha--force-utf8 = Changes nothing, as all text is UTF-8; Yixin-Board passes it on Windows

## openings, fifths and balance

help-openings = List the 26 openings of Renju, and who is proven to win them
help-openings--fourths = Also list the main fourth moves, each with a winning fifth if one is proven
help-openings-notes = An opening's name, in English, Chinese or Japanese, is a position: suansha analyse kagetsu g7
help-fifths = Rank the distinct fifth moves: proven wins, estimates and proven losses
help-fifths--threads = Threads to search with [default: all cores; 1 with --nodes]
help-fifths--memory = Memory for the search [default: up to { $opening_memory }]
help-fifths-notes =
    The limits cover all the moves. It takes any position, not only one of four stones.

    Examples:
      suansha fifths kagetsu g7
      suansha fifths --rule renju h8i9j10g9 --time 60 --json
help-balance = Find stones after which neither side is better, as Swap2 needs
help-balance--stones = How many to place: 1, or 2 for one of each colour
help-balance--depth = Rounds of deepening
help-balance-notes =
    Examples:
      suansha balance --rule standard c3d5
      suansha balance --rule standard c3d5f4 --stones 2

## book

help-book = Keep proofs, libraries and games in one file, in which a win means a checked proof
help-book-notes =
    Examples:
      suansha book add my.book --rule renju openings.lib games/
      suansha book show my.book kagetsu g7
      suansha book grow my.book kagetsu g7 --time 60
      suansha book export my.book kagetsu -o kagetsu.lib
help-any--book_file = The book
help-book-add = Add games, libraries, databases, proofs or other books; creates the book
help-book-add--files = Files, or folders of them
help-book-add--rule = freestyle, standard or renju, for every record [default: each record's own]
help-book-show = Show each move with its proof, claim, estimate, label and score in games
help-book-games = List the games that reached a position, in any orientation or order
help-book-grow = Search a position and its likely moves, and keep all that is found
help-book-grow--threads = Threads to search with [default: all cores; 1 with --nodes]
help-book-grow--memory = Memory for the search [default: up to { $opening_memory }]
help-book-grow-notes = It can be stopped at any moment, and the same command goes on from there.
help-book-export = Write a position and all that follows it as .lib, .sgf or .db, or its proof
help-book-export--output = The file to write: .lib, .sgf, .db or .proof
help-book-export--lib-encoding = The code page of a lib file [default: gb18030]
help-book-export--proof-version = The format of a proof: 1, 2 or 3
help-book-export-notes = A move's label starts with W or L if it is proven to win or to lose, and with w, l or d for a claim.
help-book-check = Give every proof to the checker again, and list the claims that they refute
