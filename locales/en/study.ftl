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
hole-word = { $hole ->
    [cup] cup
   *[pit] pit
}
review-better = Better is { hole-word } { $pit }: it { $why }.
review-turning-point = A turning point! It gives away about { $count } in the score.
review-slip = It gives away about { $count } in the score.
review-better-by-line = Better is { hole-word } { $pit }.
review-line = The line: { $line }
review-change-of-lead = The lead changes hands! It gives away about { $count } in the score.
review-progress = Reviewing the game: { $percent }%
review-nothing = No turning point was found.
why-only = is the only move
why-win = wins the game
why-loss = avoids the quick loss that { hole-word } { $other } allows
why-tuzdyk = makes a tuzdyk, and { hole-word } { $other } does not
why-reply-tuzdyk = stops the tuzdyk that { hole-word } { $other } allows
why-extra-move = earns another move, and { hole-word } { $other } does not
why-gain = wins { $own }, against { $others } for { hole-word } { $other }
why-gift = drops { $own } into their tuzdyk, against { $others } for { hole-word } { $other }
why-reply = holds the best reply to { $own }, against { $others } after { hole-word } { $other }
why-tempo = leaves you { $own } in tempo, against { $others } for { hole-word } { $other }
why-threat = threatens to win { $own }, against { $others } for { hole-word } { $other }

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
