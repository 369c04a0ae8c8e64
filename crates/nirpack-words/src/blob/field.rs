//! Bit layouts, declared once for the writer and the reader.

/// Some bits of a header.
#[derive(Clone, Copy)]
pub struct Field {
    shift: u32,
    width: u32,
}

impl Field {
    pub const fn first(width: u32) -> Self {
        Self { shift: 0, width }
    }

    pub const fn then(self, width: u32) -> Self {
        Self {
            shift: self.shift + self.width,
            width,
        }
    }

    pub const fn max(self) -> u32 {
        (1 << self.width) - 1
    }

    #[inline]
    pub const fn put(self, value: u32) -> u32 {
        debug_assert!(value <= self.max());
        value << self.shift
    }

    #[inline]
    pub const fn get(self, header: u32) -> u32 {
        header >> self.shift & self.max()
    }
}
