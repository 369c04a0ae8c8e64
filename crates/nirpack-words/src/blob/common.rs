//! Literals and strings so common that both bodies have short codes for them.

/// Each has a code of its own. They are frozen, in this order.
pub const COMMON_LITERALS: [u32; 8] = [
    1f32.to_bits(),
    0.5f32.to_bits(),
    2f32.to_bits(),
    (-1f32).to_bits(),
    0.25f32.to_bits(),
    u32::MAX,
    255,
    256,
];

const SLOTS: usize = 1024;

/// Finds a string's number in a frozen table, by a hash table that is built at compile time.
pub struct CommonStrings {
    strings: &'static [&'static str],
    /// Each string's number plus one, at its [`hash`] or just after. Empty slots are 0.
    slots: [u16; SLOTS],
}

/// Three bytes and the length tell the common strings apart well enough.
#[inline]
const fn hash(bytes: &[u8]) -> usize {
    let [first, .., last] = bytes else { return 0 };
    let mixed = u32::from_le_bytes([*first, bytes[bytes.len() / 2], *last, bytes.len() as u8]);
    (mixed.wrapping_mul(0x9e37_79b1) >> (32 - SLOTS.ilog2())) as usize
}

impl CommonStrings {
    pub const fn new(strings: &'static [&'static str]) -> Self {
        assert!(4 * strings.len() <= SLOTS);
        let (mut slots, mut number) = ([0; _], 0);
        while number < strings.len() {
            let mut slot = hash(strings[number].as_bytes());
            while slots[slot % SLOTS] != 0 {
                slot += 1;
            }
            slots[slot % SLOTS] = number as u16 + 1;
            number += 1;
        }
        Self { strings, slots }
    }

    #[inline]
    pub fn find(&self, bytes: &[u8]) -> Option<usize> {
        let slots = (hash(bytes)..).map(|slot| self.slots[slot % SLOTS]);
        let mut numbers = slots.map_while(|entry| usize::from(entry).checked_sub(1));
        numbers.find(|&number| self.strings[number].as_bytes() == bytes)
    }
}
