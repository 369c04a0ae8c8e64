//! Making types, constants, variables and code, in a new module or in one that exists.
//!
//! A [`Builder`] adds to a module at a cursor. It derives each result's type, and refuses what the validator
//! would. When you are done, [`Builder::finish`] declares the capabilities that the new code needs, and runs
//! the checks that need finished code. A [`Copier`] brings functions and other parts from another module.

mod alu;
mod chain;
mod change;
mod constants;
mod copier;
mod custom;
mod emit;
mod finish;
mod flow;
mod functions;
mod intern;
mod intrinsic;
mod layout;
mod memory;
mod params;
mod propose;
mod specialized;
mod structured;
mod tex;
mod types;
mod variables;

pub use chain::Chain;
pub use copier::Copier;
pub use layout::Layout;
pub use types::Member;

use crate::error::{Result, bail, error};
use crate::ir::edit::Gap;
use crate::ir::{Block, Function, Location, Module, Operand, Position, Type, TypeKind, Value};
use crate::rules::Tables;
use alloc::vec::Vec;
use core::fmt;
use hashbrown::HashMap;

/// Adds to a module: types, constants, variables, functions and code.
///
/// It derives result types, and checks what it makes by the validator's rules. [`Builder::finish`] then declares what the module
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
    tables: Tables,
    /// The loops around the cursor, the innermost last.
    loops: Vec<structured::OpenLoop>,
    /// The phi or variable made last in each block, so that placing the next takes no search.
    last_leading: HashMap<Block, Value>,
    /// What `finish` answers for.
    made: finish::Made,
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
    /// A builder with no position yet. Make one for a whole pass: the first thing that it
    /// is asked for makes it index the module's types and constants.
    pub fn new(module: &'m mut Module) -> Self {
        if module.is_compact && module.journal().is_none() {
            module.start_journal(None);
        }
        Self {
            made: finish::Made::after(module),
            module,
            cursor: Cursor::Nowhere,
            location: None,
            interned: intern::Interned::default(),
            loops: Vec::new(),
            last_leading: HashMap::new(),
            tables: Tables::default(),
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

    /// The type of `value`, which must have a result.
    fn result_of(&self, value: Value) -> Result<Type> {
        self.module.check_value(value)?;
        let ty = self.module.type_of(value).filter(|&ty| !self.is_void(ty));
        ty.ok_or_else(|| error!(Invalid, "{} has no result", self.module.spell(value)))
    }

    fn is_void(&self, ty: Type) -> bool {
        matches!(self.module.type_kind(ty), TypeKind::Void)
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
