//! Reflection, as plain structs that point to each other. They are always read from a record: a stored
//! one, or one that was just made from a shader. So the two cannot differ.
//!
//! Invariant: every pointer in a result leads into its [`nirpack_storage`], which never changes or
//! moves what it holds.

mod details;
mod entry;
mod layout;
mod tables;
mod types;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::ffi::c_void;
use core::mem::{self, MaybeUninit};

use nirpack::Format;
use nirpack_words::internal::record::Parts;

use crate::arguments::{bytes, output};
use crate::status::{free, guard, nirpack_status};
#[cfg(feature = "archive")]
use crate::{
    archive::{found, nirpack_archive},
    arguments::required,
    id::nirpack_id,
    status::Report,
};
use entry::{nirpack_binding, nirpack_entry_point, nirpack_spec_constant};
use tables::{describe, nirpack_storage};

/// In reflection, a number that is not stated, does not apply, is not known or does not fit.
pub const NIRPACK_NONE: u32 = 0xFFFF_FFFF;

/// What a shader binds, takes and gives. It owns all that it points to, and borrows nothing. Threads
/// can share it. A name that the shader lacks is "", never null. Call nirpack_reflection_free.
#[repr(C)]
#[derive(Default)]
pub struct nirpack_reflection {
    entry_points: *const nirpack_entry_point,
    entry_point_count: usize,
    /// The bindings that no entry point uses. No layout needs them.
    unused_bindings: *const nirpack_binding,
    unused_binding_count: usize,
    /// By id. Several may share one.
    spec_constants: *const nirpack_spec_constant,
    spec_constant_count: usize,
    /// The library's own.
    storage: Option<Box<nirpack_storage>>,
}

/// Reads a record, as `nirpack record` writes it. With the part `reflection`, it also describes a
/// blob, compressed or not, or SPIR-V. It is safe on any bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_reflect(
    shader: *const c_void,
    size: usize,
    out_reflection: Option<&mut MaybeUninit<nirpack_reflection>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_reflection, "out_reflection")?;
        // SAFETY: the contract covers an array and its size.
        let shader = unsafe { bytes(shader, size, "shader") }?;
        *out = describe(match Format::detect(shader) {
            Some(Format::Record) => Parts::of(shader).map(|_| shader.into())?,
            _ => compute(shader)?,
        })?;
        Ok(())
    })
}

/// Describes an archive's entry, or gives NIRPACK_NOT_FOUND. It reads the entry's record, without
/// unpacking the shader. An entry with no record needs the part `reflection`, and is otherwise
/// NIRPACK_ERROR_UNSUPPORTED.
#[cfg(feature = "archive")]
#[unsafe(no_mangle)]
pub unsafe extern "C" fn nirpack_archive_reflect(
    archive: Option<&nirpack_archive>,
    id: nirpack_id,
    out_reflection: Option<&mut MaybeUninit<nirpack_reflection>>,
) -> nirpack_status {
    guard(|| {
        let out = output(out_reflection, "out_reflection")?;
        // SAFETY: the contract covers an id's array.
        let (id, archive) = (unsafe { id.read() }?, required(archive, "archive")?);
        let record = match archive.0.get_record(&id) {
            #[cfg(feature = "reflection")]
            Err(error) if error.kind() == nirpack::ErrorKind::Unsupported => {
                compute(&archive.get(&id)?)
            }
            stored => Ok(found(stored?, &id)?),
        };
        *out = (record.and_then(describe))
            .map_err(|error| Report::of_error(&error, format_args!("entry {id}: {error}")))?;
        Ok(())
    })
}

/// Frees all that the reflection points to and zeroes it, so a second call does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_reflection_free(reflection: Option<&mut nirpack_reflection>) {
    free(reflection.map(mem::take));
}

#[cfg(feature = "reflection")]
fn compute(shader: &[u8]) -> nirpack::Result<Vec<u8>> {
    nirpack::reflect::to_record(shader)
}

#[cfg(not(feature = "reflection"))]
fn compute(shader: &[u8]) -> nirpack::Result<Vec<u8>> {
    let is_shader = matches!(Format::detect(shader), Some(Format::Blob | Format::Spirv));
    Err(match is_shader {
        true => nirpack::Error::new(
            nirpack::ErrorKind::Unsupported,
            "this library reads only stored reflection; make a record with `nirpack record`, or \
             an archive with --reflection",
        ),
        false => nirpack::Error::new(
            nirpack::ErrorKind::WrongFormat,
            "not a record of reflection",
        ),
    })
}

/// A number as C gets it.
fn number(number: Option<impl TryInto<u32>>) -> u32 {
    number
        .and_then(|number| number.try_into().ok())
        .unwrap_or(NIRPACK_NONE)
}

/// The address of `items`, or null if there are none.
fn address<T>(items: &[T]) -> *const T {
    match items {
        [] => core::ptr::null(),
        _ => items.as_ptr(),
    }
}
