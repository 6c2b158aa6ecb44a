//! Follows the written turn numbers, so that one slip gets one warning.

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Numbering {
    /// How far the written numbers run ahead of the true ones.
    shift: i64,
    /// The shift before the last wrong number, to which they return if that was a mere misprint.
    earlier_shift: i64,
}

impl Numbering {
    /// The number that was due, if `written` is a fresh mistake for turn `actual`.
    pub(super) fn mistake(&mut self, written: u32, actual: usize) -> Option<i64> {
        let shift = i64::from(written) - actual as i64;
        if shift == self.shift {
            return None;
        }
        let due = actual as i64 + self.shift;
        let is_back_in_step = shift == self.earlier_shift || shift == 0;
        self.earlier_shift = if is_back_in_step { shift } else { self.shift };
        self.shift = shift;
        (!is_back_in_step).then_some(due)
    }
}
