//! A back end in two runs. The first lowers a shader's buffer accesses to ops of its own, with offsets in
//! bytes, merges equal loads, marks uniform values, and puts the module in a cache. The second takes it
//! from there, turns those ops back into derefs, and writes SPIR-V.
//!
//!     cargo run --example two_runs -- first samples/lighting.spv CACHE
//!     cargo run --example two_runs -- second samples/lighting.spv CACHE out.spv

use nirpack::analysis::{Cfg, Dominators, MemberLayout, TypeLayouts};
use nirpack::ir::OpProperty::{CanRemove, CanReorder};
use nirpack::ir::TypePattern::{AnyPointer, AnyScalarOrVector, Exactly};
use nirpack::ir::{
    Builder, Deref, Flag, MemoryAccess, Op, OpKind, Operand, Position, Qualifier, Type, TypeKind,
    Value,
};
use nirpack::store::{Cache, Key};
use nirpack::{Module, spirv};
use std::collections::HashMap;
use std::fs;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const LOAD_UBO: &str = "load_ubo";
const LOAD_SSBO: &str = "load_ssbo";
const STORE_SSBO: &str = "store_ssbo";
/// The metadata of a value that is the same in every invocation.
const UNIFORM: &str = "uniform";
/// An access of a whole array that is longer stays a deref.
const LONGEST_SPLIT: u64 = 16;

fn code(module: &Module) -> Vec<Value> {
    let functions = module.functions();
    functions
        .flat_map(|function| module.code(function))
        .collect()
}

/// A number of bytes or of elements: a constant `base`, plus what is computed when the shader runs.
#[derive(Clone, Copy, Default)]
struct Amount {
    base: u32,
    computed: Option<Value>,
}

impl Amount {
    fn constant(base: u32) -> Self {
        Self {
            base,
            computed: None,
        }
    }

    /// Adds `index` times `stride`.
    fn plus(mut self, b: &mut Builder<'_>, mut index: Value, stride: u32) -> Result<Self> {
        if let Some(index) = b.module().const_int(index) {
            self.base = self.base.wrapping_add((index as u32).wrapping_mul(stride));
            return Ok(self);
        }
        let (uint, stride) = (b.uint_type(32)?, b.const_u32(stride));
        let ty = b.module().type_of(index).ok_or("an index has no type")?;
        if !matches!(b.module().type_kind(ty), TypeKind::Int { bits: 32, .. }) {
            index = b.alu_as(Op::U2U, uint, &[index])?;
        }
        let step = b.alu_as(Op::IMul, uint, &[index, stride])?;
        self.computed = Some(match self.computed {
            Some(sum) => b.alu(Op::IAdd, &[sum, step])?,
            None => step,
        });
        Ok(self)
    }

    /// How many whole strides it has, as one value, and what is left over.
    fn divide(self, b: &mut Builder<'_>, stride: u32) -> Result<(Value, Self)> {
        let mut quotient = b.const_u32(self.base.checked_div(stride).ok_or("a stride is 0")?);
        let mut rest = Self::constant(self.base % stride);
        if let Some(computed) = self.computed {
            let stride = b.const_u32(stride);
            let strides = b.alu(Op::UDiv, &[computed, stride])?;
            quotient = b.alu(Op::IAdd, &[quotient, strides])?;
            rest.computed = Some(b.alu(Op::UMod, &[computed, stride])?);
        }
        Ok((quotient, rest))
    }
}

/// Something in a buffer. `member` is the struct member that it is or lies in, which says how matrices
/// are stored.
#[derive(Clone, Copy)]
struct Part {
    ty: Type,
    offset: Amount,
    member: Option<MemberLayout>,
}

impl Part {
    fn whole(module: &Module, buffer: Value) -> Option<Self> {
        let ty = module.pointee(module.type_of(buffer)?)?;
        Some(Self {
            ty,
            offset: Amount::default(),
            member: None,
        })
    }

    /// The distance between rows, if this is a row-major matrix or one of its columns.
    fn row_stride(self) -> Option<u32> {
        self.member
            .filter(|member| member.is_row_major)?
            .matrix_stride
    }

    fn field(self, module: &Module, layouts: &TypeLayouts, field: u32) -> Option<Self> {
        let member = layouts.member(self.ty, field)?;
        let base = self
            .offset
            .base
            .checked_add(member.offset.try_into().ok()?)?;
        Some(Self {
            ty: module.member_type(self.ty, field)?,
            offset: Amount {
                base,
                ..self.offset
            },
            member: Some(member),
        })
    }

    /// The first element, column or component, and the distance to the next.
    fn first_element(self, module: &Module, layouts: &TypeLayouts) -> Option<(Self, u32)> {
        let ty = module.element_type(self.ty)?;
        let stride = match (module.type_kind(self.ty), self.row_stride()) {
            (TypeKind::Matrix { .. }, None) => self.member?.matrix_stride?.into(),
            (TypeKind::Matrix { .. }, Some(_)) => layouts.size(module.element_type(ty)?)?,
            (TypeKind::Vector { .. }, None) => layouts.size(ty)?,
            (TypeKind::Vector { .. }, Some(rows)) => rows.into(),
            _ => layouts.array_stride(self.ty)?,
        };
        Some((Self { ty, ..self }, stride.try_into().ok()?))
    }

    /// What one access of this takes: no parts if one op can do it, and `None` if it stays a deref.
    fn parts(self, module: &Module, layouts: &TypeLayouts) -> Option<Vec<Self>> {
        let count = match module.type_kind(self.ty) {
            TypeKind::Int { .. } | TypeKind::Float { .. } => return Some(Vec::new()),
            TypeKind::Vector { .. } if self.row_stride().is_none() => return Some(Vec::new()),
            TypeKind::Struct { members, .. } if members.len() > 0 => {
                let fields = 0..members.len() as u32;
                return fields
                    .map(|field| self.field(module, layouts, field))
                    .collect();
            }
            TypeKind::Vector { count, .. } | TypeKind::Matrix { count, .. } => count,
            TypeKind::Array { length, .. } => module
                .const_int(length?)
                .filter(|&length| length <= LONGEST_SPLIT)?
                as u32,
            _ => return None,
        };
        let (first, stride) = self.first_element(module, layouts)?;
        let element = |index: u32| {
            let base = first.offset.base.checked_add(index.checked_mul(stride)?)?;
            Some(Self {
                offset: Amount {
                    base,
                    ..first.offset
                },
                ..first
            })
        };
        (0..count).map(element).collect()
    }

    fn can_lower(self, module: &Module, layouts: &TypeLayouts) -> bool {
        let parts = self.parts(module, layouts);
        parts.is_some_and(|parts| parts.iter().all(|part| part.can_lower(module, layouts)))
    }
}

/// Turns the loads and stores of one module's buffers into ops with offsets, and back.
struct Lowering<'m> {
    layouts: TypeLayouts,
    b: Builder<'m>,
}

impl<'m> Lowering<'m> {
    fn new(module: &'m mut Module) -> Self {
        Self {
            layouts: TypeLayouts::new(module),
            b: Builder::new(module),
        }
    }

    /// Calls one of the three ops. Each takes a buffer and an offset, and a store the value too.
    fn call(
        &mut self,
        name: &str,
        buffer: Value,
        part: Part,
        stored: Option<Value>,
    ) -> Result<Value> {
        let b = &mut self.b;
        let (uint, data) = (Exactly(b.uint_type(32)?), AnyScalarOrVector);
        let (result, sources, properties): (_, &[_], &[_]) = match name {
            LOAD_UBO => (Some(data), &[AnyPointer, uint], &[CanRemove, CanReorder]),
            LOAD_SSBO => (Some(data), &[AnyPointer, uint], &[CanRemove]),
            _ => (None, &[AnyPointer, uint, data], &[]),
        };
        b.declare_op(name, result, sources, &["base", "align_mul"], properties)?;

        let offset = part.offset.computed.unwrap_or_else(|| b.const_u32(0));
        let alignment = self.layouts.alignment(part.ty).ok_or("no alignment")?;
        let indices = [("base", part.offset.base), ("align_mul", alignment as u32)];
        let sources: Vec<Value> = [buffer, offset].into_iter().chain(stored).collect();
        Ok(b.custom_with(name, result.map(|_| part.ty), &sources, &indices)?)
    }

    fn load(&mut self, name: &str, buffer: Value, whole: Part) -> Result<Value> {
        let parts = whole
            .parts(self.b.module(), &self.layouts)
            .unwrap_or_default();
        if parts.is_empty() {
            return self.call(name, buffer, whole, None);
        }
        let loads = parts.into_iter().map(|part| self.load(name, buffer, part));
        let loads = loads.collect::<Result<Vec<Value>>>()?;
        Ok(self.b.alu_as(Op::Vec, whole.ty, &loads)?)
    }

    fn store(&mut self, buffer: Value, whole: Part, value: Value) -> Result<()> {
        let parts = whole
            .parts(self.b.module(), &self.layouts)
            .unwrap_or_default();
        if parts.is_empty() {
            self.call(STORE_SSBO, buffer, whole, Some(value))?;
        }
        for (index, part) in (0..).zip(parts) {
            let piece = self.b.extract(value, &[index])?;
            self.store(buffer, part, piece)?;
        }
        Ok(())
    }

    /// The buffer that `pointer` points into, and the part of it. `None` if the chain has a step that is
    /// not lowered.
    fn locate(&mut self, pointer: Value) -> Result<Option<(Value, Part)>> {
        let module = self.b.module();
        let is_block = |ty: Type| {
            module.data(ty).has(Qualifier::Block) || module.data(ty).has(Qualifier::BufferBlock)
        };
        // In an array of buffers, the first steps choose one.
        let path = module.deref_path(pointer);
        let buffer = path.iter().enumerate().find_map(|(index, &step)| {
            Some((
                index,
                Part::whole(module, step).filter(|whole| is_block(whole.ty))?,
            ))
        });
        let Some((index, mut part)) = buffer else {
            return Ok(None);
        };
        for &step in &path[index + 1..] {
            let module = self.b.module();
            let next = match module.deref(step) {
                Some(Deref::Struct { field, .. }) => part.field(module, &self.layouts, field),
                Some(Deref::Array { index, .. }) => match part.first_element(module, &self.layouts)
                {
                    Some((first, stride)) => {
                        let offset = first.offset.plus(&mut self.b, index, stride)?;
                        Some(Part { offset, ..first })
                    }
                    None => None,
                },
                _ => None,
            };
            let Some(next) = next else { return Ok(None) };
            part = next;
        }
        let can_lower = part.can_lower(self.b.module(), &self.layouts);
        Ok(can_lower.then_some((path[index], part)))
    }

    /// Lowers `access` if it is a plain load or store of a buffer.
    fn lower(&mut self, access: Value) -> Result<()> {
        let module = self.b.module();
        let (pointer, stored) = match (
            module.op(access),
            module.sources(access).collect::<Vec<_>>(),
        ) {
            (Op::LoadDeref, sources) if !module.has_side_effects(access) => (sources[0], None),
            (Op::StoreDeref, sources) => (sources[0], Some(sources[1])),
            _ => return Ok(()),
        };
        let root = module.deref_root(pointer);
        let is_ubo = module.is_ubo(root);
        if module.deref(root) != Some(Deref::Var)
            || !is_ubo && !module.is_ssbo(root)
            || module.memory_access(access).0 != MemoryAccess::None
            || module.has_flag(pointer, Flag::NonUniform)
        {
            return Ok(());
        }
        self.start_at(access)?;
        let Some((buffer, part)) = self.locate(pointer)? else {
            return Ok(());
        };
        match stored {
            Some(value) => self.store(buffer, part, value)?,
            None => {
                let loaded = self.load(if is_ubo { LOAD_UBO } else { LOAD_SSBO }, buffer, part)?;
                self.replace(access, loaded)?;
            }
        }
        Ok(self.b.module_mut().remove(access)?)
    }

    /// The derefs from `buffer` to the scalar or the vector at `offset`.
    fn find(&mut self, buffer: Value, offset: Amount, wants_vector: bool) -> Result<Value> {
        let mut part = Part::whole(self.b.module(), buffer).ok_or("no buffer")?;
        let (mut pointer, mut rest) = (buffer, offset);
        loop {
            let (module, layouts) = (self.b.module(), &self.layouts);
            match module.type_kind(part.ty) {
                TypeKind::Int { .. } | TypeKind::Float { .. } => return Ok(pointer),
                TypeKind::Vector { .. } if wants_vector => return Ok(pointer),
                TypeKind::Struct { members, .. } => {
                    let start = Part {
                        offset: Amount::default(),
                        ..part
                    };
                    let (field, member) = (0..members.len() as u32)
                        .filter_map(|field| Some((field, start.field(module, layouts, field)?)))
                        .filter(|(_, member)| member.offset.base <= rest.base)
                        .max_by_key(|(_, member)| member.offset.base)
                        .ok_or("no member has that offset")?;
                    (part, rest.base) = (member, rest.base - member.offset.base);
                    pointer = self.b.deref(pointer).field(field).pointer()?;
                }
                kind => {
                    let rows = part
                        .row_stride()
                        .filter(|_| matches!(kind, TypeKind::Matrix { .. }));
                    let (element, stride) =
                        part.first_element(module, layouts).ok_or("no stride")?;
                    if let Some(rows) = rows {
                        // The row has the larger stride, though the column is chosen first.
                        let (row, in_row) = rest.divide(&mut self.b, rows)?;
                        let (column, _) = in_row.divide(&mut self.b, stride)?;
                        return Ok(self.b.deref(pointer).index(column).index(row).pointer()?);
                    }
                    let (index, left) = rest.divide(&mut self.b, stride)?;
                    (part, rest) = (element, left);
                    pointer = self.b.deref(pointer).index(index).pointer()?;
                }
            }
        }
    }

    /// Turns `call` back into a load or a store, if it calls one of the three ops.
    fn lower_back(&mut self, call: Value) -> Result<()> {
        let module = self.b.module();
        let Some(base) = module.custom_index(call, "base") else {
            return Ok(());
        };
        let sources: Vec<Value> = module.sources(call).collect();
        let (buffer, offset, stored) = (sources[0], sources[1], sources.get(2).copied());
        let computed = Some(offset).filter(|&offset| !module.is_zero(offset));
        let ty = module.type_of(stored.unwrap_or(call)).ok_or("no type")?;
        let is_vector = matches!(module.type_kind(ty), TypeKind::Vector { .. });
        self.start_at(call)?;
        let pointer = self.find(buffer, Amount { base, computed }, is_vector)?;
        match stored {
            Some(value) => self.b.store(pointer, value)?,
            None => {
                let loaded = self.b.load(pointer)?;
                self.replace(call, loaded)?;
            }
        }
        Ok(self.b.module_mut().remove(call)?)
    }

    fn start_at(&mut self, old: Value) -> nirpack::Result<()> {
        self.b.set_location(self.b.module().location(old))?;
        self.b.set_position(Position::Before(old))
    }

    fn replace(&mut self, old: Value, new: Value) -> nirpack::Result<()> {
        let module = self.b.module_mut();
        for flag in [Flag::RelaxedPrecision, Flag::NonUniform] {
            module.set_flag(new, flag, module.has_flag(old, flag));
        }
        module.replace_all_uses(old, new)
    }
}

/// Removes the derefs that nothing reads any more, last first, and what lowering made in vain.
fn remove_unused(module: &mut Module, first_new: usize) -> Result<()> {
    for value in code(module).into_iter().rev() {
        let is_step = module.deref(value).is_some_and(|step| step != Deref::Var);
        let is_candidate = is_step || value.index() >= first_new && !module.has_side_effects(value);
        if is_candidate && !module.is_used(value) {
            module.remove(value)?;
        }
    }
    Ok(())
}

/// Replaces each new load, and each step of its offset, with an equal one that always runs before it.
fn merge_equal(module: &mut Module, first_new: usize) -> Result<()> {
    for function in module.functions().collect::<Vec<_>>() {
        let cfg = Cfg::new(module, function);
        let dominators = Dominators::new(&cfg);
        let mut earlier: HashMap<_, Vec<_>> = HashMap::new();
        for &block in cfg.reverse_postorder() {
            let is_new = |value: &Value| value.index() >= first_new && module.can_reorder(*value);
            for value in module.insts(block).filter(is_new).collect::<Vec<_>>() {
                let operands: Vec<Operand> = module.operands(value).collect();
                let flags = [Flag::RelaxedPrecision, Flag::NonUniform]
                    .map(|flag| module.has_flag(value, flag));
                let key = (module.op(value), module.type_of(value), operands, flags);
                let equals = earlier.entry(key).or_default();
                match equals
                    .iter()
                    .rfind(|&&(_, home)| dominators.dominates(home, block))
                {
                    Some(&(equal, _)) => {
                        module.replace_all_uses(value, equal)?;
                        module.remove(value)?;
                    }
                    None => equals.push((value, block)),
                }
            }
        }
    }
    Ok(())
}

/// Marks what is computed only from constants and uniform buffers.
fn mark_uniform(module: &mut Module) {
    for value in code(module) {
        let is_uniform = |source: Value| {
            module.constant(source).is_some()
                || module.is_ubo(source) && module.is_global(source)
                || module.metadata(source, UNIFORM).is_some()
        };
        if (module.op(value).kind() == OpKind::Alu || module.op(value) == Op::Custom)
            && module.can_reorder(value)
            && module.sources(value).all(is_uniform)
        {
            module.set_metadata(value, UNIFORM, Some(&[1]));
        }
    }
}

/// The first run's passes.
pub fn lower(module: &mut Module) -> Result<()> {
    let first_new = module.value_bound();
    let mut lowering = Lowering::new(module);
    for value in code(lowering.b.module()) {
        lowering.lower(value)?;
    }
    lowering.b.finish()?;
    merge_equal(module, first_new)?;
    remove_unused(module, first_new)?;
    mark_uniform(module);
    Ok(())
}

/// The second run's passes, which leave a module that SPIR-V can hold.
pub fn lower_back(module: &mut Module) -> Result<()> {
    let first_new = module.value_bound();
    let mut lowering = Lowering::new(module);
    for value in code(lowering.b.module()) {
        lowering.lower_back(value)?;
    }
    lowering.b.finish()?;
    remove_unused(module, first_new)?;
    for name in [LOAD_UBO, LOAD_SSBO, STORE_SSBO] {
        module.remove_custom_op(name);
    }
    module.clear_metadata();
    Ok(())
}

fn key(shader: &[u8]) -> Key {
    Key::builder("two_runs 1").part(shader).finish()
}

fn first_run(shader: &[u8], cache: &Cache) -> Result<()> {
    let mut module = spirv::import(shader)?;
    lower(&mut module)?;
    Ok(cache.put_module(&key(shader), &module)?)
}

fn second_run(shader: &[u8], cache: &Cache) -> Result<Vec<u32>> {
    let cached = cache.get_module(&key(shader));
    let mut module = cached.ok_or("the cache lacks this shader: do the first run")?;
    lower_back(&mut module)?;
    Ok(spirv::export(&module)?)
}

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    match &arguments[..] {
        [run, shader, cache] if run == "first" => {
            first_run(&fs::read(shader)?, &Cache::open(cache))
        }
        [run, shader, cache, out] if run == "second" => {
            let words = second_run(&fs::read(shader)?, &Cache::open(cache))?;
            let bytes: Vec<u8> = words.into_iter().flat_map(u32::to_le_bytes).collect();
            Ok(fs::write(out, bytes)?)
        }
        _ => {
            Err("usage: two_runs first IN.spv CACHE | two_runs second IN.spv CACHE OUT.spv".into())
        }
    }
}
