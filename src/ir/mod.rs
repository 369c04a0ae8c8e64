//! The IR: typed SSA in flat arenas, with deref chains for memory.
//!
//! A [`Module`] owns everything, and handles ([`Value`], [`Type`], [`Block`], [`Function`],
//! [`Str`]) name its parts. Queries are methods of the module, and give typed views such as
//! [`TypeKind`], [`Deref`] and [`Tex`].

pub(crate) mod annotations;
pub(crate) mod check;
pub(crate) mod common;
pub(crate) mod compact;
pub(crate) mod constant;
mod custom;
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
pub(crate) mod labels;
mod order;
pub(crate) mod shape;
pub(crate) mod sparse;
mod spell;
pub(crate) mod tex;
pub(crate) mod traits;
pub(crate) mod twin;
mod types;
mod use_lists;

pub use annotations::{Decorated, Target};
pub use compact::Mapping;
pub use constant::{Constant, Scalar};
pub use custom::CustomOp;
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
pub use tex::{Tex, TexFlag, TexSrc};
pub use types::{Image, TypeKind};

// The layers above this one have their public paths here too.
pub use crate::analysis::{Cfg, Dominators, Frontiers, Loop, Loops, Uses};
pub use crate::builder::{Builder, Chain, Copier, Layout, Member};
pub use crate::evaluate::Evaluator;
pub use crate::passes::{MapEntry, Specialization, Strip, Taken};

pub(crate) use handle::{Ref, Tag};
pub(crate) use node::{Flags, Node, Span};
