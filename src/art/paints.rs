//! The colours that drawings share with the window.

use super::Paint;
use crate::rules::Player;

pub const AMBER: Paint = Paint(0xffb340);
pub const SKY: Paint = Paint(0x72c8f7);
pub const CREAM: Paint = Paint(0xfff3d9);
pub const MUTED: Paint = Paint(0xa9bdb8);
pub const INK: Paint = Paint(0x21150a);
pub const GOOD: Paint = Paint(0x6fdc8c);
pub const HOLLOW: Paint = Paint(0x2e190b);

pub fn of_player(player: Player) -> Paint {
    match player {
        Player::South => AMBER,
        Player::North => SKY,
    }
}
