//! Reflection, as plain structs that point to each other.
//!
//! Invariant: every pointer in a result leads into its [`nirpack_storage`], which never changes or
//! moves what it holds.

mod entry;
mod layout;
mod storage;
mod types;

use alloc::boxed::Box;
use core::ffi::c_void;
use core::mem::{self, MaybeUninit};

use nirpack::{Format, Module};

use crate::arguments::{bytes, output};
use crate::status::{Outcome, free, guard, nirpack_status};
#[cfg(feature = "archive")]
use crate::{archive::nirpack_archive, arguments::required, id::nirpack_id, status::Report};
use entry::{nirpack_binding, nirpack_entry_point, nirpack_spec_constant};
use storage::nirpack_storage;
use types::Converter;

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

/// Describes a blob, compressed or not, or SPIR-V. It is safe on any bytes.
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
        *out = describe(&read(shader)?)?;
        Ok(())
    })
}

/// As nirpack_reflect, for an archive's entry, or gives NIRPACK_NOT_FOUND.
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
        let id = unsafe { id.read() }?;
        let module = read(&required(archive, "archive")?.get(&id)?)
            .map_err(|error| Report::of_error(&error, format_args!("entry {id}: {error}")))?;
        *out = describe(&module)?;
        Ok(())
    })
}

/// Frees all that the reflection points to and zeroes it, so a second call does nothing.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_reflection_free(reflection: Option<&mut nirpack_reflection>) {
    free(reflection.map(mem::take));
}

fn read(shader: &[u8]) -> nirpack::Result<Module> {
    match Format::detect(shader) {
        Some(Format::Blob) => nirpack::decode(shader),
        _ => nirpack::spirv::import(shader),
    }
}

fn describe(module: &Module) -> Outcome<nirpack_reflection> {
    let reflection = nirpack::reflect::reflect(module)?;
    let mut to = Converter::new(&reflection.types);
    let described = nirpack_reflection {
        entry_points: to.list(&reflection.entry_points, Converter::entry_point),
        entry_point_count: reflection.entry_points.len(),
        unused_bindings: to.list(&reflection.unused_bindings, Converter::binding),
        unused_binding_count: reflection.unused_bindings.len(),
        spec_constants: to.list(&reflection.spec_constants, Converter::spec_constant),
        spec_constant_count: reflection.spec_constants.len(),
        storage: None,
    };
    // Each C entry point points to its source.
    to.storage.keep(reflection.entry_points);
    Ok(nirpack_reflection {
        storage: Some(Box::new(to.storage)),
        ..described
    })
}

/// A number as C gets it.
fn number(number: Option<impl TryInto<u32>>) -> u32 {
    number
        .and_then(|number| number.try_into().ok())
        .unwrap_or(NIRPACK_NONE)
}
