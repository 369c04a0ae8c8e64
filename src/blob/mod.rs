//! The body of a blob that holds IR, which `docs/format-nodes.md` specifies, and the statistics of both
//! bodies. The envelope and the body of words are in `nirpack-words`.

pub(crate) mod nodes;
pub(crate) mod stats;

pub(crate) use nirpack_words::internal::envelope;
use nirpack_words::internal::{bytes, common, fault, field};
