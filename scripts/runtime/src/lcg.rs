//! The random number generator.

/// A linear congruential generator, modulo 2^32.
#[derive(Clone, Copy)]
pub struct Lcg(pub u32);

impl Lcg {
    /// Marsaglia's multiplier. It is 1 modulo 4 and the increment is odd, so
    /// the period is the whole 2^32.
    const MULTIPLIER: u32 = 69069;

    /// A generator for a seed that a person chose. Unmixed, seeds such as 1, 2
    /// and 3 would start with the same high bits.
    #[inline(always)]
    pub fn scrambled(seed: u32) -> Self {
        /// 2^32 over the golden ratio: odd, so no two seeds give one state.
        const SPREAD: u32 = 0x9E37_79B9;
        let spread: u32 = seed.wrapping_mul(SPREAD);
        Self(spread ^ spread >> 15)
    }

    /// A number from 0 up to `limit`, without it.
    #[inline(always)]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.bits(32)) * u64::from(limit)) >> 32) as u32
    }

    /// The next `count` random bits, from the top: an LCG's low bits repeat soon.
    #[inline(always)]
    pub fn bits(&mut self, count: u32) -> u32 {
        self.0 = self.0.wrapping_mul(Self::MULTIPLIER).wrapping_add(1);
        self.0 >> (u32::BITS - count)
    }
}
