# Model-translated from English.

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
welcome-rules-note = суретті ереже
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
invitation = Осы түймені басыңыз
notice-winner-signs = Тізімге тек жеңімпаз жазыла алады: { $detail }.

## What the demonstration tells. The first line of each is its title.

lore-name =
    Тоғыз құмалақ
    Ойынның аты тоғыз санынан шыққан. Әр ойыншыда тоғыз отау, әр отауда тоғыз құмалақ бар.
lore-herders =
    Малшылар ойыны
    Далада отауды жерден қазып ойнаған. Есебі көп болғандықтан, оны «қойшылар алгебрасы» деп атайды.
lore-today =
    Бүгін де ойналады
    Тоғызқұмалақ Дүниежүзілік көшпенділер ойындарында ойналады. 2020 жылдан бері ол ЮНЕСКО-ның мұра тізімінде.
lore-family =
    Үлкен әулет
    Мұндай ойындар манкала деп аталады. Африка мен Азияда оларды ғасырлар бойы дәнмен, таспен ойнап келеді.
lore-first-pits =
    Әр отаудың аты бар
    1-отау — арт.
    2-отау — тектұрмас.
    3-отау — атөтпес.
lore-middle-pits =
    Әр отаудың аты бар
    4-отау — атсыратар.
    5-отау — бел.
    6-отау — белбасар.
lore-last-pits =
    Әр отаудың аты бар
    7-отау — қандықақпан.
    8-отау — көкмойын.
    9-отау — маңдай.
