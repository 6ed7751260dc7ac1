//! The random number generator.

/// A linear congruential generator, modulo 2^32.
#[derive(Clone, Copy)]
pub struct Lcg(pub u32);

impl Lcg {
    /// Marsaglia's multiplier. It is 1 modulo 4 and the increment is odd, so
    /// the period is the whole 2^32.
    const MULTIPLIER: u32 = 69069;

    /// The next `count` random bits, from the top: an LCG's low bits repeat soon.
    #[inline(always)]
    pub fn bits(&mut self, count: u32) -> u32 {
        self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(1);
        self.0 >> (u32::BITS - count)
    }
}
