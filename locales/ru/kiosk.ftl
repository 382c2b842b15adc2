# Model-translated from English.

## The kiosk

story-start = Играют два компьютера: каждый в свой ход раскладывает одну лунку.
story-from = из лунки
story-sow = { $player }: ход { story-from } { $pit }
story-gain = { $player }: ход { story-from } { $pit }, по пути взято { $count }
story-capture = { $player }: ход { story-from } { $pit }, взято { $count }
story-tuzdyk = { $player }: ход { story-from } { $pit } и туздык
welcome-quick = Быстрая игра: до { $score } очков
welcome-full = Полная игра, до самого конца
welcome-learn = Научиться
welcome-learn-note = несколько коротких уроков
welcome-rules-note = правила в картинках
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
invitation = Нажмите эту кнопку
notice-winner-signs = Расписаться может только победитель: { $detail }.

## What the demonstration tells. The first line of each is its title.

lore-name =
    Девять шариков
    «Тогыз» по-казахски — девять, а «кумалак» — шарик. У каждого игрока девять лунок, и в каждой по девять шариков.
lore-herders =
    Игра пастухов
    В степи лунки копали прямо в земле. Считать тут надо так много, что игру зовут алгеброй чабанов.
lore-today =
    Играют и сегодня
    В тогызкумалак играют на Всемирных играх кочевников. С 2020 года он в списке живого наследия ЮНЕСКО.
lore-family =
    Большая семья
    Такие игры зовут манкалами. В Африке и Азии в них веками играют семенами, ракушками и камешками.
lore-first-pits =
    У каждой лунки есть имя
    1 — арт, «задняя».
    2 — тектурмас, «непоседа».
    3 — атотпес, «конь не пройдёт».
lore-middle-pits =
    У каждой лунки есть имя
    4 — атсыратар, «утомляет коня».
    5 — бел, «пояс».
    6 — белбасар, «за перевалом».
lore-last-pits =
    У каждой лунки есть имя
    7 — кандыкакпан, «кровавый капкан».
    8 — кокмойын, «синяя шея».
    9 — мандай, «лоб».
