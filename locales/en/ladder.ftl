## The computer's levels

who-human = Human
who-beginner = Beginner
who-easy = Easy
who-medium = Medium
who-hard = Hard
who-master = Master
who-computer = Computer: { $level }
