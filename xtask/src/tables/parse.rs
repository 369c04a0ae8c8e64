//! The cheapest way to write a module with a model's symbols, and what other ways would cost.

use super::symbols::{Model, Symbol, Template};
use nirpack::__tables::{CONTEXTS, MAX_RECORDS, Record};

/// A model, arranged for finding what fits a record.
pub struct Index<'a> {
    model: &'a Model,
    /// By context and first shape: each symbol's number, with its bytes.
    symbols: Vec<Vec<(usize, u32)>>,
    /// By shape: the templates, those that hold most first.
    templates: Vec<Vec<Template>>,
}

/// One way to write the records at some position.
#[derive(Clone, Copy)]
pub struct Way {
    pub symbol: Symbol,
    /// Its number in the context, unless it is an escape.
    pub number: Option<usize>,
    pub bytes: u32,
}

pub struct Parse {
    /// The ways to start at each record, as runs of `ways`.
    starts: Vec<usize>,
    ways: Vec<Way>,
    /// By position: the least bytes for the records before it, and for those from it on.
    pub before: Vec<u32>,
    pub after: Vec<u32>,
}

impl<'a> Index<'a> {
    pub fn new(model: &'a Model) -> Self {
        let mut symbols = vec![Vec::new(); CONTEXTS * model.shapes.len()];
        for (context, all) in model.symbols.iter().enumerate() {
            for (number, symbol) in all.iter().enumerate() {
                let list = &mut symbols[usize::from(symbol[0].shape) * CONTEXTS + context];
                list.push((number, symbol.bytes(&model.shapes)));
            }
        }
        let mut templates = vec![Vec::new(); model.shapes.len()];
        for template in model.templates() {
            templates[usize::from(template.shape)].push(template);
        }
        Self {
            model,
            symbols,
            templates,
        }
    }

    pub fn context(&self, records: &[Record], position: usize) -> usize {
        let before = position.checked_sub(1).map(|before| records[before].shape);
        before.map_or(0, |shape| self.model.shapes[usize::from(shape)].context())
    }

    pub fn parse(&self, records: &[Record]) -> Parse {
        let (mut starts, mut ways) = (vec![0], Vec::new());
        for (position, record) in records.iter().enumerate() {
            let (context, shape) = (self.context(records, position), usize::from(record.shape));
            for &(number, bytes) in &self.symbols[shape * CONTEXTS + context] {
                let symbol = &self.model.symbols[context][number];
                if symbol.fits(&records[position..]) {
                    let (symbol, number) = (*symbol, Some(number));
                    ways.push(Way {
                        symbol,
                        number,
                        bytes,
                    });
                }
            }
            let escape = self.templates[shape]
                .iter()
                .find(|template| template.fits(record));
            let symbol = Symbol::of(*escape.expect("each shape has a template that holds nothing"));
            let (number, bytes) = (None, 1 + symbol.bytes(&self.model.shapes));
            ways.push(Way {
                symbol,
                number,
                bytes,
            });
            starts.push(ways.len());
        }
        let at = |position: usize| &ways[starts[position]..starts[position + 1]];
        let (mut before, mut after) = (vec![u32::MAX; starts.len()], vec![0; starts.len()]);
        before[0] = 0;
        for position in 0..records.len() {
            for way in at(position) {
                let end = position + way.symbol.len();
                before[end] = before[end].min(before[position] + way.bytes);
            }
        }
        for position in (0..records.len()).rev() {
            let totals = at(position)
                .iter()
                .map(|way| way.bytes + after[position + way.symbol.len()]);
            after[position] = totals.min().unwrap_or(0);
        }
        Parse {
            starts,
            ways,
            before,
            after,
        }
    }
}

impl Parse {
    fn at(&self, position: usize) -> &[Way] {
        &self.ways[self.starts[position]..self.starts[position + 1]]
    }

    /// The least bytes of the module, if `bytes` are spent on `count` records from `position` on.
    pub fn through(&self, position: usize, count: usize, bytes: u32) -> u32 {
        self.before[position] + bytes + self.after[position + count]
    }

    /// The best way on from `position`, unless that is the end.
    pub fn best(&self, position: usize) -> Option<&Way> {
        let ways = (position + 1 < self.starts.len()).then(|| self.at(position))?;
        ways.iter()
            .min_by_key(|way| way.bytes + self.after[position + way.symbol.len()])
    }

    /// The least bytes of the module if `way` could not be used at `position`.
    pub fn without(&self, position: usize, way: &Way) -> u32 {
        let starts = position.saturating_sub(MAX_RECORDS - 1)..=position;
        let ways = starts.flat_map(|start| self.at(start).iter().map(move |other| (start, other)));
        ways.filter(|&(start, other)| {
            start + other.symbol.len() > position && !std::ptr::eq(other, way)
        })
        .map(|(start, other)| self.through(start, other.symbol.len(), other.bytes))
        .min()
        .unwrap_or(self.after[0])
    }
}
