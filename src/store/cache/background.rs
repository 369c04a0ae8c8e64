//! Writes on a thread of the cache's own.
//!
//! Invariant: an entry stays in the queue until it is written, so a lookup finds it in one place or
//! the other. After `fork` the child has no thread and may hold a locked queue, so it must not use
//! the writer: see [`Writer::is_ours`].

use alloc::collections::VecDeque;
use alloc::sync::Arc;
use alloc::vec::Vec;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::{io, mem, process};

use super::entry::HEADER_LEN;
use crate::store::Key;

/// A put waits for the thread while this much is queued.
const QUEUE_BYTES: usize = 64 << 20;
const QUEUE_ENTRIES: usize = 1024;

#[derive(Default)]
struct Queue {
    sealed: VecDeque<(Key, Arc<Vec<u8>>)>,
    bytes: usize,
    closed: bool,
}

#[derive(Default)]
struct Channel {
    queue: Mutex<Queue>,
    changed: Condvar,
}

impl Channel {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn lock_when(&self, ready: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let waited = self.changed.wait_while(self.lock(), |queue| !ready(queue));
        waited.unwrap_or_else(PoisonError::into_inner)
    }

    /// The next entry to write, or `None` once the queue is closed and empty.
    fn next(&self) -> Option<(Key, Arc<Vec<u8>>)> {
        let queue = self.lock_when(|queue| queue.closed || !queue.sealed.is_empty());
        queue.sealed.front().cloned()
    }

    fn drain(&self, write: impl Fn(&Key, &[u8])) {
        while let Some((key, sealed)) = self.next() {
            write(&key, &sealed);
            let mut queue = self.lock();
            queue.sealed.pop_front();
            queue.bytes -= sealed.len();
            self.changed.notify_all();
        }
    }
}

pub(super) struct Writer {
    channel: Arc<Channel>,
    thread: Option<JoinHandle<()>>,
    process: u32,
}

impl Writer {
    pub(super) fn start(write: impl Fn(&Key, &[u8]) + Send + 'static) -> io::Result<Self> {
        let channel = Arc::new(Channel::default());
        let theirs = Arc::clone(&channel);
        let builder = thread::Builder::new().name("nirpack-cache".into());
        Ok(Self {
            channel,
            thread: Some(builder.spawn(move || theirs.drain(write))?),
            process: process::id(),
        })
    }

    /// Whether this process is the one that has the thread.
    pub(super) fn is_ours(&self) -> bool {
        self.process == process::id()
    }

    pub(super) fn push(&self, key: Key, sealed: Vec<u8>) {
        let has_room =
            |queue: &Queue| queue.bytes < QUEUE_BYTES && queue.sealed.len() < QUEUE_ENTRIES;
        let mut queue = self.channel.lock_when(has_room);
        queue.bytes += sealed.len();
        queue.sealed.push_back((key, Arc::new(sealed)));
        self.channel.changed.notify_all();
    }

    /// The latest payload queued under `key`.
    pub(super) fn get(&self, key: &Key) -> Option<Vec<u8>> {
        let queue = self.channel.lock();
        let (_, sealed) = queue.sealed.iter().rfind(|(queued, _)| queued == key)?;
        Some(sealed[HEADER_LEN..].to_vec())
    }

    pub(super) fn flush(&self) {
        drop(self.channel.lock_when(|queue| queue.sealed.is_empty()));
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        let thread = self.thread.take();
        if !self.is_ours() {
            return mem::forget(thread);
        }
        self.channel.lock().closed = true;
        self.channel.changed.notify_all();
        let _ = thread.map(JoinHandle::join);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `fork` may copy the queue while another thread has it locked.
    #[test]
    fn a_forked_child_drops_the_writer_without_its_lock() {
        let mut writer = Writer::start(|_, _| {}).unwrap();
        let channel = Arc::clone(&writer.channel);
        let mut queue = channel.lock();
        writer.process += 1;
        assert!(!writer.is_ours());
        drop(writer);
        assert!(!queue.closed);
        queue.closed = true;
        channel.changed.notify_all();
    }
}
