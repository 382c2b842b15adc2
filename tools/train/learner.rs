//! A network in floating point, and how it learns: gradient descent by Adam.

use std::collections::VecDeque;
use std::marker::PhantomData;

use rand::RngExt;
use rand_chacha::ChaCha8Rng;
use togyz::internals::network::*;
use togyz::internals::{MAX_PITS, Pit, Pits};

const BATCH: usize = 2048;
/// Errors beyond so many pebbles pull no harder.
const HUBER: f32 = 2.0;
// How hard the moves and the doubt pull, beside the lead.
const MOVES_WEIGHT: f32 = 1.5;
const DOUBT_WEIGHT: f32 = 0.2;

// Adam's settings.
const MEAN_STEP: f32 = 0.1;
const SQUARE_STEP: f32 = 0.002;
const EPSILON: f32 = 0.1;
const WEIGHT_DECAY: f32 = 0.02;
/// Added to each gradient, to keep the means of unused weights from becoming slow denormal numbers.
const TINY: f32 = 1e-12;

#[derive(Clone, Copy)]
pub struct Sample<N: Inputs> {
    pub features: Features<N::Active>,
    /// What the network should say. For a judge it is in pebbles.
    pub output: f32,
    pub moves: Pits,
    pub best: Pit,
}

type FloatRow = [f32; HIDDEN];
const ZEROS: FloatRow = [0.0; HIDDEN];

/// Weights with the running means of their gradients.
#[derive(Clone)]
struct LearningRow {
    weights: FloatRow,
    mean: FloatRow,
    mean_square: FloatRow,
}

impl LearningRow {
    fn new(weights: FloatRow) -> Self {
        Self {
            weights,
            mean: ZEROS,
            mean_square: ZEROS,
        }
    }

    #[inline(always)]
    fn step(&mut self, gradient: &FloatRow, rate: f32) {
        for (unit, gradient) in gradient.iter().enumerate() {
            let gradient = gradient + TINY;
            self.mean[unit] += MEAN_STEP * (gradient - self.mean[unit]);
            self.mean_square[unit] += SQUARE_STEP * (gradient * gradient - self.mean_square[unit]);
            let step = self.mean[unit] / (self.mean_square[unit].sqrt() + EPSILON);
            self.weights[unit] -= rate * (step + WEIGHT_DECAY * self.weights[unit]);
        }
    }
}

/// Each row of the network is the sum of one of its own and one of its [family](Inputs::family).
/// So a rare input still gets what the common ones of its family have learnt.
pub struct Learner<N> {
    own: Vec<LearningRow>,
    of_family: Vec<LearningRow>,
    sums: Vec<FloatRow>,
    node: PhantomData<N>,
}

impl<N: Inputs> Learner<N> {
    pub fn new(random: &mut ChaCha8Rng) -> Self {
        let mut random_row =
            |size: f32| LearningRow::new(ZEROS.map(|_| random.random_range(-size..size)));
        let mut of_family: Vec<_> = (0..N::INPUTS).map(|_| random_row(0.07)).collect();
        of_family.extend((0..HEAD_ROWS).map(|_| random_row(0.15)));
        of_family.resize(N::ROWS, LearningRow::new(ZEROS));
        let mut learner = Self {
            own: vec![LearningRow::new(ZEROS); N::ROWS],
            of_family,
            sums: vec![ZEROS; N::ROWS],
            node: PhantomData,
        };
        learner.add_up();
        learner
    }

    /// The heads of all stages are one family.
    fn family(row: usize) -> usize {
        match row.checked_sub(N::INPUTS) {
            Some(among_heads) => N::INPUTS + among_heads % HEAD_ROWS,
            None => N::family(row),
        }
    }

    #[inline(always)]
    fn add_up(&mut self) {
        for (row, sum) in self.sums.iter_mut().enumerate() {
            *sum = self.own[row].weights;
            add(sum, 1.0, &self.of_family[Self::family(row)].weights);
        }
    }

    /// As `Network::from_bytes` reads them.
    pub fn bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in &self.sums {
            let greatest = row
                .iter()
                .fold(0.0, |greatest, weight| weight.abs().max(greatest));
            let scale = (greatest * UNIT as f32 / f32::from(i8::MAX))
                .ceil()
                .clamp(1.0, u8::MAX.into());
            bytes.push(scale as u8);
            bytes.extend(
                row.map(|weight| ((weight * UNIT as f32 / scale).round() as i8).cast_unsigned()),
            );
        }
        bytes
    }

    /// From random batches. It gives the mean error.
    pub fn learn(
        &mut self,
        samples: &VecDeque<Sample<N>>,
        batches: usize,
        rate: f32,
        random: &mut ChaCha8Rng,
    ) -> f32 {
        let mut error = 0.0;
        for _ in 0..batches {
            let pick = |_| samples[random.random_range(0..samples.len())];
            let batch: Vec<_> = (0..BATCH).map(pick).collect();
            error += learn_batch(self, &batch, rate);
        }
        error / batches as f32
    }
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn learn_batch<N: Inputs>(learner: &mut Learner<N>, batch: &[Sample<N>], rate: f32) -> f32 {
    let mut gradient = vec![ZEROS; N::ROWS];
    let mut error = 0.0;
    for sample in batch {
        error += add_gradient(&learner.sums, &mut gradient, sample).abs();
    }
    for (row, own_gradient) in gradient.iter().enumerate() {
        learner.own[row].step(own_gradient, rate);
    }
    // A family's first row gathers the gradients of the others, which all come after it.
    for row in (0..N::ROWS).rev() {
        let family = Learner::<N>::family(row);
        let gathered = gradient[row];
        if family == row {
            learner.of_family[row].step(&gathered, rate);
        } else {
            add(&mut gradient[family], 1.0, &gathered);
        }
    }
    learner.add_up();
    error / batch.len() as f32
}

/// Runs a sample forwards as the network does, and its errors backwards. It gives the error in the share.
#[inline(always)]
fn add_gradient<N: Inputs>(
    weights: &[FloatRow],
    gradient: &mut [FloatRow],
    sample: &Sample<N>,
) -> f32 {
    let active = sample.features.active;
    let head_start = N::INPUTS + usize::from(sample.features.stage) * HEAD_ROWS;
    let head = &weights[head_start..][..HEAD_ROWS];

    let mut first = ZEROS;
    active.for_each(
        #[inline(always)]
        |input| add(&mut first, 1.0, &weights[input]),
    );
    for unit in &mut first {
        *unit = unit.max(0.0);
    }
    let mut second = [0.0; SECOND];
    let mut share = 0.0;
    let mut doubt = 0.0;
    for unit in 0..SECOND {
        second[unit] =
            (dot(&first, &head[unit]) + head[BIAS_ROW][unit]).max(LEAST_OF_UNIT[unit] as f32);
        share += second[unit] * head[LEAD_ROW][unit];
        doubt += second[unit] * head[DOUBT_ROW][unit];
    }
    let chances = move_chances(&first, head, sample.moves);

    let error = share - sample.output;
    let pull_on_share = error.clamp(-HUBER, HUBER);
    let pull_on_doubt = DOUBT_WEIGHT * (doubt - error.abs()).clamp(-2.0 * HUBER, 2.0 * HUBER);
    // What pulls on each row that reads the first layer.
    let mut pulls = [0.0; BIAS_ROW];
    let head_gradient = &mut gradient[head_start..][..HEAD_ROWS];
    for unit in (0..SECOND).filter(|&unit| second[unit] != 0.0) {
        pulls[unit] = pull_on_share * head[LEAD_ROW][unit] + pull_on_doubt * head[DOUBT_ROW][unit];
        head_gradient[BIAS_ROW][unit] += pulls[unit];
        head_gradient[LEAD_ROW][unit] += pull_on_share * second[unit];
        head_gradient[DOUBT_ROW][unit] += pull_on_doubt * second[unit];
    }
    for pit in sample.moves.filter(|pit| pit.index() < MOVE_ROWS) {
        let wanted = f32::from(pit == sample.best);
        pulls[FIRST_MOVE_ROW + pit.index()] = MOVES_WEIGHT * (chances[pit.index()] - wanted);
    }

    let mut pull_on_first = ZEROS;
    for (row, &pull) in pulls.iter().enumerate().filter(|(_, pull)| **pull != 0.0) {
        add(&mut head_gradient[row], pull, &first);
        add(&mut pull_on_first, pull, &head[row]);
    }
    for unit in 0..HIDDEN {
        pull_on_first[unit] *= f32::from(first[unit] > 0.0);
    }
    active.for_each(
        #[inline(always)]
        |input| add(&mut gradient[input], 1.0, &pull_on_first),
    );
    error
}

/// For each legal move, the chance that it is the best: a softmax.
#[inline(always)]
fn move_chances(first: &FloatRow, head: &[FloatRow], moves: Pits) -> [f32; MAX_PITS] {
    /// Keeps the exponential finite and above 0.
    const LIMIT: f32 = 40.0;
    let mut odds = [0.0; MAX_PITS];
    for pit in moves {
        let row = head[FIRST_MOVE_ROW..][..MOVE_ROWS].get(pit.index());
        let promise = row.map_or(0.0, |row| dot(first, row));
        odds[pit.index()] = promise.clamp(-LIMIT, LIMIT).exp();
    }
    let total: f32 = odds.iter().sum();
    odds.map(|odds| odds / total)
}

#[inline(always)]
fn add(sums: &mut FloatRow, factor: f32, row: &FloatRow) {
    for unit in 0..HIDDEN {
        sums[unit] += factor * row[unit];
    }
}

/// In lanes, since the compiler may not reorder a sum of floats by itself.
#[inline(always)]
fn dot(one: &FloatRow, other: &FloatRow) -> f32 {
    const LANES: usize = 8;
    let mut sums = [0.0; LANES];
    for start in (0..HIDDEN).step_by(LANES) {
        for lane in 0..LANES {
            sums[lane] += one[start + lane] * other[start + lane];
        }
    }
    sums.iter().sum()
}
