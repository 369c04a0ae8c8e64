//! How the writer would write a module with a model's symbols, and what other ways would cost.

use super::symbols::{Model, Symbol, Template};
use nirpack_words::internal::training::{CONTEXTS, Record};
use std::cmp::Reverse;

/// One way to write the records at some position.
#[derive(Clone, Copy)]
pub struct Way {
    pub symbol: Symbol,
    /// Its number in the context, unless it is an escape.
    pub number: Option<usize>,
    bytes: i64,
}

/// A model, arranged for finding what fits a record.
pub struct Index<'a> {
    model: &'a Model,
    /// By first shape and context, in the order in which the writer tries them.
    ways: Vec<Vec<Way>>,
}

/// What the writer does with one module.
pub struct Parse<'a> {
    index: &'a Index<'a>,
    records: &'a [Record],
    /// By position: the way that the writer takes if a symbol starts there.
    taken: Vec<&'a Way>,
    /// By position: the bytes from there on.
    after: Vec<i64>,
}

impl<'a> Index<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut ways = vec![Vec::new(); CONTEXTS * model.shapes.len()];
        let templates: Vec<Template> = model.templates();
        for (context, symbols) in model.symbols.iter().enumerate() {
            let mut numbered: Vec<_> = (0..).map(Some).zip(symbols.iter().copied()).collect();
            numbered.sort_by_key(|(_, symbol)| Reverse(symbol.worth()));
            let escapes = templates
                .iter()
                .map(|&template| (None, Symbol::of(template)));
            for (number, symbol) in numbered.into_iter().chain(escapes) {
                let bytes = symbol.bytes(&model.shapes) + i64::from(number.is_none());
                let list = &mut ways[usize::from(symbol[0].shape) * CONTEXTS + context];
                list.push(Way {
                    symbol,
                    number,
                    bytes,
                });
            }
        }
        Self { model, ways }
    }

    pub fn parse(&'a self, records: &'a [Record]) -> Parse<'a> {
        let (taken, after) = (Vec::new(), vec![0; records.len() + 1]);
        let mut parse = Parse {
            index: self,
            records,
            taken,
            after,
        };
        for position in (0..records.len()).rev() {
            let way = parse
                .ways(position)
                .next()
                .expect("each shape has a template that holds nothing");
            parse.after[position] = way.bytes + parse.after[position + way.symbol.len()];
            parse.taken.push(way);
        }
        parse.taken.reverse();
        parse
    }
}

impl<'a> Parse<'a> {
    pub fn context(&self, position: usize) -> usize {
        let before = position
            .checked_sub(1)
            .map(|before| self.records[before].shape);
        before.map_or(0, |shape| {
            self.index.model.shapes[usize::from(shape)].context()
        })
    }

    fn ways(&self, position: usize) -> impl Iterator<Item = &'a Way> + use<'a> {
        let records = &self.records[position..];
        let list =
            &self.index.ways[usize::from(records[0].shape) * CONTEXTS + self.context(position)];
        list.iter().filter(move |way| way.symbol.fits(records))
    }

    pub fn bytes(&self) -> i64 {
        self.after[0]
    }

    pub fn taken(&self, position: usize) -> Option<&'a Way> {
        self.taken.get(position).copied()
    }

    /// Each symbol that is written, with its position.
    pub fn path(&self) -> impl Iterator<Item = (usize, &'a Way)> {
        let at = |position| Some((position, self.taken(position)?));
        std::iter::successors(
            at(0),
            move |(position, way)| at(position + way.symbol.len()),
        )
    }

    /// The bytes that `symbol` would save at `position`, where it fits.
    pub fn saving(&self, position: usize, symbol: &Symbol) -> i64 {
        self.after[position]
            - symbol.bytes(&self.index.model.shapes)
            - self.after[position + symbol.len()]
    }

    /// The bytes that the symbol at `position` saves over the writer's next choice.
    pub fn lead(&self, position: usize) -> i64 {
        let total = |way: &Way| way.bytes + self.after[position + way.symbol.len()];
        self.ways(position)
            .nth(1)
            .map_or(0, |next| total(next) - self.after[position])
    }
}
