# Everything that a player reads.

## Players

south = South
north = North
who-human = Human
who-beginner = Beginner
who-easy = Easy
who-medium = Medium
who-hard = Hard
who-master = Master
who-computer = Computer: { $level }
you = You
computer = Computer
the-player = Player
player-a = Player A
player-b = Player B

## Rule sets: a name, one line, and the rules in full

board-kazakh = Togyzkumalak
board-cups = Six cups

togyzkumalak = Togyzkumalak
togyzkumalak-line = Nine pits. Make a pit even to capture it.
togyzkumalak-rules =
    Lift all the pebbles of one of your pits. The first goes back; sow the rest anticlockwise, one a pit. A lone pebble moves to the next pit.
    If your last pebble makes an opponent's pit even, you capture all of it.
    If it makes exactly three, the pit becomes your tuzdyk: every pebble that falls there is yours. You may have one, never in pit 9, and never { $ban ->
        [facing] facing your opponent's.
       *[other] with the same number as your opponent's.
    }
    When the player to move has no pebbles, the other takes what is left. The higher score wins.
bestemshe = Bestemshe
bestemshe-line = The children's form: five pits, no tuzdyk.
bestemshe-rules =
    Lift all the pebbles of one of your pits. The first goes back; sow the rest anticlockwise, one a pit. A lone pebble moves to the next pit.
    If your last pebble makes an opponent's pit even, you capture all of it.
    When the player to move has no pebbles, the other takes what is left. The higher score wins.
-six-cup-sowing = Lift all the stones of one of your cups and sow them anticlockwise, one a cup, and into your own home as you pass it.
-six-cup-end = When the player to move has no stones, the other takes their own row home. The higher score wins.
mmp = MMP
mmp-line = End in a filled cup of yours, and sow on.
mmp-rules =
    { -six-cup-sowing }
    If the last stone falls in your home, move again.
    If it falls in a cup of yours that was not empty, that cup is lifted and sown on.
    { -six-cup-end }
traditional = Traditional
traditional-line = Plain sowing, with no captures.
traditional-rules =
    { -six-cup-sowing }
    { -six-cup-end }
capture-to-home = Capture To Home
capture-to-home-line = An empty cup sends the stones across home.
capture-to-home-rules =
    { -six-cup-sowing }
    If the last stone falls in an empty cup of yours, the stones across from it go to your home.
    { -six-cup-end }
capture-opposite = Capture Opposite
capture-opposite-line = An empty cup draws the stones across into it.
capture-opposite-rules =
    { -six-cup-sowing }
    If the last stone falls in an empty cup of yours, the stones across from it move into that cup.
    { -six-cup-end }
trysse = Trysse
trysse-line = Capture twos and threes in your row. 21 wins.
trysse-rules =
    Lift all the stones of one of your cups and sow them anticlockwise, one a cup. None goes into a home.
    If the last stone makes two or three in a cup of your own row, they go to your home.
    If your opponent has no stones, you must give them some. If you cannot, or you have none, each takes their own row.
    The first home with 21 stones ends the game. The higher score wins.
kalah = Kalah
kalah-line = The shop-bought game: extra moves, captures.
kalah-rules =
    { -six-cup-sowing }
    If the last stone falls in your home, move again.
    If it falls in an empty cup of yours and the cup across holds stones, you capture those stones and the one that fell.
    When either row is empty, each takes their own row. The higher score wins.
oware = Oware
oware-line = Capture the opponent's twos and threes.
oware-rules =
    Lift all the stones of one of your cups and sow them anticlockwise, one in each cup. Skip the homes and the cup that they came from.
    If the last stone makes two or three in an opponent's cup, you capture it, and each cup before it in that row for as long as they hold two or three.
    A move that would capture all of your opponent's stones captures nothing.
    If your opponent has no stones, you must give them some. If you cannot, or you have none, each takes their own row. The higher score wins.
mangala = Mangala
mangala-line = Capture even cups, and empty your row first.
mangala-rules =
    Lift all the stones of one of your cups. The first goes back; sow the rest anticlockwise, into your own home too. A lone stone moves on by one.
    If the last stone falls in your home, move again. If it makes an opponent's cup even, you capture all of it.
    If it falls in an empty cup of yours and the cup across holds stones, you capture those stones and the one that fell.
    The game ends when a row is empty. The player who ran out takes all the stones of the other row. The higher score wins.
rules-majority = A kazan of { $count } wins at once.
rules-majority-cups = A home of { $count } wins at once.
rules-goal = In this quick game, the first score of { $score } wins at once.
rules-extra-turn = House rule: if the last stone falls in your home, move again.
rules-die = This program adds a die: after every 3rd turn you may roll it for −3 to +3 points.
rules-die-and-cards = This program adds a die after every 3rd turn, for −3 to +3 points, and cards after every 7th, which may halve your time or add a minute.

## Dialogs

new-game = New game
preset-quick = Quick game
preset-quick-note = first to { $score }
preset-full = Full game
preset-full-note = to the very end
preset-tournament = Tournament
preset-tournament-note = { $minutes } min, no hints
field-board = Board
field-rules = Rules
field-game = Game
field-opponent = Opponent
field-goal = Goal
goal-first-to = First to { $score }
field-stones = Pebbles in a pit
field-clock = Clock
field-on-timeout = Out of time
field-chance = Die and cards
field-hints = Ring and hints
field-tuzdyk-ban = Tuzdyk barred
field-extra-turn = Home: move again
field-preview = Show where moves end
on = On
off = Off
clock-turn = { $seconds } s a turn
on-timeout-play = The pit is played
on-timeout-lose = The game is lost
ban-same-number = Same number
ban-facing = Facing pit

action-start = Play
action-done = Done
action-back = Back
action-resume = Resume
action-no = No
action-yes = Yes
action-take-back = Take back a move
action-draw = Offer a draw
action-finish = Finish the game now
action-rules = Read the rules
action-resign = Resign
action-swap = Swap boxes
action-rematch = Rematch
rematch-note = sides swap
action-see-board = See the board
action-keyboard = Use the keyboard
action-other-box = Share the other box
action-menu = Menu
action-quit = Quit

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
your-choice = Your choice
move-again = Move again!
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
aim-home = { $count } stones at home end the game. The higher score wins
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
offer-die-stakes = It adds −3 to +3 to your score.
roll = Roll
skip = Skip
rolled = { $player } rolled { $value }
skipped = { $player } skipped the die
offer-cards = { $player }, pick a card
drew = { $player } drew { $card }
card-empty = Empty
card-empty-effect = Nothing happens
card-challenge = Challenge
card-challenge-effect = Half the time for two turns
card-bonus = Bonus
card-bonus-effect = A minute more for two turns

## Why the pebbles move

remark-even = Even: { $count } captured
remark-tuzdyk = Three: a tuzdyk! It keeps all that falls there
remark-has-tuzdyk = Only one tuzdyk each
remark-last-pit = Pit 9 cannot be a tuzdyk
remark-banned = The other tuzdyk bars this pit
remark-relay = The cup was not empty: sow on
remark-extra-move = Last stone at home: move again!
remark-capture-across = An empty cup: { $count } captured
remark-gather-across = An empty cup draws { $count } from across
remark-own-capture = { $count } in your own cup: captured
remark-atsyrau = Atsyrau: no pebbles to move. The other takes the rest
remark-time-out = Time is up: pit { $pit } is played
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
hint-hurry = faster
notice-drumming = To choose, stop pressing for a second. Then press once.
hint-pause = pause
hint-pause-by-rocking = quickly: pause
hint-seat = A box is ready: press its Enter button to sit { $player }
hint-untried = Found a USB device. Try it if it is a box, not a 3D printer.
action-try = Try { $port }

## Trouble with cables

notice-port-busy = { $detail } is busy. Close the program that uses it.
notice-port-driver = The driver of { $detail } fails. Run “togyz monitor” for the cure.
notice-port-forbidden = No permission for { $detail }. Run “togyz monitor” for the cure.
notice-port-unusable = { $detail } cannot be opened. Plug it in again.
notice-garbage = { $detail } sends only garbage. Try --baud 9600.
notice-brltty = The program brltty has taken a box. Run “togyz monitor” for the cure.
notice-no-board = No box was found. Check its cable.
notice-untried = Found { $detail }. If it is a box, unplug it and plug it in again.
notice-trying = Trying { $detail }…
notice-no-answer = No box answers on { $detail }. If it is one, run “togyz flash”.

## The terminal

terminal-played = { $player } plays { $pit }
terminal-timed-out = { $player } is out of time and plays { $pit }
terminal-to-move = { $player } to move
terminal-connected = The box on { $port } is connected
terminal-lost = The box on { $port } is lost
terminal-seated = The box on { $port } sits { $player }
terminal-keys = Esc: menu   Ctrl+C: quit
terminal-rocking = Left, right three times quickly: menu

## Saves and records

action-continue = Continue
names = Names
action-space = Space
action-other-letters = АБВ / ABC
action-erase = Erase
past-games = Past games
no-past-games = No game has been played yet.
action-older = Older games
unfinished = Not finished
past-won = { $player } won, { $scores }
past-drawn = A draw, { $scores }
notice-newer-file = A newer togyz wrote { $detail }. It is left as it is.
notice-damaged-file = { $detail } was damaged and has been set aside.
notice-unreadable-file = { $detail } cannot be read. It is left as it is.
notice-disk = Something is not saved. The disk may be full or read-only.
notice-disk-recovered = Everything is saved again.
not-saved = Not saved
not-saved-title = Your work is not saved
not-saved-advice = The disk may be full or read-only. Save your games and studies somewhere else, such as on a USB stick, or they will be lost.
action-save-elsewhere = Save somewhere else
action-quit-anyway = Quit without saving

## Settings and club play

settings = Settings
field-language = Language
field-volume = Volume
field-speed = Animation
field-reduced-motion = Reduced motion
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
clock-game = { $increment ->
    [0] { $minutes } min a game
   *[other] { $minutes } min + { $increment } s
}
tally = The match: { $south }, { $north }.
seat-keys = keys { $keys }
hint-any-button = Press any button

## Replays and the coach

replay = Replay
review = Review
replay-place = { $done } of { $moves }
replay-next = { $player } plays { $pit } next.
action-play-on = Play on from here
action-turning-point = Next turning point
action-to-start = To the start
action-to-end = To the end
action-leave = Close
action-hint = Hint
hint-step = back and forward
advice = Play pit { $pit }: it { $why }
review-better = Better is pit { $pit }: it { $why }.
review-turning-point = A turning point! It gives away about { $count } in the score.
review-slip = It gives away about { $count } in the score.
advice-line = Play pit { $pit }, as in { $line }
review-better-by-line = Better is pit { $pit }.
review-line = The line: { $line }
review-change-of-lead = The lead changes hands! It gives away about { $count } in the score.
review-progress = Reviewing the game: { $percent }%
review-nothing = No turning point was found.
why-only = is the only move
why-win = wins the game
why-loss = avoids the quick loss that pit { $other } allows
why-tuzdyk = makes a tuzdyk, and pit { $other } does not
why-reply-tuzdyk = stops the tuzdyk that pit { $other } allows
why-extra-move = earns another move, and pit { $other } does not
why-gain = wins { $own }, against { $others } for pit { $other }
why-gift = drops { $own } into their tuzdyk, against { $others } for pit { $other }
why-reply = holds the best reply to { $own }, against { $others } after pit { $other }
why-tempo = leaves you { $own } in tempo, against { $others } for pit { $other }
why-threat = threatens to win { $own }, against { $others } for pit { $other }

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

## Game pads

seat-pad = pad
seat-pad-missing = pad lost
seat-pad-shared = shared pad
missing-pad = { $player }'s pad is unplugged
action-other-pad = Share the other pad
action-swap-seats = Swap seats
action-teach-pad = Teach a pad its buttons
action-forget-pads = Forget what pads were taught
action-cancel = Cancel
hint-seat-pad = A pad is ready: press a button on it to sit { $player }
hint-seat-taught-pad = A pad is ready: press its Enter button to sit { $player }
hint-teach-pad = If the pad's buttons are wrong, hold one for three seconds to teach it
hint-pad-learnt = The pad has learnt its buttons
teach-left = Press left
teach-right = Press right
teach-enter = Press enter
teach-pad = Teaching “{ $name }”
teach-any-pad = Use the pad that you want to teach.
teach-advice = Press the button or push the stick, and let go.
teach-already-used = That one is taken. Press another.
teach-stays-down = One of those stays pressed. Begin again, with another.
teach-leave = To leave things as they were, wait { $seconds } seconds.
terminal-start = Start: menu
terminal-pad-connected = { $port } is connected
terminal-pad-lost = { $port } is lost
terminal-pad-seated = { $port } sits { $player }

## The kiosk

story-start = Two computers play. Each sows the pebbles of one pit in turn.
story-from = { $hole }
story-sow = { $player } sows { story-from } { $pit }
story-gain = { $player } sows { story-from } { $pit }, and wins { $count } on the way
story-capture = { $player } sows { story-from } { $pit }, and captures { $count }
story-tuzdyk = { $player } sows { story-from } { $pit }, and makes a tuzdyk
welcome-quick = A quick game: the first to { $score } wins
welcome-full = A full game, to its very end
welcome-learn = Learn
welcome-learn-note = a few short lessons
welcome-one = One player
welcome-one-note = against the computer
welcome-two = Two players
welcome-two-note = against a friend
welcome-more = More games
sides = Take your sides
side-press = Press a button on your box
side-share = To share one box, press Enter again
side-bottom = That is you! The bottom row is yours
side-top = That is you! The top row is yours
side-nearest = That is you! The row nearest you is yours
action-take-side = I am ready
action-end-visit = Goodbye
action-sign = Sign the list
best-title = Today's quickest wins
best-challenge = Nobody yet. Win a quick game, and your initials stand here.
best-moves = { $count ->
    [one] { $count } move
   *[other] { $count } moves
}
best-earned = It is one of today's quickest wins: { best-moves }!
best-initials = Your three initials
best-signed = You are number { $place } today.

## The study board

study = Study board
to-move = { $side ->
    [south] South
   *[north] North
} to move
study-help = Click a pit or type its number to try a move. Up and down go to other variations, and C writes a comment. Every change is saved by itself, under My studies.
study-help-empty = Click a pit to move. To type in a score sheet, type the first digit of each move; Backspace takes one back, and I asks for the names and the result. Ctrl+V pastes a game or a position, and a file can be dropped here.
study-mistake = The record goes wrong here, on its line { $line }:
study-tempo = tempo { $count }
study-ahead = { $player } { $lead }, at depth { $depth }
study-proved-win = Proved: { $player } wins
study-proved-lead = Proved: { $player } wins by { $lead }
study-proved-draw = Proved: a draw
score-win = win
score-loss = loss
study-title = Title
study-date = Date
study-date-form = 2026.12.31
study-result = Result
my-studies = My studies
hint-try-move = try a move
hint-play = play
action-back-to-study = Back to the study
play-on-note = You play { $player }, against:
tool-comment = Comment
tool-mark = Mark the move
tool-promote = Make it the main line
tool-best-line = Add the best line
tool-cut = Delete from here
tool-undo = Undo
tool-scores = Scores
tool-turn = Turn
tool-turn-board = Turn the board
tool-position = Set up
tool-set-up = Set up a position
tool-play = Play on
tool-details = Names and result
tool-new = New study
tool-open = Open
tool-open-file = Open a file
tool-games = List of games
tool-paste = Paste
tool-copy-game = Copy the game
tool-copy-position = Copy the position
tool-save-as = Save to a file
tool-print = Print to PDF
mark-none = No mark
mark-good = Good
mark-mistake = A mistake
mark-brilliant = Brilliant
mark-blunder = A blunder
mark-interesting = Interesting
mark-doubtful = Doubtful
notice-illegal-pit = Pit { $detail } cannot be played here.
notice-game-is-over = The game is over here.
notice-study-full = This study has no room for another variation.

## Setting up a position

editor-help = Click a pit or a store, and type its count. Space goes on to the next. R puts the missing pebbles there, T makes a tuzdyk, and M changes who is to move.
editor-pit = { $player }, pit { $pit }: { $count }
editor-store = { $player }, store: { $count }
editor-fill-up = Put the rest here
editor-clear = Empty board
editor-restart = Starting position
editor-ready = All { $total } are there.
editor-missing = Missing: { $count } of { $total }. Add to a pit or a store.
editor-too-many = Too many by { $count }: this game has { $total }. Take some from a pit or a store.
editor-decided = { $player } has won already. Take some from that store.
editor-no-move = { $player } has no move. Fill a pit, or change who is to move.

## Files and the clipboard

working = Working…
list-place = { $first }–{ $last } of { $count }
list-empty = Nothing is found.
list-earlier = Page back
list-later = Next page
list-mistake = has a mistake
list-search-games = Type a name, a date, a result such as 1-0, or #12
list-search-files = Type a part of a name, or a whole path
games-from-here = Games with this position
games-from-here-count = { games-from-here }: { $count } ›
place-up = Up
place-home = Home
place-drives = Drives
place-folder = folder
action-save = Save
overwrite = Replace the file?
overwrite-note = “{ $name }” exists already. What it holds now would be lost.
overwrite-game = Replace game { $number }?
overwrite-game-note = The other games in “{ $name }” stay as they are.
add-game = Add to the file?
add-game-note = The games that “{ $name }” holds now stay as they are.
failed-open = It cannot be opened
failed-paste = It cannot be pasted
failed-copy = It cannot be copied
failed-write = It cannot be written
failed-problems = No problem was found
nothing-changed = Nothing has been changed.
notice-copied-game = The game is copied.
notice-copied-position = The position is copied.
notice-written = { $detail } is written.
notice-too-long = That is too long, so nothing was added. The most is { $detail } characters.

## Problems

problems = Problems
problems-solved = Solved: { $solved } of { $count }
problems-every-theme = Theme: all
problems-theme = Theme: { $theme }
problems-every-level = Level: all
problems-level = Level: { $level }
problem-place = Problem { $number }
problem-kind = { $theme }, level { $level }
problem-go-on = Right! Now find the next move.
problem-solved = Solved!
problem-shown = That is the answer. Try it again another time.
theme-capture = Capture
theme-tuzdyk = Tuzdyk
theme-defence = Defence
theme-tempo = Tempo
theme-atsyrau = Atsyrau
theme-capture-task = Find the way to the best capture.
theme-tuzdyk-task = Find the way to a good tuzdyk.
theme-defence-task = Find the only move that holds.
theme-tempo-task = Keep more quiet moves than your opponent has.
theme-atsyrau-task = Find the way to leave your opponent with no move.
action-solve = Solve
action-worksheet = Print a worksheet
action-find-problems = Find problems
action-give-answer = Tell me the move
action-next-problem = Skip this problem
action-other-problems = Other problems

## Sheets to print

print-after = After { $moves }
print-die = die { $value }
print-no-die = no die
print-card = card: { $card }
print-score = { $player }: { $pebbles }, { $dice }, score { $score }
print-last-position = The last position
print-task = Find the one best move at each step. South has the bottom row, the small figures number the pits, and X is a tuzdyk.
print-pupil = Name: ______________________________
print-answer = Answer:
print-answers = Answers

## The live page, in the window

live-page = Live page
live-page-about = Phones and laptops on this network can watch the game, or take a seat.
live-page-unencrypted = The page is not encrypted. Use it on a local network only.
live-page-failed = The page cannot be served.
live-page-scan = Join the same Wi-Fi as this computer, and scan a code or type its link.
live-page-mobile-data = If nothing opens, switch off mobile data on the phone.
live-page-windows = If nothing opens, switch off mobile data, and make this Wi-Fi “Private” in Windows.
live-page-this-machine = Only this computer can open these. For phones, start togyz with --web 0.0.0.0:8080
live-page-no-network = This computer is on no network. Connect it, and the codes will change.
live-page-watch = Watch
live-page-has-page = A page has this seat
live-page-has-lost-page = Its page has dropped out. Withdraw the seat for a new code
live-page-has-box = A box has this seat
live-page-has-pad = A pad has this seat
action-switch-on = Switch on
action-switch-off = Switch off
action-withdraw = Withdraw the seat
welcome-phones = On a phone
notice-live-page = The live page is at { $detail } Its codes are in the menu.
seat-page = page
seat-page-missing = page lost
seat-page-left = seat is free
missing-page = { $player }'s page has dropped out
missing-page-closed = If it was closed, withdraw its seat under “{ live-page }”, and scan again.
missing-page-advice = Wake the phone or reload the page, and the game goes on by itself.
left-page = { $player } has left the seat
left-page-advice = The clock is stopped. The game goes on when somebody scans the seat's new code.
expected-page = Waiting for { $player }'s phone
expected-page-scan = The old links no longer work. Scan a new code, and the game goes on by itself.
expected-page-switch-on = This game was played on a phone. Switch on the live page to get a new code.

## The live page itself

page-computers-side = The computer has your side in this game, so you are watching.
page-awaits = Waiting for { $player } to answer.
page-waiting = Waiting for the next game
page-side = You play { $side ->
    [south] South
   *[north] North
}
page-seat-free = Nobody has sat down as { $side ->
    [south] South
   *[north] North
} yet.
page-demonstration = Two computers play
page-how-to-resume = To go on, open the Menu and choose Resume.
page-game-stopped = The last game was stopped. Continue goes back to it.
page-teaching = On the big screen
page-to-move = { $player } to move
page-last-game = Last game
page-moves = Moves
page-dice = dice
page-left = Left
page-right = Right
page-enter = Choose
page-read-board = Read the board
page-leave = Leave the seat
page-leave-again = Tap again to leave
page-keys = Keys: ← → choose, Enter or a digit plays, B reads the board, Esc opens the menu.
page-offline = No connection to the game. Trying again…
page-leaving = No connection, so the seat is still yours. You leave it when the connection is back.
page-choice-waits = No connection. Your move is sent as soon as it is back.
page-not-played = Your last tap came too late, and was not played.
page-withdrawn = This link has been used or withdrawn, so you are watching. Scan a new code to play.
page-left-seat = You have left the seat, and are watching. Scan a new code to play.

## The live page, for a screen reader

page-board = The board
page-buttons = Your three buttons
page-time-left = Time left
page-pit = Pit { $pit }: { $contents }
page-cup = Cup { $pit }: { $contents }
page-kazan = { $player }'s kazan: { $contents }
page-home = { $player }'s home: { $contents }
page-tuzdyk = { $player }'s tuzdyk
page-card = Card { $number }
page-row = { $player }'s row: { $contents }. Score { $score }.
page-start = A game begins: { $south } against { $north }
page-time-out = { $player } is out of time
page-taken-back = A move was taken back
page-ended-in = It ends in { $player }'s { $hole } { $pit }
page-ended-at-home = It ends at home

## What is wrong with a record. An objection ends the sentence of mistake-move.

verbatim = { $text }
braces = {"{"}braces{"}"}
mistake-move = move { $number }, { $side }: { $move } is written, but { $objection }
objection-board = the board gives { $given }
objection-pit = pit { $pit } cannot be played; the board allows { $legal }
objection-side = that is a move of { $named }'s, and it is { $mover }'s turn
objection-letter = only a board of six cups has letters: write the pit's number, or choose oware as the rules
objection-mixed = the moves before it are written in another way: write them all as 76, or all as 7
objection-no-number = the number { $number }. is missing before it: number all the moves, or none
objection-no-result = that is neither a result nor a move that the board gives: write 1-0, 0-1 or 1/2-1/2
objection-chance-first = a chance game comes first, and its comment is missing: add it, or take out the tag Chance
objection-over = the game is already over: put the rest in { braces }, or begin the next game with 1.
objection-past-target = the game is played on past its target: it was over when a player reached { $target }. Put the rest in { braces }
mistake-other-rules = { $cause }; the moves fit { $rules }, which takes the tag [Variant "{ $rules }"]
mistake-under-heading = { $cause }. The heading makes it a game of { $rules }; for another game, add a tag such as [Variant "togyzkumalak"]
mistake-result-in-words = the result { $text } is written, but the words beside it name the other winner: write White's points first, or mend the words
mistake-number = move number { $number } is written where the board is at move { $due }: mend it, or look for a missing or extra move before it
mistake-only-numbers = there are move numbers but no moves: write them as in 1. 76(10) 98
mistake-no-move = "{ $text }" is not a move: mend it, or put it in { braces }
mistake-symbol = "{ $text }" is not a move, and PGN has no such symbol: take it out, or put it in { braces }
mistake-null-move = "{ $text }" is a null move, but no player may pass: write the move that was played, or take it out
mistake-no-move-before = { $text } follows no move: write it right after its move
mistake-move-or-words = it is unclear whether { $move } beside "{ $text }" is a move or part of a remark: put the words, or the whole remark, in { braces }
mistake-move-or-result = { $text } is ambiguous, since it may be the last move or the result: write both, as in { $text } *
mistake-pits-or-numbers = the digits are ambiguous, since they are legal both as pits alone and with move numbers: put a dot after each move number, or number the moves as in 1. 7 9
mistake-string-of-pairs = { $text } is ambiguous, since it may be pits alone or moves of two digits: put spaces between the moves
mistake-apart-from-string = { $text } stands apart from the string of pits: join it to the string, or put it in { braces }
mistake-one-game-or-two = it is ambiguous whether these moves go on with the game or begin another: number the moves, or write a result between the games
mistake-side-by-side = two games stand side by side: write one under the other
mistake-which-game = the heading is ambiguous, since the moves fit both { $one } and { $other }: name one alone, or add a tag such as [Variant "{ $one }"]
mistake-diagram = the diagram here does not show the board after the moves before it: mend it, or put it in { braces }
mistake-open-brace = the {"{"} on this line is never closed: add a {"}"}
mistake-open-bracket = the ( on this line is never closed: add a ), with no ; before it on its line
mistake-luck = move { $number }: "{ $text }" is written, but the seed gives "{ $given }"
mistake-no-chance = move { $number }: "{ $text }" is written, but no such chance game is due: mend it, or take it out
mistake-result = the result { $written } is written, but the board gives { $given }, by { $scores }
mistake-stores = the stores { $written } are written, but the board gives { $scores }, with South's first
mistake-stores-winner = the final stores that are written say { $written }, but the board gives { $given }, by { $scores }: write those stores
mistake-two-results = two results are given, { $here } here and { $other } on line { $line }: mend one, or put it in { braces } if it is not this game's
mistake-whose-result = it is ambiguous whether the result on this line is of the game above or the game below: put it right after its game's last move
mistake-open-tag = the tag on this line is not closed: end it with "]
mistake-tag-twice = the tag { $tag } is given twice: keep one
mistake-two-rules = the tag Variant says { $variant }, but Rules says { $rules }: keep one
mistake-tag = the tag { $tag } cannot be "{ $text }": { $advice }
advice-newer = a newer togyz wrote it, so update this one
advice-rules = write a name that --rules takes, such as togyzkumalak or oware
advice-result = write 1-0, 0-1, 1/2-1/2 or *
advice-stones = write a number from 1 to 12
advice-goal = write a number from 1 to that of all the pebbles, or off
advice-number = write a whole number
advice-seconds = write seconds
advice-switch = write on or off
advice-on-timeout = write play or lose
advice-tuzdyk-ban = write same-number or facing
mistake-fen = the tag FEN is a bad position: { $cause }
position-shape = a position is written as in { $example }
position-part = "{ $text }" cannot stand there in a position: write 13S for a pit, a number for a store, and S or N for the player to move
position-width = a row has { $found } pits, but this game has { $wanted }: mend the row, or choose the right game
position-total = the position holds { $found } pebbles, but this game has { $wanted }: mend the counts
position-tuzdyk = the rules allow no such tuzdyk: move the t, or take it out
mistake-json-short = the JSON on this line is cut short: export the game again
mistake-json-damaged = the JSON on this line is damaged at column { $column }: export the game again
mistake-json-no-game = the JSON on this line has no "moves" as text, or is no game of PlayStrategy's: export the game again, with its moves
mistake-json-winner = the game has no winner that can be read: write p1 or p2 as its "winner"
mistake-too-many-moves = the game is longer than 50000 moves, which no rules allow: put a result or a title between games
mistake-too-many-numbers = the text here has more than 10000 numbers and results that are no moves: put it in { braces }
mistake-too-many-tags = a game may have 200 tags of 4096 bytes: shorten them
mistake-too-many-variations = the game has too many variations and comments: split it into several
mistake-too-deep = variations are nested more than 64 deep: take some out
mistake-long-remarks = the comments and variations of one move are longer than 1 MiB: shorten them
unread-file = cannot read { $file }: { $cause }
unread-on-line = line { $line }: { $cause }
unread-by-system = { $error }: give a text file with game records
unread-no-game = { $file } holds no game: give a text file with moves such as 1. 76(10) 98
unread-paste = the text holds no game and no position: copy moves such as 1. 76(10) 98, or a position such as { $example }
unread-too-large = it has more than { $megabytes } MB: split it into several files
unread-too-many-games = it has more than { $games } games: split it into several files
unread-long-line = the line is longer than 1 MiB: if this is a record, begin a line for each game
foreign-document = this is a Word or OpenDocument text (.docx, .odt): open it, and use Save As or Export to save it as plain text (.txt)
foreign-spreadsheet = this is an Excel or OpenDocument spreadsheet (.xlsx, .ods): open it, and use Save As or Export to save it as CSV or plain text
foreign-office = this is a word processor's or a spreadsheet's own file (Word, Excel, Pages, Numbers, XML): open it, and use Save As or Export to save it as plain text (.txt) or CSV
foreign-rtf = this is rich text (RTF): save it as plain text (.txt); in TextEdit, choose Format > Make Plain Text first
foreign-pdf = this is a PDF: copy the moves out of it, and save them as plain text (.txt)
foreign-html = this is a web page (HTML): copy the moves out of it, and save them as plain text (.txt)
foreign-picture = this is a picture: type the moves, and save them as plain text (.txt)
foreign-archive = this is a zip archive, or another packed one: unpack it, and give the plain text files that are in it
foreign-save = this is a save, a setting or a list of events, in JSON: give a record, such as those in the data folder's records/
foreign-json = this is JSON, but not a game on each line: ask PlayStrategy for NDJSON or PGN
foreign-binary = this is no text, or UTF-16 with no byte order mark: save the record as plain text (.txt) in UTF-8
