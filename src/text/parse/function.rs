//! Reads functions and their blocks.

use super::{Draft, LabelToken, Parser, Statement};
use crate::error::{Error, Result, error};
use crate::ir::check::Place;
use crate::ir::sparse::Key;
use crate::ir::{Block, Function, Op, OpKind, Span};
use alloc::vec::Vec;

/// The block that is being read.
struct Open {
    block: Block,
    /// Where its last statement starts.
    last: usize,
    /// It has no label, and only variables so far. As in NIR, those may stand above the first label.
    awaits_label: bool,
}

impl<'a> Parser<'a> {
    pub(super) fn function(&mut self) -> Result<()> {
        // A statement at module level that names a local must not find this function's.
        self.symbols.leave_function();
        let (result, label) = (self.ty()?, self.new_label('@')?);
        let mut params = Vec::new();
        self.bracketed('(', ')', |this| {
            this.param().map(|param| params.push(param))
        })?;
        let mut attributes = self.attributes()?;
        let ty = attributes.function_type.take().unwrap_or_else(|| {
            let types = params.iter().filter_map(|param| param.draft.ty);
            self.share_type(Draft::new(Op::TypeFunction, Some(result), types), label.at)
        });
        let first = self.module.values.len();
        params
            .iter_mut()
            .try_for_each(|param| self.add(param, Place::Param).map(drop))?;
        let function =
            self.module
                .push_function(ty, result, Span::between(first, self.module.values.len()));
        self.module.functions[function.index()].control = attributes.control.take().unwrap_or(0);
        self.define(label, function)?;
        self.name_after(&label.text[1..], &mut attributes);
        self.annotate(Key::whole(function.into()), attributes, label.at)?;
        if self.cursor.eat_below('{') {
            self.body(function)?;
        }
        self.symbols.leave_function();
        Ok(())
    }

    fn param(&mut self) -> Result<Statement<'a>> {
        let (at, ty) = (self.cursor.at, self.ty()?);
        let label = (self.cursor.peek() == Some('%'))
            .then(|| self.new_label('%'))
            .transpose()?;
        let draft = Draft {
            op: Op::Param,
            ty: Some(ty),
            operands: Vec::new(),
        };
        Ok(Statement {
            at,
            label,
            draft,
            attributes: self.attributes()?,
        })
    }

    fn body(&mut self, function: Function) -> Result<()> {
        self.cursor.skip_lines();
        let mut open = Open {
            awaits_label: true,
            ..self.open_block(function)
        };
        while self.cursor.peek() != Some('}') {
            if self.cursor.peek().is_none() || self.cursor.word() == "decl_function" {
                return Err(self.cursor.expected("the `}` that ends the function"));
            }
            if self.cursor.word() != "block" {
                self.instruction(&mut open)?;
                self.cursor.end_statement()?;
                continue;
            }
            if !open.awaits_label {
                self.close_block(&open)?;
                open = self.open_block(function);
            }
            self.block_header(&mut open)?;
        }
        self.close_block(&open)?;
        self.cursor.expect('}')
    }

    fn open_block(&mut self, function: Function) -> Open {
        let block = self.module.make_block(function);
        self.module.list_block(block, None);
        Open {
            block,
            last: self.cursor.at,
            awaits_label: false,
        }
    }

    fn close_block(&self, open: &Open) -> Result<()> {
        let fault = || {
            self.cursor.place(
                open.last,
                error!(Invalid, "the block ends here, without a jump"),
            )
        };
        self.module.jump(open.block).map(drop).ok_or_else(fault)
    }

    fn block_header(&mut self, open: &mut Open) -> Result<()> {
        (open.last, open.awaits_label) = (self.cursor.at, false);
        self.cursor.take("block");
        self.block_label()?;
        let label = LabelToken {
            at: self.cursor.at,
            text: self.cursor.take(self.cursor.label()),
        };
        self.define(label, open.block)?;
        self.cursor.expect(':')?;
        let attributes = self.attributes()?;
        self.cursor.skip_lines();
        self.annotate(Key::whole(open.block.into()), attributes, label.at)
    }

    fn instruction(&mut self, open: &mut Open) -> Result<()> {
        let statement = &mut self.statement('%')?;
        let (at, op) = (statement.at, statement.draft.op);
        let fault = |this: &Self, fault: Error| Err(this.cursor.place(at, fault));
        if self.module.jump(open.block).is_some() {
            return fault(self, error!(Invalid, "the block goes on after its jump"));
        }
        open.last = at;
        match op.info().kind {
            // As with NIR's `load_const`, but the label is all that stays in the function.
            OpKind::Constant | OpKind::Undef => drop(self.add(statement, Place::Declaration)?),
            OpKind::Merge if self.module.merge_value(open.block).is_some() => {
                return fault(self, error!(Invalid, "the block has a merge already"));
            }
            OpKind::Merge => {
                self.module.blocks[open.block.index()].merge =
                    self.add_value(statement, Place::Code)?.0
            }
            _ => {
                let value = self.add_value(statement, Place::Code)?;
                self.module.link(value, open.block, None);
            }
        }
        open.awaits_label &= op == Op::DerefVar;
        Ok(())
    }
}
