//! Chooses the symbols, and with them the templates.
//!
//! Each round writes all modules with the symbols so far. It adds the small changes to them that
//! would save most, writes all again, and drops the symbols that would be missed least.

use super::parse::{Index, Parse, Way};
use super::{Set, Tally};
use hashbrown::HashMap;
use nirpack_words::internal::training::{
    CONTEXTS, MAX_RECORDS, MAX_SYMBOL_OPERANDS, Record, SYMBOLS, Shape, TEMPLATES,
};
use std::cmp::Reverse;
use std::collections::BTreeMap;

const ROUNDS: usize = 48;

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Template {
    pub shape: u16,
    /// All ones for each code that it holds.
    mask: u64,
    held: u64,
}

impl Template {
    fn holding(record: &Record, mask: u64) -> Self {
        Self {
            shape: record.shape,
            mask,
            held: record.codes & mask,
        }
    }

    pub fn fits(&self, record: &Record) -> bool {
        *self == Self::holding(record, self.mask)
    }

    pub fn codes(self, shapes: &[Shape]) -> impl Iterator<Item = Option<u8>> {
        let pairs = self
            .mask
            .to_le_bytes()
            .into_iter()
            .zip(self.held.to_le_bytes());
        let pairs = pairs.take(shapes[usize::from(self.shape)].operands());
        pairs.map(|(mask, code)| (mask != 0).then_some(code))
    }

    /// The templates for `record` that hold one more run of codes at either end of the open ones,
    /// which so stay consecutive.
    fn narrower(self, record: &Record, shape: Shape) -> impl Iterator<Item = Self> {
        let (record, codes) = (*record, record.codes.to_le_bytes());
        let open = (0..shape.operands()).filter(move |operand| self.mask >> (8 * operand) & 1 == 0);
        let hold = move |mask: &mut u64, operand: usize| {
            *mask |= 0xff << (8 * operand);
            shape
                .may_hold(operand, codes[operand])
                .then(|| Self::holding(&record, *mask))
        };
        let from_start = open.clone().scan(self.mask, hold);
        from_start.chain(
            open.clone()
                .rev()
                .take(open.count().saturating_sub(1))
                .scan(self.mask, hold),
        )
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Symbol {
    templates: [Template; MAX_RECORDS],
    count: usize,
}

impl std::ops::Deref for Symbol {
    type Target = [Template];

    fn deref(&self) -> &[Template] {
        &self.templates[..self.count]
    }
}

impl Symbol {
    pub fn of(template: Template) -> Self {
        let mut templates = [Template::default(); _];
        templates[0] = template;
        Self {
            templates,
            count: 1,
        }
    }

    fn then(mut self, template: Template, shapes: &[Shape]) -> Option<Self> {
        *self.templates.get_mut(self.count)? = template;
        self.count += 1;
        let load = self
            .iter()
            .map(|template| shapes[usize::from(template.shape)].load());
        (load.sum::<usize>() <= MAX_SYMBOL_OPERANDS).then_some(self)
    }

    pub fn fits(&self, records: &[Record]) -> bool {
        records.len() >= self.count
            && self
                .iter()
                .zip(records)
                .all(|(template, record)| template.fits(record))
    }

    fn held(&self) -> u32 {
        self.iter()
            .map(|template| template.mask.count_ones() / 8)
            .sum()
    }

    /// Its own byte, and its open codes.
    pub fn bytes(&self, shapes: &[Shape]) -> i64 {
        let operands = self
            .iter()
            .map(|template| shapes[usize::from(template.shape)].operands());
        1 + operands.sum::<usize>() as i64 - i64::from(self.held())
    }

    pub fn worth(&self) -> u32 {
        nirpack_words::internal::training::worth(self.count, self.held())
    }
}

pub struct Model {
    pub shapes: Vec<Shape>,
    /// By context.
    pub symbols: [Vec<Symbol>; CONTEXTS],
}

impl Model {
    pub fn train(shapes: &[Shape], sets: &[Set]) -> Self {
        let mut model = Self {
            shapes: shapes.to_vec(),
            symbols: Default::default(),
        };
        for left in (0..ROUNDS).rev() {
            model.add(sets, 2 + left);
            model.drop_least(sets);
        }
        model
    }

    /// How many symbols use each template. Each shape's open template has one more.
    fn uses(&self) -> BTreeMap<Template, usize> {
        let open = (0..self.shapes.len() as u16).map(|shape| Template {
            shape,
            ..Template::default()
        });
        let mut uses = BTreeMap::new();
        for template in open.chain(
            self.symbols
                .iter()
                .flatten()
                .flat_map(|symbol| symbol.to_vec()),
        ) {
            *uses.entry(template).or_default() += 1;
        }
        uses
    }

    /// By shape, and for each those that hold most first.
    pub fn templates(&self) -> Vec<Template> {
        let mut templates: Vec<Template> = self.uses().into_keys().collect();
        templates.sort_by_key(|template| (template.shape, Reverse(template.mask.count_ones())));
        templates
    }

    pub fn bytes(&self, set: &Set) -> i64 {
        let index = Index::new(self);
        set.modules
            .iter()
            .map(|records| index.parse(records).bytes())
            .sum()
    }

    /// The symbols that fit at `position` and differ a little from the one that is written there.
    fn candidates(
        &self,
        parse: &Parse<'_>,
        records: &[Record],
        position: usize,
        way: &Way,
    ) -> Vec<Symbol> {
        let symbol = way.symbol;
        let mut candidates = Vec::from_iter(way.number.is_none().then_some(symbol));
        for (at, (template, record)) in symbol.iter().zip(&records[position..]).enumerate() {
            let narrower = template.narrower(record, self.shapes[usize::from(record.shape)]);
            candidates.extend(narrower.map(|template| {
                let mut candidate = symbol;
                candidate.templates[at] = template;
                candidate
            }));
        }
        let next = parse.taken(position + symbol.len()).into_iter();
        candidates.extend(next.flat_map(|next| next.symbol.iter()).scan(
            symbol,
            |joined, &template| {
                *joined = joined.then(template, &self.shapes)?;
                Some(*joined)
            },
        ));
        candidates
    }

    /// Adds to each context the `count` symbols that would save most.
    fn add(&mut self, sets: &[Set], count: usize) {
        let index = Index::new(self);
        let mut gains: [HashMap<Symbol, Tally>; CONTEXTS] = Default::default();
        for (number, set) in sets.iter().enumerate() {
            for records in &set.modules {
                let parse = index.parse(records);
                for (position, way) in parse.path() {
                    for candidate in self.candidates(&parse, records, position, way) {
                        let tally = gains[parse.context(position)].entry(candidate).or_default();
                        tally.add(number, set.weight * parse.saving(position, &candidate));
                    }
                }
            }
        }
        for (symbols, gains) in self.symbols.iter_mut().zip(gains) {
            let gains = gains.into_iter().filter(|(_, tally)| tally.shared() > 0);
            let mut gains: Vec<_> = gains
                .map(|(symbol, tally)| (Reverse(tally.shared()), symbol))
                .collect();
            gains.sort_unstable();
            symbols.extend(gains.into_iter().take(count).map(|(_, symbol)| symbol));
        }
    }

    /// Drops symbols until they and their templates fit the tables.
    fn drop_least(&mut self, sets: &[Set]) {
        let index = Index::new(self);
        let mut losses = self
            .symbols
            .each_ref()
            .map(|symbols| vec![Tally::default(); symbols.len()]);
        for (number, set) in sets.iter().enumerate() {
            for records in &set.modules {
                let parse = index.parse(records);
                for (position, way) in parse.path() {
                    if let Some(symbol) = way.number {
                        losses[parse.context(position)][symbol]
                            .add(number, set.weight * parse.lead(position));
                    }
                }
            }
        }
        let mut ranked = Vec::new();
        for (context, (symbols, losses)) in self.symbols.iter().zip(losses).enumerate() {
            ranked.extend(
                symbols
                    .iter()
                    .zip(losses)
                    .map(|(&symbol, loss)| (loss.shared(), context, symbol)),
            );
        }
        ranked.sort_unstable();
        let mut uses = self.uses();
        // First for room in each context, and then for room in the table of templates.
        for is_for_templates in [false, true] {
            ranked.retain(|(_, context, symbol)| {
                let symbols = &mut self.symbols[*context];
                let is_dropped = match is_for_templates {
                    false => symbols.len() > SYMBOLS,
                    true => {
                        uses.len() > TEMPLATES
                            && symbol
                                .iter()
                                .any(|template| uses[template] <= 2 && template.mask != 0)
                    }
                };
                if is_dropped {
                    symbols.retain(|other| other != symbol);
                    for template in symbol.iter() {
                        uses.entry(*template).and_modify(|count| *count -= 1);
                    }
                    uses.retain(|_, count| *count > 0);
                }
                !is_dropped
            });
        }
    }
}
