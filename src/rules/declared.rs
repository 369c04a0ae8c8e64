//! What a module's directives declare.

use crate::Module;
use crate::analysis::capabilities::with_implied;
use crate::ir::{AddressingModel, Capability, MemoryModel, Node, Op};
use alloc::vec::Vec;
use hashbrown::HashSet;

#[derive(Default)]
pub(super) struct Declared {
    /// With those that they imply.
    pub(super) capabilities: HashSet<Capability>,
    pub(super) extensions: HashSet<Vec<u8>>,
    pub(super) is_unstructured: bool,
    pub(super) addressing: Option<AddressingModel>,
    pub(super) memory: Option<MemoryModel>,
    pub(super) is_kernel: Option<bool>,
    /// How many directives were read, and the last of them. Removing any moves that one.
    seen: (usize, Option<Node>),
}

impl Declared {
    pub(super) fn catch_up(&mut self, module: &Module) {
        if module.directives.get(self.seen.0.wrapping_sub(1)) != self.seen.1.as_ref() {
            *self = Self::default();
        }
        for node in &module.directives[self.seen.0..] {
            let operands = module.operands_of(node);
            let name = || Some(module.bytes(operands.handle(0)?).to_vec());
            match node.op {
                Op::Capability => {
                    self.capabilities.extend(with_implied(
                        operands.literal(0).map(Capability::from_number),
                    ));
                }
                Op::Extension => self.extensions.extend(name()),
                Op::Unstructured => self.is_unstructured = true,
                Op::MemoryModel => {
                    self.addressing = operands.literal(0).map(AddressingModel::from_number);
                    self.memory = operands.literal(1).map(MemoryModel::from_number);
                }
                _ => {}
            }
            self.is_kernel = self.is_kernel.max(module.says_kernel(node));
        }
        self.seen = (module.directives.len(), module.directives.last().copied());
    }

    pub(super) fn has_extension(&self, name: &str) -> bool {
        self.extensions.contains(name.as_bytes())
    }
}
