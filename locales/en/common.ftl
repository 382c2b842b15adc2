## Players

south = South
north = North
you = You
computer = Computer
the-player = Player
player-a = Player A
player-b = Player B

## Dialogs

new-game = New game
other-game = Choose another game
which-game = Which game?
who-plays = Who plays?
not-me = I am not { $name }
game-waits = A game is not finished
game-waits-note = If you start a new one, it cannot be continued.
ended-early = not on points
opponent = Opponent
more = More
all-players = Players
house-rules = House rules
summary-first-to = The first to { $score } wins
summary-full = A full game
summary-die = With a die
preset-plain = Plain game
preset-plain-note = no die and no clock
preset-clock = With a clock
preset-clock-note = { $clock }, no hints
stones-in-each = { $hole ->
    [cup] { $count } in a cup
   *[pit] { $count } in a pit
}
preset-quick = Quick game
preset-full = Full game
field-goal = Goal
goal-first-to = First to { $score }
field-stones = At the start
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

## What each house rule means

goal-first-to-line = The game ends as soon as somebody has this score.
goal-none-line = The game goes on until its own rules end it.
clock-off-line = Think for as long as you like.
clock-turn-line = You have this much time for each turn.
clock-game-line = Each player has this time for all their moves. If it runs out, they lose.
on-timeout-play-line = When your time is up, the move that glows is made for you.
on-timeout-lose-line = When your time is up, you lose the game.
chance-on-line = A die adds or takes points every 3rd turn. With a turn clock, cards come every 7th.
chance-off-line = There is no luck, as in the old game.
hints-on-line = A ring shows where a move ends. You may ask for hints.
hints-off-line = You count for yourself, with no help.
ban-same-number-line = As usual, two tuzdyks may not have the same number.
ban-facing-line = The two tuzdyks may not be straight across from each other.
extra-turn-on-line = If your last stone falls in your home, you move again.
extra-turn-off-line = If your last stone falls in your home, your turn is over.
south-line = Who has the amber side, and moves first.
north-line = Who has the blue side, and moves second.

## Buttons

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
action-keyboard = Use the keyboard
action-other-box = Share the other box
action-menu = Menu
action-quit = Quit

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
