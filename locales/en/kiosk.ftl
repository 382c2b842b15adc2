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
welcome-rules-note = the rules in pictures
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
invitation = Press this button
notice-winner-signs = { $detail } won, so only their buttons can sign.

## What the demonstration tells. The first line of each is its title.

lore-name =
    Nine pebbles
    Togyz is Kazakh for nine, and a kumalak is a little round pellet. Each player has nine pits, with nine in each.
lore-herders =
    A herders’ game
    On the steppe, herders dug the pits in the ground. It takes so much counting that it is called the shepherds’ algebra.
lore-today =
    Still played today
    Togyzkumalak is played at the World Nomad Games. Since 2020 it has been on UNESCO’s list of living heritage.
lore-family =
    One large family
    Sowing games are called mancala. People have played them for centuries in Africa and Asia, with seeds, shells or stones.
lore-first-pits =
    Every pit has a name
    1 is art, the back.
    2 is tekturmas, the restless one.
    3 is atotpes, where no horse can pass.
lore-middle-pits =
    Every pit has a name
    4 is atsyratar, which tires a horse out.
    5 is bel, the waist.
    6 is belbasar, over the ridge.
lore-last-pits =
    Every pit has a name
    7 is kandykakpan, the bloody trap.
    8 is kokmoiyn, the blue neck.
    9 is mangdai, the forehead.
