# Model-translated from English.

## The computer's levels

who-human = Человек
who-beginner = Новичок
who-easy = Любитель
who-medium = Разрядник
who-hard = Знаток
who-master = Мастер
who-computer = Компьютер: { $level }
who-level = Компьютер: { $name } ({ $number })

level-1 = Цыплёнок
level-2 = Ягнёнок
level-3 = Суслик
level-4 = Ёжик
level-5 = Заяц
level-6 = Черепаха
level-7 = Козлик
level-8 = Верблюд
level-9 = Сайгак
level-10 = Манул
level-11 = Лиса
level-12 = Филин
level-13 = Волк
level-14 = Медведь
level-15 = Беркут
level-16 = Барс
level-17 = Тулпар
level-18 = Томирис
level-19 = Батыр
level-20 = Мастер

## The ladder

ladder = Выберите соперника
ladder-line = { $game }: каждый следующий чуть сильнее.
ladder-next = Дальше: { $name }
ladder-next-note = чуть сильнее
ladder-gentler = Полегче: { $name }
ladder-gentler-note = чуть слабее
