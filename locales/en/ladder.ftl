## The computer's levels

who-human = Human
who-beginner = Beginner
who-easy = Easy
who-medium = Medium
who-hard = Hard
who-master = Master
who-computer = Computer: { $level }
who-level = Computer: { $name } ({ $number })

level-1 = Chick
level-2 = Lamb
level-3 = Gopher
level-4 = Hedgehog
level-5 = Hare
level-6 = Tortoise
level-7 = Goat
level-8 = Camel
level-9 = Saiga
level-10 = Wildcat
level-11 = Fox
level-12 = Owl
level-13 = Wolf
level-14 = Bear
level-15 = Eagle
level-16 = Leopard
level-17 = Tulpar
level-18 = Tomyris
level-19 = Batyr
level-20 = Master

## The ladder

ladder = Choose an opponent
ladder-line = { $game }: each one is a little stronger than the one before.
ladder-next = Next: { $name }
ladder-next-note = a little stronger
ladder-gentler = Try: { $name }
ladder-gentler-note = a little gentler
