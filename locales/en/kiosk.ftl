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
