//! Modules in a cache. A module's entry is its blob, so the calls for bytes see it too.

use super::Cache;
use crate::error::Result;
use crate::store::Key;
use crate::{Module, decode, encode};

impl Cache {
    /// The module stored under `key`. An entry that does not decode is a miss.
    pub fn get_module(&self, key: &Key) -> Option<Module> {
        self.get_blob(key, decode)
    }

    /// The blob stored under `key`, as [`from_blob`](crate::spirv::from_blob) gives it: one that was
    /// packed from SPIR-V gives the same words. An entry that gives no SPIR-V is a miss.
    #[cfg(feature = "spirv")]
    pub fn get_spirv(&self, key: &Key) -> Option<alloc::vec::Vec<u32>> {
        self.get_blob(key, crate::spirv::from_blob)
    }

    fn get_blob<T>(&self, key: &Key, read: fn(&[u8]) -> Result<T>) -> Option<T> {
        let named = |fault: crate::Error| fault.within(format_args!("entry {key}"));
        self.counted(
            self.find(key)
                .and_then(|blob| self.layers.noted(read(&blob).map_err(named))),
        )
    }

    /// Stores `module` under `key`.
    ///
    /// # Errors
    ///
    /// As for [`encode`] and [`Cache::put`].
    pub fn put_module(&self, key: &Key, module: &Module) -> Result<()> {
        self.put(key, &self.or_discard(key, encode(module))?)
    }

    /// [`Cache::get_or_insert_with`] for a module. A miss gives the module as a hit will, in its
    /// canonical form, so handles from inside `make` do not apply to it.
    ///
    /// ```
    /// use nirpack::store::{Cache, Key};
    ///
    /// # let folder = tempfile::tempdir().unwrap();
    /// # let compile = || Ok::<_, nirpack::Error>(nirpack::Module::default());
    /// let cache = Cache::open(&folder);
    /// let key = Key::builder("mycc 1.0").part("void main() {}").finish();
    /// let module = cache.get_or_insert_module_with(&key, compile)?;
    /// assert_eq!(cache.get_module(&key), Some(module));
    /// # Ok::<(), nirpack::Error>(())
    /// ```
    ///
    /// # Errors
    ///
    /// Only those of `make`.
    pub fn get_or_insert_module_with<E>(
        &self,
        key: &Key,
        make: impl FnOnce() -> Result<Module, E>,
    ) -> Result<Module, E> {
        if let Some(module) = self.get_module(key) {
            return Ok(module);
        }
        let made = make()?;
        let as_stored = encode(&made).and_then(|blob| {
            let _ = self.put(key, &blob);
            decode(&blob)
        });
        // A module that does not encode never hits, so it has no other form to match.
        Ok(self.layers.noted(as_stored).unwrap_or(made))
    }
}
