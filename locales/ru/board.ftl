# Model-translated from English.

## The pause menu and the result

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
sides-changed = Смена сторон: кто играл за Север, теперь играет за Юг.
sides-own = Смена сторон: теперь вы играете за { $side ->
    [south] { south }
   *[north] { north }
}.
sides-named = Смена сторон: { $south } теперь играет за Юг, { $north } — за Север.
sides-computer = Смена сторон: компьютер теперь играет за { $side ->
    [south] { south }
   *[north] { north }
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
their-move = Ходит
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
aim-home = Игра идёт до { $count } камней в кахале (доме). Побеждает больший счёт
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
rolling = { $player }: бросок кубика
rolled = { $player }: выпало { $value }
skipped = { $player }: без броска
offer-cards = { $player }, выберите карту
tray-die = Бросить кубик?
tray-cards = Какую карту?
drew = { $player }: карта «{ $card }»
card-empty = Пусто
card-empty-effect = Ничего не происходит
card-challenge = Вызов
card-challenge-effect = Два хода: вдвое меньше времени
card-bonus = Бонус
card-bonus-effect = Два хода: на минуту больше
card-bonus-sign = +60 с

## Why the pebbles move

remark-even = Чёт: взято { $count }
remark-tuzdyk = Три: туздык! Он забирает всё, что в него попадёт
remark-has-tuzdyk = Туздык бывает только один
remark-last-pit = В лунке 9 туздыка не бывает
remark-banned = Мешает туздык соперника
remark-relay = Лунка не пустая: сеем дальше
remark-extra-move = Последний камень в кахале (доме): ещё ход!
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
done-by = { $player } — { $caption }

## Hint and Undo

action-undo = Вернуть
advice-why = Лунка { $pit }: { $why }
advice-later = Лунка { $pit }: этот ход пригодится позже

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
hint-get-hint = взять подсказку
hint-undo = вернуть ход
hint-hurry = быстрее
notice-drumming = Чтобы выбрать, секунду ничего не нажимайте. Потом нажмите один раз.
hint-pause = пауза
hint-pause-by-rocking = быстро: пауза
hint-seat = Пульт готов. Нажмите на нём «Ввод», и вы — { $player }
hint-untried = Найдено устройство. Проверяйте пульт, но не 3D-принтер.
action-try = Проверить { $port }
