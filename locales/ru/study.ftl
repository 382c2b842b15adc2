# Model-translated from English.

## Replays and the coach

replay = Просмотр
review = Разбор
replay-place = { $done } из { $moves }
replay-next = Дальше — { $player }, лунка { $pit }.
action-play-on = Играть отсюда
action-turning-point = Следующий перелом
action-to-start = В начало
action-to-end = В конец
action-leave = Закрыть
action-hint = Подсказка
hint-step = назад и вперёд
hole-word = лунка
review-better = Лучше { hole-word } { $pit }: { $why }.
review-turning-point = Перелом! Потеря — около { $count }.
review-slip = Потеря — около { $count }.
review-better-by-line = Лучше { hole-word } { $pit }.
review-line = Вариант: { $line }
review-change-of-lead = Перевес переходит к сопернику! Потеря — около { $count }.
review-progress = Идёт разбор партии: { $percent }%
review-nothing = Переломных моментов не найдено.
why-only = других нет
why-win = приносит победу
why-loss = спасает от быстрого проигрыша после лунки { $other }
why-tuzdyk = ставит туздык, а лунка { $other } — нет
why-reply-tuzdyk = не даёт туздык, а лунка { $other } даёт
why-extra-move = даёт ещё ход, а лунка { $other } — нет
why-gain = берёт { $own }, а лунка { $other } — { $others }
why-gift = отдаёт в чужой туздык { $own }, а лунка { $other } — { $others }
why-reply = ответ может взять самое большее { $own }, а после лунки { $other } — { $others }
why-tempo = разница в темпах будет { $own }, а после лунки { $other } — { $others }
why-threat = грозит взять { $own }, а лунка { $other } — { $others }

## The study board

study = Доска анализа
to-move = Ход { $side ->
    [south] Юга
   *[north] Севера
}
study-help = Щёлкните лунку или наберите её номер, чтобы попробовать ход. Стрелки вверх и вниз ведут к другим вариантам, C — комментарий. Все изменения сами сохраняются в «Моих разборах».
study-help-empty = Щёлкните лунку, чтобы сделать ход. Чтобы ввести бланк, набирайте первую цифру каждого хода; Backspace берёт ход назад, I — имена и результат. Ctrl+V вставляет партию или позицию, а файл можно перетащить сюда.
study-mistake = Здесь в записи ошибка, в строке { $line }:
study-tempo = темпы: { $count }
study-ahead = { $player } { $lead }, глубина { $depth }
study-proved-win = Доказано, победа: { $player }
study-proved-lead = Доказано: { $player } +{ $lead }
study-proved-draw = Доказано: ничья
score-win = победа
score-loss = проигр.
study-title = Название
study-date = Дата
study-date-form = 2026.12.31
study-result = Результат
my-studies = Мои разборы
hint-try-move = попробовать ход
hint-play = сделать ход
action-back-to-study = Вернуться к анализу
play-on-note = Ваша сторона — { $player }. Соперник:
tool-comment = Заметка
tool-mark = Оценить ход
tool-promote = Сделать главным
tool-best-line = Лучший вариант
tool-cut = Удалить отсюда
tool-undo = Отменить
tool-scores = Оценки
tool-turn = Повернуть
tool-turn-board = Повернуть доску
tool-position = Позиция
tool-set-up = Расставить позицию
tool-play = Играть
tool-details = Имена и результат
tool-new = Новый разбор
tool-open = Открыть
tool-open-file = Открыть файл
tool-games = Список партий
tool-paste = Вставить
tool-copy-game = Копировать партию
tool-copy-position = Копировать позицию
tool-save-as = Сохранить в файл
tool-print = Печать в PDF
mark-none = Без оценки
mark-good = Хороший ход
mark-mistake = Ошибка
mark-brilliant = Отличный ход
mark-blunder = Грубая ошибка
mark-interesting = Интересный ход
mark-doubtful = Сомнительный ход
notice-illegal-pit = Здесь нельзя ходить из лунки { $detail }.
notice-game-is-over = Здесь партия окончена.
notice-study-full = В этом разборе нет места для нового варианта.

## Setting up a position

editor-help = Щёлкните лунку или казан и наберите число. Пробел ведёт дальше. R кладёт туда недостающие, T ставит туздык, M меняет очередь хода.
editor-pit = { $player }, лунка { $pit }: { $count }
editor-store = { $player }, казан: { $count }
editor-fill-up = Остальные — сюда
editor-clear = Пустая доска
editor-restart = Начальная позиция
editor-ready = Все на месте: { $total }.
editor-missing = Не хватает: { $count } из { $total }. Добавьте в лунку или казан.
editor-too-many = Лишних: { $count }, в этой игре всего { $total }. Уберите из лунки или казана.
editor-decided = Партия уже выиграна: { $player }. Уберите часть из этого казана.
editor-no-move = Нет хода: { $player }. Заполните лунку или смените очередь хода.

## Files and the clipboard

working = Идёт работа…
list-place = { $first }–{ $last } из { $count }
list-empty = Ничего не найдено.
list-earlier = Пред. стр.
list-later = След. стр.
list-mistake = есть ошибка
list-search-games = Наберите имя, дату, результат (1-0) или #12
list-search-files = Наберите часть имени или полный путь
games-from-here = Партии с этой позицией
games-from-here-count = { games-from-here }: { $count } ›
place-up = Вверх
place-home = Домой
place-drives = Диски
place-folder = папка
action-save = Сохранить
overwrite = Заменить файл?
overwrite-note = «{ $name }» уже есть. Его содержимое пропадёт.
overwrite-game = Заменить партию { $number }?
overwrite-game-note = Остальные партии в «{ $name }» не изменятся.
add-game = Добавить в файл?
add-game-note = Партии, которые уже есть в «{ $name }», не изменятся.
failed-open = Не удалось открыть
failed-paste = Не удалось вставить
failed-copy = Не удалось скопировать
failed-write = Не удалось записать
failed-problems = Задач не найдено
nothing-changed = Ничего не изменено.
notice-copied-game = Партия скопирована.
notice-copied-position = Позиция скопирована.
notice-written = Сохранено: { $detail }
notice-too-long = Текст слишком длинный и не добавлен. Предел в знаках: { $detail }.

## Problems

problems = Задачи
problems-solved = Решено: { $solved } из { $count }
problems-every-theme = Тема: все
problems-theme = Тема: { $theme }
problems-every-level = Уровень: все
problems-level = Уровень: { $level }
problem-place = Задача { $number }
problem-kind = { $theme }, уровень { $level }
problem-go-on = Верно! Теперь найдите следующий ход.
problem-solved = Решено!
problem-shown = Это и есть ответ. Попробуйте решить её позже.
theme-capture = Взятие
theme-tuzdyk = Туздык
theme-defence = Защита
theme-tempo = Темп
theme-atsyrau = Атсырау
theme-capture-task = Найдите путь к лучшему взятию.
theme-tuzdyk-task = Найдите путь к хорошему туздыку.
theme-defence-task = Найдите единственную защиту.
theme-tempo-task = Сохраните больше тихих ходов, чем у соперника.
theme-atsyrau-task = Найдите способ оставить соперника без ходов.
action-solve = Решать
action-worksheet = Напечатать листок
action-find-problems = Найти задачи
action-give-answer = Подсказать ход
action-next-problem = Пропустить задачу
action-other-problems = Другие задачи

## Sheets to print

print-after = После { $moves }
print-die = кубик { $value }
print-no-die = без броска
print-card = карта: { $card }
print-score = { $player }: { $pebbles }, { $dice }, счёт { $score }
print-last-position = Конечная позиция
print-task = На каждом шаге найдите единственный лучший ход. Нижний ряд — у Юга, мелкие цифры — номера лунок, X — туздык.
print-pupil = Имя: ______________________________
print-answer = Ответ:
print-answers = Ответы
