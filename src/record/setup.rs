//! Takes a game's setup from its tags. docs/records.md lists them.

use std::str::FromStr;

use super::names::{oware, variation_named};
use super::notation::Notation;
use super::tag_syntax::Tag;
use super::written::WrittenGame;
use crate::basics::complaint::Complaint;
use crate::game::{Clock, Goal, Setup, Who};
use crate::rules::{Both, Player, Position, PositionError, Rules, Stones, Variation};
use crate::study::Mistake;

/// The version of the tags and comments that this program adds to PlayOK's form.
pub const FORMAT_VERSION: u32 = 2;
/// Stands for a name or an event that is not known.
pub const UNKNOWN: &str = "?";
/// `TimeControl` counts in seconds, where the command line counts in minutes.
const TIME_CONTROL_UNIT_SECONDS: f64 = 1.0;

/// The names of the tags about one player.
pub struct PlayerTags {
    /// The standard's, PlayStrategy's and Aualé's.
    pub names: [&'static str; 3],
    /// The computer's level.
    pub level: &'static str,
    /// On for a player whose name really is a question mark.
    pub has_name: &'static str,
}

pub fn tags_of(player: Player) -> PlayerTags {
    match player {
        Player::South => PlayerTags {
            names: ["White", "P1", "South"],
            level: "WhiteType",
            has_name: "WhiteNamed",
        },
        Player::North => PlayerTags {
            names: ["Black", "P2", "North"],
            level: "BlackType",
            has_name: "BlackNamed",
        },
    }
}

pub fn name_tag(game: &WrittenGame, player: Player) -> Option<&Tag> {
    let names = tags_of(player).names;
    names.into_iter().find_map(|name| game.tag(name))
}

/// Whether the tags leave no room for a heading to say which game it is.
pub fn names_its_rules(game: &WrittenGame) -> bool {
    let is_named = |name| game.tag_value(name).and_then(variation_named).is_some();
    is_named("Rules") || is_named("Variant") || game.tag("Togyz").is_some()
}

/// The setup that a game's tags describe, or the first tag that cannot be understood.
pub fn read_setup(game: &WrittenGame) -> Result<Setup, Mistake> {
    // A newer version may mean something else by any other tag.
    read_tag(game, "Togyz", "advice-newer", |text| {
        parse::<u32>(text).filter(|&version| version <= FORMAT_VERSION)
    })?;
    let rules = read_rules(game)?;
    Ok(Setup {
        start: read_start(game, rules)?,
        players: Both::from_fn(|player| read_who(game, player)),
        names: Both([
            read_name(game, Player::South)?,
            read_name(game, Player::North)?,
        ]),
        goal: read_goal(game, rules)?,
        hints: !read_switch(game, "NoHints")?,
        chance: read_switch(game, "Chance")?,
        clock: read_clock(game)?,
        on_timeout: read_tag(game, "OnTimeout", "advice-on-timeout", parse)?.unwrap_or_default(),
        seed: read_tag(game, "Seed", "advice-number", parse)?.unwrap_or(0),
    })
}

fn read_rules(game: &WrittenGame) -> Result<Rules, Mistake> {
    let mut rules = read_variation(game)?.map(Rules::new).unwrap_or_default();
    if let Some(stones) = read_tag(game, "Stones", "advice-stones", parse::<Stones>)? {
        rules = rules.with_stones(stones);
    }
    if let Some(ban) = read_tag(game, "TuzdykBan", "advice-tuzdyk-ban", parse)? {
        rules = rules.with_tuzdyk_ban(ban);
    }
    Ok(rules.with_extra_turn(read_switch(game, "ExtraTurn")?))
}

/// `Rules` is this program's tag, and `Variant` is the others'. With neither, letters mean Oware.
fn read_variation(game: &WrittenGame) -> Result<Option<&'static Variation>, Mistake> {
    let named = |text: &str| match text.to_lowercase().replace(' ', "").as_str() {
        "" | UNKNOWN | "standard" | "fromposition" => Some(None),
        _ => variation_named(text).map(Some),
    };
    let by_rules = read_tag(game, "Rules", "advice-rules", named)?.flatten();
    let by_variant = read_tag(game, "Variant", "advice-rules", named)?.flatten();
    if let (Some(rules), Some(variant), Some(tag)) = (by_rules, by_variant, game.tag("Variant"))
        && rules != variant
    {
        let complaint = Complaint::new("mistake-two-rules");
        return Err(at(
            tag,
            complaint
                .with("variant", variant.name)
                .with("rules", rules.name),
        ));
    }
    let first_move = game.moves().next();
    let has_letters = first_move.is_some_and(|first| first.notation() == Notation::Letter);
    Ok(by_rules.or(by_variant).or(has_letters.then(oware)))
}

fn read_start(game: &WrittenGame, rules: Rules) -> Result<Position, Mistake> {
    let Some(tag) = only_tag(game, "FEN")? else {
        return Ok(rules.start());
    };
    rules.read_position(&tag.value).map_err(|error| {
        let complaint = Complaint::new("mistake-fen");
        at(tag, complaint.with_message("cause", bad_position(&error)))
    })
}

/// For a position in a record or on the clipboard, where no option of the command line would help.
pub fn bad_position(error: &PositionError) -> Complaint {
    match error {
        PositionError::Shape(example) => Complaint::new("position-shape").with("example", example),
        PositionError::Pit(text)
        | PositionError::Store(text)
        | PositionError::Mover(text)
        | PositionError::MoveNumber(text) => Complaint::new("position-part").quoting(text),
        PositionError::Width { found, wanted, .. } => Complaint::new("position-width")
            .with("found", found)
            .with("wanted", wanted),
        PositionError::Total { found, wanted, .. } => Complaint::new("position-total")
            .with("found", found)
            .with("wanted", wanted),
        PositionError::NoTuzdyk(_)
        | PositionError::TwoTuzdyks(_)
        | PositionError::BarredTuzdyk(_) => Complaint::new("position-tuzdyk"),
    }
}

fn read_goal(game: &WrittenGame, rules: Rules) -> Result<Option<Goal>, Mistake> {
    let goal = read_tag(game, "Goal", "advice-goal", |text| {
        if text.eq_ignore_ascii_case("off") {
            return Some(None);
        }
        Goal::new(text.parse().ok()?, rules).ok().map(Some)
    })?;
    Ok(goal.flatten())
}

fn read_clock(game: &WrittenGame) -> Result<Clock, Mistake> {
    let per_turn = |text: &str| Clock::per_turn(text).ok();
    if let Some(clock) = read_tag(game, "TurnTime", "advice-seconds", per_turn)? {
        return Ok(clock);
    }
    // Other programs' time controls are theirs to define.
    if game.tag("Togyz").is_some()
        && let Some(text) = game.tag_value("TimeControl")
        && let Ok(clock) = Clock::whole_game(text, TIME_CONTROL_UNIT_SECONDS)
    {
        return Ok(clock);
    }
    Ok(Clock::Off)
}

/// Empty for a player with no name.
fn read_name(game: &WrittenGame, player: Player) -> Result<String, Mistake> {
    let has_name = read_switch(game, tags_of(player).has_name)?;
    let name = name_tag(game, player).map(|tag| tag.value.as_str());
    Ok(name
        .filter(|&name| name != UNKNOWN || has_name)
        .unwrap_or_default()
        .into())
}

/// Other programs have their own words in this tag, so an unknown one is no mistake.
fn read_who(game: &WrittenGame, player: Player) -> Who {
    game.tag_value(tags_of(player).level)
        .and_then(Who::named)
        .unwrap_or(Who::Human)
}

/// A tag that is `on` or `off`, and off when it is absent.
fn read_switch(game: &WrittenGame, name: &str) -> Result<bool, Mistake> {
    let parse = |text: &str| match text.to_ascii_lowercase().as_str() {
        "on" => Some(true),
        "off" => Some(false),
        _ => None,
    };
    Ok(read_tag(game, name, "advice-switch", parse)?.unwrap_or(false))
}

/// A tag's value, or `None` if the tag is absent. What `parse` refuses is a mistake, with the advice.
pub fn read_tag<T>(
    game: &WrittenGame,
    name: &str,
    advice: &'static str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, Mistake> {
    let Some(tag) = only_tag(game, name)? else {
        return Ok(None);
    };
    parse(tag.value.trim()).map(Some).ok_or_else(|| {
        let complaint = Complaint::new("mistake-tag")
            .with("tag", name)
            .quoting(&tag.value);
        at(
            tag,
            complaint.with_message("advice", Complaint::new(advice)),
        )
    })
}

fn only_tag<'a>(game: &'a WrittenGame, name: &str) -> Result<Option<&'a Tag>, Mistake> {
    let mut tags = game.tags.iter().filter(|tag| tag.is(name));
    let first = tags.next();
    match tags.find(|other| first.is_some_and(|first| first.value != other.value)) {
        Some(other) => Err(at(
            other,
            Complaint::new("mistake-tag-twice").with("tag", name),
        )),
        None => Ok(first),
    }
}

fn at(tag: &Tag, complaint: Complaint) -> Mistake {
    let line = tag.line;
    Mistake { line, complaint }
}

/// One of the words that the command line takes for the same choice.
fn parse<T: FromStr>(text: &str) -> Option<T> {
    text.parse().ok()
}
