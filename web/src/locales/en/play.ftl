### The Play view.

# These follow the name of a level.
play-level-beginner = beginner
play-level-casual = casual
play-level-strong = very strong
play-level-max = full strength
play-level-kill = lives on forced wins
play-level-perfect = cannot lose as Black on 15×15
play-new-game = New game
play-who-opens = Who opens
# Followed by the choice of a colour.
play-you-play = You play
play-opener-you = You
play-as-black = Black
play-as-white = White
play-level = Level
play-longest-think = Longest think
play-seconds = { $seconds } s
play-opening-rule = Opening rule
play-opening-none = None
play-start = Start
play-earlier-kept = Earlier games are kept in the library.
play-take-black = Take Black
play-take-white = Take White
play-add-two-stones = Add two stones
play-offer-ten = Offer ten fifth moves
# How many fifth moves Black must offer in the Soosyrv-8 opening.
play-fifth-count =
    { $count ->
        [one] { $count } fifth move
       *[other] { $count } fifth moves
    }
play-place-central = Place stone { $stone } ({ $side }) in the central { $width }×{ $width }.
play-place-centre = Place stone { $stone } ({ $side }) on the centre.
play-place-anywhere = Place stone { $stone } ({ $side }) anywhere.
play-ask-colour = Choose a colour. { $side } moves next.
play-ask-count = How many fifth moves must Black offer?
play-ask-offer = Offer fifth moves: { $number } to go.
play-ask-pick = Keep one of Black's fifth moves.
play-offer-refused = No two offers may be the same or symmetric.
play-moves = Moves
play-no-moves = Pick a point on the board to begin.
play-lines-taken-back = Lines taken back
play-return-to =
    { $moves ->
        [one] Return to { $moves } move
       *[other] Return to { $moves } moves
    }
play-threat-four = { $side } has a four
play-threat-three = { $side } has an open three or the like
# $moves is the length of the win.
play-threat-vcf = { $side } has a win by fours in { $moves }
play-no-threats = No four, open three or win by fours in sight.
play-mark-offer = offered fifth move
play-mark-hint = hint
# Take a move back.
play-undo = Undo
play-hint = Hint
# Change sides with the engine.
play-swap = Swap
play-pass = Pass
play-resign = Resign
play-hint-searching = Looking for a good move…
play-hint-proven =
    { $moves ->
        [one] A proven win in { $moves } move.
       *[other] A proven win in { $moves } moves.
    }
play-hint-estimated = The engine's choice, by its estimate.
play-engine-proven = suansha has a proven win
play-engine-needs =
    { $moves ->
        [one] It needs at most { $moves } move more.
       *[other] It needs at most { $moves } moves more.
    }
play-perfect-as-max = Perfect has no proof for this position, and plays as Max.
play-you = You
play-review-it = Review it
play-show-threats = Show both sides' threats
play-move-numbers = Move numbers
play-you-win = You win
play-engine-wins = suansha wins
play-draw = Draw
play-you-resigned = You resigned
play-your-turn = Your turn
play-thinking = suansha is thinking…
# $actions is what the engine chose in the opening, such as “Take Black”.
play-engine-did = suansha: { $actions }
# Names the choice among the next three, which share one row on a phone.
play-players = Players
play-players-computer = Computer
play-players-people = Two players
# The computer plays both sides.
play-players-engines = Two engines
# The title of a game between engines. Each variable is a level's name.
play-engines-title = { $first } against { $second }
play-level-black = Black's level
play-level-white = White's level
play-level-first = Opener's level
play-level-second = Responder's level
play-from-here = From the present position
play-main-time = Time for each side
play-no-clock = No clock
play-minutes = { $minutes } min
play-increment = Added each move
play-clock-of = { $side }'s clock
play-first-player = Player 1
play-second-player = Player 2
play-first-turn = Player 1's turn
play-second-turn = Player 2's turn
play-opponent-did = The other side: { $actions }
play-pause = Pause
play-resume = Resume
# Let the engines make one move.
play-step = One move
play-paused = Paused
play-waiting = Waiting for the server…
play-side-wins = { $side } wins
play-side-resigned = { $side } resigned
play-out-of-time = { $side } ran out of time
# An earlier position is on the board. $ply may be 0.
play-looking-at = Looking at move { $ply }
play-to-the-game = Back to the game
