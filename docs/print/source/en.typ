// The English words. kk.typ and ru.typ have the same entries.

#import "labels.typ": button, command, key, message, north, south

#let translated = none

#let controls = (
  names: ([Left], [Enter], [Right]),
  pause: [both: pause],
)

#let poster = (
  subtitle: [“Nine pebbles”, the Kazakh game of counting for two players],

  north-row: [#north plays the top row],
  south-row: [#south plays this row, and starts],
  north-kazan: [#north's kazan],
  south-kazan: [#south's kazan],
  pit: [*Pit* (otau): \ nine in each row],
  kazan: [*Kazan*, for what you win. Yours is the *far* one],
  number: [The pit's number],
  pebble: [*Pebbles* (kumalak): nine in each pit],

  goal-title: [The goal],
  goal-share: [of the 162 pebbles],
  goal: [Gather them in your kazan to win. The quick game goes to *60*.],

  before: [*Before:* #south plays the thick-rimmed pit],
  after: [*After:* the pale pebbles have just moved],

  sow-title: [Sow, in turns],
  sow: [Empty one of your pits. *The first pebble goes back*; the rest go on anticlockwise, one a pit.],
  lone: [*A lone pebble* does not stay. It moves on to the next pit.],

  capture-title: [Even captures],
  capture: [
    After your pit 9, sow on into your opponent's row.

    If your *last* pebble makes a pit there *even*, all its pebbles go to your kazan.

    Here 5 + 1 = 6, and you win six.
  ],

  tuzdyk-title: [Three makes a tuzdyk],
  tuzdyk: [
    If your last pebble makes *exactly three* in an opponent's pit, take them and put your peg there.

    That is your *tuzdyk*. Every pebble that falls in it goes to your kazan, whoever sowed it.
  ],

  bans: [No tuzdyk, and nothing captured, if…],
  ban-second: [you *already have* a~tuzdyk],
  ban-ninth: [the pit is *number~9*],
  ban-same-number: [your opponent's tuzdyk has the *same number*],

  end-title: [The end: atsyrau],
  end: [
    Your turn, and no pebbles in your row? That is *atsyrau*, and the game is over. The other player takes what is left in their own row.

    The higher score wins, and 81~each is a draw.
  ],

  buttons-title: [Three buttons],
  buttons: [Left and Right choose a pit, and Enter sows it. Left and Right together pause.],

  chance-title: [The die and the cards],
  chance: [They are this program's addition, *not part of the traditional game*. Cards change your time, and the die your score; with it, play goes on past 82.],
)

#let teacher = (
  title: [A quick start for teachers],

  start-title: [Getting started],
  start: [
    + Click the *#message("togyzkumalak")* icon, or type #command("togyz") in a terminal.
    + Plug in two boxes and press *Enter* on each to take a seat. The first is #south, at the bottom, and the second #north.
    + Choose #button("more"), #button("preset-quick"), then #button("action-start"). Left and Right choose, and Enter confirms. The line at the foot of the screen says what they do now.

    *No boxes?* Use the keys shown here, or click a pit with the mouse. #key[Esc]~pauses.
  ],

  plan-title: [A first lesson, in 40 minutes],
  plan: (
    ([5 min], [*Show the board:* the two rows, the kazans and the goal. Ask which numbers are even.]),
    ([12 min], [*Open* #button("welcome-learn")*:* a few short lessons. Pupils take turns at the buttons, and the class says first where the last pebble will fall.]),
    ([6 min], [*Class against computer.* The lessons end in a short game against level 1. Vote on the moves.]),
    ([12 min], [*Play in pairs:* #button("welcome-two"), #button("action-start"), then #button("action-rematch"). With one computer, play in two teams.]),
    ([5 min], [*Look back* with #button("review"). Where did the game turn, and which move was better?]),
  ),

  rules-title: [The rules in five lines],
  rules: [
    + Empty one of your pits. The first pebble goes back, and the rest go on anticlockwise, one a pit. A lone pebble moves to the next pit.
    + If the last makes an opponent's pit *even*, you capture all of it.
    + If it makes *three* there, the pit is your *tuzdyk*, and all that falls in it is yours. Only one each, never pit 9, and never with the same number as your opponent's tuzdyk.
    + If the player to move has no pebbles (*atsyrau*), the other takes what is left in their own row.
    + *82* of the 162 pebbles win. With the die, play goes on past 82.
  ],
  picture: [Pit 8 ends in the dotted ring: \ 5 + 1 is even, and wins six.],

  club-title: [Running a club],
  club: [
    - #button("preset-quick") goes to 60, in about five minutes. #button("preset-full") goes all the way.
    - #button("preset-clock") gives each player 20 minutes, with no die, cards, hints or ring to show where a move ends.
    - With #button("who-plays"), each pupil’s games and lessons are remembered.
    - Beside the board, #button("action-hint") shows a good move, and #button("action-undo") takes a slip back if the opponent agrees.
    - After a game, #button("review") finds its turning points, and #button("action-rematch") swaps sides.
  ],

  exhibition-title: [An exhibition],
  exhibition: [
    - Start with #command("togyz --kiosk --lang kk") for~Kazakh, or end with #command("ru") or #command("en").
    - A demonstration plays until a visitor presses a button. Then they choose #button("welcome-learn"), #button("welcome-one") or #button("welcome-two").
    - Staff quit with #key[Ctrl+Shift+Q].
    - #command("togyz visits") prints the count of visitors and games.
  ],

  trouble-title: [If something goes wrong],
  trouble: [
    - *A cable is pulled.* The game waits. Plug the box in again, and it goes on.
    - *The power goes.* Every move is saved. Start the program again: #button("action-continue") is highlighted, so press Enter.
  ],
)
