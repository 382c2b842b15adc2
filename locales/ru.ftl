# Russian. Model-translated from en.ftl; docs/contributing.md says how to correct it.

## Players

south = Белые
north = Чёрные
who-human = Человек
who-beginner = Новичок
who-easy = Любитель
who-medium = Разрядник
who-hard = Знаток
who-master = Мастер
who-computer = Компьютер: { $level }
you = Вы
computer = Компьютер
the-player = Игрок
player-a = Игрок А
player-b = Игрок Б

## Rule sets: a name, one line, and the rules in full

board-kazakh = Тогызкумалак
board-cups = Шесть лунок

togyzkumalak = Тогызкумалак
togyzkumalak-line = Девять лунок. Чётная лунка — ваша.
togyzkumalak-rules =
    Возьмите все кумалаки из своей лунки. Первый положите обратно, остальные — по одному против часовой стрелки. Одиночный кумалак переходит в следующую лунку.
    Если последний кумалак сделал лунку соперника чётной, вы забираете её всю.
    Если стало ровно три, лунка — ваш туздык: всё, что в неё попадёт, ваше. Туздык бывает один, не в лунке 9 и { $ban ->
        [facing] не напротив туздыка соперника.
       *[other] не с тем же номером, что у соперника.
    }
    Если ходить нечем, соперник забирает остаток. Побеждает больший счёт.
bestemshe = Бестемше
bestemshe-line = Детская игра: пять лунок, без туздыка.
bestemshe-rules =
    Возьмите все кумалаки из своей лунки. Первый положите обратно, остальные — по одному против часовой стрелки. Одиночный кумалак переходит в следующую лунку.
    Если последний кумалак сделал лунку соперника чётной, вы забираете её всю.
    Если ходить нечем, соперник забирает остаток. Побеждает больший счёт.
-six-cup-sowing = Возьмите все камни из своей лунки и разложите по одному против часовой стрелки, в том числе в свой дом.
-six-cup-end = Если ходить нечем, соперник забирает в дом свой ряд. Побеждает больший счёт.
mmp = MMP
mmp-line = Попали в свою полную лунку — сейте дальше.
mmp-rules =
    { -six-cup-sowing }
    Если последний камень попал в ваш дом, ходите ещё раз.
    Если он попал в вашу непустую лунку, её камни раскладываются дальше.
    { -six-cup-end }
traditional = Традиционная
traditional-line = Простой посев, без взятий.
traditional-rules =
    { -six-cup-sowing }
    { -six-cup-end }
capture-to-home = Взятие в дом
capture-to-home-line = Пустая лунка шлёт камни напротив в дом.
capture-to-home-rules =
    { -six-cup-sowing }
    Если последний камень попал в вашу пустую лунку, камни напротив идут в ваш дом.
    { -six-cup-end }
capture-opposite = Взятие напротив
capture-opposite-line = Пустая лунка забирает камни напротив.
capture-opposite-rules =
    { -six-cup-sowing }
    Если последний камень попал в вашу пустую лунку, камни напротив переходят в неё.
    { -six-cup-end }
trysse = Трюссе
trysse-line = Берите двойки и тройки в своём ряду. До 21.
trysse-rules =
    Возьмите все камни из своей лунки и разложите по одному против часовой стрелки. В дома камни не кладут.
    Если с последним камнем в вашей лунке стало два или три, они идут в ваш дом.
    Если у соперника нет камней, вы обязаны их ему дать. Если это невозможно или камней нет у вас, каждый забирает свой ряд.
    Игра кончается, как только в доме 21 камень. Побеждает больший счёт.
kalah = Калах
kalah-line = Игра из магазина: повторные ходы и взятия.
kalah-rules =
    { -six-cup-sowing }
    Если последний камень попал в ваш дом, ходите ещё раз.
    Если он попал в вашу пустую лунку, а напротив есть камни, они вместе с ним идут в ваш дом.
    Когда любой ряд пуст, каждый забирает свой. Побеждает больший счёт.
oware = Оваре
oware-line = Берите двойки и тройки соперника цепочкой.
oware-rules =
    Возьмите все камни из своей лунки и разложите по одному против часовой стрелки, пропуская дома и эту лунку.
    Если с последним камнем в лунке соперника стало два или три, вы забираете её и лунки перед ней в том же ряду, пока в них по два или три.
    Ход, который забрал бы все камни соперника, не забирает ничего.
    Если у соперника нет камней, вы обязаны их ему дать. Если это невозможно или камней нет у вас, каждый забирает свой ряд. Побеждает больший счёт.
mangala = Мангала
mangala-line = Берите чётное и первым опустошите ряд.
mangala-rules =
    Возьмите все камни из своей лунки. Первый положите обратно, остальные — против часовой стрелки, в том числе в свой дом. Одиночный камень идёт на шаг вперёд.
    Если последний камень попал в ваш дом, ходите ещё раз. Если он сделал лунку соперника чётной, вы забираете её всю.
    Если он попал в вашу пустую лунку, а напротив есть камни, они вместе с ним идут в ваш дом.
    Игра кончается, когда один из рядов пуст. Его хозяин забирает все камни из другого ряда. Побеждает больший счёт.
rules-majority = Кто собрал в казане { $count }, побеждает сразу.
rules-majority-cups = Кто собрал в доме { $count }, побеждает сразу.
rules-goal = В быстрой игре сразу побеждает тот, кто первым наберёт { $score }.
rules-extra-turn = Домашнее правило: если последний камень попал в ваш дом, ходите ещё раз.
rules-die = Программа добавляет кубик: после каждого 3-го хода можно бросить его, от −3 до +3 очков.
rules-die-and-cards = Программа добавляет кубик после каждого 3-го хода (от −3 до +3 очков) и карты после каждого 7-го: время вдвое меньше или на минуту больше.

## Dialogs

new-game = Новая игра
preset-quick = Быстрая игра
preset-quick-note = до { $score } очков
preset-full = Полная игра
preset-full-note = до конца
preset-tournament = Турнир
preset-tournament-note = { $minutes } мин, без подсказок
field-board = Доска
field-rules = Правила
field-game = Игра
field-opponent = Соперник
field-goal = Цель
goal-first-to = До { $score } очков
field-stones = В каждой лунке
field-clock = Часы
field-on-timeout = Время вышло
field-chance = Кубик и карты
field-hints = Подсказки
field-tuzdyk-ban = Запрет туздыка
field-extra-turn = Дом: ещё ход
field-preview = Подсветка цели
on = Да
off = Нет
clock-turn = { $seconds } с на ход
on-timeout-play = Ход делается сам
on-timeout-lose = Поражение
ban-same-number = Тот же номер
ban-facing = Лунка напротив

action-start = Играть
action-done = Готово
action-back = Назад
action-resume = Продолжить
action-no = Нет
action-yes = Да
action-take-back = Вернуть ход
action-draw = Предложить ничью
action-finish = Закончить партию
action-rules = Правила
action-resign = Сдаться
action-swap = Обмен пультами
action-rematch = Реванш
rematch-note = смена сторон
action-see-board = К доске
action-keyboard = С клавиатуры
action-other-box = Один пульт на двоих
action-menu = Меню
action-quit = Выход

paused = Пауза
paused-by = На паузу поставил игрок: { $player }.
paused-away = Четыре хода никто не играл.
paused-slept = Компьютер засыпал.
missing = { $player }: пульт отключён
missing-advice = Подключите его, и игра продолжится сама.
missing-keys = Или играйте клавишами { $keys }.
resign = { $player }: сдаться?
resign-own-buttons = Ответить «Да» можно только своими кнопками.
ask-take-back = { $asker }: просьба вернуть ход
ask-draw = { $asker }: «Предлагаю ничью»
ask-finish = { $asker }: просьба закончить партию
ask-hint = { $asker }: просьба о подсказке
agree = { $player }, вы согласны?
disagreed = { $player }: отказ.
action-abandon = Прервать партию
abandon = Прервать эту партию?
abandon-note = Никто не выиграет и не проиграет.
notice-others-busy = Подождите: на другом экране открыто меню.
declined = Компьютер играет дальше
decided = Исход почти решён, впереди { $player }. Играйте дальше или закончите в меню паузы.
sides-changed = Смена сторон: кто играл чёрными, теперь играет белыми.
sides-own = Смена сторон: теперь вы играете { $side ->
    [south] белыми
   *[north] чёрными
}.
sides-named = Смена сторон: { $south } теперь играет белыми, { $north } — чёрными.
sides-computer = Смена сторон: компьютер теперь играет { $side ->
    [south] белыми
   *[north] чёрными
}.
clock-waits = Часы пойдут, когда все займут места или будет сделан ход.
notice-no-move-yet = { $detail }: ещё нет хода, который можно вернуть.

wins = Победа: { $player }!
you-win = Вы победили!
computer-wins = Победил компьютер
drawn = Ничья
reason-target = Набран победный счёт: { $score }.
reason-goal = Цель достигнута: { $score }.
reason-no-move = Ходов не осталось.
reason-atsyrau = Атсырау: ходить стало нечем.
reason-repetition = Позиция повторилась трижды.
reason-no-progress = За 200 ходов ничего не взято.
reason-resignation = { $player }: партия сдана.
reason-decided = Исход был решён, партия закончена досрочно.
reason-timeout = { $player }: время вышло.
reason-agreement = По согласию игроков.
reason-unknown = В записи не сказано, почему партия окончилась.
reason-forfeit = { $player }: техническое поражение.
reason-not-played = Партия не состоялась.
reason-second-occurrence = Позиция повторилась.
nobody-wins = Победителя нет

## Panels

pebbles = { $count ->
    [one] { $count } кумалак
    [few] { $count } кумалака
   *[many] { $count } кумалаков
}
stones = { $count ->
    [one] { $count } камень
    [few] { $count } камня
   *[many] { $count } камней
}
dice = кубик { $sum }
your-move = Ваш ход
your-choice = Ваш выбор
move-again = Ещё ход!
thinking = Думаю…
card-in-force = { $card }: ещё { $turns ->
    [one] { $turns } ход
    [few] { $turns } хода
   *[many] { $turns } ходов
}
seat-box = пульт
seat-missing = нет пульта
seat-shared = общий пульт
seat-mouse = мышь
seat-you = { you }: { $seat }
goal = цель { $goal }
aim-first = Побеждает набравший { $score }
aim-most = Побеждает тот, у кого в конце больше очков
aim-home = Игра идёт до { $count } камней в доме. Побеждает больший счёт
score-ahead = отрыв { $count }
score-left = в игре { $count }
turn = Ход { $turn }
turn-die = { $count ->
    [1] Кубик после этого хода
   *[other] Кубик через { $count } хода
}
turn-cards = { $count ->
    [1] Карты после этого хода
   *[other] Карты через { $count } хода
}
game-over = Игра окончена

## The die and the cards

offer-die = { $player }, бросите кубик?
offer-die-stakes = Он добавит к счёту от −3 до +3.
roll = Бросить
skip = Пропустить
rolled = { $player }: выпало { $value }
skipped = { $player }: без броска
offer-cards = { $player }, выберите карту
drew = { $player }: карта «{ $card }»
card-empty = Пусто
card-empty-effect = Ничего не происходит
card-challenge = Вызов
card-challenge-effect = Два хода: вдвое меньше времени
card-bonus = Бонус
card-bonus-effect = Два хода: на минуту больше

## Why the pebbles move

remark-even = Чёт: взято { $count }
remark-tuzdyk = Три: туздык! Он забирает всё, что в него попадёт
remark-has-tuzdyk = Туздык бывает только один
remark-last-pit = В лунке 9 туздыка не бывает
remark-banned = Мешает туздык соперника
remark-relay = Лунка не пустая: сеем дальше
remark-extra-move = Последний камень дома: ещё ход!
remark-capture-across = Пустая лунка: взято { $count }
remark-gather-across = Пустая лунка забирает { $count } напротив
remark-own-capture = { $count } в своей лунке: взято
remark-atsyrau = Атсырау: ходить нечем. Остаток берёт соперник
remark-time-out = Время вышло: ход из лунки { $pit }
remark-sweep = Каждый забирает свой ряд
remark-even-cup = Чёт: взято { $count }
remark-chain-capture = { $count ->
    [2] Два: взято
    [3] Три: взято
   *[other] Двойки и тройки: взято { $count }
}
remark-would-take-all = Всё забрать нельзя: взятия нет
remark-empty-row-takes-rest = Чей ряд пуст, тот забирает остаток
remark-must-feed = { $player }: камней нет, нужно поделиться

## What the three buttons do

hint-choose = выбор
hint-choose-pit = выбор лунки
hint-choose-cup = выбор лунки
hint-change = изменить
hint-done = готово
hint-sow-pit = ход из лунки { $pit }
hint-sow-cup = ход из лунки { $pit }
hint-and-win = { $sow }: взять { $count }
hint-and-tuzdyk = { $sow }: туздык
hint-and-again = { $sow } и ещё ход
hint-take-card = взять эту карту
hint-hurry = быстрее
notice-drumming = Чтобы выбрать, секунду ничего не нажимайте. Потом нажмите один раз.
hint-pause = пауза
hint-pause-by-rocking = быстро: пауза
hint-seat = Пульт готов. Нажмите на нём «Ввод», и вы — { $player }
hint-untried = Найдено устройство. Проверяйте пульт, но не 3D-принтер.
action-try = Проверить { $port }

## Trouble with cables

notice-port-busy = { $detail } занят. Закройте программу, которая его держит.
notice-port-driver = Сбой драйвера { $detail }. Команда «togyz monitor» подскажет, что делать.
notice-port-forbidden = Нет доступа к { $detail }. Команда «togyz monitor» подскажет, что делать.
notice-port-unusable = { $detail } не открывается. Подключите его заново.
notice-garbage = С { $detail } идёт только мусор. Попробуйте --baud 9600.
notice-brltty = Пульт захвачен программой brltty. Команда «togyz monitor» подскажет, что делать.
notice-no-board = Пульт не найден. Проверьте кабель.
notice-untried = Найдено: { $detail }. Если это пульт, отключите его и подключите снова.
notice-trying = Проверяем { $detail }…
notice-no-answer = На { $detail } пульт не отвечает. Если это он, выполните «togyz flash».

## The terminal

terminal-played = { $player }: ход из лунки { $pit }
terminal-timed-out = { $player }: время вышло, ход из лунки { $pit }
terminal-to-move = ход: { $player }
terminal-connected = Пульт на { $port } подключён
terminal-lost = Пульт на { $port } отключён
terminal-seated = Пульт на { $port }: { $player }
terminal-keys = Esc: меню   Ctrl+C: выход
terminal-rocking = Влево, вправо быстро три раза: меню

## Saves and records

action-continue = Доиграть
names = Имена
action-space = Пробел
action-other-letters = АБВ / ABC
action-erase = Стереть
past-games = Прошлые игры
no-past-games = Сыгранных игр пока нет.
action-older = Более ранние
unfinished = Не доиграна
past-won = Победа: { $player }, { $scores }
past-drawn = Ничья, { $scores }
notice-newer-file = Файл { $detail } записан более новой версией и оставлен как есть.
notice-damaged-file = Файл { $detail } повреждён и отложен.
notice-unreadable-file = Файл { $detail } не читается и оставлен как есть.
notice-disk = Не всё сохранено. Возможно, диск полон или закрыт для записи.
notice-disk-recovered = Всё снова сохранено.
not-saved = Не сохранено
not-saved-title = Ваша работа не сохранена
not-saved-advice = Возможно, диск полон или закрыт для записи. Сохраните партии и разборы в другом месте, например на флешке, иначе они пропадут.
action-save-elsewhere = В другое место
action-quit-anyway = Выйти без сохранения

## Settings and club play

settings = Настройки
field-language = Язык
field-volume = Громкость
field-speed = Анимация
field-reduced-motion = Меньше движения
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
clock-game = { $increment ->
    [0] { $minutes } мин на игру
   *[other] { $minutes } мин + { $increment } с
}
tally = Счёт матча: { $south }, { $north }.
seat-keys = клавиши { $keys }
hint-any-button = Нажмите любую кнопку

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
advice = Лунка { $pit }: { $why }
review-better = Лучше лунка { $pit }: { $why }.
review-turning-point = Перелом! Потеря — около { $count }.
review-slip = Потеря — около { $count }.
advice-line = Лунка { $pit }, например: { $line }
review-better-by-line = Лучше лунка { $pit }.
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

## Lessons

action-learn = Научиться
lessons = Уроки
action-first-game = Быстрая игра с новичком
action-next-lesson = Пропустить урок
hint-go-on = дальше
hint-first-game = сыграть быструю игру с новичком
hint-try-again = ещё раз
lesson-place = Урок { $number } из { $count }
lesson-missed = Пока не то.
lesson-fell-own = Последний кумалак попал в лунку { $pit } вашего ряда.
lesson-fell-across = Последний кумалак попал в лунку { $pit } верхнего ряда.
lesson-answer = Попробуйте лунку { $pit }.
lesson-sow = Ход
lesson-sow-task = Для победы нужно 82 кумалака из 162, в быстрой игре — 60. Нижний ряд — ваш. Светится лунка 5: нажмите { $control ->
    [mouse] на неё
   *[buttons] «Ввод»
}, чтобы разложить её четыре кумалака.
lesson-sow-done = Первый кумалак вернулся в свою лунку. Остальные легли по одному против часовой стрелки.
lesson-lone = Один кумалак
lesson-lone-task = Крупные числа — кумалаки, мелкие — номера лунок. { $control ->
    [mouse] В лунке 6 один кумалак. Нажмите на неё, чтобы сделать им ход.
   *[buttons] Сдвиньте подсветку вправо, на лунку 6: в ней один кумалак. Сделайте им ход.
}
lesson-lone-done = Одиночный кумалак не остаётся на месте. Он идёт в следующую лунку.
lesson-capture = Чёт — взятие
lesson-capture-task = После лунки 9 кумалаки идут по верхнему ряду. Если последний сделает там лунку чётной, вы заберёте её всю. Какой это ход?
lesson-capture-done = Девять и один — десять, чётное число. Все десять идут в ваш казан: это дальний жёлоб вашего цвета.
lesson-tuzdyk = Туздык
lesson-tuzdyk-task = Сделайте в лунке соперника ровно три. Найдите лунку, где два.
lesson-tuzdyk-done = Теперь это ваш туздык. Всё, что в него попадёт, ваше.
lesson-bans = Запреты
lesson-bans-task = Синий колышек в лунке 2 — туздык соперника. Ваш не может быть ни с тем же номером, ни в лунке 9. Поставьте его в другой лунке верхнего ряда.
lesson-bans-done = Лунки 2 и 9 были под запретом. А второй туздык ставить нельзя.
lesson-goal = Цель — 82
lesson-goal-task = В вашем казане 74, а для победы нужно 82. Взятие дают три хода. Какого из них хватит?
lesson-goal-done = 82 — больше половины всех кумалаков, вас уже не догнать. Быстрая игра кончается раньше, на 60.
lesson-end = Атсырау
lesson-end-task = Игра кончается и тогда, когда нечем ходить. Это атсырау. Заберите у соперника последний кумалак.
lesson-end-done = Ходов не осталось, и вы забрали свой ряд. Побеждает больший счёт.
lesson-chance = Кубик и карты
lesson-chance-task = В народной игре удачи нет. Кубик после каждого 3-го хода и карты после 7-го добавила эта программа. Сделайте любой ход и бросьте кубик.
lesson-chance-done = Кубик меняет счёт, поэтому полная игра идёт и после 82. Карты меняют время. Теперь — быстрая игра! Пунктир покажет, где кончится ход.

## Game pads

seat-pad = геймпад
seat-pad-missing = нет геймпада
seat-pad-shared = общий геймпад
missing-pad = { $player }: геймпад отключён
action-other-pad = Геймпад на двоих
action-swap-seats = Обмен местами
action-teach-pad = Настроить кнопки геймпада
action-forget-pads = Сбросить настройки геймпадов
action-cancel = Отмена
hint-seat-pad = Геймпад готов. Нажмите на нём кнопку, и вы — { $player }
hint-seat-taught-pad = Геймпад готов. Нажмите на нём «Ввод», и вы — { $player }
hint-teach-pad = Кнопки геймпада перепутаны? Удерживайте одну три секунды для настройки
hint-pad-learnt = Кнопки геймпада настроены
teach-left = Нажмите «Влево»
teach-right = Нажмите «Вправо»
teach-enter = Нажмите «Ввод»
teach-pad = Настройка: «{ $name }»
teach-any-pad = Возьмите геймпад, который нужно настроить.
teach-advice = Нажмите кнопку или наклоните стик и отпустите.
teach-already-used = Эта кнопка уже занята. Нажмите другую.
teach-stays-down = Одна из кнопок остаётся нажатой. Начните заново, с другой.
teach-leave = Чтобы ничего не менять, подождите { $seconds } секунд.
terminal-start = Start: меню
terminal-pad-connected = { $port }: геймпад подключён
terminal-pad-lost = { $port }: геймпад отключён
terminal-pad-seated = { $port }: { $player }

## The kiosk

story-start = Играют два компьютера: по очереди раскладывают по лунке.
story-from = из лунки
story-sow = { $player }: ход { story-from } { $pit }
story-gain = { $player }: ход { story-from } { $pit }, по пути взято { $count }
story-capture = { $player }: ход { story-from } { $pit }, взято { $count }
story-tuzdyk = { $player }: ход { story-from } { $pit } и туздык
welcome-quick = Быстрая игра: до { $score } очков
welcome-full = Полная игра, до самого конца
welcome-learn = Научиться
welcome-learn-note = несколько коротких уроков
welcome-one = Один игрок
welcome-one-note = против компьютера
welcome-two = Два игрока
welcome-two-note = друг против друга
welcome-more = Другие игры
sides = Займите стороны
side-press = Нажмите кнопку на своём пульте
side-share = Пульт один? Нажмите «Ввод» ещё раз
side-bottom = Это вы! Ваш ряд — нижний
side-top = Это вы! Ваш ряд — верхний
side-nearest = Это вы! Ваш ряд — ближний к вам
action-take-side = Я здесь
action-end-visit = Уйти
action-sign = В рекорды
best-title = Быстрые победы дня
best-challenge = Пока никого. Выиграйте быструю игру, и здесь будут ваши инициалы.
best-moves = { $count ->
    [one] { $count } ход
    [few] { $count } хода
   *[many] { $count } ходов
}
best-earned = Это одна из самых быстрых побед дня: { best-moves }!
best-initials = Три буквы ваших инициалов
best-signed = Ваше место сегодня: { $place }.

## The study board

study = Доска анализа
to-move = Ход { $side ->
    [south] белых
   *[north] чёрных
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
print-task = На каждом шаге найдите единственный лучший ход. Нижний ряд — у белых, мелкие цифры — номера лунок, X — туздык.
print-pupil = Имя: ______________________________
print-answer = Ответ:
print-answers = Ответы

## The live page, in the window

live-page = Онлайн-страница
live-page-about = Телефоны и ноутбуки в этой сети смогут смотреть игру или занять место.
live-page-unencrypted = Страница не шифруется. Она только для локальной сети.
live-page-failed = Не удалось запустить страницу.
live-page-scan = Подключитесь к тому же Wi-Fi и отсканируйте код или наберите ссылку.
live-page-mobile-data = Если не открывается, выключите на телефоне мобильный интернет.
live-page-windows = Не открывается? Выключите мобильный интернет и сделайте сеть в Windows «частной».
live-page-this-machine = Они откроются только на этом компьютере. Для телефонов: togyz --web 0.0.0.0:8080
live-page-no-network = Компьютер не в сети. Подключите его, и коды обновятся.
live-page-watch = Смотреть
live-page-has-page = Место занято телефоном
live-page-has-lost-page = Телефон отключился. Освободите место ради нового кода
live-page-has-box = Место занято пультом
live-page-has-pad = Место занято геймпадом
action-switch-on = Включить
action-switch-off = Выключить
action-withdraw = Освободить место
welcome-phones = С телефона
notice-live-page = Онлайн-страница: { $detail } Коды — в меню.
seat-page = телефон
seat-page-missing = нет телефона
seat-page-left = место свободно
missing-page = { $player }: телефон отключился
missing-page-closed = Если её закрыли, освободите место («{ live-page }») и отсканируйте новый код.
missing-page-advice = Разбудите телефон или обновите страницу, и игра продолжится сама.
left-page = { $player }: место покинуто
left-page-advice = Часы остановлены. Игра продолжится, когда кто-нибудь отсканирует новый код этого места.
expected-page = { $player }: ждём телефон
expected-page-scan = Старые ссылки не действуют. Отсканируйте новый код, и игра продолжится сама.
expected-page-switch-on = Эту партию играли с телефона. Включите онлайн-страницу, чтобы получить новый код.

## The live page itself

page-computers-side = В этой партии за вашу сторону играет компьютер, вы зритель.
page-awaits = Ждём ответа: { $player }.
page-waiting = Ждём следующую партию
page-side = Вы играете { $side ->
    [south] белыми
   *[north] чёрными
}
page-seat-free = За { $side ->
    [south] белых
   *[north] чёрных
} пока никто не сел.
page-demonstration = Играют два компьютера
page-how-to-resume = Чтобы играть дальше, откройте меню и выберите «Продолжить».
page-game-stopped = Прошлая партия прервана. Её можно доиграть.
page-teaching = Идёт разбор
page-to-move = Ход: { $player }
page-last-game = Последняя партия
page-moves = Ходы
page-dice = кубик
page-left = Влево
page-right = Вправо
page-enter = Выбрать
page-read-board = Прочитать доску
page-leave = Покинуть место
page-leave-again = Нажмите ещё раз, чтобы уйти
page-keys = Клавиши: ← → выбор, Enter или цифра — ход, B — прочитать доску, Esc — меню.
page-offline = Нет связи с игрой. Подключаемся…
page-leaving = Связи нет, поэтому место пока ваше. Вы покинете его, когда связь вернётся.
page-choice-waits = Связи нет. Ваш ход отправится, как только она вернётся.
page-not-played = Ваше последнее нажатие опоздало, ход не сделан.
page-withdrawn = Эта ссылка уже использована или отозвана, вы зритель. Чтобы играть, отсканируйте новый код.
page-left-seat = Вы покинули место и теперь зритель. Чтобы играть, отсканируйте новый код.

## The live page, for a screen reader

page-board = Доска
page-buttons = Ваши три кнопки
page-time-left = Осталось времени
page-pit = Лунка { $pit }: { $contents }
page-cup = Лунка { $pit }: { $contents }
page-kazan = { $player }, казан: { $contents }
page-home = { $player }, дом: { $contents }
page-tuzdyk = туздык ({ $player })
page-card = Карта { $number }
page-row = { $player }, ряд: { $contents }. Очки: { $score }.
page-start = Начинается партия: { $south } и { $north }
page-time-out = { $player }: время вышло
page-taken-back = Ход взят назад
page-ended-in = Конец хода — в лунке { $pit } ({ $player })
page-ended-at-home = Конец хода — в доме

## What is wrong with a record. An objection ends the sentence of mistake-move.

verbatim = { $text }
braces = {"{"}фигурные скобки{"}"}
mistake-move = ход { $number }, { $side }: записано { $move }, но { $objection }
objection-board = на доске выходит { $given }
objection-pit = из лунки { $pit } ходить нельзя; можно из { $legal }
objection-side = так ходят { $named }, а сейчас ходят { $mover }
objection-letter = буквы есть только на доске с шестью лунками: напишите номер лунки или выберите правила oware
objection-mixed = ходы до него записаны иначе: пишите все как 76 или все как 7
objection-no-number = перед ним нет номера { $number }: нумеруйте все ходы или ни одного
objection-no-result = это не результат и не ход с этой доски: напишите 1-0, 0-1 или 1/2-1/2
objection-chance-first = сначала идёт кубик или карта, а их записи нет: добавьте её или уберите тег Chance
objection-over = партия уже окончена: возьмите остальное в { braces } или начните новую партию с номера 1.
objection-past-target = партию продолжили после победы: она окончилась, когда игрок набрал { $target }. Возьмите остальное в { braces }
mistake-other-rules = { $cause }; ходы подходят к игре { $rules }, для неё нужен тег [Variant "{ $rules }"]
mistake-under-heading = { $cause }. По заголовку это игра { $rules }; для другой игры добавьте тег, например [Variant "togyzkumalak"]
mistake-result-in-words = записан результат { $text }, но слова рядом называют другого победителя: пишите первыми очки белых или исправьте слова
mistake-number = записан номер { $number }, а на доске ход { $due }: исправьте его или найдите выше пропущенный или лишний ход
mistake-only-numbers = есть номера ходов, но нет самих ходов: пишите их так: 1. 76(10) 98
mistake-no-move = «{ $text }» — не ход: исправьте это или возьмите в { braces }
mistake-symbol = «{ $text }» — не ход, и в PGN нет такого знака: уберите это или возьмите в { braces }
mistake-null-move = «{ $text }» — пропуск хода, а пропускать ход нельзя: впишите сделанный ход или уберите это
mistake-no-move-before = перед { $text } нет хода: напишите это сразу после хода
mistake-move-or-words = неясно, { $move } рядом с «{ $text }» — это ход или часть замечания: возьмите слова или всё замечание в { braces }
mistake-move-or-result = { $text } может быть и последним ходом, и результатом: напишите оба, например { $text } *
mistake-pits-or-numbers = цифры можно прочесть и как одни лунки, и как ходы с номерами: поставьте точку после каждого номера или пронумеруйте ходы так: 1. 7 9
mistake-string-of-pairs = { $text } можно прочесть и как одни лунки, и как ходы из двух цифр: поставьте пробелы между ходами
mistake-apart-from-string = { $text } стоит отдельно от строки ходов: присоедините это к ней или возьмите в { braces }
mistake-one-game-or-two = неясно, продолжают эти ходы партию или начинают новую: пронумеруйте ходы или напишите результат между партиями
mistake-side-by-side = две партии стоят рядом: напишите одну под другой
mistake-which-game = ходы подходят и к { $one }, и к { $other }: назовите одну игру или добавьте тег, например [Variant "{ $one }"]
mistake-diagram = диаграмма здесь не совпадает с доской после ходов выше: исправьте её или возьмите в { braces }
mistake-open-brace = скобка {"{"} в этой строке не закрыта: добавьте {"}"}
mistake-open-bracket = скобка ( в этой строке не закрыта: добавьте ), и чтобы в строке перед ней не было ;
mistake-luck = ход { $number }: записано «{ $text }», но по тегу Seed выходит «{ $given }»
mistake-no-chance = ход { $number }: записано «{ $text }», но здесь нет такого броска или карты: исправьте или уберите это
mistake-result = записан результат { $written }, но на доске выходит { $given }, счёт { $scores }
mistake-stores = записан счёт { $written }, но на доске выходит { $scores }, первым идёт счёт белых
mistake-stores-winner = по записанному счёту выходит { $written }, а на доске { $given }, счёт { $scores }: напишите этот счёт
mistake-two-results = даны два результата, { $here } здесь и { $other } в строке { $line }: исправьте один или возьмите лишний в { braces }
mistake-whose-result = неясно, к какой партии относится результат в этой строке: поставьте его сразу после последнего хода его партии
mistake-open-tag = тег в этой строке не закрыт: закончите его знаками "]
mistake-tag-twice = тег { $tag } дан дважды: оставьте один
mistake-two-rules = в теге Variant стоит { $variant }, а в теге Rules — { $rules }: оставьте один
mistake-tag = в теге { $tag } не может стоять «{ $text }»: { $advice }
advice-newer = это записала более новая версия togyz, обновите программу
advice-rules = напишите название игры, например togyzkumalak или oware
advice-result = напишите 1-0, 0-1, 1/2-1/2 или *
advice-stones = напишите число от 1 до 12
advice-goal = напишите число от 1 до числа всех камней или off
advice-number = напишите целое число
advice-seconds = напишите число секунд
advice-switch = напишите on или off
advice-on-timeout = напишите play или lose
advice-tuzdyk-ban = напишите same-number или facing
mistake-fen = в теге FEN неверная позиция: { $cause }
position-shape = позицию записывают так: { $example }
position-part = «{ $text }» не может стоять в этом месте позиции: лунку пишут как 13S, казан — числом, а очередь хода — S или N
position-width = лунок в ряду: { $found }, а в этой игре их { $wanted }. Исправьте ряд или выберите нужную игру
position-total = камней в позиции: { $found }, а в этой игре их { $wanted }. Исправьте числа
position-tuzdyk = правила не допускают такого туздыка: переставьте или уберите t
mistake-json-short = JSON в этой строке оборван: выгрузите партию заново
mistake-json-damaged = JSON в этой строке повреждён на знаке { $column }: выгрузите партию заново
mistake-json-no-game = в JSON в этой строке нет ходов, или это не партия с PlayStrategy: выгрузите партию заново, с ходами
mistake-json-winner = победитель партии не указан как надо: напишите p1 или p2 в поле winner
mistake-too-many-moves = в партии больше 50000 ходов, а так не бывает: поставьте между партиями результат или заголовок
mistake-too-many-numbers = в этом тексте больше 10000 чисел и результатов, и это не ходы: возьмите его в { braces }
mistake-too-many-tags = у партии может быть 200 тегов по 4096 байт: сократите их
mistake-too-many-variations = в партии слишком много вариантов и комментариев: разделите её на несколько
mistake-too-deep = варианты вложены глубже 64 раз: уберите часть
mistake-long-remarks = комментарии и варианты к одному ходу длиннее 1 МиБ: сократите их
unread-file = Не удаётся прочитать { $file }: { $cause }
unread-on-line = строка { $line }: { $cause }
unread-by-system = { $error }: выберите текстовый файл с записями партий
unread-no-game = В файле { $file } нет партий: выберите текстовый файл с ходами вида 1. 76(10) 98
unread-paste = в тексте нет ни партии, ни позиции: скопируйте ходы вида 1. 76(10) 98 или позицию вида { $example }
unread-too-large = он больше { $megabytes } МБ: разделите его на несколько файлов
unread-too-many-games = в нём больше { $games } партий: разделите его на несколько файлов
unread-long-line = строка длиннее 1 МиБ: если это записи партий, начинайте каждую с новой строки
foreign-document = это документ Word или OpenDocument (.docx, .odt): откройте его и сохраните как обычный текст (.txt)
foreign-spreadsheet = это таблица Excel или OpenDocument (.xlsx, .ods): откройте её и сохраните как CSV или обычный текст
foreign-office = это файл текстового редактора или таблицы (Word, Excel, Pages, Numbers, XML): откройте его и сохраните как обычный текст (.txt) или CSV
foreign-rtf = это текст с оформлением (RTF): сохраните его как обычный текст (.txt)
foreign-pdf = это PDF: скопируйте из него ходы и сохраните их как обычный текст (.txt)
foreign-html = это веб-страница (HTML): скопируйте из неё ходы и сохраните их как обычный текст (.txt)
foreign-picture = это картинка: наберите ходы и сохраните их как обычный текст (.txt)
foreign-archive = это архив: распакуйте его и выберите текстовые файлы из него
foreign-save = это сохранение, настройки или список событий в JSON: выберите запись партии, например из папки records
foreign-json = это JSON, но не по партии в строке: выгрузите партии с PlayStrategy как NDJSON или PGN
foreign-binary = это не текст или UTF-16 без метки порядка байтов: сохраните запись как обычный текст (.txt) в UTF-8
