//! What the network is told of a Togyzkumalak board.
//!
//! Each pit has one input on. It tells the count, whether the other player could capture the pit
//! now, which is a matter of parity, and for a small count where the row's tuzdyk lies.
//! Six more tell the rows' totals, the tempos, the lead in tempo and the two tuzdyks.

use super::network::{Features, Inputs};
use crate::computer::nodes::{Togyzkumalak, TogyzkumalakSide};
use crate::rules::MAX_PITS as PITS;

/// So many pebbles go once round the board.
const LAP: usize = 2 * PITS;
/// A tuzdyk lies in one of the pits, or nowhere.
const TUZDYK_PLACES: usize = PITS + 1;
const NO_TUZDYK: usize = PITS;

const COUNT_INPUTS: usize = 3 * LAP;
/// These counts have an input for each place of the tuzdyk.
const SMALL_COUNTS: usize = 8;
/// Twice, for safe and for attacked.
const INPUTS_A_PIT: usize = 2 * (SMALL_COUNTS * TUZDYK_PLACES + COUNT_INPUTS - SMALL_COUNTS);
const TOTAL_INPUTS: usize = 64;
const TEMPO_INPUTS: usize = 64;

// The inputs are in this order, the mover's before the other's.
const FIRST_FOR_TOTALS: usize = 2 * PITS * INPUTS_A_PIT;
const FIRST_FOR_TEMPOS: usize = FIRST_FOR_TOTALS + 2 * TOTAL_INPUTS;
const FIRST_FOR_TEMPO_LEAD: usize = FIRST_FOR_TEMPOS + 2 * TEMPO_INPUTS;
const FIRST_FOR_TUZDYKS: usize = FIRST_FOR_TEMPO_LEAD + TEMPO_INPUTS;

const ACTIVE_INPUTS: usize = 2 * PITS + 6;
const PEBBLES_A_STAGE: usize = 16;

impl Inputs for Togyzkumalak {
    const INPUTS: usize = FIRST_FOR_TUZDYKS + TUZDYK_PLACES * TUZDYK_PLACES;
    const STAGES: usize = 8;
    type Active = [u16; ACTIVE_INPUTS];

    /// Compiled into the network's AVX2 form, it would be vectorised to its harm.
    #[inline(never)]
    fn features(&self) -> Features<Self::Active> {
        let [own, other] = self.sides();
        let (own_landings, own_tempo) = landings_and_tempo(&own);
        let (other_landings, other_tempo) = landings_and_tempo(&other);
        let mut active = [0; ACTIVE_INPUTS];
        for pit in 0..PITS {
            active[pit] = pit_input(&own, pit, other_landings);
            active[PITS + pit] =
                pit_input(&other, pit, own_landings) + (PITS * INPUTS_A_PIT) as u16;
        }
        let tempo_lead = (TEMPO_INPUTS / 2 + own_tempo).saturating_sub(other_tempo);
        let whole_board = [
            FIRST_FOR_TOTALS + total_input(own.total.into()),
            FIRST_FOR_TOTALS + TOTAL_INPUTS + total_input(other.total.into()),
            FIRST_FOR_TEMPOS + own_tempo.min(TEMPO_INPUTS - 1),
            FIRST_FOR_TEMPOS + TEMPO_INPUTS + other_tempo.min(TEMPO_INPUTS - 1),
            FIRST_FOR_TEMPO_LEAD + tempo_lead.min(TEMPO_INPUTS - 1),
            FIRST_FOR_TUZDYKS + TUZDYK_PLACES * usize::from(own.tuzdyk) + usize::from(other.tuzdyk),
        ];
        active[2 * PITS..].copy_from_slice(&whole_board.map(|input| input as u16));
        let pebbles_left = usize::from(own.total + other.total);
        Features {
            active,
            stage: (pebbles_left / PEBBLES_A_STAGE).min(Self::STAGES - 1) as u8,
        }
    }

    /// The same count of the same pit is much the same wherever the tuzdyk lies.
    fn family(input: usize) -> usize {
        let within_pit = input % INPUTS_A_PIT;
        if input >= FIRST_FOR_TOTALS || within_pit >= 2 * SMALL_COUNTS * TUZDYK_PLACES {
            return input;
        }
        let tuzdyk = within_pit / 2 % TUZDYK_PLACES;
        input - 2 * tuzdyk
    }
}

/// Where a row's moves end in the other row, and about how many moves it has before one must cross.
#[inline(always)]
fn landings_and_tempo(side: &TogyzkumalakSide) -> (u32, usize) {
    let mut landings = 0;
    let mut tempo = 0;
    for pit in 0..PITS {
        let facts = PitFacts::of(side, pit);
        landings |= facts.landing;
        tempo += usize::from(facts.tempo);
    }
    (landings, tempo)
}

#[inline(always)]
fn pit_input(side: &TogyzkumalakSide, pit: usize, landings: u32) -> u16 {
    let facts = PitFacts::of(side, pit);
    let is_attacked = (landings >> (LANDING_BITS * pit)) as u8 & facts.taken_by != 0;
    facts.input + u16::from(is_attacked)
}

// The ways in which a last pebble can fall into a pit: by how many its sowing has added there.
const ADDS_ODD: u8 = 1;
const ADDS_EVEN: u8 = 2;
const ADDS_ONE: u8 = 4;
const LANDING_BITS: usize = 3;

/// All that follows from a pit's count and the tuzdyk of its row.
#[derive(Clone, Copy)]
struct PitFacts {
    /// [`LANDING_BITS`] for each pit of the other row. It is 0 if the move ends in the own row.
    landing: u32,
    /// For a pit that is safe. The next is for one that is attacked.
    input: u16,
    tempo: u8,
    /// The landings that would capture the pit, or make it a tuzdyk.
    taken_by: u8,
}

/// By the row's tuzdyk, the count and the pit.
static PIT_FACTS: [[[PitFacts; PITS]; 256]; TUZDYK_PLACES] = {
    let mut table = [[[PitFacts::new(0, 0, 0); PITS]; 256]; TUZDYK_PLACES];
    let mut index = 0;
    while index < TUZDYK_PLACES * 256 * PITS {
        let tuzdyk = index / (256 * PITS);
        let count = index / PITS % 256;
        let pit = index % PITS;
        table[tuzdyk][count][pit] = PitFacts::new(tuzdyk, count, pit);
        index += 1;
    }
    table
};

impl PitFacts {
    #[inline(always)]
    fn of(side: &TogyzkumalakSide, pit: usize) -> Self {
        PIT_FACTS[usize::from(side.tuzdyk)][usize::from(side.counts[pit])][pit]
    }

    const fn new(tuzdyk: usize, count: usize, pit: usize) -> Self {
        let last_hole = if count < 2 {
            pit + count
        } else {
            pit + count - 1
        };
        let kind = if count < SMALL_COUNTS {
            count * TUZDYK_PLACES + tuzdyk
        } else {
            SMALL_COUNTS * TUZDYK_PLACES + count_input(count) - SMALL_COUNTS
        };
        let taken_by = match count {
            _ if pit == tuzdyk => 0,
            2 if tuzdyk == NO_TUZDYK && pit != PITS - 1 => ADDS_ONE | ADDS_EVEN,
            _ if count.is_multiple_of(2) => ADDS_EVEN,
            _ => ADDS_ODD,
        };
        Self {
            landing: landing(last_hole),
            input: (pit * INPUTS_A_PIT + 2 * kind) as u16,
            tempo: tempo(tuzdyk, count, pit, last_hole) as u8,
            taken_by,
        }
    }
}

/// Holes are counted round the board from the mover's first, lap after lap.
const fn landing(last_hole: usize) -> u32 {
    if last_hole % LAP < PITS {
        return 0;
    }
    let ways = match last_hole / LAP {
        0 => ADDS_ONE | ADDS_ODD,
        laps if laps.is_multiple_of(2) => ADDS_ODD,
        _ => ADDS_EVEN,
    };
    (ways as u32) << (LANDING_BITS * (last_hole % PITS))
}

/// The moves that a pit gives within its row, if its pebbles never met any others.
const fn tempo(tuzdyk: usize, count: usize, pit: usize, last_hole: usize) -> usize {
    if count == 0 || last_hole >= PITS {
        return 0;
    }
    let mut moves = if count == 1 { 0 } else { 1 };
    let mut hole = pit;
    while hole < pit + count {
        let is_stopped_by_tuzdyk = hole <= tuzdyk && tuzdyk != NO_TUZDYK;
        let end = if is_stopped_by_tuzdyk {
            tuzdyk
        } else {
            PITS - 1
        };
        moves += end - hole;
        hole += 1;
    }
    moves
}

/// A count too great for an input of its own shares that of the count which ends in the same hole.
const fn count_input(count: usize) -> usize {
    if count < COUNT_INPUTS {
        count
    } else {
        COUNT_INPUTS - LAP + count % LAP
    }
}

/// Small totals have an input each. Greater ones share one between four.
#[inline(always)]
fn total_input(total: usize) -> usize {
    const EXACT_UP_TO: usize = 32;
    let coarse = EXACT_UP_TO - EXACT_UP_TO / 4 + total / 4;
    total.min(coarse).min(TOTAL_INPUTS - 1)
}
