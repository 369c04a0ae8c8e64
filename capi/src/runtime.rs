//! What Rust needs in place of its standard library: an allocator, and an end to a panic.

use core::alloc::{GlobalAlloc, Layout};
use core::panic::PanicInfo;
use core::ptr;

// SAFETY: these match the C standard.
unsafe extern "C" {
    safe fn abort() -> !;
    safe fn malloc(size: usize) -> *mut u8;
    fn free(block: *mut u8);
}

struct Malloc;

#[global_allocator]
static ALLOCATOR: Malloc = Malloc;

// SAFETY: `malloc` aligns a block to two words if it has as many, and more is refused.
unsafe impl GlobalAlloc for Malloc {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        match layout.align() <= 2 * size_of::<usize>() {
            true => malloc(layout.pad_to_align().size()),
            false => ptr::null_mut(),
        }
    }

    unsafe fn dealloc(&self, block: *mut u8, _: Layout) {
        // SAFETY: the block came from `alloc`.
        unsafe { free(block) }
    }
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    abort()
}

/// The precompiled `core` and `alloc` name this, though nothing unwinds. LTO leaves none of that in
/// the loader alone.
#[cfg(any(debug_assertions, feature = "archive", feature = "reflection"))]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() -> ! {
    abort()
}
