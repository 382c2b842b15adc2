## Choosing a player

who-are-you = Who are you?
who-sits = { $side }: who are you?
no-name = No name
no-players = Nobody is here yet. Give your name before a game, and you will have a page.
action-new-name = New name
action-find-name = Find
list-search-players = Type the first letters of a name
player-no-games = no games yet
player-tally = { $games ->
    [one] { $games } game
   *[other] { $games } games
}, rating { $rating }

## Spelling a name

spell-name = What is your name?
spell-new-name = What is the new name?
spell-beginning = How does the name begin?
hint-choose-row = choose a row
hint-this-row = this row
action-space = Space
action-other-letters = АБВ / ABC
action-erase = Erase
name-empty = A name needs at least one letter. Choose a row, and then a letter.
name-too-long = A name can have { $most } letters at most. Use a shorter one.
name-seated = The other side has this name. Add a letter of your surname.
name-taken = Another player has this name. Add a letter, or merge the two if they are one person.
namesake-title = This name is here already
namesake-advice = If that is somebody else, add a letter of your surname.
action-change-name = Change the name
action-that-is-me = That is me
inherit-title = Was that you?
inherit-text = Somebody has played here with no name. { $name }, are those lessons, problems and wins yours?

## A player's page

player-games = { $count ->
    [one] { $count } game
   *[other] { $count } games
}
player-wins = { $count ->
    [one] { $count } win
   *[other] { $count } wins
}
player-draws = { $count ->
    [one] { $count } draw
   *[other] { $count } draws
}
player-rating = Rating: { $rating }
player-not-rated = Play the computer, or a friend who has a name, and watch your line grow here.
player-lessons = Lessons: { $done } of { $count }
player-problems = Problems solved: { $done }
player-levels = Opponents beaten
own-won = Won, { $scores }
own-lost = Lost, { $scores }
action-rename = Rename
action-merge = Merge
action-delete = Delete
merge-with-whom = Who is the same person?
merge-title = Make these two into one?
merge-text = { $name } gets all the games, lessons and problems. This cannot be undone.
delete-title = Delete this player?
delete-text = Their rating, lessons, problems and beaten opponents are lost for good. Their games stay among the past games.
player-gone = This player has been deleted in another window.
record-gone = The record { $name } is gone or damaged. Put a good copy of it in the folder “records”.
notice-players-restored = { $detail } was damaged. Games are restored, but lessons and changes of name are lost.
