//! Keys.

use alloc::boxed::Box;
use alloc::format;
use core::ffi::{c_char, c_void};
use core::mem::MaybeUninit;

use nirpack::store::{Key, KeyBuilder};

use crate::arguments::{bytes, null, output, required, string, utf8};
use crate::status::{NIRPACK_ERROR_SHORT_BUFFER, Outcome, Report, free, guard, nirpack_status};

/// The size of a key as text: 64 hexadecimal digits and a NUL.
pub const NIRPACK_KEY_HEX_SIZE: usize = 65;

/// Identifies an entry. Make it with a nirpack_key_builder, or fill it with a hash of your own.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_key {
    bytes: [u8; 32],
}

/// Collects the parts of a key. One thread at a time.
pub struct nirpack_key_builder(KeyBuilder);

/// Starts a key. `producer` is the identity of what makes the entries, such as a compiler's name
/// and build id, so that another build misses.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_key_builder_new(
    producer: *const c_void,
    size: usize,
    out_builder: Option<&mut MaybeUninit<Option<Box<nirpack_key_builder>>>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_builder, "out_builder")?;
        // SAFETY: the contract covers an array and its size.
        let producer = unsafe { bytes(producer, size, "producer") }?;
        *out = Some(Box::new(nirpack_key_builder(Key::builder(producer))));
        Ok(())
    })
}

/// Adds a part. Order and boundaries count: "ab", "c" is not "a", "bc".
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_key_builder_add(
    builder: Option<&mut nirpack_key_builder>,
    part: *const c_void,
    size: usize,
) -> nirpack_status {
    guard(|| {
        // SAFETY: the contract covers an array and its size.
        let part = unsafe { bytes(part, size, "part") }?;
        required(builder, "builder")?.0.part(part);
        Ok(())
    })
}

/// Gives the key of the parts so far. More can be added afterwards.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_key_builder_finish(
    builder: Option<&nirpack_key_builder>,
    out_key: Option<&mut MaybeUninit<nirpack_key>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_key, "out_key")?;
        out.bytes = *required(builder, "builder")?.0.finish().as_bytes();
        Ok(())
    })
}

/// Frees a key builder.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_key_builder_free(builder: Option<Box<nirpack_key_builder>>) {
    free(builder);
}

/// Writes a key as the command line takes it. `capacity` must be at least NIRPACK_KEY_HEX_SIZE.
/// On an error, `hex` is left as it was.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_key_to_hex(
    key: Option<&nirpack_key>,
    hex: *mut c_char,
    capacity: usize,
) -> nirpack_status {
    guard(|| {
        let text = format!("{}\0", required_key(key)?);
        if hex.is_null() {
            return Err(null("hex"));
        }
        if capacity < text.len() {
            let message = format!("`hex` has {capacity} bytes, and needs {NIRPACK_KEY_HEX_SIZE}");
            return Err(Report::new(NIRPACK_ERROR_SHORT_BUFFER, message));
        }
        // SAFETY: by the contract `hex` has room for `capacity` bytes, which is enough.
        unsafe { hex.copy_from_nonoverlapping(text.as_ptr().cast(), text.len()) };
        Ok(())
    })
}

/// Reads a key from a string of 64 hexadecimal digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_key_from_hex(
    hex: *const c_char,
    out_key: Option<&mut MaybeUninit<nirpack_key>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_key, "out_key")?;
        // SAFETY: the contract covers a string.
        let hex = utf8(unsafe { string(hex, "hex") }?.to_bytes(), "hex")?;
        out.bytes = *hex.parse::<Key>()?.as_bytes();
        Ok(())
    })
}

pub(crate) fn required_key(key: Option<&nirpack_key>) -> Outcome<Key> {
    Ok(Key::from_bytes(required(key, "key")?.bytes))
}
