//! The IR: typed SSA in flat arenas, with deref chains for memory.
//!
//! A [`Module`] owns everything, and handles ([`Value`], [`Type`], [`Block`], [`Function`],
//! [`Str`]) name its parts. Queries are methods of the module, and give typed views such as
//! [`TypeKind`], [`Deref`] and [`Tex`].

pub(crate) mod analysis;
pub(crate) mod annotations;
pub(crate) mod build;
pub(crate) mod check;
pub(crate) mod common;
pub(crate) mod compact;
mod constant;
pub(crate) mod data;
mod deref;
pub(crate) mod directive;
pub(crate) mod edit;
pub(crate) mod float;
mod flow;
pub(crate) mod function;
pub(crate) mod grammar;
mod handle;
pub(crate) mod location;
mod mode;
mod module;
mod node;
pub(crate) mod op;
#[rustfmt::skip]
mod op_table;
pub(crate) mod shape;
pub(crate) mod sparse;
mod strip;
pub(crate) mod tex;
pub(crate) mod twin;
mod types;

pub use analysis::*;
pub use annotations::{Decorated, Target};
pub use build::*;
pub use compact::Mapping;
pub use constant::Constant;
pub use data::{Qualifier, VarData};
pub use deref::Deref;
pub use directive::{DepthLayout, EntryPoint, Source};
pub use edit::*;
pub use flow::Merge;
pub use grammar::generated_public::*;
pub use handle::{Block, Function, Operand, Operands, Str, Type, Value};
pub use location::Location;
pub use mode::{Mode, Modes};
pub use module::Module;
pub use node::Flag;
pub use op::{Op, OpKind};
pub use strip::Strip;
pub use tex::{Tex, TexFlag, TexSrc};
pub use types::{Image, TypeKind};

pub(crate) use handle::{Ref, Tag};
pub(crate) use node::{Flags, Node, Span};
