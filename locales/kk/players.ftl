# Model-translated from English.

## Players and their names

names = Есімдер
action-space = Бос орын
action-other-letters = АБВ / ABC
action-erase = Өшіру
