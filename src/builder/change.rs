//! Changing what is there: an op, a type or a variable's mode.

use super::Builder;
use crate::error::{Result, bail};
use crate::ir::check;
use crate::ir::{Flags, Mode, Node, Op, Type, Value};
use alloc::vec::Vec;

/// Changes in place, which keep handles, names and decorations. Types may disagree between two of
/// them, so it is [`Builder::finish`] that checks what was changed, and what reads it.
impl Builder<'_> {
    /// Gives an instruction another op of the same [kind](Op::kind), with the operands that it has.
    pub fn set_op(&mut self, value: Value, op: Op) -> Result<()> {
        let (place, old) = (
            self.module.editable_place(value)?,
            self.module.values[value.index()],
        );
        if op.kind() != old.op.kind() || [op, old.op].contains(&Op::DerefVar) {
            bail!(
                Invalid,
                "`{}` cannot become `{op}`, which is of another kind",
                old.op
            );
        }
        check::node(&Node { op, ..old }, self.module.words(&old), place)?;
        self.module.value_mut(value).op = op;
        self.made.changed.insert(value.into());
        Ok(())
    }

    /// Gives an instruction or a variable another type; a variable's is a pointer. If it is a
    /// pointer, the derefs and loads that start from it follow. It costs their uses.
    pub fn set_type(&mut self, value: Value, ty: Type) -> Result<()> {
        self.module.check_type(ty)?;
        self.module.editable_place(value)?;
        if self.module.type_of(value).is_none() || self.module.op(value) == Op::Param {
            bail!(
                Invalid,
                "{} has no type of its own to change",
                self.module.spell(value)
            );
        }
        // All is worked out first, since `follow` compares with the old types.
        let (mut changes, mut done) = (alloc::vec![(value, ty)], 0);
        let mut seen = hashbrown::HashSet::<Value>::from_iter([value]);
        while let Some(&(changed, ty)) = changes.get(done) {
            done += 1;
            for user in self.module.users(changed) {
                self.made.changed.insert(user.into());
                if self.module.operands(user).value(0) == Some(changed) && seen.insert(user) {
                    changes.extend(self.follow(user, Some(ty)).map(|ty| (user, ty)));
                }
            }
        }
        for (value, ty) in changes {
            self.module.value_mut(value).ty = ty.into();
            self.made.changed.insert(value.into());
        }
        Ok(())
    }

    /// Moves a variable to another mode, and its deref chains with it. A global one that becomes a
    /// local goes to the current function, which must hold all its uses.
    pub fn set_mode(&mut self, variable: Value, mode: Mode) -> Result<()> {
        let old = self.result_of(variable)?;
        if self.module.op(variable) != Op::DerefVar {
            bail!(Invalid, "{} is not a variable", self.module.spell(variable));
        }
        let pointer = self.pointer_type_in(&[mode], self.module.pointee(old))?;
        let (was_global, is_global) = (
            self.module.is_global(variable),
            mode.storage_class() != Mode::Function,
        );
        let mut entry = None;
        if was_global && !is_global {
            let (function, users): (_, Vec<Value>) =
                (self.current_function()?, self.module.users(variable));
            if users
                .iter()
                .any(|&user| self.module.function_around(user) != Some(function))
            {
                bail!(
                    Invalid,
                    "{} is used outside {}",
                    self.module.spell(variable),
                    self.module.describe(function)
                );
            }
            entry = self.module.blocks(function).next();
        }
        self.set_type(variable, pointer)?;
        // Inference lists it again where it belongs.
        if was_global && (!is_global || self.module.minor_version < 4) {
            self.module.replace_in_interfaces(variable, None);
        }
        if was_global != is_global {
            self.module.unlink(variable);
            self.module
                .value_mut(variable)
                .flags
                .set(Flags::GLOBAL, is_global);
            match entry.map(|entry| self.leading_gap(entry)) {
                Some(gap) => self.module.link(variable, gap.block, gap.next),
                None => self.module.list_sources(variable),
            }
        }
        Ok(())
    }
}
