## Players and their names

names = Names
action-space = Space
action-other-letters = АБВ / ABC
action-erase = Erase
