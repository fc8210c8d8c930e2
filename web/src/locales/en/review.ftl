### The Review view.

review-all-lose = Every move already loses.
review-held-open = Whether any move held here is open.
review-still-wins-open = Whether { $move } still wins, with quiet moves, is open.
review-better-win = These win: { $points }
review-better-leave-none = These leave no { $kind }: { $points }
review-better-not-refuted = No win was found against these, though one with quiet moves is not ruled out: { $points }
review-mark-played = the move played
review-delays = Fours that delay: { $points }
review-what-follows = What follows
review-now-wins = { $side } now wins by force:
review-the-win = The win
review-had-win = { $side } had a forced win:
review-better-moves = Better moves
review-mark-win = proven to win
review-mark-may-hold = may hold
review-mark-delay = a four that delays
review-losing-move = Losing move
review-missed-win = Missed win
# The move after which the game could not be saved.
review-no-return = Point of no return
review-the-opponent-wins = The opponent wins
# Names the slider that chooses a move.
review-move = Move
review-timeline-note = Filled marks rest on a proven win. Dashed ones, and the curve of Black's chances, are the engine's estimates.
review-empty-title = Where was the game lost?
review-empty-text = Open a game to see each missed win and losing move, with its proof.
review-before-illegal = The moves before it are reviewed.
review-reviewing = Reviewing…
review-review-again = Review again
# A search by threats, whose advice is then checked with quiet moves.
review-mode-default = Proofs and estimates
review-my-game = My game
review-look-deeper = Look deeper
review-show = Show
# $ply is the number of the move, and $move its point.
review-place = Move { $ply }, { $side } { $move }
review-key-moves = Key moves
review-no-mistakes = No missed win or losing move was found.
# $plies is a list of move numbers.
review-unsettled-moves = Not settled in the time given: moves { $plies }
# A button that leads to the review of a game.
review-button = Review
review-mistake = Mistake (estimate)
review-inaccuracy = Inaccuracy (estimate)
review-estimate-note = The engine thinks that this move lowered the chances. Nothing is proven.
review-left-book = The game left the book at move { $ply }.
review-retry = Retry my mistakes
