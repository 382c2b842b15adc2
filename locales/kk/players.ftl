# Model-translated from English.

## Choosing a player

who-are-you = Сіз кімсіз?
who-sits = { $side }: сіз кімсіз?
no-name = Есімсіз
no-players = Мұнда әзірге ешкім жоқ. Ойын алдында есіміңізді жазсаңыз, өз бетіңіз ашылады.
action-new-name = Жаңа есім
action-find-name = Іздеу
list-search-players = Есімнің алғашқы әріптерін теріңіз
player-no-games = әзірге ойын жоқ
player-tally = { $games } ойын, рейтинг { $rating }

## Spelling a name

spell-name = Есіміңіз кім?
spell-new-name = Жаңа есім қандай?
spell-beginning = Есім қалай басталады?
hint-choose-row = қатар таңдау
hint-this-row = осы қатар
action-space = Бос орын
action-other-letters = АБВ / ABC
action-erase = Өшіру
name-empty = Есімде кемінде бір әріп болуы керек. Алдымен қатарды, сосын әріпті таңдаңыз.
name-too-long = Есімде ең көбі { $most } әріп болады. Оны қысқартыңыз.
name-seated = Бұл есімді қарсыласыңыз алды. Тегіңіздің бір әрпін қосыңыз.
name-taken = Бұл есім бос емес. Әріп қосыңыз, ал екеуі бір адам болса, оларды біріктіріңіз.
namesake-title = Мұндай есім бар
namesake-advice = Ол басқа адам болса, тегіңіздің бір әрпін қосыңыз.
action-change-name = Есімді өзгерту
action-that-is-me = Бұл — мен
inherit-title = Ол сіз бе едіңіз?
inherit-text = Мұнда біреу есімсіз ойнаған. { $name }, сол сабақтар, есептер мен жеңістер сіздікі ме?

## A player's page

player-games = { $count } ойын
player-wins = { $count } жеңіс
player-draws = { $count } тең ойын
player-rating = Рейтинг: { $rating }
player-not-rated = Компьютермен не есімін жазған досыңызбен ойнаңыз, сонда мұнда сызығыңыз өсе бастайды.
player-lessons = Сабақтар: { $done } / { $count }
player-problems = Шешілген есеп: { $done }
player-levels = Жеңген қарсыластарыңыз
own-won = Жеңіс, { $scores }
own-lost = Жеңіліс, { $scores }
action-rename = Есімді өзгерту
action-merge = Біріктіру
action-delete = Жою
merge-with-whom = Қайсысы дәл осы адам?
merge-title = Екеуін біріктіреміз бе?
merge-text = Барлық ойын, сабақ пен есепті { $name } алады. Мұны кері қайтару мүмкін емес.
delete-title = Осы ойыншыны жоямыз ба?
delete-text = Рейтингі, сабақтары, есептері мен жеңген қарсыластары біржола өшеді. Ойындары өткен ойындар арасында қалады.
player-gone = Бұл ойыншы басқа терезеде жойылған.
record-gone = { $name } жазбасы жоғалған не бүлінген. Оның бүтін көшірмесін «records» қалтасына салыңыз.
notice-players-restored = { $detail } бүлінген. Ойындар қалпына келді, сабақтар мен ат өзгерісі — жоқ.
