//! What is known of the positions that have been searched.

use super::super::budget::{Budget, Loan, Shortage};
use super::wide::Wide;

/// A value lies from `least` to `most`.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Bounds<const LIMBS: usize> {
    pub(super) least: Wide<LIMBS>,
    pub(super) most: Wide<LIMBS>,
}

/// An open-addressed table whose memory is on loan from a budget. No key is 0.
pub(super) struct Memo<'b, const LIMBS: usize> {
    slots: Option<Loan<'b, (u128, Bounds<LIMBS>)>>,
    len: usize,
}

impl<'b, const LIMBS: usize> Memo<'b, LIMBS> {
    const FIRST_SIZE: usize = 16;

    pub(super) const fn new() -> Self {
        Self { slots: None, len: 0 }
    }

    pub(super) fn get(&self, key: u128) -> Option<Bounds<LIMBS>> {
        let slots = self.slots.as_ref()?;
        let (found, bounds) = &slots[Self::place(slots, key)];
        (*found == key).then_some(*bounds)
    }

    pub(super) fn set(
        &mut self,
        key: u128,
        bounds: Bounds<LIMBS>,
        budget: &'b Budget,
    ) -> Result<(), Shortage> {
        let slots = match &mut self.slots {
            Some(slots) if self.len < slots.len() / 8 * 7 => slots,
            full => {
                let old = full.as_deref().unwrap_or_default();
                let mut larger = budget.allocate((old.len() * 2).max(Self::FIRST_SIZE))?;
                for slot in old.iter().filter(|(key, _)| *key != 0) {
                    let place = Self::place(&larger, slot.0);
                    larger[place] = *slot;
                }
                full.insert(larger)
            }
        };
        let place = Self::place(slots, key);
        self.len += usize::from(slots[place].0 == 0);
        slots[place] = (key, bounds);
        Ok(())
    }

    /// The slot that has `key`, or else the empty one where it belongs.
    fn place(slots: &[(u128, Bounds<LIMBS>)], key: u128) -> usize {
        const MIX: u128 = 0x9e37_79b9_7f4a_7c15_f39c_c060_5ced_c835;
        let mut place = (key.wrapping_mul(MIX) >> (128 - slots.len().ilog2())) as usize;
        while slots[place].0 != key && slots[place].0 != 0 {
            place = (place + 1) & (slots.len() - 1);
        }
        place
    }
}
