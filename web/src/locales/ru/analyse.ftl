analyse-button = Анализ
analyse-estimated = Оценка
analyse-estimated-note = лучшие варианты движка, без доказательства
analyse-exclude = Исключить { $move }
analyse-excluded = Исключены
analyse-chances =
    { $colour ->
        [black] Шансы чёрных · глубина { $depth }
       *[white] Шансы белых · глубина { $depth }
    }
analyse-lines = Число вариантов
analyse-line-count =
    { $count ->
        [one] { $count } вариант
        [few] { $count } варианта
       *[other] { $count } вариантов
    }
analyse-stop = Стоп
analyse-again = Заново
analyse-mark-estimate = оценка { $percent }%
analyse-mark-excluded = исключён
analyse-brush = Что ставит щелчок
analyse-brush-black = ● Чёрный
analyse-brush-white = ○ Белый
analyse-brush-erase = Стереть
analyse-set-up-title = Расстановка позиции
analyse-set-up-note = Любое число камней каждого цвета.
analyse-to-move = Чей ход
analyse-stones-beyond = Камней за краем доски: { $count }. На большей доске они появятся снова; «Готово» их уберёт.
analyse-clear = Очистить
analyse-cancel = Отмена
analyse-done = Готово
analyse-proven = Доказано
analyse-find-the-kill = Найти выигрыш
analyse-winning-moves = Все выигрыши
analyse-defences = Защиты
analyse-is-it-lost = Проиграно ли?
analyse-searching = Поиск…
analyse-stopped = Остановлено.
analyse-mark-unsettled = не выяснено
analyse-mark-win = доказанный выигрыш
analyse-mark-defence = защищает
analyse-mark-delay = шах, который лишь оттягивает
analyse-time-limit = Лимит времени
analyse-seconds = { $seconds } с
analyse-point-count =
    { $count ->
        [one] ({ $count } пункт)
        [few] ({ $count } пункта)
       *[other] ({ $count } пунктов)
    }
analyse-unsettled-full = Выигрыш не найден. Из тихих ходов проверяются лишь перспективные, так что он всё же возможен.
analyse-unsettled-limit = Достигнут лимит. Есть ли выигрыш, неизвестно.
analyse-unsettled = Не выяснено
analyse-no-win =
    { $colour ->
        [black] За чёрных { $kind } невозможен
       *[white] За белых { $kind } невозможен
    }
analyse-no-win-note = Перебор был полным. Другие пути к выигрышу не исключены.
analyse-not-lost = { $kind } можно предотвратить
analyse-not-checked = Не проверено
analyse-not-checked-note = Решатель нашёл выигрыш, но проверка его не подтвердила.
analyse-wins-in =
    { $moves ->
        [one] { $side } выигрывают за { $moves } ход
        [few] { $side } выигрывают за { $moves } хода
       *[other] { $side } выигрывают за { $moves } ходов
    }
analyse-list-winning = Все выигрывающие ходы
analyse-list-so-far = Пока найдены
analyse-list-unsettled = Не выяснено
analyse-add-the-line = Добавить
analyse-no-threat =
    { $colour ->
        [black] { $kind } со стороны чёрных не грозит
       *[white] { $kind } со стороны белых не грозит
    }
analyse-threat =
    { $colour ->
        [black] Грозит { $kind } чёрных
       *[white] Грозит { $kind } белых
    }
analyse-list-defences = Защиты
analyse-list-delays = Шахи, которые лишь оттягивают
analyse-others-lose = Все остальные ходы проигрывают.
analyse-all-lose = Любой ход проигрывает.
analyse-start = Начало
analyse-make-main = Сделать главным вариантом
analyse-delete-from-here = Удалить с этого хода
analyse-variations = Варианты
analyse-comment = Комментарий
analyse-comment-placeholder = Комментарий к этой позиции
analyse-pass = Пас
analyse-new = Новая
analyse-set-up = Расставить
analyse-play-on = Доиграть
analyse-mark-variation = вариант
analyse-follow = Искать после каждого хода
analyse-signs-note = Сплошные отметки доказаны: ✓3 выигрывает, а ✗3 проигрывает не позже 3-го хода победителя.
analyse-mark-win-within =
    { $moves ->
        [one] доказанный выигрыш максимум за { $moves } ход
        [few] доказанный выигрыш максимум за { $moves } хода
       *[other] доказанный выигрыш максимум за { $moves } ходов
    }
analyse-mark-loss = доказанный проигрыш
analyse-mark-loss-within =
    { $moves ->
        [one] доказанный проигрыш максимум за { $moves } ход
        [few] доказанный проигрыш максимум за { $moves } хода
       *[other] доказанный проигрыш максимум за { $moves } ходов
    }
analyse-chart-note = Оценка шансов чёрных по ходу этого варианта.
analyse-edit = Правка
analyse-edit-note = надписи, поворот и сдвиг
analyse-brush-text = Текст
analyse-label-text = Надпись
analyse-rotate-left = Повернуть влево
analyse-rotate-right = Повернуть вправо
analyse-mirror-columns = Отразить слева направо
analyse-mirror-rows = Отразить сверху вниз
analyse-shift-left = Сдвинуть влево
analyse-shift-up = Сдвинуть вверх
analyse-shift-down = Сдвинуть вниз
analyse-shift-right = Сдвинуть вправо
analyse-transform-note = Поворот, отражение и сдвиг позиции со всеми вариантами и надписями.
analyse-shift-refused = Сдвиг не выполнен: камень или надпись в пункте { $point }, здесь или в варианте, оказались бы за краем доски.
