review-all-lose = Любой ход уже проигрывает.
review-held-open = Была ли здесь защита, не выяснено.
review-still-wins-open = Выигрывает ли { $move } с тихими ходами, не выяснено.
review-better-win = Выигрывают: { $points }
review-better-leave-none = После этих ходов { $kind } невозможен: { $points }
review-better-not-refuted = Против этих ходов выигрыш не найден, хотя с тихими ходами он не исключён: { $points }
review-mark-played = сделанный ход
review-delays = Оттягивающие шахи: { $points }
review-what-follows = Что дальше
review-now-wins =
    { $colour ->
        [black] Теперь чёрные выигрывают форсированно:
       *[white] Теперь белые выигрывают форсированно:
    }
review-the-win = Выигрыш
review-had-win =
    { $colour ->
        [black] У чёрных был форсированный выигрыш:
       *[white] У белых был форсированный выигрыш:
    }
review-better-moves = Ходы лучше
review-mark-win = доказанный выигрыш
review-mark-may-hold = возможно, защищает
review-mark-delay = оттягивающий шах
review-losing-move = Проигрывающий ход
review-missed-win = Упущенный выигрыш
review-no-return = Точка невозврата
review-the-opponent-wins = Соперник выигрывает
review-move = Ход
review-timeline-note = Закрашенные метки основаны на доказанном выигрыше. Пунктирные и кривая шансов чёрных — оценки движка.
review-empty-title = Где была проиграна партия?
review-empty-text = Откройте партию, чтобы увидеть упущенные выигрыши и проигрывающие ходы с доказательствами.
review-before-illegal = Разбираются ходы до него.
review-reviewing = Идёт разбор…
review-review-again = Разобрать снова
review-mode-default = Доказательства и оценки
review-my-game = Моя партия
review-look-deeper = Глубже
review-show = Показать
review-place =
    { $colour ->
        [black] Ход { $ply }, чёрные { $move }
       *[white] Ход { $ply }, белые { $move }
    }
review-key-moves = Ключевые ходы
review-no-mistakes = Упущенных выигрышей и проигрывающих ходов не найдено.
review-unsettled-moves = За отведённое время не выяснены ходы: { $plies }
review-button = Разбор
review-mistake = Ошибка (оценка)
review-inaccuracy = Неточность (оценка)
review-estimate-note = Движок считает, что этот ход снизил шансы. Ничего не доказано.
review-left-book = Партия вышла из книги на ходу { $ply }.
review-retry = Решить свои ошибки
