//! Making types, constants, variables and code, in a new module or in one that exists.
//!
//! Invariant: a call checks its handles and types before it adds an instruction, so a module that
//! was well typed stays so. What only the finished code can tell is checked by `finish`.

mod alu;
mod chain;
mod constants;
mod custom;
mod finish;
mod flow;
mod functions;
mod infer;
mod intern;
mod intrinsic;
mod layout;
mod memory;
mod numeric;
mod specialized;
mod spell;
mod structured;
mod tex;
mod tex_rules;
mod types;
mod typing;
mod variables;

pub use chain::Chain;
pub use custom::CustomOp;
pub use layout::Layout;
pub use types::Member;

use crate::error::{Result, bail, error};
use crate::ir::check::{self, Place};
use crate::ir::edit::{Gap, is_leading};
use crate::ir::{
    Block, Flags, Function, Location, Module, Op, Operand, Position, Type, TypeKind, Value,
};
use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::fmt;
use hashbrown::HashMap;

/// Adds to a module: types, constants, variables, functions and code.
///
/// It derives result types and checks sources. [`Builder::finish`] then declares what the module
/// needs.
///
/// ```
/// use nirpack::ir::{Builder, Module, Op, Stage};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let float = b.float_type(32)?;
/// let vec4 = b.vector_type(float, 4)?;
/// let tint = b.input("tint", vec4, 0)?;
/// let color = b.output("color", vec4, 0)?;
/// b.entry_point("main", Stage::Fragment, |b| {
///     let tint = b.load(tint)?;
///     let squared = b.alu(Op::FMul, &[tint, tint])?;
///     b.store(color, squared)
/// })?;
/// b.finish()?;
/// assert_eq!(module.entry_points().next().unwrap().interface.len(), 2);
/// # Ok::<(), nirpack::Error>(())
/// ```
///
/// # Errors
///
/// Every method that returns a `Result` gives [`Invalid`](crate::ErrorKind::Invalid), naming the
/// cause, for a handle that was removed or is out of range, a type that does not fit, or code made
/// with no position. One that takes a closure also passes on that closure's error.
pub struct Builder<'m> {
    module: &'m mut Module,
    cursor: Cursor,
    location: Option<Location>,
    interned: intern::Interned,
    /// The loops around the cursor, the innermost last.
    loops: Vec<structured::OpenLoop>,
    /// The phi or variable made last in each block, so that placing the next takes no search.
    last_leading: HashMap<Block, Value>,
    /// The functions that were given code, for `finish` to check.
    touched: BTreeSet<Function>,
    /// Values below this were there before the builder.
    first_value: usize,
}

/// Where instructions go.
#[derive(Clone, Copy, Debug)]
enum Cursor {
    Nowhere,
    Code(Gap),
    /// To module level, as expressions over specialization constants.
    Specialized,
}

impl<'m> Builder<'m> {
    /// A builder with no position yet. Make one for a whole pass: the first type or constant that
    /// it is asked for makes it index the module's.
    pub fn new(module: &'m mut Module) -> Self {
        Self {
            first_value: module.value_bound(),
            module,
            cursor: Cursor::Nowhere,
            location: None,
            interned: intern::Interned::default(),
            loops: Vec::new(),
            last_leading: HashMap::new(),
            touched: BTreeSet::new(),
        }
    }

    /// The module, to query.
    pub fn module(&self) -> &Module {
        self.module
    }

    /// The module, to name, decorate or edit. After compacting or stripping it, make a new builder.
    pub fn module_mut(&mut self) -> &mut Module {
        self.module
    }

    /// Makes the next instructions go at `position`, each after the one before.
    pub fn set_position(&mut self, position: Position) -> Result<()> {
        self.cursor = Cursor::Code(self.module.gap_at(position)?);
        Ok(())
    }

    /// The block that the next instruction goes in.
    pub fn current_block(&self) -> Result<Block> {
        Ok(self.gap()?.block)
    }

    /// Sets or clears the source location of the next instructions, variables and functions.
    pub fn set_location(&mut self, location: Option<Location>) -> Result<()> {
        location.map_or(Ok(()), |location| {
            self.module.check_operand(location.file.into())
        })?;
        self.location = location;
        Ok(())
    }

    /// The cursor, checked, since the module may have been edited under it.
    fn gap(&self) -> Result<Gap> {
        match self.cursor {
            Cursor::Code(Gap {
                next: Some(next), ..
            }) => self
                .module
                .gap_at(Position::Before(next))
                .map_err(|error| error.within("the builder's position")),
            Cursor::Code(gap) => self.module.check_block(gap.block).map(|()| gap),
            Cursor::Nowhere => bail!(
                Invalid,
                "the builder has no position: start a function, or call `set_position`"
            ),
            Cursor::Specialized => bail!(
                Invalid,
                "only arithmetic can be part of a specialization constant"
            ),
        }
    }

    fn current_function(&self) -> Result<Function> {
        Ok(self.module.function_of(self.gap()?.block))
    }

    /// Checks that the next instruction may name `operand`.
    fn check_operand(&self, operand: Operand) -> Result<()> {
        let function = match self.cursor {
            Cursor::Specialized => None,
            _ => Some(self.current_function()?),
        };
        self.module.check_visible(operand, function)
    }

    /// The type of a value that the next instruction may read.
    fn source(&self, value: Value) -> Result<Type> {
        self.check_operand(value.into())?;
        self.result_of(value)
    }

    fn result_of(&self, value: Value) -> Result<Type> {
        let ty = self.module.type_of(value).filter(|&ty| !self.is_void(ty));
        ty.ok_or_else(|| {
            error!(
                Invalid,
                "{value:?} is a `{}` with no result",
                self.module.op(value)
            )
        })
    }

    fn is_void(&self, ty: Type) -> bool {
        matches!(self.module.type_kind(ty), TypeKind::Void)
    }

    /// Checks that `what`, of type `found`, has the type `wanted`.
    fn expect_type(&self, what: impl fmt::Display, found: Type, wanted: Type) -> Result<()> {
        if found != wanted {
            bail!(
                Invalid,
                "{what} must be {}, not {}",
                self.spell(wanted),
                self.spell(found)
            );
        }
        Ok(())
    }

    /// Adds an instruction at the cursor.
    fn emit(
        &mut self,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        if let Cursor::Specialized = self.cursor {
            return self.emit_specialized(op, ty, operands);
        }
        let gap = self.gap()?;
        self.module.check_gap(gap, op)?;
        self.emit_at(gap, op, flags, ty, operands)
    }

    /// Adds a phi or a variable after those that `block` has.
    fn emit_leading(
        &mut self,
        block: Block,
        op: Op,
        ty: Type,
        operands: &[Operand],
    ) -> Result<Value> {
        let module = &*self.module;
        let is_still_there = |&value: &Value| {
            value.index() < module.value_bound()
                && is_leading(module.op(value))
                && module.block_of(value) == Some(block)
        };
        let known = self
            .last_leading
            .get(&block)
            .copied()
            .filter(is_still_there);
        let gap = module.gap_after_leading(block, known);
        let value = self.emit_at(gap, op, Flags::NONE, Some(ty), operands)?;
        self.last_leading.insert(block, value);
        Ok(value)
    }

    fn emit_at(
        &mut self,
        gap: Gap,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        let function = self.module.function_of(gap.block);
        self.module.check_all_visible(operands, Some(function))?;
        let value = self.add_value(Place::Code, op, flags, ty, operands)?;
        self.module.link(value, gap.block, gap.next);
        self.touched.insert(function);
        Ok(value)
    }

    /// Adds a value at module level, without looking for its twin.
    fn emit_global(
        &mut self,
        place: Place,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        self.module.check_all_visible(operands, None)?;
        self.add_value(place, op, flags, ty, operands)
    }

    fn add_value(
        &mut self,
        place: Place,
        op: Op,
        flags: Flags,
        ty: Option<Type>,
        operands: &[Operand],
    ) -> Result<Value> {
        ty.map_or(Ok(()), |ty| self.module.check_type(ty))?;
        let node = self
            .module
            .make_node(op, flags | place.flags(), ty, operands.iter().copied());
        check::node(&node, self.module.words(&node), place)?;
        let value = self.module.push_value(node);
        if self.location.is_some() && crate::ir::location::can_have_location(&node) {
            self.module.set_location(value, self.location)?;
        }
        Ok(value)
    }

    /// An empty name is none.
    fn name(&mut self, target: impl Into<crate::ir::Target>, name: &str) {
        if !name.is_empty() {
            self.module.set_name(target, name);
        }
    }
}

impl fmt::Debug for Builder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Builder")
            .field("module", &self.module)
            .field("cursor", &self.cursor)
            .finish_non_exhaustive()
    }
}

fn to_operands<T: Copy + Into<Operand>>(items: &[T]) -> Vec<Operand> {
    items.iter().map(|&item| item.into()).collect()
}
