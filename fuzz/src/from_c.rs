//! The C interface's reflection. `capi/walk.c` reads the result.

use nirpack::reflect::{EntryPoint, Reflection};
use nirpack_fuzz_capi as _;
use std::ffi::{CStr, c_char};

/// The name, set and binding of each entry point and each of its bindings.
type Heard = Vec<(String, u32, u32)>;
type Listener = unsafe extern "C" fn(&mut Heard, *const c_char, u32, u32);

// SAFETY: this matches `walk.c`, which only hands the list on.
#[allow(improper_ctypes)]
unsafe extern "C" {
    fn walk_reflection(
        input: *const u8,
        size: usize,
        is_sound: bool,
        hear: Listener,
        heard: &mut Heard,
    ) -> bool;
}

unsafe extern "C" fn hear(heard: &mut Heard, name: *const c_char, set: u32, binding: u32) {
    // SAFETY: the header promises a string. A crash here is a finding.
    let name = unsafe { CStr::from_ptr(name) };
    heard.push((name.to_str().unwrap().into(), set, binding));
}

fn expected(entry: &EntryPoint) -> impl Iterator<Item = (String, u32, u32)> {
    let bindings = (entry.bindings.iter()).map(|it| (it.name.as_deref(), it.set, it.binding));
    let all = [(Some(&*entry.name), None, None)]
        .into_iter()
        .chain(bindings);
    all.map(|(name, set, binding)| {
        let name = name.unwrap_or_default().into();
        (name, set.unwrap_or(u32::MAX), binding.unwrap_or(u32::MAX))
    })
}

/// Checks that C finds in `input` the entry points and bindings of `wanted`, if Rust read it. Gives whether
/// C read it.
pub fn check(input: &[u8], wanted: Option<&Reflection>) -> bool {
    let mut heard = Heard::new();
    // SAFETY: the pointer and the size are of one slice.
    let is_read = unsafe {
        walk_reflection(
            input.as_ptr(),
            input.len(),
            wanted.is_some(),
            hear,
            &mut heard,
        )
    };
    if let Some(wanted) = wanted {
        assert!(is_read);
        assert_eq!(
            heard,
            Vec::from_iter(wanted.entry_points.iter().flat_map(expected))
        );
    }
    is_read
}
