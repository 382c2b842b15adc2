# Model-translated from English.

## The computer's levels

who-human = Адам
who-beginner = Үйренуші
who-easy = Әуесқой
who-medium = Орташа
who-hard = Білгір
who-master = Шебер
who-computer = Компьютер: { $level }
