//! What functions reach: the functions and module-level values that they name, and so on.
//!
//! Invariant: the module's code is read once. Entry points times what they reach can still be far
//! more than the module's size, so a search for one of them reports its steps.

use super::Lists;
use crate::error::Result;
use crate::ir::{Function, Module, Op, Ref, Value};
use alloc::vec::Vec;
use hashbrown::HashSet;

#[derive(Clone, Copy)]
struct Edge {
    from: u32,
    to: Ref,
    /// The first instruction of a function that names `to` in this way.
    user: Value,
}

/// Its nodes are the module's functions, and after them its values. Debug information names nothing.
pub(crate) struct Reach<'a> {
    module: &'a Module,
    edges: Lists<Edge>,
}

fn node(module: &Module, entity: Ref) -> usize {
    entity.index() + entity.to::<Value>().map_or(0, |_| module.functions.len())
}

fn node_bound(module: &Module) -> usize {
    let values = if module.is_compact {
        module.global_count()
    } else {
        module.value_bound()
    };
    module.functions.len() + values
}

/// Scalar constants are most of what code names, and lead nowhere.
fn leads_on(module: &Module, value: Value) -> bool {
    module.is_global(value) && module.op(value) != Op::Const
}

/// The functions and module-level values that `user` names, and that count as reached.
#[inline]
pub(crate) fn reached_through(module: &Module, user: Value) -> impl Iterator<Item = Ref> {
    let op = module.op(user);
    let is_debug =
        op.is_non_semantic() && (op != Op::Extended || module.is_of_non_semantic_set(user));
    let words = if is_debug {
        &[]
    } else {
        module.operands(user).words
    };
    words.iter().copied().filter(|to| {
        to.to().is_some_and(|value| leads_on(module, value)) || to.to::<Function>().is_some()
    })
}

impl<'a> Reach<'a> {
    /// The module has passed the structural checks.
    pub(crate) fn new(module: &'a Module) -> Self {
        let code = |function| module.code(function).map(move |inst| (function, inst));
        Self::of_code(module, module.functions().flat_map(code))
    }

    /// For a caller that reads the code anyway. `code` is in order, and may leave out the instructions
    /// that name no function and no module-level value but scalar constants.
    pub(crate) fn of_code(
        module: &'a Module,
        code: impl Iterator<Item = (Function, Value)>,
    ) -> Self {
        let (mut edges, mut named_by) = (
            Vec::with_capacity(16),
            alloc::vec![None; node_bound(module)],
        );
        let mut add = |from: Ref, user: Value| {
            let from = node(module, from) as u32;
            for to in reached_through(module, user) {
                let way = Some((from, module.op(user) == Op::Call));
                if core::mem::replace(&mut named_by[node(module, to)], way) != way {
                    edges.push((from, Edge { from, to, user }));
                }
            }
        };
        let globals = module.globals().filter(|&value| leads_on(module, value));
        globals.for_each(|value| add(value.into(), value));
        code.for_each(|(function, inst)| add(function.into(), inst));
        Self {
            module,
            edges: Lists::new(node_bound(module), &edges),
        }
    }

    /// Forgets what leads to no variable, so that no search pays to follow it.
    pub(crate) fn only_variables(self) -> Self {
        let Self { module, edges } = self;
        let backward = edges
            .items
            .iter()
            .map(|edge| (node(module, edge.to) as u32, edge.from));
        let namers = Lists::new(node_bound(module), &backward.collect::<Vec<_>>());
        let mut is_kept = alloc::vec![false; node_bound(module)];
        let mut waiting = Vec::with_capacity(32);
        waiting.extend(module.variables().map(|it| node(module, it.into())));
        while let Some(next) = waiting.pop() {
            if !core::mem::replace(&mut is_kept[next], true) {
                waiting.extend(namers.get(next).iter().map(|&namer| namer as usize));
            }
        }
        if edges
            .items
            .iter()
            .all(|edge| is_kept[node(module, edge.to)])
        {
            return Self { module, edges };
        }
        let mut kept: Vec<_> = edges.items.iter().map(|&edge| (edge.from, edge)).collect();
        kept.retain(|(_, edge)| is_kept[node(module, edge.to)]);
        Self {
            module,
            edges: Lists::new(node_bound(module), &kept),
        }
    }

    fn edges(&self, from: impl Into<Ref>) -> &[Edge] {
        self.edges.get(node(self.module, from.into()))
    }

    /// `root` and all that it reaches, the nearest first. `spend` is told of the steps.
    pub(crate) fn under(
        &self,
        root: Function,
        mut spend: impl FnMut(usize) -> Result<()>,
    ) -> Result<Vec<Ref>> {
        let (mut queue, mut done) = (alloc::vec![Ref::from(root)], 0);
        let mut seen: HashSet<Ref> = HashSet::with_capacity(28);
        seen.insert(root.into());
        while let Some(&next) = queue.get(done) {
            done += 1;
            spend(self.edges(next).len())?;
            queue.extend(
                self.edges(next)
                    .iter()
                    .map(|edge| edge.to)
                    .filter(|&to| seen.insert(to)),
            );
        }
        Ok(queue)
    }

    /// Tells, for a function or a variable, the tag of the first of `roots` that reaches it.
    pub(crate) fn by<T: Copy, I: Iterator<Item = (Function, T)>>(
        &self,
        roots: I,
    ) -> impl Fn(Ref) -> Option<T> + use<'a, T, I> {
        let module = self.module;
        let (mut tags, mut waiting) = (alloc::vec![None; node_bound(module)], Vec::new());
        for (root, tag) in roots {
            waiting.push(root.into());
            while let Some(next) = waiting.pop() {
                if let slot @ None = &mut tags[node(module, next)] {
                    *slot = Some(tag);
                    waiting.extend(self.edges(next).iter().map(|edge| edge.to));
                }
            }
        }
        move |entity| tags[node(module, entity)]
    }

    /// The first call of each function that `caller` calls.
    pub(crate) fn calls(&self, caller: Function) -> impl Iterator<Item = (Value, Function)> {
        let calls = self
            .edges(caller)
            .iter()
            .filter(|edge| self.module.op(edge.user) == Op::Call);
        calls.filter_map(|edge| Some((edge.user, edge.to.to()?)))
    }

    /// Gives each call that closes a cycle which one of `roots` reaches.
    pub(crate) fn find_cycles(
        &self,
        roots: impl Iterator<Item = Function>,
        mut found: impl FnMut(Value),
    ) {
        // By function: whether its search is still going on, once it has begun.
        let mut is_open = alloc::vec![None; self.module.functions.len()];
        let mut stack = Vec::new();
        for root in roots {
            let mut next = Some(root).filter(|root| is_open[root.index()].is_none());
            loop {
                if let Some(function) = next.take() {
                    is_open[function.index()] = Some(true);
                    stack.push((function, self.calls(function)));
                }
                let Some((function, calls)) = stack.last_mut() else {
                    break;
                };
                match calls
                    .next()
                    .map(|(call, callee)| (call, callee, is_open[callee.index()]))
                {
                    Some((call, _, Some(true))) => found(call),
                    Some((_, callee, None)) => next = Some(callee),
                    Some(_) => {}
                    None => {
                        is_open[function.index()] = Some(false);
                        stack.pop();
                    }
                }
            }
        }
    }
}
