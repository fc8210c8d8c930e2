### The Puzzles view.

puzzles-mark-hint = hint
puzzles-mark-fails = fails
puzzles-hint = Hint
puzzles-solution = Solution
puzzles-restart = Restart
puzzles-skip = Skip
puzzles-to-win = { $side } to play and win
puzzles-solved = Solved
puzzles-next-puzzle = Next puzzle
puzzles-thinking = Thinking…
puzzles-keep-going = That wins. Keep going.
puzzles-task-any = Any move that forces a win counts.
puzzles-task-within =
    { $moves ->
        [one] Any such win within { $moves } move counts.
       *[other] Any such win within { $moves } moves counts.
    }
puzzles-slower = Not the quickest way
puzzles-not-settled = Not settled
puzzles-not-this-move = Not this move
puzzles-unsettled-note = No win was found after this move in the time given.
puzzles-try-another = Try another
puzzles-no-win-found = No win was found.
puzzles-this-wins = This wins
puzzles-grade-easy = Easy
puzzles-grade-fair = Fair
puzzles-grade-tricky = Tricky
puzzles-grade-hard = Hard
puzzles-grade-expert = Expert
puzzles-result-solved = solved
puzzles-result-helped = solved with help
puzzles-title = Puzzles
puzzles-progress = { $solved } of { $total } solved
puzzles-rule = Rule
puzzles-difficulty = Difficulty
# $next is a rule and a grade.
puzzles-grade-finished = This grade is finished. Next: { $next }.
puzzles-to-defend = { $side } to defend
puzzles-task-defend = Find a move that stops every win by threats.
puzzles-this-holds = This holds
puzzles-source-move = move { $ply }
puzzles-theme = Theme
puzzles-theme-all = all themes
puzzles-theme-defend = the only defence
puzzles-theme-foul-trap = foul trap
puzzles-theme-counter-four = counter-four
puzzles-theme-long = ten moves or more
puzzles-open-file = Puzzle file
puzzles-file-empty = This file holds no puzzles.
puzzles-built-in = Built-in set
puzzles-print = Print { $each } a page
puzzles-answers = Answers
