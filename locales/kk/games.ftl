# Model-translated from English.

## Rule sets: a name, and a line for its card. Their rules are in lessons.ftl.

togyzkumalak = Тоғызқұмалақ
togyzkumalak-line = Тоғыз отау. Жұпты ұтып, тұздық алыңыз!
bestemshe = Бестемше
bestemshe-line = Балаларға бес отау. Жұп қылыңыз!
mmp = MMP
mmp-line = Толы ұяға түссе, әрі таратыңыз!
traditional = Дәстүрлі
traditional-line = Таратып, жинаңыз. Ең оңай ойын.
capture-to-home = Үйге ұтып алу
capture-to-home-line = Бос ұя қарсы тастарды үйге жібереді.
capture-opposite = Қарсыдан алу
capture-opposite-line = Бос ұя қарсы тастарды өзіне тартады.
trysse = Трюссе
trysse-line = Екі мен үшті жинаңыз. Мәре — 21!
kalah = Калах
kalah-line = Тас үйге түссе, тағы жүресіз!
oware = Оваре
oware-line = Батыс Африкадан. Тізбектеп ұтыңыз!
mangala = Мангала
mangala-line = Түркиядан. Қатарды бұрын босатыңыз!
