//! The English, Russian and Kazakh words that tell what a number beside them is.
//!
//! A word that is missing here costs no game: its number is then reported, if it could be a move.

use logos::Logos;

use crate::rules::Player;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordMeaning {
    #[regex("(?i)white|south|бел(ые|ый|ых|ым)|юг|ақ(тар)?|оңтүстік|бастаушы|начинающий", |_| Player::South)]
    #[regex("(?i)black|north|ч[её]рн(ые|ый|ых|ым)|север|қара(лар)?|солтүстік|қостаушы|продолжающий", |_| Player::North)]
    Side(Player),
    #[regex("(?i)moves?|turns?|ход(а|ы|у|е|ов)?|жүріс[а-яіңәөүұқғ]*")]
    Move,
    #[regex("(?i)games?|парти[яию]|игр[аы]|ойын")]
    Game,
    /// It counts things, as in `Round 11` or `3 тур`.
    #[regex(
        "(?i)rounds?|boards?|tables?|rooms?|pages?|class(es)?|grade|group|school|day|finals?|player|place|no|nr|id"
    )]
    #[regex(
        "(?i)тур[ае]?|раунд|доска|стол|страница|стр|класс(ы|а|ов)?|группа|школ[аы]|день|финала?|игрок|место|номер"
    )]
    #[regex("(?i)кезең|айналым|тақта|үстел|бет|сынып|топ|мектеп|күн|ойыншы|орын")]
    Label,
    /// A month or a measure, which follows its number.
    #[regex(
        "(?i)jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|may|june?|july?|aug(ust)?|sep(t|tember)?|oct(ober)?|nov(ember)?|dec(ember)?"
    )]
    #[regex(
        "(?i)(январ|феврал|март|апрел|июн|июл|август|сентябр|октябр|ноябр|декабр)[аья]?|ма[йя]"
    )]
    #[regex(
        "(?i)қаңтар|ақпан|наурыз|сәуір|мамыр|маусым|шілде|тамыз|қыркүйек|қазан|қараша|желтоқсан"
    )]
    #[regex(
        "(?i)years?|min(utes?|s)?|sec(onds?|s)?|players|лет|года?|мин(ут[аы]?)?|сек(унд[аы]?)?|жас|жыл"
    )]
    Unit,
    #[regex(
        "(?i)results?|scores?|total|points|результат[а-я]*|итог[а-я]*|сч[её]т[а-я]*|очки|ұпай|нәтиже[а-яі]*|есе[пб][а-яі]*"
    )]
    Result,
    #[regex("(?i)won|wins?|winner|победа|победил[а-я]*|выиграл[а-я]*|жеңді|жеңіс|ұтты")]
    Won,
    #[regex("(?i)lost|resign(s|ed)|сдал[а-я]*|проиграл[а-я]*|жеңілді|берілді|ұтылды")]
    Lost,
    #[regex("(?i)drawn?|ничь[яю]|вничью|тең")]
    Draw,
    #[regex("(?i)bestemshe|бестемше")]
    Bestemshe,
    Other,
}

impl WordMeaning {
    pub fn of(word: &str) -> Self {
        let mut lexer = Self::lexer(word);
        match lexer.next() {
            Some(Ok(meaning)) if lexer.remainder().is_empty() => meaning,
            Some(_) | None => Self::Other,
        }
    }

    /// Whether it accounts for a number beside it.
    pub fn is_label(self) -> bool {
        matches!(self, Self::Move | Self::Game | Self::Label | Self::Unit)
    }
}
