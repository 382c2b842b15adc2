# Russian. Model-translated from English; docs/contributing.md says how to correct it.

## Players

south = Юг
north = Север
you = Вы
computer = Компьютер
the-player = Игрок
player-a = Игрок А
player-b = Игрок Б

## Dialogs

new-game = Новая игра
other-game = Выбрать другую игру
which-game = Во что играем?
who-plays = Кто играет?
not-me = Я не { $name }
game-waits = Одна игра не доиграна
game-waits-note = Если начать новую, доиграть её будет нельзя.
ended-early = не по очкам
opponent = Соперник
more = Ещё
all-players = Игроки
house-rules = Свои правила
summary-first-to = Игра до { $score } очков
summary-full = Полная игра
summary-die = С кубиком
preset-plain = Простая игра
preset-plain-note = без кубика и часов
preset-clock = С часами
preset-clock-note = { $clock }, без подсказок
stones-in-each = По { $count } в лунке
preset-quick = Быстрая игра
preset-full = Полная игра
field-goal = Цель
goal-first-to = До { $score } очков
field-stones = В начале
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

## What each house rule means

goal-first-to-line = Игра кончается, как только кто-то наберёт столько очков.
goal-none-line = Игра идёт, пока не закончится по своим правилам.
clock-off-line = Думайте сколько хотите.
clock-turn-line = Столько времени даётся на каждый ход.
clock-game-line = Это время каждого на все ходы. У кого оно кончилось, тот проиграл.
on-timeout-play-line = Когда время выйдет, подсвеченный ход сделается сам.
on-timeout-lose-line = Когда ваше время выйдет, вы проиграете.
chance-on-line = Каждый 3-й ход кубик даёт или отнимает очки. С часами на ход каждый 7-й — карты.
chance-off-line = Никакой случайности, как в старинной игре.
hints-on-line = Кольцо показывает, где кончится ход, и можно просить подсказку.
hints-off-line = Вы считаете сами, без помощи.
ban-same-number-line = Два туздыка не могут быть в лунках с одним номером. Это обычное правило.
ban-facing-line = Два туздыка не могут стоять прямо друг против друга.
extra-turn-on-line = Если последний камень упал в ваш дом, вы ходите ещё раз.
extra-turn-off-line = Если последний камень упал в ваш дом, ход окончен.
south-line = Кто играет за жёлтую сторону и ходит первым.
north-line = Кто играет за голубую сторону и ходит вторым.

## Buttons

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
action-keyboard = С клавиатуры
action-other-box = Один пульт на двоих
action-menu = Меню
action-quit = Выход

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
