//! Which global variables each entry point reaches.
//!
//! Invariant: each function's code is read once. Entry points times variables can still be far
//! more than the module's size, so the walks share an allowance.

use crate::error::{Result, bail};
use crate::ir::{Function, Module, Op, Operand, Value};
use crate::limits;
use alloc::vec::Vec;
use hashbrown::HashMap;

/// By entry function: the global variables that it reaches, in an order that the code decides.
pub(super) type Used = HashMap<Function, Vec<Value>>;

/// Its nodes are the module's values, and after them its functions.
struct Graph<'a> {
    module: &'a Module,
    /// By node, once it was reached: the global values and functions that it names, each once.
    edges: Vec<Option<Vec<usize>>>,
    /// By node: the last node that was found to name it.
    named_by: Vec<usize>,
    /// By node: the last node from which a walk reached it.
    reached_from: Vec<usize>,
    steps: usize,
}

impl Module {
    /// The module has passed the structural checks.
    pub(super) fn variables_of_entry_points(&self) -> Result<Used> {
        let nodes = self.value_bound() + self.functions.len();
        let mut graph = Graph {
            module: self,
            edges: alloc::vec![None; nodes],
            named_by: alloc::vec![usize::MAX; nodes],
            reached_from: alloc::vec![usize::MAX; nodes],
            steps: 0,
        };
        let allowance = limits::INFERENCE_STEPS.given(self.operands.len() as u64) as usize;
        let mut used = Used::new();
        for entry in self.entry_points() {
            let variables = used
                .entry(entry.function)
                .or_insert_with(|| graph.variables_from(entry.function));
            graph.steps += variables.len();
            if graph.steps > allowance {
                bail!(
                    Limit,
                    "finding the entry points' interfaces takes over {allowance} steps"
                );
            }
        }
        Ok(used)
    }
}

impl Graph<'_> {
    fn variables_from(&mut self, function: Function) -> Vec<Value> {
        let module = self.module;
        let start = module.value_bound() + function.index();
        let (mut queue, mut done) = (alloc::vec![start], 0);
        while let Some(&node) = queue.get(done) {
            done += 1;
            let edges = self.edges[node].take().unwrap_or_else(|| self.named(node));
            for &next in &edges {
                if core::mem::replace(&mut self.reached_from[next], start) != start {
                    queue.push(next);
                }
            }
            self.steps += edges.len();
            self.edges[node] = Some(edges);
        }
        let is_variable = |&node: &usize| {
            module
                .values
                .get(node)
                .is_some_and(|value| value.op == Op::DerefVar)
        };
        queue
            .into_iter()
            .filter(is_variable)
            .map(|node| Value(node as u32))
            .collect()
    }

    fn named(&mut self, node: usize) -> Vec<usize> {
        let module = self.module;
        let readers: Vec<Value> = match node.checked_sub(module.value_bound()) {
            Some(function) => module
                .code(Function(function as u32))
                .filter(|&value| !module.is_non_semantic(value))
                .collect(),
            None => alloc::vec![Value(node as u32)],
        };
        let operands = readers
            .into_iter()
            .flat_map(|reader| module.operands(reader));
        let named = operands.filter_map(|operand| match operand {
            Operand::Function(function) => Some(module.value_bound() + function.index()),
            Operand::Value(value) => leads_on(module, value).then_some(value.index()),
            _ => None,
        });
        named
            .filter(|&next| core::mem::replace(&mut self.named_by[next], node) != node)
            .collect()
    }
}

/// Scalar constants are most of what code names, and lead to no variable.
fn leads_on(module: &Module, value: Value) -> bool {
    module.is_global(value) && module.op(value) != Op::Const
}
