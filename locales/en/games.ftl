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
