//! Where memory comes from, in a build without Rust's standard library.

use core::ffi::c_void;

use crate::arguments::required;
use crate::status::{guard, nirpack_status};

/// Gives `size` bytes, aligned as malloc's are; or null, and then the process aborts.
pub type nirpack_allocate =
    Option<unsafe extern "C" fn(user: *mut c_void, size: usize) -> *mut c_void>;

/// Takes back what the nirpack_allocate gave. `block` is never null.
pub type nirpack_release = Option<unsafe extern "C" fn(user: *mut c_void, block: *mut c_void)>;

#[derive(Clone, Copy)]
struct Hooks {
    allocate: unsafe extern "C" fn(*mut c_void, usize) -> *mut c_void,
    release: unsafe extern "C" fn(*mut c_void, *mut c_void),
    user: *mut c_void,
}

/// Has all of the library's memory, zstd's too, come from your functions, which each thread that
/// uses the library will call with `user`. Call it once, before any other function: later it is
/// NIRPACK_ERROR_INVALID. With the part `cache` or `packing`, it is NIRPACK_ERROR_UNSUPPORTED.
#[unsafe(no_mangle)]
pub extern "C" fn nirpack_set_allocator(
    allocate: nirpack_allocate,
    release: nirpack_release,
    user: *mut c_void,
) -> nirpack_status {
    guard(|| {
        install(Hooks {
            allocate: required(allocate, "allocate")?,
            release: required(release, "release")?,
            user,
        })
    })
}

#[cfg(feature = "std")]
fn install(
    Hooks {
        allocate,
        release,
        user,
    }: Hooks,
) -> crate::status::Outcome {
    let _ = (allocate, release, user);
    Err(crate::status::Report::of_kind(
        nirpack::ErrorKind::Unsupported,
        "a library with the part `cache` or `packing` always uses malloc",
    ))
}

#[cfg(not(feature = "std"))]
use hooked::install;

/// cbindgen:ignore
#[cfg(not(feature = "std"))]
mod hooked {
    use core::alloc::{GlobalAlloc, Layout};
    use core::ffi::c_void;
    use core::ptr;

    use super::Hooks;
    use crate::status::{Outcome, Report};

    // SAFETY: these match the C standard.
    unsafe extern "C" {
        safe fn malloc(size: usize) -> *mut c_void;
        fn free(block: *mut c_void);
    }

    /// What `malloc` aligns a block to, if it has as many bytes.
    const ALIGNMENT: usize = 2 * size_of::<usize>();

    /// Fixed by the first allocation at the latest, so a block always goes back where it came from.
    static HOOKS: spin::Once<Hooks> = spin::Once::new();

    // SAFETY: the header asks for functions that any thread can call with `user`.
    unsafe impl Send for Hooks {}
    // SAFETY: likewise.
    unsafe impl Sync for Hooks {}

    pub(super) fn install(hooks: Hooks) -> Outcome {
        let mut unused = Some(hooks);
        HOOKS.call_once(|| unused.take().unwrap_or(hooks));
        unused.map_or(Ok(()), |_| {
            Err(Report::invalid(
                "the library has an allocator already; set yours first, and once",
            ))
        })
    }

    fn hooks() -> &'static Hooks {
        extern "C" fn allocate(_: *mut c_void, size: usize) -> *mut c_void {
            malloc(size)
        }
        unsafe extern "C" fn release(_: *mut c_void, block: *mut c_void) {
            // SAFETY: the block came from `malloc`.
            unsafe { free(block) }
        }
        let user = ptr::null_mut();
        HOOKS.call_once(|| Hooks {
            allocate,
            release,
            user,
        })
    }

    struct Hooked;

    #[global_allocator]
    static ALLOCATOR: Hooked = Hooked;

    // SAFETY: a block that needs more than `ALIGNMENT` starts up to its alignment further on, and the
    // byte before it says how far. zstd asks for 16, which is more on a 32-bit machine.
    unsafe impl GlobalAlloc for Hooked {
        #[inline(never)]
        unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
            let (hooks, align) = (hooks(), layout.align());
            let spare = match u8::try_from(align) {
                Ok(_) if align <= ALIGNMENT => 0,
                Ok(_) => align,
                Err(_) => return ptr::null_mut(),
            };
            let size = layout.pad_to_align().size() + spare;
            // SAFETY: the header says what the function does. The distance is from 1 to `spare`.
            unsafe {
                let block: *mut u8 = (hooks.allocate)(hooks.user, size).cast();
                if spare == 0 || block.is_null() {
                    return block;
                }
                let distance = align - block.addr() % align;
                block.add(distance - 1).write(distance as u8);
                block.add(distance)
            }
        }

        #[inline(never)]
        unsafe fn dealloc(&self, mut block: *mut u8, layout: Layout) {
            let hooks = hooks();
            // SAFETY: the block came from `alloc`, with this layout.
            unsafe {
                if layout.align() > ALIGNMENT {
                    block = block.sub(block.sub(1).read().into());
                }
                (hooks.release)(hooks.user, block.cast());
            }
        }
    }
}
