# Model-translated from English.

## The computer's levels

who-human = Человек
who-beginner = Новичок
who-easy = Любитель
who-medium = Разрядник
who-hard = Знаток
who-master = Мастер
who-computer = Компьютер: { $level }
