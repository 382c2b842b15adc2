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
page-keys = Keys: ← → choose, Enter or a digit plays, H gives a hint, U undoes, B reads the board, Esc opens the menu.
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
page-home = { $player }'s kahala (home): { $contents }
page-tuzdyk = { $player }'s tuzdyk
page-card = Card { $number }
page-row = { $player }'s row: { $contents }. Score { $score }.
page-start = A game begins: { $south } against { $north }
page-time-out = { $player } is out of time
page-taken-back = A move was taken back
page-ended-in = It ends in { $player }'s { $hole } { $pit }
page-ended-at-home = It ends at home
