## Lessons

action-learn = Learn to play
lessons = Lessons
action-first-game = A quick game against beginner
action-next-lesson = Skip this lesson
hint-go-on = go on
hint-first-game = play a quick game against beginner
hint-try-again = try again
lesson-place = Lesson { $number } of { $count }
lesson-missed = That is not it yet.
lesson-fell-own = Your last pebble fell in pit { $pit } of your own row.
lesson-fell-across = Your last pebble fell in pit { $pit } of the top row.
lesson-answer = Try pit { $pit }.
lesson-sow = Sowing
lesson-sow-task = Win 82 of the 162 pebbles, or 60 in a quick game, and you win. The bottom row is yours. Pit 5 glows: { $control ->
    [mouse] click it
   *[buttons] press Enter
} to sow its four pebbles.
lesson-sow-done = The first pebble went back into its pit. The others fell one by one, anticlockwise.
lesson-lone = A lone pebble
lesson-lone-task = Large figures count pebbles, and small ones number the pits. { $control ->
    [mouse] Click pit 6 to sow its lone pebble.
   *[buttons] Move the glow one pit to the right, to pit 6, and sow its lone pebble.
}
lesson-lone-done = A lone pebble does not stay. It moves to the next pit.
lesson-capture = Even captures
lesson-capture-task = After pit 9, sowing goes on along the top row. If your last pebble makes a pit there even, you win all of it. Which move does that?
lesson-capture-done = Nine and one make ten, an even number. All ten go to your kazan: the far trough, in your colour.
lesson-tuzdyk = The tuzdyk
lesson-tuzdyk-task = Make exactly three in a pit of your opponent's. Look for the pit with two.
lesson-tuzdyk-done = That pit is now your tuzdyk. Every pebble that falls there is yours.
lesson-bans = Barred pits
lesson-bans-task = The blue peg is your opponent's tuzdyk, in pit 2. Yours may not have that number, nor be in pit 9. Find a move that makes one elsewhere in the top row.
lesson-bans-done = Pits 2 and 9 were barred. And now you have your tuzdyk, you may make no other.
lesson-goal = The goal: 82
lesson-goal-task = Your kazan holds 74, and 82 wins. Three moves capture something. Which one captures enough?
lesson-goal-done = 82 is more than half of all the pebbles, so nobody can catch you. A quick game ends sooner, at 60.
lesson-end = Atsyrau
lesson-end-task = The game also ends when a player has no pebbles to move. That is atsyrau. Take your opponent's last one.
lesson-end-done = No move was left, so you took your own row. The higher score wins.
lesson-chance = Die and cards
lesson-chance-task = The old game has no luck. This program adds a die after every 3rd turn, and cards after every 7th. Play any pit, and roll the die.
lesson-chance-done = The die changes your score, so a full game goes on past 82. Cards change your time. Now play a quick game! A dotted ring will show where each move ends.
