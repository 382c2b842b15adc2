# Model-translated from English.

## Choosing a player

who-are-you = Кто вы?
who-sits = { $side }: кто вы?
no-name = Без имени
no-players = Здесь пока никого нет. Назовите своё имя перед игрой, и у вас будет своя страница.
action-new-name = Новое имя
action-find-name = Найти
list-search-players = Наберите первые буквы имени
player-no-games = игр пока нет
player-tally = { $games ->
    [one] { $games } игра
    [few] { $games } игры
   *[many] { $games } игр
}, рейтинг { $rating }

## Spelling a name

spell-name = Как вас зовут?
spell-new-name = Каким будет новое имя?
spell-beginning = Как начинается имя?
hint-choose-row = выбор ряда
hint-this-row = этот ряд
action-space = Пробел
action-other-letters = АБВ / ABC
action-erase = Стереть
name-empty = В имени нужна хотя бы одна буква. Выберите ряд, а потом букву.
name-too-long = Имя слишком длинное: букв может быть не больше { $most }. Сократите его.
name-seated = Это имя уже у соперника. Добавьте букву фамилии.
name-taken = Это имя уже занято. Добавьте букву или объедините игроков, если это один человек.
namesake-title = Такое имя уже есть
namesake-advice = Если это кто-то другой, добавьте букву своей фамилии.
action-change-name = Изменить имя
action-that-is-me = Это я
inherit-title = Это были вы?
inherit-text = Здесь кто-то играл без имени. { $name }, это ваши уроки, задачи и победы?

## A player's page

player-games = { $count ->
    [one] { $count } игра
    [few] { $count } игры
   *[many] { $count } игр
}
player-wins = { $count ->
    [one] { $count } победа
    [few] { $count } победы
   *[many] { $count } побед
}
player-draws = { $count ->
    [one] { $count } ничья
    [few] { $count } ничьи
   *[many] { $count } ничьих
}
player-rating = Рейтинг: { $rating }
player-not-rated = Сыграйте с компьютером или с другом, который ввёл имя, и здесь начнёт расти ваша линия.
player-lessons = Уроки: { $done } из { $count }
player-problems = Решено задач: { $done }
player-levels = Побеждённые соперники
own-won = Победа, { $scores }
own-lost = Поражение, { $scores }
action-rename = Сменить имя
action-merge = Объединить
action-delete = Удалить
merge-with-whom = Кто из них тот же человек?
merge-title = Объединить этих игроков?
merge-text = Все игры, уроки и задачи получит { $name }. Отменить это нельзя.
delete-title = Удалить этого игрока?
delete-text = Рейтинг, уроки, задачи и побеждённые соперники пропадут навсегда. Партии останутся в прошлых играх.
player-gone = Этого игрока удалили в другом окне.
record-gone = Запись { $name } пропала или повреждена. Положите её целую копию в папку «records».
notice-players-restored = Файл { $detail } повреждён. Партии восстановлены, уроки и смены имён — нет.
