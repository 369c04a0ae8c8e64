//! Stable ids: second numbers for module-level results, which stay the same from one variant of a shader
//! to the next.
//!
//! If a variant declares one more constant, every later slot moves, and so does each code that names
//! one. To a compressor, the two functions then have little in common. So a body may start with
//! [`STABLE_IDS`] slots that no record defines. Each can stand for a real slot, and the writer
//! picks which by what that result is, not by where it stands.
//!
//! The stream walks the real slots in order. `05 e9 e1 30` gives the first slot stable id 5, skips two,
//! and gives the fourth stable id 224 + 256 + 48.

use super::Input;
use crate::blob::fault::BlobFault;

/// How many slots come before the first result, in a body that has stable ids.
pub(crate) const STABLE_IDS: u32 = 1024;

/// A byte below this is a stable id. From here on, it is the high part of one.
const FAR: u8 = 0xe0;
/// From here on, a byte skips one slot, two, and so on.
const SKIP: u8 = 0xe8;
/// A varint follows, which says how many are skipped.
const LONG_SKIP: u8 = 0xff;

/// `stable_ids` has an item for each real slot. At least one byte is written.
#[cfg(feature = "pack")]
pub(crate) fn write(
    stable_ids: impl Iterator<Item = Option<u16>>,
    stream: &mut crate::blob::bytes::Output,
) {
    let mut next = 0;
    for (slot, stable_id) in (0u32..).zip(stable_ids) {
        let Some(stable_id) = stable_id else { continue };
        match u8::try_from(slot - next) {
            Ok(0) => {}
            Ok(gap) if gap <= LONG_SKIP - SKIP => stream.byte(SKIP + (gap - 1)),
            _ => {
                stream.byte(LONG_SKIP);
                stream.varint(slot - next);
            }
        }
        match stable_id.checked_sub(FAR.into()).map(u16::to_be_bytes) {
            None => stream.byte(stable_id as u8),
            Some([high, low]) => stream.bytes(&[FAR + high, low]),
        }
        next = slot + 1;
    }
    if next == 0 {
        stream.byte(SKIP);
    }
}

/// Gives each stable id the id of its slot. `ids` and `distances` start with the stable ids, and the latter is
/// all 0. It gets each slot's distance from the end of `ids`.
#[inline(never)]
pub(crate) fn read(stream: &[u8], ids: &mut [u32], distances: &mut [u32]) -> Result<(), BlobFault> {
    let (stable_ids, real) = ids.split_at_mut(STABLE_IDS as usize);
    stable_ids.fill(0);
    let (mut stream, mut slot) = (Input::at(stream, 0), 0usize);
    while let Ok(byte) = stream.byte() {
        let stable_id = match byte {
            ..FAR => byte.into(),
            FAR..SKIP => {
                usize::from(FAR) + usize::from(u16::from_be_bytes([byte - FAR, stream.byte()?]))
            }
            SKIP..LONG_SKIP => {
                slot = slot.saturating_add(usize::from(byte - SKIP) + 1);
                continue;
            }
            LONG_SKIP => {
                slot = slot.saturating_add(stream.varint()? as usize);
                continue;
            }
        };
        let (Some(alias), Some(&id)) = (stable_ids.get_mut(stable_id), real.get(slot)) else {
            return Err(BlobFault::NoSuchSlot);
        };
        (*alias, distances[stable_id]) = (id, (real.len() - slot) as u32);
        slot += 1;
    }
    Ok(())
}
