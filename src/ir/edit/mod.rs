//! Changes to a module's code: moving, removing, rewiring, splitting and cloning.
//!
//! Invariant: an edit that fails changes nothing, and one that succeeds leaves every handle in
//! range and no deref its own ancestor, so every query stays safe. An edit may leave work undone,
//! such as a use of a removed value; compaction, and so encoding, then says what it is.

mod blocks;
mod clone;
pub(crate) mod copies;
pub(crate) mod excerpt;
mod handles;
mod operands;
mod remove;
pub(crate) mod transfer;

use crate::error::{Result, bail};
use crate::ir::{Block, Module, Op, OpKind, Value};

/// A place among the instructions of a block.
///
/// ```
/// use nirpack::ir::{Builder, Module, Op, Position};
///
/// let mut module = Module::new();
/// let mut b = Builder::new(&mut module);
/// let float = b.float_type(32)?;
/// let double = b.function("double", float, &[float], |b, x| {
///     let two = b.const_f32(2.0);
///     let product = b.alu(Op::FMul, &[x[0], two])?;
///     b.return_value(product)
/// })?;
///
/// // Turn `x * 2` into `x + x`.
/// let product = b.module().code(double).next().unwrap();
/// let x = b.module().sources(product).next().unwrap();
/// b.set_position(Position::Before(product))?;
/// let sum = b.alu(Op::FAdd, &[x, x])?;
/// module.replace_all_uses(product, sum)?;
/// module.remove(product)?;
/// assert!(module.code(double).map(|value| module.op(value)).eq([Op::FAdd, Op::ReturnValue]));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Position {
    /// Just before an instruction.
    Before(Value),
    /// Just after an instruction.
    After(Value),
    /// At the start of a block, but after its phis and variables.
    Start(Block),
    /// At the end of a block, but before its jump if it has one.
    End(Block),
}

/// A [`Position`], resolved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Gap {
    pub(crate) block: Block,
    /// `None` at the very end of the block.
    pub(crate) next: Option<Value>,
}

/// Whether instructions with this op stand before all others in their block.
pub(crate) fn is_leading(op: Op) -> bool {
    matches!(op, Op::Phi | Op::DerefVar)
}

impl Module {
    /// Moves an instruction, or puts back one that was removed. A [`Builder`](crate::ir::Builder)
    /// makes new ones.
    ///
    /// # Errors
    ///
    /// If `value` is not an instruction, or would stand after a jump, or is a jump that would not
    /// end its block.
    pub fn move_to(&mut self, value: Value, position: Position) -> Result<()> {
        let node = self.checked_node(value)?;
        if self.is_global(value) || matches!(node.op.kind(), OpKind::Param | OpKind::Merge) {
            bail!(
                Invalid,
                "{} is a `{}` that no block can hold",
                self.spell(value),
                node.op
            );
        }
        let gap = self.gap_at(position)?;
        if gap.next != Some(value) {
            self.check_gap(gap, node.op)?;
            self.unlink(value);
            self.link(value, gap.block, gap.next);
            if node.op.kind() == OpKind::Jump {
                self.locate_merge(gap.block);
            }
        }
        Ok(())
    }

    pub(crate) fn gap_at(&self, position: Position) -> Result<Gap> {
        Ok(match position {
            Position::Before(value) => Gap {
                block: self.holder(value)?,
                next: Some(value),
            },
            Position::After(value) => Gap {
                block: self.holder(value)?,
                next: self.next_inst(value),
            },
            Position::Start(block) => {
                self.check_block(block)?;
                self.gap_after_leading(block, None)
            }
            Position::End(block) => {
                self.check_block(block)?;
                Gap {
                    block,
                    next: self.jump(block),
                }
            }
        })
    }

    /// The gap after the phis and variables of `block`. Given `known`, one of them, it is the
    /// gap after that one's run, which takes no walk over debug instructions.
    pub(crate) fn gap_after_leading(&self, block: Block, known: Option<Value>) -> Gap {
        let first = known.or(self.insts(block).next());
        // Non-semantic instructions may stand among the leading ones.
        let last = core::iter::successors(first, |&value| self.next_inst(value))
            .take_while(|&value| {
                is_leading(self.op(value)) || known.is_none() && self.op(value).is_non_semantic()
            })
            .filter(|&value| is_leading(self.op(value)))
            .last();
        Gap {
            block,
            next: last.map_or(first, |last| self.next_inst(last)),
        }
    }

    /// Checks that an instruction with this op may go in `gap`.
    pub(crate) fn check_gap(&self, Gap { block, next }: Gap, op: Op) -> Result<()> {
        match (next, self.jump(block)) {
            (None, Some(jump)) => bail!(
                Invalid,
                "`{op}` cannot follow the `{}` that ends {}",
                self.op(jump),
                self.spell(block)
            ),
            (Some(next), _) if op.kind() == OpKind::Jump => {
                bail!(
                    Invalid,
                    "`{op}` must end its block, but `{}` would follow it",
                    self.op(next)
                )
            }
            (Some(next), _) if is_leading(self.op(next)) && !is_leading(op) => {
                bail!(Invalid, "`{op}` cannot stand before a `{}`", self.op(next))
            }
            _ => Ok(()),
        }
    }
}
