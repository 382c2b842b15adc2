## The pause menu and the result

paused = Paused
paused-by = { $player } has paused the game.
paused-away = Nobody has played for four turns.
paused-slept = The computer was asleep.
missing = { $player }'s box is unplugged
missing-advice = Plug it in again and the game goes on by itself.
missing-keys = Or play on with the keys { $keys }.
resign = { $player }, do you resign?
resign-own-buttons = Only your own buttons can say Yes.
ask-take-back = { $asker } asks to take back a move
ask-draw = { $asker } offers a draw
ask-finish = { $asker } asks to finish now
ask-hint = { $asker } asks for a hint
agree = { $player }, do you agree?
disagreed = { $player } did not agree.
action-abandon = Stop this game
abandon = Stop this game?
abandon-note = Nobody wins, and nobody loses.
notice-others-busy = Wait a moment: somebody is using a menu on another screen.
declined = The computer plays on
decided = { $player } can hardly be caught now. Play on, or pause to finish.
sides-changed = Sides have changed: whoever played North now plays South.
sides-own = Sides have changed: you now play { $side ->
    [south] South
   *[north] North
}.
sides-named = Sides have changed: { $south } now plays South, and { $north } North.
sides-computer = Sides have changed: the computer now plays { $side ->
    [south] South
   *[north] North
}.
clock-waits = The clock starts when all have sat down, or at the first move.
notice-no-move-yet = { $detail } has made no move to take back.

wins = { $player } wins!
you-win = You win!
computer-wins = The computer wins
drawn = A draw
reason-target = The winning { $score } was reached.
reason-goal = The goal of { $score } was reached.
reason-no-move = No move was left.
reason-atsyrau = Atsyrau: no pebbles were left to move.
reason-repetition = The same position came three times.
reason-no-progress = Nothing was won in 200 moves.
reason-resignation = { $player } resigned.
reason-decided = The game was decided, and finished early.
reason-timeout = { $player } ran out of time.
reason-agreement = Both players agreed.
reason-unknown = The record does not say why the game ended.
reason-forfeit = { $player } lost by forfeit.
reason-not-played = The game was not played.
reason-second-occurrence = The same position came again.
nobody-wins = Nobody wins

## Panels

pebbles = { $count ->
    [one] { $count } pebble
   *[other] { $count } pebbles
}
stones = { $count ->
    [one] { $count } stone
   *[other] { $count } stones
}
dice = { $sum } dice
your-move = Your move
their-move = To move
move-again = Another move!
thinking = Thinking…
card-in-force = { $card }: { $turns ->
    [one] { $turns } turn left
   *[other] { $turns } turns left
}
seat-box = box
seat-missing = box lost
seat-shared = shared box
seat-mouse = mouse
seat-you = { you }: { $seat }
goal = goal { $goal }
aim-first = First to { $score } wins
aim-most = The higher score at the end wins
aim-home = { $count } stones in a kahala (home) end the game. The higher score wins
score-ahead = { $count } ahead
score-left = { $count } in play
turn = Turn { $turn }
turn-die = { $count ->
    [1] Die roll after this turn
   *[other] Die roll in { $count } turns
}
turn-cards = { $count ->
    [1] Cards after this turn
   *[other] Cards in { $count } turns
}
game-over = Game over

## The die and the cards

offer-die = { $player }, roll the die?
offer-die-stakes = It adds −3 to +3 to the score.
roll = Roll
skip = Skip
rolling = { $player } rolls the die
rolled = { $player } rolled { $value }
skipped = { $player } skipped the die
offer-cards = { $player }, pick a card
tray-die = Roll the die?
tray-cards = Pick a card
drew = { $player } drew { $card }
card-empty = Empty
card-empty-effect = Nothing happens
card-challenge = Challenge
card-challenge-effect = Half the time for two turns
card-bonus = Bonus
card-bonus-effect = A minute more for two turns
card-bonus-sign = +60 s

## Why the pebbles move

remark-even = Even: { $count } captured
remark-tuzdyk = Three: a tuzdyk! It keeps all that falls there
remark-has-tuzdyk = Only one tuzdyk each
remark-last-pit = Pit 9 cannot be a tuzdyk
remark-banned = The other tuzdyk bars this pit
remark-relay = The cup was not empty: sow on
remark-extra-move = Last stone in the kahala (home): another move!
remark-capture-across = An empty cup: { $count } captured
remark-gather-across = An empty cup draws { $count } from across
remark-own-capture = { $count } in a cup of their own: captured
remark-atsyrau = Atsyrau: no pebbles to move. The other takes the rest
remark-time-out = Time is up: { $hole ->
    [cup] cup
   *[pit] pit
} { $pit } is played
remark-sweep = Each takes their own row
remark-even-cup = Even: { $count } captured
remark-chain-capture = { $count ->
    [2] Two: captured
    [3] Three: captured
   *[other] Twos and threes: { $count } captured
}
remark-would-take-all = That would take all: nothing is captured
remark-empty-row-takes-rest = The player who ran out takes the rest
remark-must-feed = { $player } has no stones and must be fed
done-by = { $player } — { $caption }

## Hint and Undo

action-undo = Undo
advice-why = Play { $hole ->
    [cup] cup
   *[pit] pit
} { $pit }: it { $why }
advice-later = Play { $hole ->
    [cup] cup
   *[pit] pit
} { $pit }: it pays off later

## What the three buttons do

hint-choose = choose
hint-choose-pit = choose a pit
hint-choose-cup = choose a cup
hint-change = change
hint-done = done
hint-sow-pit = sow pit { $pit }
hint-sow-cup = sow cup { $pit }
hint-and-win = { $sow } and win { $count }
hint-and-tuzdyk = { $sow } and make a tuzdyk
hint-and-again = { $sow } and move again
hint-take-card = take this card
hint-get-hint = get a hint
hint-undo = take back a move
hint-hurry = faster
notice-drumming = To choose, stop pressing for a second. Then press once.
hint-pause = pause
hint-pause-by-rocking = quickly: pause
hint-seat = A box is ready: press its Enter button to sit { $player }
hint-untried = Found a USB device. Try it if it is a box, not a 3D printer.
action-try = Try { $port }
