# Model-translated from English.

## Rule sets: a name, and a line for its card. Their rules are in lessons.ftl.

togyzkumalak = Тогызкумалак
togyzkumalak-line = Девять лунок. Берите чёт и ставьте туздык!
bestemshe = Бестемше
bestemshe-line = Пять лунок, для самых юных. Делайте чёт!
mmp = MMP
mmp-line = Попали в полную лунку — сейте дальше!
traditional = Традиционная
traditional-line = Сейте и собирайте. Проще не бывает.
capture-to-home = Взятие в дом
capture-to-home-line = Пустая лунка шлёт чужие камни в ваш дом.
capture-opposite = Взятие напротив
capture-opposite-line = Пустая лунка тянет чужие камни к себе.
trysse = Трюссе
trysse-line = Двойки и тройки в своём ряду. Гонка до 21!
kalah = Калах
kalah-line = Попали в дом — ходите ещё раз!
oware = Оваре
oware-line = Из Западной Африки. Берите лунки цепочкой!
mangala = Мангала
mangala-line = Из Турции. Опустошите свой ряд первым!
