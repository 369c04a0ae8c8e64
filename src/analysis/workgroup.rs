//! Which `WorkgroupSize` constant gives an entry point its size.

use crate::ir::{BuiltIn, Module, Target, Value};
use hashbrown::HashMap;

/// A work group's size in x, y and z, with specialization constants at their defaults.
pub(crate) type DefaultSize = [Option<u64>; 3];

impl Module {
    /// The constants that are the built-in `WorkgroupSize`.
    pub(crate) fn workgroup_size_constants(&self) -> impl Iterator<Item = Value> + '_ {
        let decorated = (self.annotations.data.iter())
            .filter(|(_, data)| data.built_in() == Some(BuiltIn::WorkgroupSize));
        decorated.filter_map(|&(key, _)| match key.into() {
            Target::Value(value) if self.check_value(value).is_ok() => {
                self.constant(value).map(|_| value)
            }
            _ => None,
        })
    }
}

/// Among what is known of the `WorkgroupSize` constants, by their defaults, that of an entry point
/// whose execution mode states `local_size`.
///
/// One constant overrides every entry point's mode. `spirv-link` leaves several, and nothing ties
/// one to an entry point but that its compiler wrote the same numbers in both places.
pub(crate) fn overriding<T>(
    by_defaults: &HashMap<DefaultSize, T>,
    local_size: Option<DefaultSize>,
) -> Option<&T> {
    match by_defaults.len() {
        1 => by_defaults.values().next(),
        _ => by_defaults.get(&local_size?),
    }
}
