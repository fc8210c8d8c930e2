play-level-beginner = новичок
play-level-casual = любитель
play-level-strong = очень сильный
play-level-max = в полную силу
play-level-kill = ищет форсированный выигрыш
play-level-perfect = не проигрывает чёрными на доске 15×15
play-new-game = Новая партия
play-who-opens = Кто ставит дебют
play-you-play = Ваш цвет
play-opener-you = Вы
play-as-black = Чёрные
play-as-white = Белые
play-level = Уровень
play-longest-think = Время на ход
play-seconds = { $seconds } с
play-opening-rule = Дебютный регламент
play-opening-none = Нет
play-start = Начать
play-earlier-kept = Прежние партии хранятся в библиотеке.
play-take-black = Играть чёрными
play-take-white = Играть белыми
play-add-two-stones = Добавить два камня
play-offer-ten = Предложить десять пятых
play-fifth-count =
    { $count ->
        [one] { $count } пятый ход
        [few] { $count } пятых хода
       *[other] { $count } пятых ходов
    }
play-place-central =
    { $colour ->
        [black] Поставьте камень { $stone } (чёрный) в центральный квадрат { $width }×{ $width }.
       *[white] Поставьте камень { $stone } (белый) в центральный квадрат { $width }×{ $width }.
    }
play-place-centre =
    { $colour ->
        [black] Поставьте камень { $stone } (чёрный) в центр.
       *[white] Поставьте камень { $stone } (белый) в центр.
    }
play-place-anywhere =
    { $colour ->
        [black] Поставьте камень { $stone } (чёрный) в любой пункт.
       *[white] Поставьте камень { $stone } (белый) в любой пункт.
    }
play-ask-colour =
    { $colour ->
        [black] Выберите цвет. Следующий ход чёрных.
       *[white] Выберите цвет. Следующий ход белых.
    }
play-ask-count = Сколько пятых ходов должны предложить чёрные?
play-ask-offer = Предложите пятые ходы. Осталось: { $number }.
play-ask-pick = Оставьте один из пятых ходов чёрных.
play-offer-refused = Предложенные ходы не могут совпадать или быть симметричными.
play-moves = Ходы
play-no-moves = Чтобы начать, выберите пункт на доске.
play-lines-taken-back = Отменённые варианты
play-return-to =
    { $moves ->
        [one] Вернуть { $moves } ход
        [few] Вернуть { $moves } хода
       *[other] Вернуть { $moves } ходов
    }
play-threat-four =
    { $colour ->
        [black] У чёрных четвёрка
       *[white] У белых четвёрка
    }
play-threat-three =
    { $colour ->
        [black] У чёрных открытая тройка или равная ей угроза
       *[white] У белых открытая тройка или равная ей угроза
    }
play-threat-vcf =
    { $colour ->
        [black]
            { $moves ->
                [one] У чёрных выигрыш на шахах за { $moves } ход
                [few] У чёрных выигрыш на шахах за { $moves } хода
               *[other] У чёрных выигрыш на шахах за { $moves } ходов
            }
       *[white]
            { $moves ->
                [one] У белых выигрыш на шахах за { $moves } ход
                [few] У белых выигрыш на шахах за { $moves } хода
               *[other] У белых выигрыш на шахах за { $moves } ходов
            }
    }
play-no-threats = Четвёрок, открытых троек и выигрыша на шахах не видно.
play-mark-offer = предложенный пятый ход
play-mark-hint = подсказка
play-undo = Назад
play-hint = Подсказка
play-swap = Смена
play-pass = Пас
play-resign = Сдаться
play-hint-searching = Поиск хорошего хода…
play-hint-proven =
    { $moves ->
        [one] Доказанный выигрыш за { $moves } ход.
        [few] Доказанный выигрыш за { $moves } хода.
       *[other] Доказанный выигрыш за { $moves } ходов.
    }
play-hint-estimated = Выбор движка по его оценке.
play-engine-proven = У suansha доказанный выигрыш
play-engine-needs =
    { $moves ->
        [one] Хватит ещё { $moves } хода.
       *[other] Хватит ещё { $moves } ходов.
    }
play-perfect-as-max = У уровня «Идеальный» нет доказательства для этой позиции, и он играет как «Максимум».
play-you = Вы
play-review-it = Разобрать
play-show-threats = Показывать угрозы обеих сторон
play-move-numbers = Номера ходов
play-you-win = Вы выиграли
play-engine-wins = Победа suansha
play-draw = Ничья
play-you-resigned = Вы сдались
play-your-turn = Ваш ход
play-thinking = suansha думает…
play-engine-did = suansha: { $actions }
play-players = Игроки
play-players-computer = Компьютер
play-players-people = Вдвоём
play-players-engines = Два движка
play-engines-title = { $first } — { $second }
play-level-black = Уровень чёрных
play-level-white = Уровень белых
play-level-first = Уровень первого игрока
play-level-second = Уровень второго игрока
play-from-here = С текущей позиции
play-main-time = Время каждому
play-no-clock = Без часов
play-minutes = { $minutes } мин
play-increment = Добавка за ход
play-clock-of =
    { $colour ->
        [black] Часы чёрных
       *[white] Часы белых
    }
play-first-player = Игрок 1
play-second-player = Игрок 2
play-first-turn = Ход игрока 1
play-second-turn = Ход игрока 2
play-opponent-did = Соперник: { $actions }
play-pause = Пауза
play-resume = Продолжить
play-step = Один ход
play-paused = Пауза
play-waiting = Ожидание сервера…
play-side-wins = { $side } выиграли
play-side-resigned = { $side } сдались
play-out-of-time = { $side } просрочили время
play-looking-at = Показан ход { $ply }
play-to-the-game = Вернуться к партии
