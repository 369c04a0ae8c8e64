//! Finds the arrays that specialization made too long for their place.
//!
//! A compiler writes offsets, strides and locations for the default lengths, and nothing moves them
//! later. Constants that stay open count at their defaults, as they would in a pipeline.

use crate::analysis::layout::Footprints;
use crate::error::{Error, Result, bail, error};
use crate::evaluate::Evaluator;
use crate::ir::{Mapping, Mode, Module, Qualifier, Stage, Target, Type, TypeKind, Value, VarData};
use crate::limits;
use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::String;
use alloc::vec::Vec;
use core::ops::Range;
use hashbrown::{HashMap, HashSet};

/// Two things that share room.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Pair {
    Bytes(Target, Target),
    /// Neighbouring elements of an array, or pointees of a pointer.
    Elements(Type),
    Locations(Target, Target),
}

struct Overlap {
    pair: Pair,
    /// Where the first ends, and where the second starts.
    end: u64,
    start: u64,
    /// Whether specialization can still change the length of the first.
    is_open: bool,
}

/// The bytes or the locations that a variable or a member takes.
#[derive(Clone)]
struct Occupant {
    target: Target,
    range: Range<u64>,
    is_open: bool,
}

/// Refuses an overlap that `before` lacked, or that specialization could still have mended there.
/// `live` tells which types of `after` are in use.
pub(super) fn check(before: &Module, after: &Module, live: &Mapping) -> Result<()> {
    let has_open_length = before.types().any(|ty| {
        matches!(before.type_kind(ty), TypeKind::Array { length: Some(length), .. } if before.is_specialized(length))
    });
    let find = |module: &Module| -> Result<Vec<Overlap>> {
        let layouts = Footprints::of(module, &Evaluator::with_defaults(module));
        let mut search = Search {
            module,
            layouts,
            found: Vec::new(),
        };
        for ty in before.types().filter(|&ty| live.ty(ty).is_some()) {
            search.visit_type(ty);
        }
        if has_open_length {
            search.visit_interfaces()?;
        }
        Ok(search.found)
    };
    let found = find(after)?;
    if found.is_empty() {
        return Ok(());
    }
    let was_open: HashMap<Pair, bool> = (find(before)?.iter())
        .map(|old| (old.pair, old.is_open))
        .collect();
    let is_new = |overlap: &&Overlap| {
        (was_open.get(&overlap.pair)).is_none_or(|&was_open| was_open && !overlap.is_open)
    };
    found
        .iter()
        .find(is_new)
        .map_or(Ok(()), |overlap| Err(overlap.to_error(after)))
}

struct Search<'a> {
    module: &'a Module,
    layouts: Footprints,
    found: Vec<Overlap>,
}

impl Search<'_> {
    fn visit_type(&mut self, ty: Type) {
        let (module, layouts) = (self.module, &self.layouts);
        match module.type_kind(ty) {
            TypeKind::Struct { .. } => {
                let members = (0..).zip(layouts.members(module, ty));
                let occupants = members.filter_map(|(index, member)| {
                    Some(Occupant {
                        target: Target::Member(ty, index),
                        range: member.offset?..member.offset?.saturating_add(member.extent),
                        is_open: layouts.get(member.ty).is_specialized,
                    })
                });
                self.sweep(occupants.collect(), Pair::Bytes);
            }
            TypeKind::Array { element, .. }
            | TypeKind::Pointer {
                pointee: Some(element),
                ..
            } => {
                let inner = layouts.get(element);
                let end = match module.type_kind(inner.element) {
                    TypeKind::Matrix { .. } => inner.size.unwrap_or(inner.extent),
                    _ => inner.extent,
                };
                if let Some(start) = layouts
                    .stated_stride(module, ty)
                    .filter(|&stride| stride < end)
                {
                    self.found.push(Overlap {
                        pair: Pair::Elements(ty),
                        end,
                        start,
                        is_open: inner.is_specialized,
                    });
                }
            }
            _ => {}
        }
    }

    fn visit_interfaces(&mut self) -> Result<()> {
        let module = self.module;
        let allowance = limits::INFERENCE_STEPS.given(module.operands.len() as u64);
        let mut steps = 0;
        for entry in module.entry_points() {
            // Each direction, blend input and component has locations of its own, and so have patches.
            let mut spaces = BTreeMap::<_, Vec<Occupant>>::new();
            let mut seen = HashSet::new();
            for variable in entry
                .interface
                .values()
                .filter(|&variable| seen.insert(variable))
            {
                let Some(mode @ (Mode::ShaderIn | Mode::ShaderOut)) = module.mode(variable) else {
                    continue;
                };
                let outer = module.data(variable);
                for (target, ty, location) in self.slots(entry.stage, variable) {
                    steps += 1;
                    let (data, layout) = (module.data(target), self.layouts.get(ty));
                    let Some((start, count)) = location.map(u64::from).zip(layout.locations) else {
                        continue;
                    };
                    let occupant = Occupant {
                        target,
                        range: start..start.saturating_add(count),
                        is_open: layout.is_specialized,
                    };
                    let is_patch = data.has(Qualifier::Patch) || outer.has(Qualifier::Patch);
                    for component in self.components(layout.element, &data) {
                        let space = (mode, is_patch, outer.index().unwrap_or(0), component);
                        spaces.entry(space).or_default().push(occupant.clone());
                    }
                }
                if steps > allowance {
                    bail!(
                        Limit,
                        "checking the entry points' locations takes over {allowance} steps"
                    );
                }
            }
            spaces
                .into_values()
                .for_each(|occupants| self.sweep(occupants, Pair::Locations));
        }
        Ok(())
    }

    /// The members of an input or an output, or else itself, each with its type and its location.
    fn slots(&self, stage: Stage, variable: Value) -> Vec<(Target, Type, Option<u32>)> {
        let (module, layouts) = (self.module, &self.layouts);
        let Some(whole) = module.type_of(variable).and_then(|ty| module.pointee(ty)) else {
            return Vec::new();
        };
        let ty = layouts
            .per_vertex_type(module, stage, variable, whole)
            .unwrap_or(whole);
        let first = module.data(variable).location();
        match module.type_kind(ty) {
            TypeKind::Struct { .. } => (0..)
                .zip(layouts.member_locations(module, ty, first))
                .map(|(index, (member, location))| (Target::Member(ty, index), member, location))
                .collect(),
            _ => alloc::vec![(variable.into(), ty, first)],
        }
    }

    /// The components of a location that `element` takes.
    fn components(&self, element: Type, data: &VarData) -> Range<u32> {
        let (scalar, count) = self.module.components(element);
        let count = self
            .module
            .scalar_bits(scalar)
            .map_or(4, |bits| count.saturating_mul(bits.div_ceil(32)));
        let first = data.component().unwrap_or(0);
        first..first.saturating_add(count).min(4)
    }

    fn sweep(&mut self, mut occupants: Vec<Occupant>, pair: fn(Target, Target) -> Pair) {
        occupants.sort_by_key(|occupant| occupant.range.start);
        let mut furthest: Option<Occupant> = None;
        for next in occupants {
            if let Some(first) = furthest
                .as_ref()
                .filter(|first| first.range.end > next.range.start)
            {
                self.found.push(Overlap {
                    pair: pair(first.target, next.target),
                    end: first.range.end,
                    start: next.range.start,
                    is_open: first.is_open,
                });
            }
            if furthest
                .as_ref()
                .is_none_or(|first| first.range.end < next.range.end)
            {
                furthest = Some(next);
            }
        }
    }
}

impl Overlap {
    fn to_error(&self, module: &Module) -> Error {
        let Self { end, start, .. } = *self;
        let name = |target| describe(module, target);
        match self.pair {
            Pair::Bytes(first, second) => error!(
                Invalid,
                "{} would end at byte {end} and overlap {}, which starts at byte {start}",
                name(first),
                name(second)
            ),
            Pair::Elements(ty) => error!(
                Invalid,
                "the elements of {} would take {end} bytes and overlap, since their stride is {start}",
                module.spell(ty)
            ),
            Pair::Locations(first, second) => error!(
                Invalid,
                "{} would reach location {} and overlap {}, which starts at location {start}",
                name(first),
                end - 1,
                name(second)
            ),
        }
    }
}

fn describe(module: &Module, target: Target) -> String {
    let name = module.name(target).filter(|name| !name.is_empty());
    match (target, name) {
        (Target::Member(ty, _), Some(name)) => format!("member {name:?} of {}", module.spell(ty)),
        (Target::Member(ty, index), None) => format!("member {index} of {}", module.spell(ty)),
        (Target::Value(variable), None) => module.spell(variable),
        (_, name) => format!("{:?}", name.unwrap_or_default()),
    }
}
