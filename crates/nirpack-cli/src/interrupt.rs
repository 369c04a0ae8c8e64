//! Lets an interrupt end the command only while no temporary file has a name.

use nix::sys::signal::{SigSet, Signal, raise};
use std::thread;

/// Call it before any other thread starts, so that they all inherit the blocked signals.
pub fn watch() {
    let signals = SigSet::from_iter([Signal::SIGHUP, Signal::SIGINT, Signal::SIGTERM]);
    if signals.thread_block().is_err() {
        return;
    }
    let watcher = thread::Builder::new().stack_size(64 << 10).spawn(move || {
        while let Ok(signal) = signals.wait() {
            let _none_named = nirpack::store::FileWriter::pause_all();
            // Raised again, so that the shell sees the signal. Under `nohup` it is ignored.
            let _ = signals.thread_unblock();
            let _ = raise(signal);
            let _ = signals.thread_block();
        }
    });
    if watcher.is_err() {
        let _ = signals.thread_unblock();
    }
}
