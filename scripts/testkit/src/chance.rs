//! Seeded random choices, and a test of fairness.

use crate::expect;
use std::ops::Range;

/// What readers of text and of keys get wrong.
const AWKWARD: [&[u8]; 14] = [
    b"\0",
    b"\r",
    b"\n",
    b"\x1b",
    b"\x1b[",
    b"\x1b]",
    b"\x1b[M",
    b"\x1b[<0;99999999999;0M",
    b"\xff\xfe",
    b"\xfe\xff\xd8\x00",
    b"\xef\xbb\xbf",
    b"\xef\xbc",
    b"4294967296",
    "３\u{3000}".as_bytes(),
];

/// A xorshift generator: unrelated to the games' own.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self((seed + 1).wrapping_mul(0x9E37_79B9_7F4A_7C15))
    }

    pub fn below(&mut self, limit: usize) -> usize {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        (self.0 >> 16) as usize % limit
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.below(choices.len())]
    }

    /// Input to throw at a reader. One in eight is noise; the others are one of the
    /// `samples` with a few slips: pieces lost, repeated, changed or taken from another.
    pub fn mutant(&mut self, samples: &[impl AsRef<[u8]>]) -> Vec<u8> {
        if self.below(8) == 0 {
            return (0..self.below(300)).map(|_| self.below(256) as u8).collect();
        }
        let mut bytes = samples[self.below(samples.len())].as_ref().to_vec();
        for _ in 0..=self.below(6) {
            let other = samples[self.below(samples.len())].as_ref();
            let (place, borrowed) = (self.span(bytes.len()), &other[self.span(other.len())]);
            let piece = match self.below(6) {
                0 => Vec::new(),
                1 => vec![self.below(256) as u8],
                2 => self.pick(&AWKWARD).to_vec(),
                3 => bytes[place.clone()].repeat(self.pick(&[2, 3, 300])),
                4 => borrowed.to_vec(),
                _ => {
                    bytes.truncate(place.start);
                    continue;
                }
            };
            bytes.splice(place, piece);
        }
        bytes
    }

    /// Up to eight places in a row, of `length`.
    fn span(&mut self, length: usize) -> Range<usize> {
        let start = self.below(length + 1);
        start..length.min(start + self.below(9))
    }
}

/// The chance that chi-square with `freedom` degrees is at least `statistic`.
fn tail(statistic: f64, freedom: usize) -> f64 {
    // One minus the series for the regularised lower incomplete gamma function.
    let (shape, x) = (freedom as f64 / 2.0, statistic / 2.0);
    let odd = freedom % 2 == 1;
    let mut log_gamma = if odd { std::f64::consts::PI.sqrt().ln() } else { 0.0 };
    for twice in (1..=freedom).rev().step_by(2) {
        log_gamma += (twice as f64 / 2.0).ln();
    }
    let mut log_term = shape * x.ln() - x - log_gamma;
    let mut below = 0.0;
    for index in 1..x as usize * 2 + 200 {
        below += log_term.exp();
        log_term += (x / (shape + index as f64)).ln();
    }
    1.0 - below
}

/// How often each outcome came, and how often it would have at even odds.
#[derive(Clone)]
pub struct Tally {
    counts: Vec<u32>,
    expected: Vec<f64>,
}

impl Tally {
    pub fn new(outcomes: usize) -> Self {
        Self { counts: vec![0; outcomes], expected: vec![0.0; outcomes] }
    }

    /// Counts one draw, which gave `outcome` and could as well have given any of `possible`.
    pub fn add(&mut self, outcome: usize, possible: impl ExactSizeIterator<Item = usize>) {
        self.counts[outcome] += 1;
        let share = 1.0 / possible.len() as f64;
        possible.for_each(|other| self.expected[other] += share);
    }

    /// Fails if a chi-square test tells the draws from fair ones at p < 0.000001.
    #[track_caller]
    pub fn assert_fair(&self, what: &str) {
        let Self { counts, expected } = self;
        expect!(expected.iter().all(|&mean| mean >= 10.0), "more samples of {what}: {counts:?}");
        let excess = |(&count, mean): (&u32, &f64)| (f64::from(count) - mean).powi(2) / mean;
        let chance = tail(counts.iter().zip(expected).map(excess).sum(), counts.len() - 1);
        expect!(chance >= 1e-6, "even odds for {what}: about {expected:.0?}, not {counts:?}");
    }
}

/// The same, for draws that could each give any outcome.
#[track_caller]
pub fn assert_uniform(what: &str, counts: &[u32]) {
    let mean = f64::from(counts.iter().sum::<u32>()) / counts.len() as f64;
    Tally { counts: counts.into(), expected: vec![mean; counts.len()] }.assert_fair(what);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tail_matches_the_tables() {
        for (statistic, freedom, chance) in
            [(3.841, 1, 0.05), (23.928, 1, 1e-6), (37.697, 15, 0.001), (124.342, 100, 0.05)]
        {
            assert!((tail(statistic, freedom) / chance - 1.0).abs() < 0.01);
        }
    }

    #[test]
    fn mutants_are_many_and_repeat_with_their_seed() {
        let mutants = |seed| {
            let mut dice = Dice::new(seed);
            std::collections::BTreeSet::from_iter(
                (0..500).map(|_| dice.mutant(&["f5 d6 c3 d3", ""])),
            )
        };
        assert!(mutants(0) == mutants(0) && mutants(0) != mutants(1) && mutants(0).len() > 250);
    }

    #[test]
    #[should_panic(expected = "even odds")]
    fn a_loaded_coin_fails() {
        assert_uniform("a coin", &[1200, 800]);
    }
}
