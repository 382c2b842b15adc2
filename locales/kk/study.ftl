# Model-translated from English.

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
hole-word = { $hole ->
    [cup] ұя
   *[pit] отау
}
review-better = { $pit }-{ hole-word } жақсырақ: { $why }.
review-turning-point = Шешуші сәт! Шығын — шамамен { $count } ұпай.
review-slip = Шығын — шамамен { $count } ұпай.
review-better-by-line = { $pit }-{ hole-word } жақсырақ.
review-line = Жалғасы: { $line }
review-change-of-lead = Басымдық қарсыласқа өтті! Шығын — шамамен { $count } ұпай.
review-progress = Ойын талданып жатыр: { $percent }%
review-nothing = Шешуші сәт табылмады.
why-only = басқа жүріс жоқ
why-win = жеңіс әкеледі
why-loss = { $other }-{ hole-word }дан кейінгі тез жеңілістен құтқарады
why-tuzdyk = тұздық алады, ал { $other }-{ hole-word } алмайды
why-reply-tuzdyk = тұздық алдырмайды, ал { $other }-{ hole-word } алдырады
why-extra-move = тағы бір жүріс береді, ал { $other }-{ hole-word } бермейді
why-gain = { $own } ұтады, ал { $other }-{ hole-word } — { $others }
why-gift = қарсыластың тұздығына { $own } түсіреді, ал { $other }-{ hole-word } — { $others }
why-reply = қарсылас ең көбі { $own } ұта алады, ал { $other }-{ hole-word }дан кейін { $others }
why-tempo = қор жүріс айырмасы { $own } болады, ал { $other }-{ hole-word }да { $others }
why-threat = келесі жүрісте { $own } ұтуға дайындайды, ал { $other }-{ hole-word } — { $others }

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
