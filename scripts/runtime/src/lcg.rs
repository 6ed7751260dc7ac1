//! The random number generator.

/// A linear congruential generator, modulo 2^32.
///
/// ```
/// use tiny_runtime::{Lcg, seed};
///
/// let mut random: Lcg = Lcg(seed());
/// let die: u32 = 1 + random.below(6);
/// assert!((1..=6).contains(&die));
/// ```
#[derive(Clone, Copy)]
pub struct Lcg(pub u32);

impl Lcg {
    /// Marsaglia's multiplier. It is 1 modulo 4 and the increment is odd, so
    /// the period is the whole 2^32.
    const MULTIPLIER: u32 = 69069;

    /// A generator for a seed that a person chose. Unmixed, seeds such as 1, 2
    /// and 3 would start with the same high bits.
    ///
    /// ```
    /// use tiny_runtime::Lcg;
    ///
    /// assert_ne!(Lcg::scrambled(1).bits(8), Lcg::scrambled(2).bits(8));
    /// ```
    #[inline(always)]
    pub fn scrambled(seed: u32) -> Self {
        /// 2^32 over the golden ratio: odd, so no two seeds give one state.
        const SPREAD: u32 = 0x9E37_79B9;
        let spread: u32 = seed.wrapping_mul(SPREAD);
        Self(spread ^ spread >> 15)
    }

    /// A number from 0 up to `limit`, without it.
    ///
    /// ```
    /// let card: u32 = tiny_runtime::Lcg(tiny_runtime::seed()).below(52);
    /// assert!(card < 52);
    /// ```
    #[inline(always)]
    pub fn below(&mut self, limit: u32) -> u32 {
        ((u64::from(self.bits(32)) * u64::from(limit)) >> 32) as u32
    }

    /// The next `count` random bits, from the top: an LCG's low bits repeat soon.
    /// `count` is from 1 to 32.
    ///
    /// ```
    /// let coin: u32 = tiny_runtime::Lcg(tiny_runtime::seed()).bits(1);
    /// assert!(coin < 2);
    /// ```
    #[inline(always)]
    pub fn bits(&mut self, count: u32) -> u32 {
        self.bits_by(Self::MULTIPLIER, count)
    }

    /// As [`bits`](Self::bits), with another multiplier, which should be 1 modulo 4. One below
    /// 128 makes shorter code, but each number then says much about the next.
    ///
    /// ```
    /// assert_eq!(tiny_runtime::Lcg(2).bits_by(109, 32), 2 * 109 + 1);
    /// ```
    #[inline(always)]
    pub fn bits_by(&mut self, multiplier: u32, count: u32) -> u32 {
        self.0 = self.0.wrapping_mul(multiplier).wrapping_add(1);
        self.0 >> (u32::BITS - count)
    }
}
