# Kazakh. Model-translated from English; docs/contributing.md says how to correct it.
# A noun after a number has no plural, and no name or number takes an ending, which would depend on its sound.

## Players

south = Бастаушы
north = Қостаушы
you = Сіз
computer = Компьютер
the-player = Ойыншы
player-a = А ойыншы
player-b = Б ойыншы

## Dialogs

new-game = Жаңа ойын
other-game = Басқа ойын таңдау
which-game = Қай ойынды ойнаймыз?
who-plays = Кім ойнайды?
not-me = Мен { $name } емеспін
game-waits = Бір ойын аяқталмаған
game-waits-note = Жаңа ойын бастасаңыз, оны жалғастыру мүмкін болмайды.
ended-early = ұпаймен емес
opponent = Қарсылас
more = Тағы
all-players = Ойыншылар
house-rules = Өз ережеміз
summary-first-to = { $score } ұпайға дейін
summary-full = Толық ойын
summary-die = Сүйекпен
preset-plain = Жай ойын
preset-plain-note = сүйексіз, сағатсыз
preset-clock = Сағатпен
preset-clock-note = { $clock }, кеңессіз
stones-in-each = { $hole ->
    [cup] Ұяда { $count }
   *[pit] Отауда { $count }
}
preset-quick = Жылдам ойын
preset-full = Толық ойын
field-goal = Мақсат
goal-first-to = { $score } ұпайға дейін
field-stones = Басында
field-clock = Сағат
field-on-timeout = Уақыт бітсе
field-chance = Сүйек пен карта
field-hints = Кеңестер
field-tuzdyk-ban = Тұздыққа тыйым
field-extra-turn = Үй: тағы жүріс
field-preview = Нысананы көрсету
on = Иә
off = Жоқ
clock-turn = Жүріске { $seconds } с
on-timeout-play = Жүріс жасалады
on-timeout-lose = Жеңіліс
ban-same-number = Аттас отау
ban-facing = Қарсы отау

## What each house rule means

goal-first-to-line = Біреу осынша ұпай жинаған сәтте ойын бітеді.
goal-none-line = Ойын өз ережесі бойынша біткенше жалғасады.
clock-off-line = Қанша ойлансаңыз да болады.
clock-turn-line = Әр жүріске осынша уақыт беріледі.
clock-game-line = Бұл — әркімнің барлық жүріске уақыты. Уақыты біткен жеңіледі.
on-timeout-play-line = Уақыт біткенде, жанып тұрған жүріс өзі жасалады.
on-timeout-lose-line = Уақытыңыз бітсе, жеңілесіз.
chance-on-line = Әр 3-жүрісте сүйек ұпай қосады не алады. Жүріс сағаты болса, әр 7-де — карта.
chance-off-line = Ежелгі ойындағыдай, кездейсоқтық жоқ.
hints-on-line = Сақина жүрістің қайда бітетінін көрсетеді, кеңес сұрауға болады.
hints-off-line = Көмексіз, өзіңіз санайсыз.
ban-same-number-line = Екі тұздық аттас отауда бола алмайды. Бұл — әдеттегі ереже.
ban-facing-line = Екі тұздық бір-біріне тура қарсы тұра алмайды.
extra-turn-on-line = Соңғы тас өз үйіңізге түссе, тағы жүресіз.
extra-turn-off-line = Соңғы тас өз үйіңізге түссе, жүріс бітеді.
south-line = Сары жақта ойнап, бірінші жүретін ойыншы.
north-line = Көк жақта ойнап, екінші жүретін ойыншы.

## Buttons

action-start = Бастау
action-done = Дайын
action-back = Артқа
action-resume = Жалғастыру
action-no = Жоқ
action-yes = Иә
action-take-back = Жүрісті қайтару
action-draw = Тең ойын ұсыну
action-finish = Ойынды аяқтау
action-rules = Ережені оқу
action-resign = Берілу
action-swap = Пульт алмасу
action-rematch = Қарымта
rematch-note = жақ ауысады
action-keyboard = Пернетақтамен
action-other-box = Бір пультпен
action-menu = Мәзір
action-quit = Шығу

## Trouble with cables

notice-port-busy = { $detail } бос емес. Оны ұстап тұрған бағдарламаны жабыңыз.
notice-port-driver = { $detail }: драйвер істемейді. Шешімін «togyz monitor» көрсетеді.
notice-port-forbidden = { $detail }: рұқсат жоқ. Шешімін «togyz monitor» пәрмені көрсетеді.
notice-port-unusable = { $detail } ашылмайды. Оны қайта қосыңыз.
notice-garbage = { $detail } түсініксіз дерек жібереді. --baud 9600 деп көріңіз.
notice-brltty = Пультті brltty бағдарламасы алып қойды. Шешімін «togyz monitor» көрсетеді.
notice-no-board = Пульт табылмады. Кабелін тексеріңіз.
notice-untried = Табылды: { $detail }. Пульт болса, оны ажыратып, қайта қосыңыз.
notice-trying = { $detail } тексерілуде…
notice-no-answer = { $detail } портында пульт жауап бермейді. Пульт болса, «togyz flash» орындаңыз.

## The terminal

terminal-played = { $player } { $pit }-отаудан жүрді
terminal-timed-out = { $player }: уақыт бітті, { $pit }-отаудан жүрілді
terminal-to-move = { $player } жүреді
terminal-connected = { $port }: пульт қосылды
terminal-lost = { $port }: пульт ажыратылды
terminal-seated = { $port }: { $player }
terminal-keys = Esc: мәзір   Ctrl+C: шығу
terminal-rocking = Сол, оң түймені тез үш рет: мәзір

## Saves and records

action-continue = Жалғастыру
past-games = Өткен ойындар
no-past-games = Әзірге ойналған ойын жоқ.
action-older = Бұрынғылары
unfinished = Аяқталмаған
past-won = Жеңіс: { $player }, { $scores }
past-drawn = Тең ойын, { $scores }
notice-newer-file = { $detail } файлын жаңарақ нұсқа жазған. Ол өзгертілмейді.
notice-damaged-file = { $detail } файлы бүлінген, бөлек сақталды.
notice-unreadable-file = { $detail } файлы оқылмайды. Ол өзгертілмейді.
notice-disk = Бәрі сақталған жоқ. Диск толы не жазуға жабық болуы мүмкін.
notice-disk-recovered = Бәрі қайта сақталды.
not-saved = Сақталмаған
not-saved-title = Жұмысыңыз сақталмаған
not-saved-advice = Диск толы не жазуға жабық болуы мүмкін. Ойындар мен талдауларды басқа жерге, мысалы флешкаға сақтаңыз, әйтпесе олар жоғалады.
action-save-elsewhere = Басқа жерге сақтау
action-quit-anyway = Сақтамай шығу

## Settings and club play

settings = Баптаулар
field-language = Тіл
field-volume = Дыбыс
field-speed = Анимация
field-reduced-motion = Аз қозғалыс
speed-slow = Баяу
speed-normal = Қалыпты
speed-fast = Жылдам
clock-game = { $increment ->
    [0] Ойынға { $minutes } мин
   *[other] { $minutes } мин + { $increment } с
}
tally = Матч есебі: { $south }, { $north }.
seat-keys = { $keys } пернелері

## Game pads

seat-pad = геймпад
seat-pad-missing = геймпад жоқ
seat-pad-shared = ортақ геймпад
missing-pad = { $player }: геймпад ажыратылды
action-other-pad = Бір геймпадпен
action-swap-seats = Орын алмасу
action-teach-pad = Геймпад түймелерін баптау
action-forget-pads = Геймпад баптауларын өшіру
action-cancel = Бас тарту
hint-seat-pad = Геймпад дайын. Оның түймесін бассаңыз, сіз — { $player }
hint-seat-taught-pad = Геймпад дайын. Оның «Енгізу» түймесін бассаңыз, сіз — { $player }
hint-teach-pad = Геймпад түймелері қате ме? Баптау үшін біреуін үш секунд басып тұрыңыз
hint-pad-learnt = Геймпад түймелері бапталды
teach-left = «Солға» түймесін басыңыз
teach-right = «Оңға» түймесін басыңыз
teach-enter = «Енгізу» түймесін басыңыз
teach-pad = Баптау: «{ $name }»
teach-any-pad = Баптағыңыз келетін геймпадты алыңыз.
teach-advice = Түймені басып не тетікті итеріп, қоя беріңіз.
teach-already-used = Бұл түйме бос емес. Басқасын басыңыз.
teach-stays-down = Біреуі басулы тұр. Басқа түймемен қайта бастаңыз.
teach-leave = Өзгеріссіз қалдыру үшін { $seconds } секунд күтіңіз.
terminal-start = Start: мәзір
terminal-pad-connected = { $port }: геймпад қосылды
terminal-pad-lost = { $port }: геймпад ажыратылды
terminal-pad-seated = { $port }: { $player }

## The live page, in the window

live-page = Тікелей бет
live-page-about = Осы желідегі телефондар мен ноутбуктер ойынды көре алады немесе орынға отыра алады.
live-page-unencrypted = Бет шифрланбайды. Оны тек жергілікті желіде қолданыңыз.
live-page-failed = Бетті іске қосу мүмкін болмады.
live-page-scan = Осы компьютердің Wi-Fi желісіне қосылып, кодты сканерлеңіз не сілтемені теріңіз.
live-page-mobile-data = Ашылмаса, телефонда мобильді интернетті өшіріңіз.
live-page-windows = Ашылмаса, мобильді интернетті өшіріп, Windows-та желіні «жеке» етіңіз.
live-page-this-machine = Бұлар тек осы компьютерде ашылады. Телефондар үшін: togyz --web 0.0.0.0:8080
live-page-no-network = Компьютер желіге қосылмаған. Қоссаңыз, кодтар жаңарады.
live-page-watch = Көру
live-page-has-page = Бұл орында телефон бар
live-page-has-lost-page = Телефон ажыратылды. Жаңа код үшін орынды босатыңыз
live-page-has-box = Бұл орында пульт бар
live-page-has-pad = Бұл орында геймпад бар
action-switch-on = Қосу
action-switch-off = Өшіру
action-withdraw = Орынды босату
welcome-phones = Телефонда
notice-live-page = Тікелей бет: { $detail } Кодтары мәзірде.
seat-page = телефон
seat-page-missing = телефон жоқ
seat-page-left = орын бос
missing-page = { $player }: телефон ажыратылды
missing-page-closed = Бет жабылса, «{ live-page }» ішінде орынды босатып, қайта сканерлеңіз.
missing-page-advice = Телефонды оятыңыз не бетті жаңартыңыз, ойын өзі жалғасады.
left-page = { $player } орнынан кетті
left-page-advice = Сағат тоқтатылды. Біреу осы орынның жаңа кодын сканерлесе, ойын жалғасады.
expected-page = { $player }: телефон күтілуде
expected-page-scan = Ескі сілтемелер жарамайды. Жаңа кодты сканерлесеңіз, ойын өзі жалғасады.
expected-page-switch-on = Бұл ойын телефонмен ойналған. Жаңа код алу үшін тікелей бетті қосыңыз.
