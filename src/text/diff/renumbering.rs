//! Gives the labels of the second module the numbers that they have in the first.

use super::statements::{Match, Scope, Statements, body};
use crate::ir::{Function, Ref};
use alloc::vec;
use alloc::vec::Vec;
use hashbrown::{HashMap, HashSet};

/// Labels that differ only in their numbers: their scope, and their outline.
type Family = (Scope, u64);

struct Renumbering<'a> {
    old: &'a Statements<'a>,
    new: &'a Statements<'a>,
    /// By tag, then by handle. What is not listed as a statement keeps its number.
    is_numbered: [Vec<bool>; 5],
    taken: HashSet<(Family, u32)>,
    numbers: Vec<(Ref, u32)>,
}

impl Renumbering<'_> {
    fn family(&self, scope: Scope, entity: Ref) -> Family {
        let is_local = matches!(self.new.printer.labels.sigil(entity), '%' | 'b');
        (scope.filter(|_| is_local), self.new.outline_of(entity))
    }

    #[inline]
    fn lacks_number(&self, entity: Ref) -> bool {
        let is_numbered = self.is_numbered.get(entity.tag_index());
        is_numbered.is_some_and(|all| !all[entity.index()])
            && self.new.printer.labels.has_label(entity)
    }

    /// Gives whether the number was free, and so is now that of `entity`.
    fn offer(&mut self, family: Family, entity: Ref, number: u32) -> bool {
        let is_free = self.taken.insert((family, number));
        if is_free {
            self.is_numbered[entity.tag_index()][entity.index()] = true;
            self.numbers.push((entity, number));
        }
        is_free
    }

    #[inline]
    fn inherit(&mut self, scope: Scope, was: Ref, is: Ref) {
        if self.lacks_number(is)
            && let Some(number) = self.old.printer.labels.number(was)
            && self.old.outline_of(was) == self.new.outline_of(is)
        {
            self.offer(self.family(scope, is), is, number);
        }
    }

    fn inherit_operands(&mut self, scope: Scope, was: Ref, is: Ref) {
        let ((old_words, old_type), (new_words, new_type)) =
            (self.old.parts(was), self.new.parts(is));
        for (&was, &is) in old_words.iter().zip(new_words) {
            self.inherit(scope, was, is);
        }
        self.inherit(scope, old_type, new_type);
    }

    /// A function that counts as one statement still tells apart the globals that it uses.
    fn inherit_from_bodies(&mut self, pair: &Match) {
        if let Some((was, is)) = pair.old.to::<Function>().zip(pair.new.to::<Function>())
            && self.old.function_outlines[was.index()] == self.new.function_outlines[is.index()]
        {
            for (was, is) in body(self.old.module, was).zip(body(self.new.module, is)) {
                self.inherit_operands(None, was, is);
            }
        }
    }

    /// What matched nothing keeps its number, or else takes the first that is free.
    fn number_the_rest(&mut self) {
        let mut last_tried = HashMap::<Family, u32>::new();
        for &(scope, entity) in &self.new.defined {
            let own = self.new.printer.labels.number(entity);
            let Some(mut number) = own.filter(|_| self.lacks_number(entity)) else {
                continue;
            };
            let family = self.family(scope, entity);
            while !self.offer(family, entity, number) {
                let last = last_tried.entry(family).or_insert(1);
                *last += 1;
                number = *last;
            }
        }
    }
}

/// The number for each label of `new`. No two of a family get the same.
pub(super) fn numbers(
    old: &Statements<'_>,
    new: &Statements<'_>,
    matches: &[Match],
) -> Vec<(Ref, u32)> {
    let mut this = Renumbering {
        old,
        new,
        is_numbered: new.module.handle_counts().map(|count| vec![true; count]),
        taken: HashSet::with_capacity(new.defined.len()),
        numbers: Vec::with_capacity(new.defined.len()),
    };
    for &(_, entity) in &new.defined {
        this.is_numbered[entity.tag_index()][entity.index()] = false;
    }
    let sure = matches.iter().filter(|pair| pair.is_sure);
    // Definitions first, since a use may be the very thing that changed.
    for pair in sure.clone() {
        this.inherit(pair.scope, pair.old, pair.new);
    }
    let mut globals = new.defined.iter().filter(|(scope, _)| scope.is_none());
    let is_any_global_left = globals.any(|&(_, entity)| this.lacks_number(entity));
    for pair in sure.chain(matches.iter().filter(|pair| !pair.is_sure)) {
        this.inherit(pair.scope, pair.old, pair.new);
        this.inherit_operands(pair.scope, pair.old, pair.new);
        if is_any_global_left {
            this.inherit_from_bodies(pair);
        }
    }
    this.number_the_rest();
    this.numbers
}
