//! The English, Russian and Kazakh words that tell what a number beside them is.
//!
//! A word that is missing here costs no game: its number is then reported, if it could be a move.

use logos::Logos;

use crate::game::GameResult;
use crate::rules::Player;

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordMeaning {
    #[regex("(?i)white|south|p1|бел(ые|ый|ых|ым)|юг|ақ(тар)?|оңтүстік|бастаушы|начинающий", |_| Player::South)]
    #[regex("(?i)black|north|p2|ч[её]рн(ые|ый|ых|ым)|север|қара(лар)?|солтүстік|қостаушы|продолжающий", |_| Player::North)]
    Side(Player),
    #[regex("(?i)moves?|turns?|ход(а|ы|у|е|ов)?|жүріс[а-яіңәөүұқғ]*")]
    Move,
    #[regex("(?i)games?|парти[яию]|игр[аы]|ойын")]
    Game,
    /// It counts things, as in `Round 11` or `3 тур`.
    #[regex(
        "(?i)rounds?|boards?|tables?|rooms?|pages?|class(es)?|grade|group|school|day|(semi)?finals?|cup|player|place|no|nr|id"
    )]
    #[regex(
        "(?i)тур[ае]?|раунд|доска|стол|страница|стр|класс(ы|а|ов)?|группа|школ[аы]|день|(полу)?финала?|кубок|игрок|место|номер"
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
    /// It says that the stores beside it are not final.
    #[regex("(?i)not|unfinished|adjourned|не|отложен[а-я]*|прерван[а-я]*|аяқталма[а-яғ]*")]
    Unfinished,
    /// The score beside it is of several games.
    #[regex("(?i)match|матч[а-я]*")]
    Match,
    /// A move that is not made.
    #[regex("(?i)pass(es|ed)?|null|пас|пропуск")]
    Pass,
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

    /// Whether it says that a result follows.
    pub fn announces_result(self) -> bool {
        matches!(self, Self::Result | Self::Won | Self::Lost | Self::Draw)
    }
}

pub fn meanings_in(text: &str) -> impl Iterator<Item = WordMeaning> {
    let words = text.split(|each: char| !each.is_alphanumeric());
    words.filter(|word| !word.is_empty()).map(WordMeaning::of)
}

/// Whether people write it among moves as a part of the game, as in `White 32` or `91 X`.
pub fn is_notation_word(word: &str) -> bool {
    matches!(
        WordMeaning::of(word),
        WordMeaning::Side(_) | WordMeaning::Move | WordMeaning::Pass | WordMeaning::Result
    ) || word.eq_ignore_ascii_case("x")
}

/// What words such as `White resigned` say. `Aida resigned` leaves the result open, whatever the stores are.
pub fn result_in_words(words: &[WordMeaning]) -> Option<GameResult> {
    use WordMeaning::{Draw, Lost, Side, Unfinished, Won};

    let side_by_side = words.windows(2).find_map(|pair| match *pair {
        [Side(winner), Won] | [Won, Side(winner)] => Some(winner),
        [Side(loser), Lost] => Some(loser.opponent()),
        _ => None,
    });
    let sides = Vec::from_iter(
        Player::BOTH
            .into_iter()
            .filter(|&side| words.contains(&Side(side))),
    );
    let winner = side_by_side.or(
        match (&sides[..], words.contains(&Won), words.contains(&Lost)) {
            (&[side], true, false) => Some(side),
            (&[side], false, true) => Some(side.opponent()),
            _ => None,
        },
    );
    match winner {
        _ if words.contains(&Unfinished) => Some(GameResult::Unfinished),
        Some(winner) => Some(GameResult::Won(winner)),
        None if words.contains(&Lost) => Some(GameResult::Unfinished),
        None => words.contains(&Draw).then_some(GameResult::Drawn),
    }
}
