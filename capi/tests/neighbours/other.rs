//! An engine's own Rust library, with its own standard library, allocator and unwinding.

#[unsafe(no_mangle)]
extern "C" fn other_catches_a_panic() -> bool {
    std::panic::catch_unwind(|| std::panic::resume_unwind(Box::new(7))).is_err()
}
