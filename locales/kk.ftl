# Kazakh. Model-translated from en.ftl; docs/contributing.md says how to correct it.
# A noun after a number has no plural, and no name or number takes an ending, which would depend on its sound.

## Players

south = Бастаушы
north = Қостаушы
who-human = Адам
who-beginner = Үйренуші
who-easy = Әуесқой
who-medium = Орташа
who-hard = Білгір
who-master = Шебер
who-computer = Компьютер: { $level }
you = Сіз
computer = Компьютер
the-player = Ойыншы
player-a = А ойыншы
player-b = Б ойыншы

## Rule sets: a name, one line, and the rules in full

board-kazakh = Тоғызқұмалақ
board-cups = Алты ұя

togyzkumalak = Тоғызқұмалақ
togyzkumalak-line = Тоғыз отау. Жұп болған отау — сіздікі.
togyzkumalak-rules =
    Өз отауыңыздағы барлық құмалақты алыңыз. Біріншісін орнына қалдырып, қалғанын сағат тіліне қарсы бір-бірден таратыңыз. Жалғыз құмалақ келесі отауға көшеді.
    Соңғы құмалақ қарсыластың отауын жұп қылса, ондағының бәрін ұтасыз.
    Дәл үшеу болса, ол отау — сіздің тұздығыңыз: оған түскен құмалақ сіздікі. Тұздық біреу ғана болады, 9-отаудан және { $ban ->
        [facing] қарсыластың тұздығына қарсы отаудан алынбайды.
       *[other] қарсыластың тұздығымен аттас отаудан алынбайды.
    }
    Жүретін құмалақ қалмаса, қалғанын қарсылас алады. Ұпайы көп ойыншы жеңеді.
bestemshe = Бестемше
bestemshe-line = Балалар ойыны: бес отау, тұздық жоқ.
bestemshe-rules =
    Өз отауыңыздағы барлық құмалақты алыңыз. Біріншісін орнына қалдырып, қалғанын сағат тіліне қарсы бір-бірден таратыңыз. Жалғыз құмалақ келесі отауға көшеді.
    Соңғы құмалақ қарсыластың отауын жұп қылса, ондағының бәрін ұтасыз.
    Жүретін құмалақ қалмаса, қалғанын қарсылас алады. Ұпайы көп ойыншы жеңеді.
-six-cup-sowing = Өз ұяңыздағы барлық тасты алып, сағат тіліне қарсы бір-бірден таратыңыз; өз үйіңізге де салыңыз.
-six-cup-end = Жүретін тас қалмаса, қарсылас өз қатарын үйіне алады. Ұпайы көп ойыншы жеңеді.
mmp = MMP
mmp-line = Өз толы ұяңызға түссе, әрі таратыңыз.
mmp-rules =
    { -six-cup-sowing }
    Соңғы тас үйіңізге түссе, тағы жүресіз.
    Ол бос емес өз ұяңызға түссе, сол ұяның тастары әрі қарай таратылады.
    { -six-cup-end }
traditional = Дәстүрлі
traditional-line = Жай тарату, ұтып алу жоқ.
traditional-rules =
    { -six-cup-sowing }
    { -six-cup-end }
capture-to-home = Үйге ұтып алу
capture-to-home-line = Бос ұя қарсыдағы тастарды үйге жібереді.
capture-to-home-rules =
    { -six-cup-sowing }
    Соңғы тас өз бос ұяңызға түссе, қарсыдағы тастар үйіңізге кетеді.
    { -six-cup-end }
capture-opposite = Қарсыдан алу
capture-opposite-line = Бос ұя қарсыдағы тастарды өзіне алады.
capture-opposite-rules =
    { -six-cup-sowing }
    Соңғы тас өз бос ұяңызға түссе, қарсыдағы тастар сол ұяға көшеді.
    { -six-cup-end }
trysse = Трюссе
trysse-line = Өз қатарыңыздан екі мен үшті алыңыз.
trysse-rules =
    Өз ұяңыздағы барлық тасты алып, сағат тіліне қарсы бір-бірден таратыңыз. Үйге тас салынбайды.
    Соңғы тас өз ұяңызда екі не үш қылса, олар үйіңізге кетеді.
    Қарсыласта тас болмаса, оған тас беруге міндеттісіз. Бере алмасаңыз не өзіңізде тас болмаса, әркім өз қатарын алады.
    Үйде 21 тас жиналғанда ойын бітеді. Ұпайы көп ойыншы жеңеді.
kalah = Калах
kalah-line = Дүкендегі ойын: қосымша жүріс пен ұтыс.
kalah-rules =
    { -six-cup-sowing }
    Соңғы тас үйіңізге түссе, тағы жүресіз.
    Ол өз бос ұяңызға түсіп, қарсыда тас болса, бәрі үйіңізге кетеді.
    Бір қатар босаса, әркім өз қатарын алады. Ұпайы көп ойыншы жеңеді.
oware = Оваре
oware-line = Қарсыластан екі мен үшті тізбектеп алыңыз.
oware-rules =
    Өз ұяңыздағы барлық тасты алып, сағат тіліне қарсы бір-бірден таратыңыз. Үйге және тас алынған ұяға салынбайды.
    Соңғы тас қарсыластың ұясында екі не үш қылса, оны ұтып аласыз. Сол қатардағы алдыңғы ұяларды да, оларда екі не үш тас болса, үзіліссіз аласыз.
    Қарсыластың барлық тасын алатын жүріс ештеңе ұтпайды.
    Қарсыласта тас болмаса, оған тас беруге міндеттісіз. Бере алмасаңыз не өзіңізде тас болмаса, әркім өз қатарын алады. Ұпайы көп ойыншы жеңеді.
mangala = Мангала
mangala-line = Жұп ұя — сіздікі. Қатарды бұрын босатыңыз.
mangala-rules =
    Өз ұяңыздағы барлық тасты алыңыз. Біріншісін орнына қалдырып, қалғанын сағат тіліне қарсы таратыңыз; өз үйіңізге де салыңыз. Жалғыз тас бір орын жылжиды.
    Соңғы тас үйіңізге түссе, тағы жүресіз. Қарсыластың ұясын жұп қылса, ондағының бәрін ұтып аласыз.
    Ол өз бос ұяңызға түсіп, қарсыда тас болса, бәрі үйіңізге кетеді.
    Қатары босаған ойыншы қарсы қатардағы тастарды алады, ойын бітеді. Ұпайы көп ойыншы жеңеді.
rules-majority = Қазанына { $count } құмалақ жинаған бірден жеңеді.
rules-majority-cups = Үйіне { $count } тас жинаған бірден жеңеді.
rules-goal = Жылдам ойында { $score } ұпайды бірінші жинаған бірден жеңеді.
rules-extra-turn = Қосымша ереже: соңғы тас үйіңізге түссе, тағы жүресіз.
rules-die = Бағдарлама сүйек қосады: әр 3-жүрістен кейін лақтыруға болады, −3…+3 ұпай.
rules-die-and-cards = Бағдарлама әр 3-жүрістен кейін сүйек (−3…+3 ұпай), әр 7-жүрістен кейін карта қосады: уақыт екі есе қысқаруы не бір минутқа артуы мүмкін.

## Dialogs

new-game = Жаңа ойын
preset-quick = Жылдам ойын
preset-quick-note = { $score } ұпайға дейін
preset-full = Толық ойын
preset-full-note = соңына дейін
preset-tournament = Жарыс
preset-tournament-note = { $minutes } мин, кеңессіз
field-board = Тақта
field-rules = Ереже
field-game = Ойын
field-opponent = Қарсылас
field-goal = Мақсат
goal-first-to = { $score } ұпайға дейін
field-stones = Әр отауда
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
action-see-board = Тақтаны көру
action-keyboard = Пернетақтамен
action-other-box = Бір пультпен
action-menu = Мәзір
action-quit = Шығу

paused = Үзіліс
paused-by = { $player } ойынды тоқтатып қойды.
paused-away = Төрт жүріс бойы ешкім ойнамады.
paused-slept = Компьютер ұйқыда болды.
missing = { $player }: пульт ажыратылды
missing-advice = Қайта қоссаңыз, ойын өзі жалғасады.
missing-keys = Немесе { $keys } пернелерімен ойнаңыз.
resign = { $player }, берілесіз бе?
resign-own-buttons = «Иә» деп тек өз түймелеріңізбен растай аласыз.
ask-take-back = { $asker } жүрісті қайтаруды сұрайды
ask-draw = { $asker } тең ойын ұсынады
ask-finish = { $asker } ойынды аяқтауды ұсынады
ask-hint = { $asker } кеңес сұрайды
agree = { $player }, келісесіз бе?
disagreed = { $player } келіспеді.
action-abandon = Ойынды тоқтату
abandon = Осы ойынды тоқтатасыз ба?
abandon-note = Ешкім жеңбейді, ешкім жеңілмейді.
notice-others-busy = Күте тұрыңыз: басқа экранда мәзір ашық тұр.
declined = Компьютер ойынды жалғастырады
decided = Ойын шешілді деуге болады, алда — { $player }. Ойнай беріңіз не үзілісте аяқтаңыз.
sides-changed = Жақ ауысты: қостаушы болған ойыншы енді бастаушы.
sides-own = Жақ ауысты: енді сіз { $side ->
    [south] бастаушысыз
   *[north] қостаушысыз
}.
sides-named = Жақ ауысты: { $south } енді бастаушы, { $north } — қостаушы.
sides-computer = Жақ ауысты: компьютер енді { $side ->
    [south] бастаушы
   *[north] қостаушы
}.
clock-waits = Сағат бәрі отырғанда немесе алғашқы жүрісте қосылады.
notice-no-move-yet = { $detail }: қайтаратын жүріс әлі жоқ.

wins = Жеңіс: { $player }!
you-win = Сіз жеңдіңіз!
computer-wins = Компьютер жеңді
drawn = Тең ойын
reason-target = Жеңіс ұпайы жиналды: { $score }.
reason-goal = Мақсат орындалды: { $score } ұпай.
reason-no-move = Жүріс қалмады.
reason-atsyrau = Атсырау: жүретін құмалақ қалмады.
reason-repetition = Бір жағдай үш рет қайталанды.
reason-no-progress = 200 жүрісте ештеңе ұтып алынбады.
reason-resignation = { $player } берілді.
reason-decided = Ойын шешіліп, ерте аяқталды.
reason-timeout = { $player }: уақыт бітті.
reason-agreement = Ойыншылар келісті.
reason-unknown = Ойынның неге аяқталғаны жазбада айтылмаған.
reason-forfeit = { $player }: техникалық жеңіліс.
reason-not-played = Ойын өткен жоқ.
reason-second-occurrence = Бір жағдай қайталанды.
nobody-wins = Жеңімпаз жоқ

## Panels

pebbles = { $count } құмалақ
stones = { $count } тас
dice = сүйек { $sum }
your-move = Сіздің жүрісіңіз
your-choice = Таңдаңыз
move-again = Тағы жүріңіз!
thinking = Ойланып жатыр…
card-in-force = { $card }: тағы { $turns } жүріс
seat-box = пульт
seat-missing = пульт жоқ
seat-shared = бір пульт
seat-mouse = тінтуір
seat-you = { you }: { $seat }
goal = мақсат { $goal }
aim-first = { $score } жинаған жеңеді
aim-most = Соңында ұпайы көп ойыншы жеңеді
aim-home = Үйдегі { $count } тас ойынды аяқтайды. Ұпайы көбі жеңеді
score-ahead = { $count } алда
score-left = { $count } қалды
turn = { $turn }-жүріс
turn-die = { $count ->
    [1] Осы жүрістен соң — сүйек
   *[other] Сүйекке { $count } жүріс қалды
}
turn-cards = { $count ->
    [1] Осы жүрістен соң — карта
   *[other] Картаға { $count } жүріс қалды
}
game-over = Ойын аяқталды

## The die and the cards

offer-die = { $player }, сүйек лақтырасыз ба?
offer-die-stakes = Ұпайыңызға −3…+3 қосылады.
roll = Лақтыру
skip = Лақтырмау
rolled = { $player }: { $value } түсті
skipped = { $player } сүйек лақтырмады
offer-cards = { $player }, карта таңдаңыз
drew = { $player }: «{ $card }» картасы
card-empty = Бос
card-empty-effect = Ештеңе өзгермейді
card-challenge = Сынақ
card-challenge-effect = Екі жүріске жарты уақыт
card-bonus = Сыйлық
card-bonus-effect = Екі жүріске бір минут артық

## Why the pebbles move

remark-even = Жұп: { $count } құмалақ ұтып алынды
remark-tuzdyk = Үшеу: тұздық! Оған түскеннің бәрі — иесінікі
remark-has-tuzdyk = Тұздық біреу ғана болады
remark-last-pit = 9-отаудан тұздық алынбайды
remark-banned = Қарсыластың тұздығы кедергі
remark-relay = Ұя бос емес: әрі таратамыз
remark-extra-move = Соңғы тас үйде: тағы жүріңіз!
remark-capture-across = Бос ұя: { $count } тас ұтып алынды
remark-gather-across = Бос ұя қарсыдан { $count } тас алады
remark-own-capture = Өз ұяңызда { $count } тас: ұтып алынды
remark-atsyrau = Атсырау: жүретін құмалақ жоқ. Қалғаны — қарсыласқа
remark-time-out = Уақыт бітті: { $pit }-отаудан жүрілді
remark-sweep = Әркім өз қатарын алады
remark-even-cup = Жұп: { $count } тас ұтып алынды
remark-chain-capture = { $count ->
    [2] Екеу: ұтып алынды
    [3] Үшеу: ұтып алынды
   *[other] Екі мен үш: { $count } тас ұтып алынды
}
remark-would-take-all = Бәрін алуға болмайды: ұтыс жоқ
remark-empty-row-takes-rest = Қатары босаған қалғанын алады
remark-must-feed = { $player } тассыз қалды: тас беру керек

## What the three buttons do

hint-choose = таңдау
hint-choose-pit = отау таңдау
hint-choose-cup = ұя таңдау
hint-change = өзгерту
hint-done = дайын
hint-sow-pit = { $pit }-отаудан жүру
hint-sow-cup = { $pit }-ұядан жүру
hint-and-win = { $sow }: { $pebbles } алады
hint-and-tuzdyk = { $sow }: тұздық
hint-and-again = { $sow }: тағы жүріс
hint-take-card = осы картаны алу
hint-hurry = жылдамырақ
notice-drumming = Таңдау үшін бір секунд ештеңе баспаңыз. Сосын бір рет басыңыз.
hint-pause = үзіліс
hint-pause-by-rocking = тез: үзіліс
hint-seat = Пульт дайын. Оның «Енгізу» түймесін бассаңыз, сіз — { $player }
hint-untried = Құрылғы табылды. Пультті тексеріңіз, 3D-принтерді емес.
action-try = Тексеру: { $port }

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
names = Есімдер
action-space = Бос орын
action-other-letters = АБВ / ABC
action-erase = Өшіру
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
hint-any-button = Кез келген түймені басыңыз

## Replays and the coach

replay = Ойынды көру
review = Талдау
replay-place = { $done } / { $moves }
replay-next = Енді { $player } { $pit }-отаудан жүреді.
action-play-on = Осы жерден ойнау
action-turning-point = Келесі шешуші сәт
action-to-start = Басына
action-to-end = Соңына
action-leave = Жабу
action-hint = Кеңес
hint-step = артқа және алға
advice = { $pit }-отау: { $why }
review-better = { $pit }-отау жақсырақ: { $why }.
review-turning-point = Шешуші сәт! Шығын — шамамен { $count } ұпай.
review-slip = Шығын — шамамен { $count } ұпай.
advice-line = { $pit }-отау, мысалы: { $line }
review-better-by-line = { $pit }-отау жақсырақ.
review-line = Жалғасы: { $line }
review-change-of-lead = Басымдық қарсыласқа өтті! Шығын — шамамен { $count } ұпай.
review-progress = Ойын талданып жатыр: { $percent }%
review-nothing = Шешуші сәт табылмады.
why-only = басқа жүріс жоқ
why-win = жеңіс әкеледі
why-loss = { $other }-отаудан кейінгі тез жеңілістен құтқарады
why-tuzdyk = тұздық алады, ал { $other }-отау алмайды
why-reply-tuzdyk = тұздық алдырмайды, ал { $other }-отау алдырады
why-extra-move = тағы бір жүріс береді, ал { $other }-отау бермейді
why-gain = { $own } ұтады, ал { $other }-отау — { $others }
why-gift = қарсыластың тұздығына { $own } түсіреді, ал { $other }-отау — { $others }
why-reply = қарсылас ең көбі { $own } ұта алады, ал { $other }-отаудан кейін { $others }
why-tempo = қор жүріс айырмасы { $own } болады, ал { $other }-отауда { $others }
why-threat = келесі жүрісте { $own } ұтуға дайындайды, ал { $other }-отау — { $others }

## Lessons

action-learn = Үйрену
lessons = Сабақтар
action-first-game = Үйренушімен жылдам ойын
action-next-lesson = Сабақты өткізіп жіберу
hint-go-on = әрі қарай
hint-first-game = үйренушімен жылдам ойын бастау
hint-try-again = қайта көру
lesson-place = Сабақ { $number } / { $count }
lesson-missed = Әзірге дұрыс емес.
lesson-fell-own = Соңғы құмалақ өз қатарыңыздың { $pit }-отауына түсті.
lesson-fell-across = Соңғы құмалақ жоғарғы қатардың { $pit }-отауына түсті.
lesson-answer = { $pit }-отаудан жүріп көріңіз.
lesson-sow = Жүріс
lesson-sow-task = Жеңіске 162 құмалақтың 82-сі, жылдам ойында 60-ы керек. Төменгі қатар — сіздікі. 5-отау жанып тұр: төрт құмалағын тарату үшін { $control ->
    [mouse] оны
   *[buttons] «Енгізу» түймесін
} басыңыз.
lesson-sow-done = Бірінші құмалақ өз отауында қалды. Қалғаны сағат тіліне қарсы бір-бірден түсті.
lesson-lone = Жалғыз құмалақ
lesson-lone-task = Ірі сан — құмалақ саны, ұсағы — отау нөмірі. { $control ->
    [mouse] 6-отауды басып, ондағы жалғыз құмалақпен жүріңіз.
   *[buttons] Жарықты оңға, 6-отауға жылжытып, ондағы жалғыз құмалақпен жүріңіз.
}
lesson-lone-done = Жалғыз құмалақ орнында қалмайды. Ол келесі отауға көшеді.
lesson-capture = Жұп — ұтыс
lesson-capture-task = 9-отаудан соң құмалақ жоғарғы қатарға өтеді. Соңғысы ондағы отауды жұп қылса, бәрін ұтып аласыз. Бұл қай жүріс?
lesson-capture-done = Тоғызға бір қосылса — он, жұп сан. Онның бәрі қазаныңызға түседі: ол — өз түсіңіздегі арғы науа.
lesson-tuzdyk = Тұздық
lesson-tuzdyk-task = Қарсыластың отауында дәл үшеу қылыңыз. Екі құмалағы бар отауды табыңыз.
lesson-tuzdyk-done = Бұл отау — енді сіздің тұздығыңыз. Оған түскен құмалақтың бәрі сіздікі.
lesson-bans = Тыйымдар
lesson-bans-task = 2-отаудағы көк белгі — қарсыластың тұздығы. Сіз аттас отаудан да, 9-отаудан да тұздық ала алмайсыз. Жоғарғы қатардың басқа отауынан алыңыз.
lesson-bans-done = 2- және 9-отауға тыйым болды. Ал екінші тұздық алуға болмайды.
lesson-goal = Мақсат — 82
lesson-goal-task = Қазаныңызда 74 бар, жеңіске 82 керек. Үш жүріс ұтыс береді. Қайсысы жеткілікті?
lesson-goal-done = 82 — барлық құмалақтың жартысынан көп, сізді енді қуып жете алмайды. Жылдам ойын ертерек, 60 ұпайда бітеді.
lesson-end = Атсырау
lesson-end-task = Жүретін құмалақ қалмаса да ойын бітеді. Бұл — атсырау. Қарсыластың соңғы құмалағын ұтып алыңыз.
lesson-end-done = Жүріс қалмады, сіз өз қатарыңызды алдыңыз. Ұпайы көп ойыншы жеңеді.
lesson-chance = Сүйек пен карта
lesson-chance-task = Дәстүрлі ойында сәттілік жоқ. Әр 3-жүрістен кейінгі сүйек пен әр 7-жүрістен кейінгі картаны осы бағдарлама қосқан. Кез келген жүріс жасап, сүйек лақтырыңыз.
lesson-chance-done = Сүйек ұпайды өзгертеді, сондықтан толық ойын 82-ден кейін де жалғасады. Карта уақытты өзгертеді. Енді — жылдам ойын! Нүктелі сақина жүрістің соңын көрсетеді.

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

## The kiosk

story-start = Екі компьютер ойнап жатыр: кезекпен бір отаудан таратады.
story-from = { $hole ->
    [cup] ұядан
   *[pit] отаудан
}
story-sow = { $player } { $pit }-{ story-from } жүрді
story-gain = { $player } { $pit }-{ story-from } жүріп, жолай { $count } ұпай алды
story-capture = { $player } { $pit }-{ story-from } жүріп, { $count } ұпай ұтып алды
story-tuzdyk = { $player } { $pit }-отаудан жүріп, тұздық алды
welcome-quick = Жылдам ойын: { $score } ұпайға дейін
welcome-full = Толық ойын, соңына дейін
welcome-learn = Үйрену
welcome-learn-note = бірнеше қысқа сабақ
welcome-one = Бір ойыншы
welcome-one-note = компьютерге қарсы
welcome-two = Екі ойыншы
welcome-two-note = бір-біріне қарсы
welcome-more = Басқа ойындар
sides = Жағыңызды таңдаңыз
side-press = Өз пультіңіздің түймесін басыңыз
side-share = Пульт біреу ме? «Енгізуді» тағы басыңыз
side-bottom = Бұл — сіз! Төменгі қатар — сіздікі
side-top = Бұл — сіз! Жоғарғы қатар — сіздікі
side-nearest = Бұл — сіз! Өзіңізге жақын қатар — сіздікі
action-take-side = Мен дайынмын
action-end-visit = Кету
action-sign = Тізімге жазылу
best-title = Бүгінгі ең жылдам жеңістер
best-challenge = Әзірге ешкім жоқ. Жылдам ойында жеңсеңіз, бас әріптеріңіз осында тұрады.
best-moves = { $count } жүріс
best-earned = Бұл — бүгінгі ең жылдам жеңістердің бірі: { best-moves }!
best-initials = Аты-жөніңіздің үш бас әрпі
best-signed = Бүгінгі орныңыз: { $place }.

## The study board

study = Талдау тақтасы
to-move = Жүріс кезегі: { $side ->
    [south] { south }
   *[north] { north }
}
study-help = Жүрісті байқау үшін отауды басыңыз не нөмірін теріңіз. Жоғары және төмен пернелер басқа нұсқаға өткізеді, C — түсініктеме. Әр өзгеріс «Менің талдауларым» ішінде өзі сақталады.
study-help-empty = Жүру үшін отауды басыңыз. Хаттаманы енгізу үшін әр жүрістің бірінші цифрын теріңіз; Backspace жүрісті қайтарады, I — есімдер мен нәтиже. Ctrl+V ойынды не позицияны қояды, файлды осында сүйреп әкелуге болады.
study-mistake = Жазбаның { $line }-жолында осы жерде қате бар:
study-tempo = қор жүріс { $count }
study-ahead = { $player } { $lead }, тереңдік { $depth }
study-proved-win = Дәлелденді: { $player } жеңеді
study-proved-lead = Дәлелденді: { $player } +{ $lead }
study-proved-draw = Дәлелденді: тең ойын
score-win = ұтыс
score-loss = ұтылу
study-title = Атауы
study-date = Күні
study-date-form = 2026.12.31
study-result = Нәтиже
my-studies = Менің талдауларым
hint-try-move = жүрісті байқау
hint-play = жүру
action-back-to-study = Талдауға оралу
play-on-note = Сіздің жағыңыз — { $player }. Қарсылас:
tool-comment = Түсініктеме
tool-mark = Жүрісті белгілеу
tool-promote = Негізгі нұсқа ету
tool-best-line = Үздік нұсқаны қосу
tool-cut = Осы жерден өшіру
tool-undo = Болдырмау
tool-scores = Бағалар
tool-turn = Бұру
tool-turn-board = Тақтаны бұру
tool-position = Орнату
tool-set-up = Позиция орнату
tool-play = Ойнау
tool-details = Есімдер мен нәтиже
tool-new = Жаңа талдау
tool-open = Ашу
tool-open-file = Файл ашу
tool-games = Ойындар тізімі
tool-paste = Қою
tool-copy-game = Ойынды көшіру
tool-copy-position = Позицияны көшіру
tool-save-as = Файлға сақтау
tool-print = PDF-ке басу
mark-none = Белгі жоқ
mark-good = Жақсы жүріс
mark-mistake = Қате
mark-brilliant = Тамаша жүріс
mark-blunder = Өрескел қате
mark-interesting = Қызық жүріс
mark-doubtful = Күмәнді жүріс
notice-illegal-pit = Мұнда { $detail }-отаудан жүруге болмайды.
notice-game-is-over = Ойын осы жерде аяқталды.
notice-study-full = Бұл талдауға басқа нұсқа сыймайды.

## Setting up a position

editor-help = Отауды не қазанды басып, санын теріңіз. Бос орын пернесі келесісіне өткізеді. R жетпей тұрғанын сонда салады, T — тұздық, M жүріс кезегін ауыстырады.
editor-pit = { $player }, { $pit }-отау: { $count }
editor-store = { $player }, қазан: { $count }
editor-fill-up = Қалғанын осында салу
editor-clear = Бос тақта
editor-restart = Бастапқы позиция
editor-ready = Барлығы орнында: { $total }.
editor-missing = Жетпей тұр: { $count } (барлығы { $total }). Отауға не қазанға қосыңыз.
editor-too-many = Артық: { $count }, бұл ойында барлығы { $total }. Отаудан не қазаннан алыңыз.
editor-decided = { $player } жеңіп қойған. Сол қазаннан біразын алыңыз.
editor-no-move = { $player } жүре алмайды. Отауды толтырыңыз не кезекті ауыстырыңыз.

## Files and the clipboard

working = Орындалып жатыр…
list-place = { $first }–{ $last } / { $count }
list-empty = Ештеңе табылмады.
list-earlier = Алдыңғы бет
list-later = Келесі бет
list-mistake = қатесі бар
list-search-games = Есім, күн, нәтиже (1-0) не #12 деп теріңіз
list-search-files = Атаудың бөлігін не толық жолын теріңіз
games-from-here = Осы позиция кездескен ойындар
games-from-here-count = { games-from-here }: { $count } ›
place-up = Жоғары
place-home = Үй қалтасы
place-drives = Дискілер
place-folder = қалта
action-save = Сақтау
overwrite = Файлды ауыстыру керек пе?
overwrite-note = «{ $name }» бұрыннан бар. Ішіндегісі жоғалады.
overwrite-game = { $number }-ойынды ауыстыру керек пе?
overwrite-game-note = «{ $name }» ішіндегі басқа ойындар өзгермейді.
add-game = Файлға қосу керек пе?
add-game-note = «{ $name }» ішінде бұрыннан бар ойындар өзгермейді.
failed-open = Ашу мүмкін болмады
failed-paste = Қою мүмкін болмады
failed-copy = Көшіру мүмкін болмады
failed-write = Жазу мүмкін болмады
failed-problems = Есеп табылмады
nothing-changed = Ештеңе өзгерген жоқ.
notice-copied-game = Ойын көшірілді.
notice-copied-position = Позиция көшірілді.
notice-written = Сақталды: { $detail }
notice-too-long = Мәтін тым ұзын, сондықтан қосылмады. Шегі — { $detail } таңба.

## Problems

problems = Есептер
problems-solved = Шешілгені: { $solved } / { $count }
problems-every-theme = Тақырып: барлығы
problems-theme = Тақырып: { $theme }
problems-every-level = Деңгей: барлығы
problems-level = Деңгей: { $level }
problem-place = { $number }-есеп
problem-kind = { $theme }, { $level }-деңгей
problem-go-on = Дұрыс! Енді келесі жүрісті табыңыз.
problem-solved = Шешілді!
problem-shown = Жауабы осы. Кейін тағы бір байқап көріңіз.
theme-capture = Ұтып алу
theme-tuzdyk = Тұздық
theme-defence = Қорғаныс
theme-tempo = Қор жүріс
theme-atsyrau = Атсырау
theme-capture-task = Ең тиімді ұтысқа апаратын жолды табыңыз.
theme-tuzdyk-task = Жақсы тұздыққа апаратын жолды табыңыз.
theme-defence-task = Қорғайтын жалғыз жүрісті табыңыз.
theme-tempo-task = Қор жүрісіңізді қарсыласыңыздан көп сақтаңыз.
theme-atsyrau-task = Қарсыласыңызды атсыратудың жолын табыңыз.
action-solve = Шешу
action-worksheet = Тапсырма парағын басу
action-find-problems = Есеп іздеу
action-give-answer = Жүрісті көрсету
action-next-problem = Есепті өткізіп жіберу
action-other-problems = Басқа есептер

## Sheets to print

print-after = { $moves } жүрісінен кейін
print-die = сүйек { $value }
print-no-die = сүйексіз
print-card = карта: { $card }
print-score = { $player }: { $pebbles }, { $dice }, ұпай { $score }
print-last-position = Соңғы позиция
print-task = Әр қадамда ең жақсы жалғыз жүрісті табыңыз. Төменгі қатар — бастаушынікі, кіші цифрлар — отау нөмірлері, X — тұздық.
print-pupil = Аты-жөні: ______________________________
print-answer = Жауабы:
print-answers = Жауаптары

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

## The live page itself

page-computers-side = Бұл ойында сіздің жағыңызда компьютер ойнайды, сіз көрерменсіз.
page-awaits = Жауап күтеміз: { $player }.
page-waiting = Келесі ойынды күтеміз
page-side = Сіз { $side ->
    [south] бастаушысыз
   *[north] қостаушысыз
}
page-seat-free = { $side ->
    [south] Бастаушының
   *[north] Қостаушының
} орны әлі бос.
page-demonstration = Екі компьютер ойнап жатыр
page-how-to-resume = Ойнай беру үшін мәзірді ашып, «Жалғастыру» түймесін басыңыз.
page-game-stopped = Алдыңғы ойын тоқтатылды. Оны жалғастыруға болады.
page-teaching = Талдау жүріп жатыр
page-to-move = { $player } жүреді
page-last-game = Соңғы ойын
page-moves = Жүрістер
page-dice = сүйек
page-left = Солға
page-right = Оңға
page-enter = Таңдау
page-read-board = Тақтаны оқу
page-leave = Орыннан тұру
page-leave-again = Тұру үшін тағы басыңыз
page-keys = Пернелер: ← → таңдау, Enter не цифр — жүріс, B — тақтаны оқу, Esc — мәзір.
page-offline = Ойынмен байланыс жоқ. Қайта қосылуда…
page-leaving = Байланыс жоқ, сондықтан орын әзірге сіздікі. Байланыс орнағанда орыннан тұрасыз.
page-choice-waits = Байланыс жоқ. Жүрісіңіз байланыс орнаған бойда жіберіледі.
page-not-played = Соңғы басуыңыз кешікті, жүріс жасалмады.
page-withdrawn = Бұл сілтеме қолданылған не жойылған, сіз көрерменсіз. Ойнау үшін жаңа кодты сканерлеңіз.
page-left-seat = Сіз орыннан тұрдыңыз, енді көрерменсіз. Ойнау үшін жаңа кодты сканерлеңіз.

## The live page, for a screen reader

page-board = Тақта
page-buttons = Үш түймеңіз
page-time-left = Қалған уақыт
page-pit = { $pit }-отау: { $contents }
page-cup = { $pit }-ұя: { $contents }
page-kazan = { $player }, қазан: { $contents }
page-home = { $player }, үй: { $contents }
page-tuzdyk = тұздық ({ $player })
page-card = { $number }-карта
page-row = { $player }, қатар: { $contents }. Ұпай: { $score }.
page-start = Ойын басталды: { $south } және { $north }
page-time-out = { $player }: уақыт бітті
page-taken-back = Жүріс қайтарылды
page-ended-in = Соңғысы { $pit }-{ $hole ->
    [cup] ұяға
   *[pit] отауға
} түсті ({ $player })
page-ended-at-home = Соңғысы үйге түсті

## What is wrong with a record. An objection ends the sentence of mistake-move.

verbatim = { $text }
braces = {"{"}ирек жақшаға{"}"}
mistake-move = { $number }-жүріс, { $side }: { $move } деп жазылған, бірақ { $objection }
objection-board = тақтада { $given } шығады
objection-pit = { $pit }-отаудан жүруге болмайды; жүруге болатындары: { $legal }
objection-side = бұлай { $named } жүреді, ал қазір { $mover } жүруі керек
objection-letter = әріп тек алты ұялы тақтада болады: отаудың нөмірін жазыңыз не oware ережесін таңдаңыз
objection-mixed = алдыңғы жүрістер басқаша жазылған: бәрін 76 түрінде не бәрін 7 түрінде жазыңыз
objection-no-number = алдында { $number } нөмірі жоқ: барлық жүрісті нөмірлеңіз не ешқайсысын нөмірлемеңіз
objection-no-result = бұл нәтиже де, осы тақтадағы жүріс те емес: 1-0, 0-1 не 1/2-1/2 деп жазыңыз
objection-chance-first = алдымен сүйек не карта келеді, ал оның жазбасы жоқ: соны қосыңыз не Chance тегін алып тастаңыз
objection-over = ойын аяқталып қойған: қалғанын { braces } алыңыз не жаңа ойынды 1 нөмірінен бастаңыз
objection-past-target = ойын жеңістен кейін жалғасқан: бір ойыншы { $target } ұпай жинағанда ол біткен. Қалғанын { braces } алыңыз
mistake-other-rules = { $cause }; жүрістер { $rules } ойынына келеді, оған [Variant "{ $rules }"] тегі керек
mistake-under-heading = { $cause }. Тақырып бойынша бұл — { $rules } ойыны; басқа ойын үшін тег қосыңыз, мысалы [Variant "togyzkumalak"]
mistake-result-in-words = { $text } нәтижесі жазылған, бірақ қасындағы сөздер басқа жеңімпазды атайды: алдымен бастаушының ұпайын жазыңыз не сөздерді түзетіңіз
mistake-number = { $number } нөмірі жазылған, ал тақтада { $due }-жүріс: оны түзетіңіз не жоғарыдан түсіп қалған не артық жүрісті табыңыз
mistake-only-numbers = нөмірлер бар, бірақ жүрістер жоқ: былай жазыңыз: 1. 76(10) 98
mistake-no-move = «{ $text }» — жүріс емес: түзетіңіз не { braces } алыңыз
mistake-symbol = «{ $text }» — жүріс емес, PGN-де ондай белгі жоқ: алып тастаңыз не { braces } алыңыз
mistake-null-move = «{ $text }» — жүрісті өткізу, ал жүрісті өткізуге болмайды: жасалған жүрісті жазыңыз не алып тастаңыз
mistake-no-move-before = { $text } алдында жүріс жоқ: оны жүрістен кейін бірден жазыңыз
mistake-move-or-words = «{ $text }» қасындағы { $move } жүріс пе, әлде ескертпе ме, түсініксіз: сөздерді не бүкіл ескертпені { braces } алыңыз
mistake-move-or-result = { $text } соңғы жүріс те, нәтиже де болуы мүмкін: екеуін де жазыңыз, мысалы { $text } *
mistake-pits-or-numbers = цифрларды тек отау деп те, нөмірлі жүрістер деп те оқуға болады: әр нөмірден кейін нүкте қойыңыз не былай нөмірлеңіз: 1. 7 9
mistake-string-of-pairs = { $text } тек отаулар да, екі цифрлы жүрістер де болуы мүмкін: жүрістердің арасына бос орын қойыңыз
mistake-apart-from-string = { $text } жүрістер тізбегінен бөлек тұр: оны тізбекке қосыңыз не { braces } алыңыз
mistake-one-game-or-two = бұл жүрістер ойынды жалғастыра ма, әлде жаңасын бастай ма, түсініксіз: жүрістерді нөмірлеңіз не ойындардың арасына нәтиже жазыңыз
mistake-side-by-side = екі ойын қатар тұр: бірін екіншісінің астына жазыңыз
mistake-which-game = жүрістер { $one } ойынына да, { $other } ойынына да келеді: біреуін ғана атаңыз не тег қосыңыз, мысалы [Variant "{ $one }"]
mistake-diagram = мұндағы диаграмма жоғарыдағы жүрістерден кейінгі тақтаға сәйкес емес: түзетіңіз не { braces } алыңыз
mistake-open-brace = осы жолдағы {"{"} жақшасы жабылмаған: {"}"} қосыңыз
mistake-open-bracket = осы жолдағы ( жақшасы жабылмаған: ) қосыңыз, сол жолда оның алдында ; тұрмасын
mistake-luck = { $number }-жүріс: «{ $text }» деп жазылған, бірақ Seed тегі бойынша «{ $given }» шығады
mistake-no-chance = { $number }-жүріс: «{ $text }» деп жазылған, бірақ мұнда ондай сүйек не карта жоқ: түзетіңіз не алып тастаңыз
mistake-result = { $written } нәтижесі жазылған, бірақ тақтада { $given } шығады, есеп { $scores }
mistake-stores = { $written } есебі жазылған, бірақ тақтада { $scores } шығады, алдымен бастаушының ұпайы тұр
mistake-stores-winner = жазылған есеп бойынша { $written } шығады, ал тақтада { $given }, есеп { $scores }: осы есепті жазыңыз
mistake-two-results = екі нәтиже берілген: мұнда { $here }, ал { $line }-жолда { $other }. Біреуін түзетіңіз не артығын { braces } алыңыз
mistake-whose-result = осы жолдағы нәтиже қай ойындікі екені түсініксіз: оны өз ойынының соңғы жүрісінен кейін бірден жазыңыз
mistake-open-tag = осы жолдағы тег жабылмаған: соңына "] қойыңыз
mistake-tag-twice = { $tag } тегі екі рет берілген: біреуін қалдырыңыз
mistake-two-rules = Variant тегінде { $variant }, ал Rules тегінде { $rules } тұр: біреуін қалдырыңыз
mistake-tag = { $tag } тегінде «{ $text }» тұра алмайды: { $advice }
advice-newer = мұны togyz-дың жаңарақ нұсқасы жазған, бағдарламаны жаңартыңыз
advice-rules = ойынның атын жазыңыз, мысалы togyzkumalak не oware
advice-result = 1-0, 0-1, 1/2-1/2 не * деп жазыңыз
advice-stones = 1 мен 12 аралығындағы санды жазыңыз
advice-goal = 1 мен барлық құмалақ саны аралығындағы санды не off деп жазыңыз
advice-number = бүтін сан жазыңыз
advice-seconds = секунд санын жазыңыз
advice-switch = on не off деп жазыңыз
advice-on-timeout = play не lose деп жазыңыз
advice-tuzdyk-ban = same-number не facing деп жазыңыз
mistake-fen = FEN тегіндегі позиция қате: { $cause }
position-shape = позиция былай жазылады: { $example }
position-part = «{ $text }» позицияның бұл жерінде тұра алмайды: отау 13S түрінде, қазан санмен, жүріс кезегі S не N деп жазылады
position-width = қатарда { $found } отау бар, ал бұл ойында { $wanted }: қатарды түзетіңіз не керек ойынды таңдаңыз
position-total = позицияда { $found } құмалақ бар, ал бұл ойында { $wanted }: сандарды түзетіңіз
position-tuzdyk = ереже мұндай тұздыққа жол бермейді: t әрпін ауыстырыңыз не алып тастаңыз
mistake-json-short = осы жолдағы JSON үзіліп қалған: ойынды қайта жүктеп алыңыз
mistake-json-damaged = осы жолдағы JSON { $column }-таңбада бүлінген: ойынды қайта жүктеп алыңыз
mistake-json-no-game = осы жолдағы JSON-да жүрістер жоқ не бұл PlayStrategy ойыны емес: ойынды жүрістерімен бірге қайта жүктеп алыңыз
mistake-json-winner = ойынның жеңімпазы дұрыс көрсетілмеген: winner өрісіне p1 не p2 деп жазыңыз
mistake-too-many-moves = ойында 50000-нан астам жүріс бар, ондай болмайды: ойындардың арасына нәтиже не тақырып қойыңыз
mistake-too-many-numbers = бұл мәтінде жүріс емес 10000-нан астам сан мен нәтиже бар: оны { braces } алыңыз
mistake-too-many-tags = ойында әрқайсысы 4096 байттық 200 тег қана бола алады: оларды қысқартыңыз
mistake-too-many-variations = ойында нұсқа мен түсініктеме тым көп: оны бірнешеге бөліңіз
mistake-too-deep = нұсқалар бір-біріне 64 реттен артық салынған: бір бөлігін алып тастаңыз
mistake-long-remarks = бір жүрістің түсініктемелері мен нұсқалары 1 МиБ-тан ұзын: оларды қысқартыңыз
unread-file = { $file } файлын оқу мүмкін емес: { $cause }
unread-on-line = { $line }-жол: { $cause }
unread-by-system = { $error }: ойын жазбалары бар мәтіндік файлды таңдаңыз
unread-no-game = { $file } файлында ойын жоқ: 1. 76(10) 98 сияқты жүрістері бар мәтіндік файлды таңдаңыз
unread-paste = мәтінде ойын да, позиция да жоқ: 1. 76(10) 98 сияқты жүрістерді не мынадай позицияны көшіріңіз: { $example }
unread-too-large = көлемі { $megabytes } МБ-тан асады: оны бірнеше файлға бөліңіз
unread-too-many-games = ондағы ойын саны { $games } санынан көп: оны бірнеше файлға бөліңіз
unread-long-line = жол 1 МиБ-тан ұзын: бұл ойын жазбалары болса, әрқайсысын жаңа жолдан бастаңыз
foreign-document = бұл — Word не OpenDocument құжаты (.docx, .odt): оны ашып, қарапайым мәтін (.txt) ретінде сақтаңыз
foreign-spreadsheet = бұл — Excel не OpenDocument кестесі (.xlsx, .ods): оны ашып, CSV не қарапайым мәтін ретінде сақтаңыз
foreign-office = бұл — мәтін редакторының не кестенің өз файлы (Word, Excel, Pages, Numbers, XML): оны ашып, қарапайым мәтін (.txt) не CSV ретінде сақтаңыз
foreign-rtf = бұл — пішімделген мәтін (RTF): оны қарапайым мәтін (.txt) ретінде сақтаңыз
foreign-pdf = бұл — PDF: одан жүрістерді көшіріп, қарапайым мәтін (.txt) ретінде сақтаңыз
foreign-html = бұл — веб-бет (HTML): одан жүрістерді көшіріп, қарапайым мәтін (.txt) ретінде сақтаңыз
foreign-picture = бұл — сурет: жүрістерді теріп, қарапайым мәтін (.txt) ретінде сақтаңыз
foreign-archive = бұл — мұрағат: оны ашып, ішіндегі мәтіндік файлдарды таңдаңыз
foreign-save = бұл — JSON түріндегі сақталған ойын, баптаулар не оқиғалар тізімі: ойын жазбасын таңдаңыз, мысалы records қалтасынан
foreign-json = бұл — JSON, бірақ әр жолда бір ойын емес: ойындарды PlayStrategy-ден NDJSON не PGN түрінде жүктеп алыңыз
foreign-binary = бұл мәтін емес не байт реті белгісі жоқ UTF-16: жазбаны UTF-8 кодтауымен қарапайым мәтін (.txt) ретінде сақтаңыз
