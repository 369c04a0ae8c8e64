//! The functions of a shared `libnirpack` that are timed, as `nirpack.h` declares them.

use std::error::Error;
use std::ffi::{CStr, c_char, c_void};
use std::ptr;

pub type Handle = *mut c_void;

/// A `nirpack_bytes` or a `nirpack_words`.
#[repr(C)]
#[derive(Default)]
pub struct Array(pub *mut c_void, pub usize);

#[repr(C)]
pub struct Id(u32, *const c_void, usize);

/// A `nirpack_reflection`, which starts with the address of its first entry point.
#[repr(C)]
#[derive(Default)]
pub struct Reflection(pub *const c_void, pub usize, [usize; 5]);

/// Room for a `nirpack_pipeline_layout`.
#[repr(C)]
#[derive(Default)]
pub struct Layout([usize; 6]);

macro_rules! functions {
    ($($name:ident($($parameter:ty),*) $(-> $result:ty)?;)*) => {
        pub struct Library {
            $(pub $name: unsafe extern "C" fn($($parameter),*) $(-> $result)?,)*
        }

        impl Library {
            /// # Safety
            ///
            /// `path` is a build of `libnirpack`. It is never unloaded.
            pub unsafe fn open(path: &str) -> Result<Self, Box<dyn Error>> {
                // SAFETY: the caller's promise, and the types are those of the header.
                unsafe {
                    let library = Box::leak(Box::new(libloading::Library::new(path)?));
                    Ok(Self {
                        $($name: *library.get(concat!("nirpack_", stringify!($name)).as_bytes())?,)*
                    })
                }
            }
        }
    };
}

functions! {
    message() -> *const c_char;
    by_name(*const c_char) -> Id;
    bytes_free(&mut Array);
    words_free(&mut Array);
    loader_sizes(*const u8, usize, &mut usize, &mut usize) -> i32;
    loader_spirv(*const u8, usize, *mut u32, usize, *mut u32, usize, &mut usize) -> i32;
    spirv_to_blob(*const u8, usize, u32, &mut Array) -> i32;
    blob_to_spirv(*const u8, usize, &mut Array) -> i32;
    decoder_new(&mut Handle) -> i32;
    decoder_spirv(Handle, *const u8, usize, &mut *mut c_void, &mut usize) -> i32;
    specialize(*const u8, usize, *const c_void, usize, *const u8, usize, u32, &mut Array) -> i32;
    reflect(*const u8, usize, &mut Reflection) -> i32;
    reflection_free(&mut Reflection);
    merge_stages(&*const c_void, usize, &mut Layout) -> i32;
    pipeline_layout_free(&mut Layout);
    key_builder_new(*const u8, usize, &mut Handle) -> i32;
    key_builder_add(Handle, *const u8, usize) -> i32;
    key_builder_finish(Handle, &mut [u8; 32]) -> i32;
    key_builder_free(Handle);
    archive_builder_new(u32, &mut Handle) -> i32;
    archive_builder_set_level(Handle, u32) -> i32;
    archive_builder_set_threads(Handle, usize) -> i32;
    archive_builder_add_spirv(Handle, Id, *const u8, usize, u32) -> i32;
    archive_builder_to_bytes(Handle, &mut Array) -> i32;
    archive_builder_free(Handle);
    archive_open(*const c_char, &mut Handle) -> i32;
    archive_find(Handle, Id) -> i32;
    archive_get(Handle, Id, &mut Array) -> i32;
    archive_get_spirv(Handle, Id, &mut Array) -> i32;
    archive_reflect(Handle, Id, &mut Reflection) -> i32;
    archive_verify(Handle) -> i32;
    archive_list(Handle, &mut Handle, &mut usize) -> i32;
    archive_free(Handle);
    listing_free(Handle);
    reader_new(&mut Handle) -> i32;
    reader_spirv(Handle, Handle, Id, &mut *mut c_void, &mut usize) -> i32;
    cache_options_new(&mut Handle) -> i32;
    cache_options_set_folder(Handle, *const c_char) -> i32;
    cache_open(&mut Handle, u32, &mut Handle) -> i32;
    cache_put(Handle, &[u8; 32], *const u8, usize) -> i32;
    cache_get(Handle, &[u8; 32], &mut Array) -> i32;
    cache_get_spirv(Handle, &[u8; 32], &mut Array) -> i32;
    cache_verify(Handle) -> i32;
}

pub const STRIP: u32 = 1 << 0;
pub const ZSTD: u32 = 1 << 1;
pub const FREEZE: u32 = 1 << 8;

impl Library {
    #[track_caller]
    pub fn check(&self, status: i32) {
        // SAFETY: the message is a C string.
        assert!(status == 0, "{:?}", unsafe {
            CStr::from_ptr((self.message)())
        });
    }

    /// The handle that `make` puts in its argument.
    #[track_caller]
    pub fn handle(&self, make: impl FnOnce(&mut Handle) -> i32) -> Handle {
        let mut handle = ptr::null_mut();
        self.check(make(&mut handle));
        handle
    }

    /// Has `make` fill its argument, and frees that.
    #[track_caller]
    pub fn discard<T: Default>(
        &self,
        free: unsafe extern "C" fn(&mut T),
        make: impl FnOnce(&mut T) -> i32,
    ) {
        let mut result = T::default();
        self.check(make(&mut result));
        // SAFETY: the library made it.
        unsafe { free(&mut result) }
    }
}
