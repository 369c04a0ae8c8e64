//! The IR: typed SSA in flat arenas, with deref chains for memory, much like Mesa's NIR.
//!
//! ```text
//! struct $Material [block] { vec4 tint [offset=0] }
//! decl_var ubo $Material @material [descriptor_set=0, binding=0]
//! decl_var shader_out vec4 @color [location=0]
//!
//! decl_function void @main() {
//!   block b0:
//!     ptr<ubo, vec4> %0 = deref_struct @material, 0
//!     vec4 %1 = load_deref %0
//!     store_deref @color, %1
//!     return
//! }
//! ```
//!
//! # A module and its handles
//!
//! A [`Module`] owns everything. A handle is a small number that names one part of it, and means nothing
//! in another module. Every question and every edit is a method of the module.
//!
//! | Handle | Names | Ask with |
//! |---|---|---|
//! | [`Value`] | A constant, a variable, a parameter or an instruction | [`Module::op`], [`Module::operands`], [`Module::type_of`] |
//! | [`Type`] | A type | [`Module::type_kind`], which gives a [`TypeKind`] |
//! | [`Block`] | Instructions that run in a row, and end in one jump | [`Module::insts`], [`Module::successors`] |
//! | [`Function`] | Parameters, and blocks in order | [`Module::params`], [`Module::blocks`] |
//! | [`Str`] | A string | [`Module::string`] |
//!
//! ```
//! use nirpack::ir::Op;
//!
//! let module = nirpack::spirv::import(&std::fs::read("samples/tiny.spv")?)?;
//! let main = module.entry_points().next().unwrap().function;
//! let code = module.blocks(main).flat_map(|block| module.insts(block));
//! assert_eq!(code.filter(|&inst| module.op(inst) == Op::StoreDeref).count(), 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # Values
//!
//! Each value is defined once, by an [`Op`] and its [`Operands`], and has a full type. Constants belong to
//! the module, and an instruction names them directly. Where control flow joins, a phi picks a value by the
//! block that came before. A SPIR-V instruction for which the IR has no op of its own keeps its SPIR-V name
//! and operands. Such ops are called the *long tail*.
//!
//! # Memory
//!
//! A variable is a pointer into one [`Mode`] of memory. A [`Deref`] gives a pointer to a part of what
//! another points to, such as a field or an element, and loads and stores take pointers. So each access is
//! a chain of derefs that starts at a variable, a parameter or a cast. [`VarData`] holds the usual
//! decorations, such as a binding or an offset, and [`Module::decorations`] gives the rest.
//!
//! # Control flow
//!
//! In a shader, the block that starts a branch or a loop also has a [`Merge`], which says where the
//! construct ends. An OpenCL kernel needs none, and nor does a module that [says so](Module::set_unstructured).
//!
//! # Editing, and the canonical form
//!
//! Handles stay valid through edits such as [`Module::replace_all_uses`] and [`Module::remove`].
//! [`Module::compact`] drops what nothing uses, merges equal types and constants, and numbers the rest
//! anew. Two modules are equal if they are the same once compacted, and that is the form that is stored.
//!
//! New code is made with the [`builder`](crate::builder). [`analysis`](crate::analysis) and
//! [`passes`](crate::passes) work on whole functions and modules, and [`enums`] has SPIR-V's enumerations.
//! Their types can also be named here.

pub(crate) mod annotations;
pub(crate) mod check;
pub(crate) mod common;
pub(crate) mod compact;
pub(crate) mod constant;
pub(crate) mod custom;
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
mod op_names;
pub(crate) mod labels;
mod op_table;
mod order;
pub(crate) mod shape;
pub(crate) mod sparse;
mod spell;
pub(crate) mod tex;
pub(crate) mod traits;
pub(crate) mod twin;
pub(crate) mod type_words;
mod types;
mod use_lists;

pub use annotations::{Decorated, Target};
pub use compact::Mapping;
pub use constant::{Constant, Scalar};
pub use custom::{CustomOp, OpProperty, TypePattern};
pub use data::{Qualifier, VarData};
pub use deref::Deref;
pub use directive::{DepthLayout, EntryPoint, Source};
pub use edit::*;
#[doc(no_inline)]
pub use enums::*;
pub use flow::Merge;
pub use handle::{Block, Function, Operand, Operands, Str, Type, Value};
pub use location::Location;
pub use mode::{Mode, Modes};
pub use module::Module;
pub use node::Flag;
pub use op::{Op, OpKind};
pub use tex::{Tex, TexFlag, TexSrc};
pub use types::{Image, TypeKind};

/// SPIR-V's enumerations. Each holds any number, so a module of a later SPIR-V still opens.
pub mod enums {
    pub use super::grammar::generated_public::*;
}

// So that a pass can take all that it needs from one module. `tests/layers.rs` sees through these.
#[doc(no_inline)]
pub use crate::analysis::{Cfg, Dominators, Evaluator, Frontiers, Loop, Loops, Uses};
#[doc(no_inline)]
pub use crate::builder::{Builder, Chain, Copier, Layout, Member};
#[doc(no_inline)]
pub use crate::passes::Strip;

pub(crate) use handle::{Ref, Tag};
pub(crate) use node::{Flags, Node, Span};
