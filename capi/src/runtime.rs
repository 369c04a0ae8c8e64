//! What Rust needs in place of its standard library: an allocator, and an end to a panic.

use core::panic::PanicInfo;

// SAFETY: this matches the C standard.
unsafe extern "C" {
    safe fn abort() -> !;
}

/// The loader alone never allocates, but Rust wants an allocator. The other parts have `allocator.rs`.
#[cfg(not(any(feature = "archive", feature = "records")))]
mod no_allocator {
    use core::alloc::{GlobalAlloc, Layout};

    struct Refusing;

    #[global_allocator]
    static ALLOCATOR: Refusing = Refusing;

    // SAFETY: it gives no memory.
    unsafe impl GlobalAlloc for Refusing {
        unsafe fn alloc(&self, _: Layout) -> *mut u8 {
            core::ptr::null_mut()
        }

        unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
    }
}

#[panic_handler]
fn panic(_: &PanicInfo<'_>) -> ! {
    abort()
}

/// The precompiled `core` and `alloc` name this, though nothing unwinds. LTO leaves none of that in
/// the loader alone.
#[cfg(any(debug_assertions, feature = "archive", feature = "records"))]
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() -> ! {
    abort()
}
