# Model-translated from English.

## Players and their names

names = Имена
action-space = Пробел
action-other-letters = АБВ / ABC
action-erase = Стереть
