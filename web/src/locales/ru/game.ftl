game-colour-black = Чёрные
game-colour-white = Белые
game-rule-freestyle = Без запретов
game-rule-standard = Гомоку
game-rule-renju = Рэндзю
game-rule-freestyle-text = Выигрывает ряд из пяти и более камней.
game-rule-standard-text = Выигрывает ровно пятёрка; длинный ряд не считается.
game-rule-renju-text = Чёрным запрещены вилки 3×3 и 4×4 и длинный ряд.
game-foul-double-three = вилка 3×3
game-foul-double-four = вилка 4×4
game-foul-overline = длинный ряд
game-forbidden = { $point } — фол чёрных: { $foul }.
game-mode-vcf = выигрыш на шахах (VCF)
game-mode-vct = выигрыш на угрозах (VCT)
game-mode-full = форсированный выигрыш
game-pass = пас
game-move-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
game-wins-within =
    { $moves ->
        [one] { $side } выигрывают максимум за { $moves } ход
        [few] { $side } выигрывают максимум за { $moves } хода
       *[other] { $side } выигрывают максимум за { $moves } ходов
    }
game-to-move =
    { $colour ->
        [black] Ход чёрных
       *[white] Ход белых
    }
game-draw-passes = Ничья: обе стороны спасовали
game-draw-full = Ничья: доска заполнена
game-wins-by-foul = { $side } выиграли по фолу: { $foul }
game-wins-by-five = { $side } построили пятёрку и выиграли
game-jump-count =
    { $count ->
        [one] { $count } ход
        [few] { $count } хода
       *[other] { $count } ходов
    }
game-level-max = Максимум
game-level-perfect = Идеальный
game-level-kill = Только атака
game-level = Уровень { $level }
game-opening-soosyrv = Соосырв-8
game-opening-taraguchi = Тарагучи-10
game-illegal-move = Ход { $ply } невозможен по правилам.
game-colon = {": "}
game-role-five = пятёрка
game-role-straight-four = открытая четвёрка
game-role-double-four = вилка 4×4
game-role-four-three = вилка 4×3
game-role-four = четвёрка
game-role-double-three = вилка 3×3
game-role-three = тройка
game-role-quiet = тихий ход
game-role-forced-block = вынужденный ход
