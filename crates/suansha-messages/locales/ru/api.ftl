api-unknown-call = неизвестный вызов { $name }; есть вызовы: { $names }
api-bad-request = неверный запрос: { $cause }
api-negative-seconds = время поиска не может быть отрицательным
api-bad-seconds = поиск может длиться от 0 до { $most } с
api-bad-line = ход { $ply } варианта: { $cause }
api-forbidden = дебютный регламент запрещает { $action }
api-loser-moves-first = о первых ходах можно спросить, только когда ход за победителем
api-proof-version = у доказательств есть версии с 1 по 3, но не { $version }
api-not-a-proof = это не доказательство: { $cause }
api-not-a-skeleton = это не скелет доказательства: { $cause }
api-other-skeleton = скелет предназначен для режима full в этой позиции: { $position }
api-invalid-part = после этого варианта доказательство неверно ({ $verdict })
api-no-such-game =
    { $count ->
        [one] в файле { $count } партия
        [few] в файле { $count } партии
       *[other] в файле { $count } партий
    }
api-large-tree =
    { $most ->
        [one] приложение открывает до { $most } хода в партии
       *[other] приложение открывает до { $most } ходов в партии
    }
api-not-a-tree = узлы не образуют дерево
api-other-encoding = { $warning }; другую кодировку можно выбрать в окне «Открыть»
api-no-such-puzzle = задачи { $number } нет; всего их { $count }
api-knights-goal = цель: { $cause }
api-knights-start = начало: { $cause }
api-knights-boards =
    { $count ->
        [0] доски нет
       *[other] начальных досок { $count }; оставьте одну
    }
api-illegal-jump = ход { $jump } невозможен
api-rejected = внутренняя ошибка: проверка отклонила доказательство решателя ({ $cause }), поэтому выигрыш не заявлен. Пожалуйста, сообщите об этой позиции: { $position }
api-other-proof = оно относится к другой позиции или ходу
api-no-book = книга не открыта
api-bad-book = книгу нельзя использовать: { $cause }
http-busy = запущено слишком много поисков; повторите попытку
http-slow = запрос занял слишком много времени
http-large = запрос больше { $limit }
http-crashed = внутренняя ошибка
http-unknown-host = неизвестное имя хоста; используйте адрес, который вывела suansha, или --allow-host
http-other-site = запросы с других сайтов отклоняются
