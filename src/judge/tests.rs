//! What a format says of its tests, and the random numbers that make them.

/// The ordered pairs of squares on the 8×8 board.
pub(crate) const ALL_PAIRS: usize = 64 * 64;

/// How a format's tests are made. Every case stays inside the judge's own bounds.
pub(crate) struct Tests {
    pub cases: Cases,
    pub corners: &'static [&'static str],
    pub random: fn(&mut Random) -> String,
}

#[derive(Clone, Copy)]
pub(crate) enum Cases {
    One,
    Counted { usual: usize, most: usize },
    UntilEnd { usual: usize, most: usize },
}

/// SplitMix64. It is written out here because a seed must give the same test on every platform and
/// in every release, which the `rand` crate does not promise.
pub(crate) struct Random(pub u64);

impl Random {
    pub fn within(&mut self, least: usize, most: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mut z = self.0;
        z = (z ^ (z >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        least + ((z ^ (z >> 31)) % (most - least + 1) as u64) as usize
    }

    /// As [`Random::within`], but often small, since that is where solutions go wrong.
    pub fn size(&mut self, least: usize, most: usize) -> usize {
        let most = if self.within(0, 2) == 0 { least + 7 } else { most };
        self.within(least, most)
    }
}
