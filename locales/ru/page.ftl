# Model-translated from English.

## The live page itself

page-computers-side = В этой партии за вашу сторону играет компьютер, вы зритель.
page-awaits = Ждём ответа: { $player }.
page-waiting = Ждём следующую партию
page-side = Вы играете за { $side ->
    [south] { south }
   *[north] { north }
}
page-seat-free = Место за { $side ->
    [south] { south }
   *[north] { north }
} пока свободно.
page-demonstration = Играют два компьютера
page-how-to-resume = Чтобы играть дальше, откройте меню и выберите «Продолжить».
page-game-stopped = Прошлая партия прервана. Её можно доиграть.
page-teaching = Идёт разбор
page-to-move = Ход: { $player }
page-last-game = Последняя партия
page-moves = Ходы
page-dice = кубик
page-left = Влево
page-right = Вправо
page-enter = Выбрать
page-read-board = Прочитать доску
page-leave = Покинуть место
page-leave-again = Нажмите ещё раз, чтобы уйти
page-keys = Клавиши: ← → выбор, Enter или цифра — ход, H — подсказка, U — вернуть ход, B — прочитать доску, Esc — меню.
page-offline = Нет связи с игрой. Подключаемся…
page-leaving = Связи нет, поэтому место пока ваше. Вы покинете его, когда связь вернётся.
page-choice-waits = Связи нет. Ваш ход отправится, как только она вернётся.
page-not-played = Ваше последнее нажатие опоздало, ход не сделан.
page-withdrawn = Эта ссылка уже использована или отозвана, вы зритель. Чтобы играть, отсканируйте новый код.
page-left-seat = Вы покинули место и теперь зритель. Чтобы играть, отсканируйте новый код.

## The live page, for a screen reader

page-board = Доска
page-buttons = Ваши три кнопки
page-time-left = Осталось времени
page-pit = Лунка { $pit }: { $contents }
page-cup = Лунка { $pit }: { $contents }
page-kazan = { $player }, казан: { $contents }
page-home = { $player }, кахала (дом): { $contents }
page-tuzdyk = туздык ({ $player })
page-card = Карта { $number }
page-row = { $player }, ряд: { $contents }. Очки: { $score }.
page-start = Начинается партия: { $south } и { $north }
page-time-out = { $player }: время вышло
page-taken-back = Ход взят назад
page-ended-in = Конец хода — в лунке { $pit } ({ $player })
page-ended-at-home = Конец хода — в доме
