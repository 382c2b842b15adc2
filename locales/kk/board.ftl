# Model-translated from English.

## The pause menu and the result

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
their-move = Жүріс кезегі
move-again = Тағы бір жүріс!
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
aim-home = Кахаладағы (үйдегі) { $count } тас ойынды аяқтайды. Ұпайы көбі жеңеді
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
offer-die-stakes = Ұпайға −3…+3 қосылады.
roll = Лақтыру
skip = Лақтырмау
rolling = { $player } сүйек лақтырады
rolled = { $player }: { $value } түсті
skipped = { $player } сүйек лақтырмады
offer-cards = { $player }, карта таңдаңыз
tray-die = Сүйек лақтыру
tray-cards = Карта таңдау
drew = { $player }: «{ $card }» картасы
card-empty = Бос
card-empty-effect = Ештеңе өзгермейді
card-challenge = Сынақ
card-challenge-effect = Екі жүріске жарты уақыт
card-bonus = Сыйлық
card-bonus-effect = Екі жүріске бір минут артық
card-bonus-sign = +60 с

## Why the pebbles move

remark-even = Жұп: { $count } құмалақ ұтып алынды
remark-tuzdyk = Үшеу: тұздық! Оған түскеннің бәрі — иесінікі
remark-has-tuzdyk = Тұздық біреу ғана болады
remark-last-pit = 9-отаудан тұздық алынбайды
remark-banned = Қарсыластың тұздығы кедергі
remark-relay = Ұя бос емес: әрі таратамыз
remark-extra-move = Соңғы тас кахалада (үйде): тағы бір жүріс!
remark-capture-across = Бос ұя: { $count } тас ұтып алынды
remark-gather-across = Бос ұя қарсыдан { $count } тас алады
remark-own-capture = Өз ұясында { $count } тас: ұтып алынды
remark-atsyrau = Атсырау: жүретін құмалақ жоқ. Қалғаны — қарсыласқа
remark-time-out = Уақыт бітті: { $pit }-{ $hole ->
    [cup] ұядан
   *[pit] отаудан
} жүрілді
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
done-by = { $player } — { $caption }

## Hint and Undo

action-undo = Қайтару
advice-why = { $pit }-{ $hole ->
    [cup] ұя
   *[pit] отау
}: { $why }
advice-later = { $pit }-{ $hole ->
    [cup] ұя
   *[pit] отау
}: пайдасы кейін көрінеді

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
hint-get-hint = кеңес алу
hint-undo = жүрісті қайтару
hint-hurry = жылдамырақ
notice-drumming = Таңдау үшін бір секунд ештеңе баспаңыз. Сосын бір рет басыңыз.
hint-pause = үзіліс
hint-pause-by-rocking = тез: үзіліс
hint-seat = Пульт дайын. Оның «Енгізу» түймесін бассаңыз, сіз — { $player }
hint-untried = Құрылғы табылды. Пультті тексеріңіз, 3D-принтерді емес.
action-try = Тексеру: { $port }
