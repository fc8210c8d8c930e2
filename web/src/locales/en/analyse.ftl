### The Analyse view.

analyse-button = Analyse
# The title of the engine’s card, as against “Proven”.
analyse-estimated = Estimated
analyse-estimated-note = the engine's best lines, not proven
analyse-exclude = Exclude { $move }
# Moves that the engine is told to leave out.
analyse-excluded = Excluded
analyse-chances = { $side }'s chances · depth { $depth }
analyse-lines = Lines
analyse-line-count =
    { $count ->
        [one] { $count } line
       *[other] { $count } lines
    }
analyse-stop = Stop
analyse-again = Again
analyse-mark-estimate = estimated { $percent }%
analyse-mark-excluded = excluded
# Followed by the choice of a black stone, a white one or the eraser.
analyse-brush = A click puts down
analyse-brush-black = ● Black
analyse-brush-white = ○ White
analyse-brush-erase = Erase
analyse-set-up-title = Set up a position
analyse-set-up-note = Any number of stones of each colour.
analyse-to-move = To move
analyse-stones-beyond = Stones beyond this board: { $count }. A larger board shows them again; Done leaves them out.
analyse-clear = Clear
analyse-cancel = Cancel
analyse-done = Done
# The title of the solver’s card.
analyse-proven = Proven
# A kill is a forced win.
analyse-find-the-kill = Find the kill
analyse-winning-moves = Winning moves
analyse-defences = Defences
analyse-is-it-lost = Is it lost?
analyse-searching = Searching…
analyse-stopped = Stopped.
analyse-mark-unsettled = not settled
analyse-mark-win = proven to win
analyse-mark-defence = defends
analyse-mark-delay = a four that only delays
analyse-time-limit = Time limit
analyse-seconds = { $seconds } s
analyse-point-count = ({ $count } points)
analyse-unsettled-full = No win was found. Only likely quiet moves are tried, so there may still be one.
analyse-unsettled-limit = A limit came first. There may be a win or not.
# The search ended with no answer either way.
analyse-unsettled = Not settled
analyse-no-win = { $side } has no { $kind }
analyse-no-win-note = The search was exhaustive. Other ways to win may exist.
analyse-not-lost = Some move leaves no { $kind }
analyse-not-checked = Not checked
analyse-not-checked-note = The solver found a win, but the checker has not confirmed it.
analyse-wins-in =
    { $moves ->
        [one] { $side } wins in { $moves } move
       *[other] { $side } wins in { $moves } moves
    }
# Each “list” is followed by a colon and points.
analyse-list-winning = All winning moves
analyse-list-so-far = Found so far
analyse-list-unsettled = Not settled
analyse-add-the-line = Add the line
analyse-no-threat = { $side } threatens no { $kind }
analyse-threat = { $side } threatens a { $kind }
analyse-list-defences = Defences
analyse-list-delays = Fours that only delay
analyse-others-lose = Every other move loses.
analyse-all-lose = Every move loses.
# The position before the first move.
analyse-start = Start
analyse-make-main = Make this the main line
analyse-delete-from-here = Delete from here
analyse-variations = Variations
analyse-comment = Comment
analyse-comment-placeholder = Comment on this position
analyse-pass = Pass
analyse-new = New
# Put stones on the board freely.
analyse-set-up = Set up
# Go on from this position against the engine.
analyse-play-on = Play on
analyse-mark-variation = a variation
analyse-follow = Ask again at each move
analyse-signs-note = Solid marks are proven: ✓3 wins, and ✗3 loses, within 3 of the winner's moves.
analyse-mark-win-within =
    { $moves ->
        [one] proven to win within { $moves } move
       *[other] proven to win within { $moves } moves
    }
analyse-mark-loss = proven to lose
analyse-mark-loss-within =
    { $moves ->
        [one] proven to lose within { $moves } move
       *[other] proven to lose within { $moves } moves
    }
analyse-chart-note = Black's estimated chances along this line.
analyse-edit = Edit
analyse-edit-note = labels, rotating and shifting
analyse-brush-text = Text
# The text that a click writes on a point.
analyse-label-text = Label
analyse-rotate-left = Rotate left
analyse-rotate-right = Rotate right
analyse-mirror-columns = Mirror left and right
analyse-mirror-rows = Mirror top and bottom
analyse-shift-left = Shift left
analyse-shift-up = Shift up
analyse-shift-down = Shift down
analyse-shift-right = Shift right
analyse-transform-note = Rotate, mirror or shift the position, with all its variations and labels.
analyse-shift-refused = Nothing was shifted: a stone or label at { $point }, here or in a variation, would leave the board.
