//! A game with no `Variant` tag, under a heading that names Bestemshe.

use crate::record::fault::Fault;
use crate::record::trial::Trial;
use crate::record::written::{Tag, WrittenGame, count_moves};
use crate::rules::{Rules, Variation};

const NAME: &str = "bestemshe";
/// No game on nine pits keeps to the first five for so many moves.
const TOO_LONG_FOR_CHANCE: usize = 12;

/// The file may hold games of both kinds, so the board decides. The game is named on `line`.
pub fn follow_heading(game: &mut WrittenGame, line: u64) {
    let has_own_rules = ["Variant", "Rules", "FEN", "Togyz"]
        .iter()
        .any(|name| game.tag(name).is_some());
    let first_move = game.entries.iter().find(|entry| entry.as_move().is_some());
    let is_under_heading = first_move.is_some_and(|first| line <= first.line);
    let Some(bestemshe) = Variation::named(NAME).filter(|_| is_under_heading && !has_own_rules)
    else {
        return;
    };
    let reach = |rules| Trial::at_start(rules).follow(&game.entries);
    let as_bestemshe = reach(Rules::new(bestemshe));
    let as_usual = reach(Rules::default());
    let fits = as_bestemshe == game.entries.len();
    let moves = count_moves(&game.entries);
    if as_bestemshe > as_usual || (fits && moves >= TOO_LONG_FOR_CHANCE) {
        game.tags.push(Tag {
            name: "Variant".into(),
            value: NAME.into(),
            line,
        });
    } else if fits {
        let what = "Bestemshe is named here, and the moves below fit Togyzkumalak too: \
                    give them the tag [Variant \"Bestemshe\"] or [Variant \"Togyzkumalak\"]";
        game.entries.insert(
            0,
            Fault {
                line,
                what: what.into(),
            }
            .into(),
        );
    }
}
