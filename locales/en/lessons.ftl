## Lessons. No sentence names a pit by its number: what it speaks of glows, or has the star.

lessons = Lessons
lessons-of = { $game }: lessons
action-next-lesson = Skip this lesson
action-go-on = Next
action-try-again = Try again
hint-sow = sow
lesson-place = Lesson { $number } of { $count }
lesson-right = Well done!
lesson-wrong = Not yet
lesson-given = The right one glows now. Sow it, and watch.

first-game = Your first game
first-game-opponent = You play against { $name }. There is no hurry.
first-game-aim = This game is short: the first to collect { $score } wins.

lesson-sow = Sowing
lesson-count = Counting
lesson-round = Going round
lesson-even = Even captures
lesson-tuzdyk = The tuzdyk
lesson-bans = Barred pits
lesson-goal = The goal
lesson-atsyrau = Atsyrau
lesson-home = Your home
lesson-again = Move again
lesson-across = The empty cup
lesson-end = The end
lesson-two-three = Two or three
lesson-chain = A chain
lesson-share = Sharing

## What a lesson tells

tell-row = The glowing pits are yours.
tell-row-cups = The glowing cups are yours.
tell-other-row = The glowing row is your opponent's.
tell-way = Pebbles always go round this way.
tell-way-cups = Stones always go round this way, past both homes.
tell-way-home = Stones go round this way, and into your home too.
tell-pairs = These pits are even: every pebble has a partner.
tell-pairs-cups = These cups are even: every stone has a partner.
tell-kazan = This is your kazan. It keeps all that you win.
tell-home = This is your home, or kahala. Every stone in it is a point.
tell-own-peg = This is your tuzdyk. It has a peg of your colour.
tell-other-peg = This pit is your opponent's tuzdyk.
tell-ban = { $ban ->
    [facing] Your tuzdyk may not face theirs.
   *[other] Your tuzdyk may not have the same number as theirs.
}
tell-last-pit = The last pit can never be a tuzdyk.
tell-goal = Collect { $target } pebbles in your kazan, and you win.
tell-goal-cups = Collect { $target } stones in your home, and you win.
tell-winner = The game is over. Your kazan has more pebbles, so you win!
tell-winner-cups = The game is over. Your home has more stones, so you win!
tell-across = Your cup is empty, and the cup across from it has stones.
tell-all = These are your opponent's last stones. You may not take them all.
tell-hungry = Your opponent has no stones left.

## What a lesson asks for, and what it says when that is done

ask-sow = { $control ->
    [mouse] Click the glowing pit to sow its pebbles.
   *[buttons] Press Enter to sow the glowing pit's pebbles.
}
done-sow = The first pebble stays. The others go on, one into each pit.
ask-sow-cups = { $control ->
    [mouse] Click the glowing cup to sow its stones.
   *[buttons] Press Enter to sow the glowing cup's stones.
}
done-sow-cups = The stones go on, one into each cup.
ask-sow-mangala = { ask-sow-cups }
done-sow-mangala = The first stone stays. The others go on, one into each cup.
ask-lone = Now sow a pebble that is all alone.
done-lone = A lone pebble moves to the next pit.
ask-lone-cups = Now sow a stone that is all alone.
done-lone-cups = A lone stone moves to the next cup.
ask-star = { $control ->
    [mouse] Point at your pits, and click when the ring is on the star.
   *[buttons] Go right until the ring is on the star, then press Enter.
}
done-star = The ring shows where your last pebble falls.
ask-star-cups = { $control ->
    [mouse] Point at your cups, and click when the ring is on the star.
   *[buttons] Go right until the ring is on the star, then press Enter.
}
done-star-cups = The ring shows where your last stone falls.
ask-corner = Make your last pebble fall on the star.
done-corner = Your pebbles went on into your opponent's row.
ask-corner-cups = Make your last stone fall on the star.
done-corner-cups = Your stones went on into your opponent's row.
ask-corner-home = { ask-corner-cups }
done-corner-home = One stone fell into your home on the way. That is a point!
ask-even = Land on the star to make that pit even.
done-even = Four is even, so you win all four!
ask-even-cups = Land on the star to make that cup even.
done-even-cups = { done-even }
ask-find-even = Make your opponent's pit even with your last pebble.
done-find-even = Six is even, so you win all six!
ask-find-even-cups = Make your opponent's cup even with your last stone.
done-find-even-cups = { done-find-even }
ask-tuzdyk = Land on the star to make exactly three there.
done-tuzdyk = You win the three, and the pit itself! It is called a tuzdyk.
ask-own-tuzdyk = Sow so that a pebble falls into your tuzdyk.
done-own-tuzdyk = Every pebble that falls there goes to your kazan.
ask-bans = Make a tuzdyk where it is allowed.
done-bans = That is your tuzdyk. Each player may have only one.
ask-goal = You have { $has }. Win { $lacks } more!
done-goal = { $target } is more than half of them all, so you win the game!
ask-atsyrau = Win your opponent's very last pebble.
done-atsyrau = Your opponent cannot move: that is atsyrau. You take your own row too.
ask-again = Make your last stone fall into your home, on the star.
done-again = When your last stone falls at home, you move again!
ask-across = Make your last stone fall into the empty cup with the star.
done-across = You win that stone, and all the stones across from it!
ask-find-across = Find an empty cup of yours with stones across, and end there.
done-find-across = You win your stone, and the four across from it!
ask-last-stone = Sow your very last stone.
done-last-stone = Your row is empty, so your opponent takes their own row.
ask-last-stone-mangala = { ask-last-stone }
done-last-stone-mangala = You emptied your row first, so you take the other row too!
ask-lap = Sow this big heap all the way round.
done-lap = The stones skip the cup that they came from.
ask-three = Land on the star to make three in that cup.
done-three = Make two or three in your opponent's cup, and you win them!
ask-find-two = Make two in your opponent's cup with your last stone.
done-find-two = One and one make two, so you win both!
ask-chain = Land on the star, and watch the cups before it.
done-chain = The cups before it had two or three as well. You win them all!
ask-not-all = Win two stones, but leave your opponent one.
done-not-all = You won two, and your opponent can still play.
ask-feed = You must share. Sow the glowing cup.
done-feed = Now your opponent has stones to play with.

## What happened in a miss

missed-star = { $board ->
    [cups] Your last stone fell in the ring, not on the star.
   *[pits] Your last pebble fell in the ring, not on the star.
}
missed-own-row = { $board ->
    [cups] Your last stone stayed on your own side.
   *[pits] Your last pebble stayed in your own row.
}
missed-across = You made { $count } in the ring. That captures nothing.
missed-few = That wins only { $count }.
missed-barred = You made three, but that pit may not be a tuzdyk.
missed-all = That would take every stone, so it takes none.
missed-nothing-across = There are no stones across from the ring.
missed-problem = There is a better move.
problem-answer = Try pit { $pit }.

## The rules in pictures. Each line is a paragraph.

rules-place = { $number } of { $count }
rules-way =
    Each player has a row of pits, and a kazan for the pebbles that they win.
    Pebbles go round anticlockwise. The higher score wins.
rules-way-cups =
    Each player has a row of cups, and a home (kahala) at their right.
    Stones go round anticlockwise. The higher score wins.
rules-sow =
    Lift one of your pits. Put one pebble back, and sow the rest one by one.
    A lone pebble just moves to the next pit.
rules-sow-home =
    Lift all the stones of one of your cups, and sow them one by one.
    Sow into your own home too, but never into your opponent's.
rules-sow-cups =
    Lift all the stones of one of your cups, and sow them one by one.
    No stone is sown into a home.
rules-sow-mangala =
    Lift one of your cups. Put one stone back, and sow the rest one by one.
    Sow into your own home too, but never into your opponent's.
rules-lone-cups =
    Is there only one stone in your cup?
    It just moves on by one.
rules-even =
    Does your last pebble make a pit of your opponent's even?
    Then you win all the pebbles in it.
rules-even-cups =
    Does your last stone make a cup of your opponent's even?
    Then you win all the stones in it.
rules-tuzdyk =
    Does your last pebble make exactly three in a pit of your opponent's?
    Then you win them, and that pit becomes your tuzdyk.
rules-own-tuzdyk =
    Every pebble that falls into your tuzdyk goes to your kazan.
    You may have only one tuzdyk.
rules-bans =
    The last pit can never be a tuzdyk.
    { $ban ->
        [facing] Nor can the pit that faces your opponent's tuzdyk.
       *[other] Nor can the pit with the same number as your opponent's tuzdyk.
    }
rules-atsyrau =
    When your opponent has no pebbles to move, the game ends: atsyrau.
    You take what is left in your row.
rules-again =
    Does your last stone fall into your home?
    Then you move again.
rules-relay =
    Does your last stone fall into a cup of yours that has stones?
    Then that cup is lifted too, and sown on.
rules-across =
    Does your last stone fall into an empty cup of yours, with stones across?
    Then you win those stones, and the one that fell.
rules-across-home =
    Does your last stone fall into an empty cup of yours?
    Then the stones across from it go to your home.
rules-across-cup =
    Does your last stone fall into an empty cup of yours?
    Then the stones across from it come into that cup.
rules-own-three =
    Does your last stone make two or three in a cup of your own?
    Then they go to your home.
rules-two-three =
    Does your last stone make two or three in a cup of your opponent's?
    Then you win them.
rules-chain =
    You also win the cups just before it in that row,
    for as long as they hold two or three.
rules-all =
    You may not take all of your opponent's stones.
    Such a move wins nothing.
rules-lap =
    A big heap goes all the way round.
    It skips the cup that it came from.
rules-feed =
    If your opponent has no stones, you must give them some.
    If you cannot, the game ends, and you take your own row.
rules-no-move =
    When you have no stones to move, the game ends.
    Your opponent takes what is left in their row.
rules-empty-row =
    The game ends as soon as either row is empty.
    The other player takes what is left in their own row.
rules-empty-row-mangala =
    The game ends as soon as either row is empty.
    Whoever emptied their row takes all the stones of the other.
rules-goal =
    The first to reach a score of { $score } wins at once.
    The rest of the board does not count then.
rules-target =
    The game also ends as soon as a home holds { $count } stones.
    The higher score wins, with the dice counted in.
rules-die =
    This program adds a die: after every 3rd turn, you may roll it.
    It changes your score by −3 to +3.
rules-cards =
    After every 7th turn, you pick one of three cards.
    For two turns, it may halve your time or add a minute.
