# Model-translated from English.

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
page-keys = Пернелер: ← → таңдау, Enter не цифр — жүріс, H — кеңес, U — жүрісті қайтару, B — тақтаны оқу, Esc — мәзір.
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
page-home = { $player }, кахала (үй): { $contents }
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
