//! Modules from random calls of the builder. Most calls are refused.

use nirpack::ir::*;
use nirpack::{Module, Result};
use std::sync::LazyLock;

/// The op table's ops, and those of the long tail whose types the rules know.
static OPS: LazyLock<Vec<Op>> = LazyLock::new(|| {
    let names = include_str!("../../src/ir/op_table.rs")
        .lines()
        .filter_map(|row| row.split('"').nth(1));
    let table = names.filter_map(Op::from_name);
    let long_tail = [
        Op::SampledImage,
        Op::Image,
        Op::FmaKHR,
        Op::ArrayLength,
        Op::ConvertPtrToU,
    ];
    let is_made = |op: &Op| {
        !matches!(
            op.kind(),
            OpKind::Directive | OpKind::Type | OpKind::Merge | OpKind::Jump | OpKind::Phi
        )
    };
    table.filter(is_made).chain(long_tail).collect()
});

const ATOMICS: [Op; 5] = [
    Op::AtomicLoad,
    Op::AtomicExchange,
    Op::AtomicIAdd,
    Op::AtomicUMax,
    Op::AtomicFAddEXT,
];

struct Caller {
    seed: u64,
    types: Vec<Type>,
    values: Vec<Value>,
}

impl Caller {
    fn below(&mut self, count: usize) -> usize {
        self.seed = self
            .seed
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (self.seed >> 33) as usize % count
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }

    fn ty(&mut self) -> Type {
        self.pick(&self.types.clone())
    }

    /// A value that `fits`, but now and then any.
    fn value(&mut self, module: &Module, fits: impl Fn(Type) -> bool) -> Value {
        let fitting: Vec<Value> = self
            .values
            .iter()
            .copied()
            .filter(|&value| module.type_of(value).is_some_and(&fits))
            .collect();
        match fitting.is_empty() || self.below(5) == 0 {
            true => self.pick(&self.values.clone()),
            false => self.pick(&fitting),
        }
    }

    fn add_type(&mut self, b: &mut Builder<'_>, is_kernel: bool) -> Result<()> {
        let (part, count, bits) = (
            self.ty(),
            self.below(6) as u32,
            self.pick(&[32, 32, 32, 64, 16, 8, 24]),
        );
        let ty = match self.below(12) {
            0 if !is_kernel => b.int_type(bits)?,
            0 | 1 => b.uint_type(bits)?,
            2 => b.float_type(bits)?,
            3..=6 => b.vector_type(part, count)?,
            7 | 8 => b.matrix_type(part, count)?,
            9 => b.array_type(part, count)?,
            _ => b.struct_type("", &[Member::new("", part), Member::new("", self.ty())])?,
        };
        self.types.push(ty);
        self.values.push(b.const_null(ty)?);
        Ok(())
    }

    fn add_image(&mut self, b: &mut Builder<'_>) -> Result<()> {
        let texel = self.pick(&[self.types[0], self.types[1]]);
        let mut image = Image::new(
            texel,
            self.pick(&[Dim::D1, Dim::D2, Dim::D2, Dim::D3, Dim::Cube, Dim::Buffer]),
        );
        (image.arrayed, image.multisampled, image.sampled) = (
            self.below(3) == 0,
            self.below(6) == 0,
            Some(self.below(3) > 0),
        );
        let bare = b.image_type(image)?;
        let ty = b
            .sampled_image_type(bare)
            .ok()
            .filter(|_| self.below(4) > 0)
            .unwrap_or(bare);
        let variable = b.resource("", Mode::Uniform, ty, 0, 0)?;
        b.load(variable).map(|loaded| self.values.push(loaded))
    }

    fn call(&mut self, b: &mut Builder<'_>) -> Result<Value> {
        let (module, ty) = (b.module(), self.ty());
        let is_pointer = |ty| module.pointee(ty).is_some();
        let first = self.value(module, |_| true);
        let like = |this: &mut Self, model| this.value(module, |ty| Some(ty) == model);
        let mut sources = vec![first];
        sources.extend(
            (0..self.pick(&[0, 0, 1, 1, 1, 2, 3])).map(|_| like(self, module.type_of(first))),
        );
        let (op, pointer, other) = (
            self.pick(&OPS),
            self.value(module, is_pointer),
            self.value(module, |_| true),
        );
        let held = module.type_of(pointer).and_then(|ty| module.pointee(ty));
        let (stored, lanes) = (
            like(self, held),
            [self.below(5) as u32, self.pick(&[0, 1, 5, u32::MAX])],
        );
        let operands: Vec<Operand> = sources.iter().map(|&source| source.into()).collect();
        match self.below(24) {
            0..=5 => b.alu(op, &sources),
            6 => b.alu(op, &[other, first]),
            7..=9 => b.emit(op, Some(ty), &operands),
            10 => b.specialized(|b| b.alu(op, &sources)),
            11 => b
                .extract(first, &lanes[..1 + self.below(2)])
                .or_else(|_| b.shuffle(first, other, &lanes)),
            12 => b.insert(first, &lanes[..1], other),
            13 => b
                .deref(pointer)
                .field(lanes[0])
                .pointer()
                .or_else(|_| b.deref(pointer).index(other).pointer()),
            14 => b.load(pointer),
            15 => b.store_with(pointer, stored, MemoryAccess::None, None),
            16 => b.copy_with(
                pointer,
                self.value(b.module(), |_| true),
                MemoryAccess::None,
                None,
            ),
            17 => {
                let operands = [
                    pointer.into(),
                    Scope::Workgroup.into(),
                    MemorySemantics::Relaxed.into(),
                    stored.into(),
                ];
                b.intrinsic(self.pick(&ATOMICS), held, &operands[..3 + self.below(2)])
            }
            18 => {
                let void = b.void_type();
                let params: Vec<Type> = b.module().type_of(other).into_iter().collect();
                let callee = b.function("", void, &params, |_, _| Ok(()))?;
                b.call(callee, &[other])
            }
            _ => {
                use TexSrc::*;
                let image = self.value(module, |ty| {
                    matches!(
                        module.type_kind(ty),
                        TypeKind::Image(_) | TypeKind::SampledImage { .. }
                    )
                });
                let textures: Vec<Op> = OPS
                    .iter()
                    .copied()
                    .filter(|&op| op.kind() == OpKind::Tex || op == Op::ImageLoad)
                    .collect();
                let plain = self.types[..6].to_vec();
                let is_basic = |ty| plain.contains(&ty);
                let basic: Vec<Value> = self
                    .values
                    .iter()
                    .copied()
                    .filter(|&value| module.type_of(value).is_some_and(is_basic))
                    .collect();
                let roles = [
                    Coord,
                    self.pick(&[Lod, Lod, Bias, Component, Comparator, SampleIndex]),
                    self.pick(&[ConstOffset, Offset, MinLod, Comparator]),
                ];
                let sources: Vec<_> = roles[..self.below(4)]
                    .iter()
                    .map(|&role| (role, self.pick(&basic)))
                    .collect();
                b.tex(self.pick(&textures), image, &sources)
            }
        }
    }

    fn calls(&mut self, b: &mut Builder<'_>, count: usize) -> Result<()> {
        for _ in 0..count {
            if let Ok(made) = self.call(b) {
                self.values.push(made);
            }
        }
        Ok(())
    }
}

/// The module, if `finish` accepts it.
pub fn module(seed: u64) -> Result<Module> {
    let mut module = Module::new();
    let mut b = Builder::new(&mut module);
    let mut caller = Caller {
        seed,
        types: Vec::new(),
        values: Vec::new(),
    };
    let stage = caller.pick(&[Stage::Fragment, Stage::GLCompute, Stage::Kernel]);
    b.entry_point("main", stage, |b| {
        let (float, uint) = (b.float_type(32)?, b.uint_type(32)?);
        caller.types = vec![
            float,
            uint,
            b.vector_type(float, 2)?,
            b.vector_type(uint, 2)?,
            b.vector_type(float, 4)?,
            b.vector_type(uint, 3)?,
            b.bool_type(),
        ];
        for &ty in &caller.types {
            caller.values.push(b.const_bits(ty, 1)?);
        }
        for _ in 0..12 {
            let _ = caller.add_type(b, stage == Stage::Kernel);
        }
        let global = if stage == Stage::Kernel {
            Mode::Global
        } else {
            Mode::Private
        };
        for mode in [Mode::Function, Mode::Temporary, global, Mode::Shared] {
            let ty = caller.ty();
            caller
                .values
                .push(b.variable("", mode, ty, VarData::new())?);
        }
        if stage != Stage::Kernel {
            let _ = (caller.add_image(b), caller.add_image(b));
            if let Ok(block) = b.buffer_type("", Layout::Std430, &[Member::new("", caller.ty())]) {
                caller.values.push(b.resource("", Mode::Ssbo, block, 0, 1)?);
            }
        }
        caller.calls(b, 50)?;
        let (condition, visible) = (b.const_bool(true), caller.values.len());
        b.if_then(condition, |b| caller.calls(b, 25))?;
        // Now and then, what the arm made is read where it is not known.
        if caller.below(8) > 0 {
            caller.values.truncate(visible);
        }
        caller.calls(b, 25)
    })?;
    b.finish().map(|()| module)
}
