//! The row of numbers, and the move that changes it.

pub const LENGTH: u8 = 16;

/// So many random moves make a deal. Two neighbours are parted by one move in
/// sixteen, so about one pair in 4,000 is left from the sorted row.
pub const SHUFFLES: i32 = 128;

/// The numbers 1 to 16, each less one, as sixteen nibbles: in hexadecimal the
/// value reads as the row does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Row(u64);

impl Row {
    pub const SORTED: Self = Self(0x0123_4567_89AB_CDEF);

    /// Reverses the rightmost `count` numbers, from 1 to 16. A 0 acts as 16: the
    /// loop then runs 256 times, and only its last 16 rounds leave a trace.
    #[inline(always)]
    pub fn reverse(&mut self, count: u32) {
        let mut old: u64 = self.0;
        let mut left: u8 = count as u8;
        // A shift by 64 wraps to none, but then the loop pushes every nibble out.
        self.0 = old.wrapping_shr(count * 4);
        loop {
            old = old.rotate_right(4);
            self.0 = self.0 << 4 | old >> 60;
            left = left.wrapping_sub(1);
            if left == 0 {
                return;
            }
        }
    }

    /// Takes the leftmost number round to the right end, and gives it.
    /// Sixteen turns visit the row and leave it as it was.
    #[inline(always)]
    pub fn turn(&mut self) -> u8 {
        self.0 = self.0.rotate_left(4);
        (self.0 & 15) as u8 + 1
    }
}
