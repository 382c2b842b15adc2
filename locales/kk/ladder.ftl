# Model-translated from English.

## The computer's levels

who-human = Адам
who-beginner = Үйренуші
who-easy = Әуесқой
who-medium = Орташа
who-hard = Білгір
who-master = Шебер
who-computer = Компьютер: { $level }
who-level = Компьютер: { $name } ({ $number })

level-1 = Балапан
level-2 = Қозы
level-3 = Сарышұнақ
level-4 = Кірпі
level-5 = Қоян
level-6 = Тасбақа
level-7 = Лақ
level-8 = Түйе
level-9 = Ақбөкен
level-10 = Сабаншы
level-11 = Түлкі
level-12 = Үкі
level-13 = Қасқыр
level-14 = Аю
level-15 = Бүркіт
level-16 = Барыс
level-17 = Тұлпар
level-18 = Томирис
level-19 = Батыр
level-20 = Шебер

## The ladder

ladder = Қарсыласты таңдаңыз
ladder-line = { $game }: әрқайсысы алдыңғысынан сәл күштірек.
ladder-next = Келесі: { $name }
ladder-next-note = сәл күштірек
ladder-gentler = Оңайырақ: { $name }
ladder-gentler-note = сәл әлсіздеу
