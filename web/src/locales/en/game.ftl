### The terms that several views share.
###
### In every file, keep each { $variable }. $side is game-colour-black or game-colour-white. Where a
### message has it, a language that inflects it may choose by $colour, which is black or white.

game-colour-black = Black
game-colour-white = White
game-rule-freestyle = Freestyle
game-rule-standard = Standard
game-rule-renju = Renju
game-rule-freestyle-text = Five or more in a row wins.
game-rule-standard-text = Exactly five wins; six does not.
game-rule-renju-text = Black may not make a double three, a double four or an overline.
game-foul-double-three = double three
game-foul-double-four = double four
game-foul-overline = overline
game-forbidden = { $point } is forbidden to Black: { $foul }.
# Other messages take one of these three as $kind.
game-mode-vcf = win by fours (VCF)
game-mode-vct = win by threats (VCT)
game-mode-full = forced win
game-pass = pass
game-move-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
game-wins-within =
    { $moves ->
        [one] { $side } wins within { $moves } move
       *[other] { $side } wins within { $moves } moves
    }
game-to-move = { $side } to move
game-draw-passes = Draw: both sides passed
game-draw-full = Draw: the board is full
game-wins-by-foul = { $side } wins: { $foul }
game-wins-by-five = { $side } wins with five in a row
# Moves of a knight.
game-jump-count =
    { $count ->
        [one] { $count } move
       *[other] { $count } moves
    }
game-level-max = Max
game-level-perfect = Perfect
# A level that plays only for forced wins.
game-level-kill = Kill search
game-level = Level { $level }
game-opening-soosyrv = Soosyrv-8
game-opening-taraguchi = Taraguchi-10
game-illegal-move = Move { $ply } is not legal.
# Between a heading and the points that it lists.
game-colon = {": "}
game-role-five = five
game-role-straight-four = straight four
game-role-double-four = double-four
game-role-four-three = four-three
game-role-four = four
game-role-double-three = double-three
game-role-three = three
game-role-quiet = quiet
game-role-forced-block = forced block
