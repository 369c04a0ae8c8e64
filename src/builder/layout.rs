//! Offsets and strides of buffers, by Vulkan's rules.

use super::{Builder, Member};
use crate::error::{Result, bail, error};
use crate::ir::sparse::Key;
use crate::ir::{Constant, Flags, Mode, Op, Operand, Qualifier, Target, Type, TypeKind, VarData};
use alloc::vec::Vec;
use hashbrown::HashMap;

/// A rule for placing the members of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Layout {
    /// For uniform buffers: arrays, matrices and structs are aligned to 16 bytes.
    Std140,
    /// For storage buffers and push constants.
    Std430,
    /// Everything is aligned as its scalars are. Devices offer it as a feature.
    Scalar,
}

/// A type, and whether the matrices in it are stored row by row.
type Request = (Type, bool);

#[derive(Clone, Copy)]
struct Placed {
    ty: Type,
    size: u32,
    align: u32,
    /// That of the matrices in a matrix or an array, which the member around them states.
    matrix_stride: Option<u32>,
}

struct Placer<'b, 'm> {
    b: &'b mut Builder<'m>,
    layout: Layout,
    done: HashMap<Request, Placed>,
}

impl Builder<'_> {
    /// A new block for a uniform buffer, a storage buffer or push constants, with offsets and
    /// strides by `layout`. Those that a member or its type states are kept.
    ///
    /// Arrays and structs among the members become laid-out copies, which
    /// [`Module::member_type`](crate::Module::member_type) gives.
    pub fn buffer_type(
        &mut self,
        name: &str,
        layout: Layout,
        members: &[Member<'_>],
    ) -> Result<Type> {
        members
            .iter()
            .try_for_each(|member| self.module.check_type(member.ty))?;
        let mut placer = Placer {
            b: self,
            layout,
            done: HashMap::new(),
        };
        for member in members {
            placer
                .place_all(request(member))
                .map_err(|error| error.within(format_args!("member {:?}", member.name)))?;
        }
        let mut members = members.to_vec();
        placer.place_members(&mut members)?;
        self.block_type(name, &members)
    }
}

fn request(member: &Member<'_>) -> Request {
    (member.ty, member.data.has(Qualifier::RowMajor))
}

fn fit(bytes: Option<u32>) -> Result<u32> {
    bytes.ok_or_else(|| error!(Invalid, "a buffer's type must be smaller than 4 GiB"))
}

impl Placer<'_, '_> {
    /// Places `root` after its parts, without recursion.
    fn place_all(&mut self, root: Request) -> Result<()> {
        let mut pending = alloc::vec![(root, false)];
        while let Some((wanted @ (ty, row_major), has_parts)) = pending.pop() {
            if has_parts {
                let placed = self.place(wanted)?;
                self.done.insert(wanted, placed);
            } else if !self.done.contains_key(&wanted) {
                pending.push((wanted, true));
                pending.extend(
                    self.members(ty)
                        .iter()
                        .map(|member| (request(member), false)),
                );
                if let TypeKind::Array { element, .. } = self.b.module.type_kind(ty) {
                    pending.push(((element, row_major), false));
                }
            }
        }
        Ok(())
    }

    fn members(&self, ty: Type) -> Vec<Member<'static>> {
        let module = &*self.b.module;
        let member = |index| {
            Some(
                Member::new("", module.member_type(ty, index)?).with_data(module.data((ty, index))),
            )
        };
        (0..).map_while(member).collect()
    }

    fn place(&mut self, (ty, row_major): Request) -> Result<Placed> {
        let plain = |size, align| Placed {
            ty,
            size,
            align,
            matrix_stride: None,
        };
        if let Some((bits, count)) = self.numbers(ty) {
            let (size, align) = self.vector(bits, count)?;
            return Ok(plain(size, align));
        }
        match self.b.module.type_kind(ty) {
            TypeKind::Pointer { modes, .. } if modes.contains(Mode::PhysicalSsbo) => {
                Ok(plain(8, 8))
            }
            TypeKind::Matrix {
                column,
                count: columns,
            } => {
                let Some((bits, rows)) = self.numbers(column) else {
                    bail!(Invalid, "a buffer cannot hold {}", self.b.module.spell(ty));
                };
                let (count, length) = if row_major {
                    (rows, columns)
                } else {
                    (columns, rows)
                };
                let (size, align) = self.vector(bits, length)?;
                let align = self.aggregate_align(align);
                let stride = fit(size.checked_next_multiple_of(align))?;
                Ok(Placed {
                    ty,
                    size: fit(stride.checked_mul(count))?,
                    align,
                    matrix_stride: Some(stride),
                })
            }
            TypeKind::Array { element, length } => {
                // A specialization constant counts as its default, as in GLSL.
                let count = match length.map(|length| self.b.module.constant(length)) {
                    None => 0,
                    Some(Some(Constant::Scalar(count))) => fit(count.try_into().ok())?,
                    Some(_) => bail!(
                        Invalid,
                        "an array whose length is an expression has no known size"
                    ),
                };
                let element = self.done[&(element, row_major)];
                let align = self.aggregate_align(element.align);
                let data = self.b.module.data(ty);
                let stride = fit(data
                    .array_stride()
                    .or(element.size.checked_next_multiple_of(align)))?;
                let (op, length) = (
                    self.b.module.types[ty.index()].op,
                    length.map(Operand::from),
                );
                let ty = self.b.intern_type(
                    op,
                    Some(element.ty),
                    length.as_slice(),
                    data.with_array_stride(stride),
                );
                Ok(Placed {
                    ty,
                    size: fit(stride.checked_mul(count))?,
                    align,
                    ..element
                })
            }
            TypeKind::Struct { .. } => {
                let mut members = self.members(ty);
                let (size, align) = self.place_members(&mut members)?;
                let ty = if members == self.members(ty) {
                    ty
                } else {
                    self.copy_struct(ty, &members)
                };
                Ok(Placed {
                    ty,
                    size,
                    align,
                    matrix_stride: None,
                })
            }
            _ => bail!(Invalid, "a buffer cannot hold {}", self.b.module.spell(ty)),
        }
    }

    /// Gives the members their laid-out types and data, and the struct's size and alignment.
    fn place_members(&self, members: &mut [Member<'_>]) -> Result<(u32, u32)> {
        let (mut end, mut align) = (0u32, self.aggregate_align(1));
        let count = members.len();
        for (index, member) in members.iter_mut().enumerate() {
            let placed = self.done[&request(member)];
            if self.b.module.types[member.ty.index()].op == Op::TypeRuntimeArray
                && index + 1 != count
            {
                bail!(
                    Invalid,
                    "a runtime array must be the last member, and {:?} is not",
                    member.name
                );
            }
            let offset = fit(member
                .data
                .offset()
                .or(end.checked_next_multiple_of(placed.align)))?;
            let (mut data, mut size): (VarData, u32) =
                (member.data.with_offset(offset), placed.size);
            if let Some(natural) = placed.matrix_stride {
                let stride = data.matrix_stride().unwrap_or(natural);
                size = size.max(fit((size / natural).checked_mul(stride))?);
                data = data.with_matrix_stride(stride);
                data = if data.has(Qualifier::RowMajor) {
                    data
                } else {
                    data.with(Qualifier::ColumnMajor)
                };
            }
            (member.ty, member.data) = (placed.ty, data);
            (end, align) = (
                end.max(fit(offset.checked_add(size))?),
                align.max(placed.align),
            );
        }
        Ok((fit(end.checked_next_multiple_of(align))?, align))
    }

    fn copy_struct(&mut self, old: Type, members: &[Member<'_>]) -> Type {
        let module = &mut *self.b.module;
        let node = module.make_node(
            Op::TypeStruct,
            Flags::NONE,
            None,
            members.iter().map(|member| member.ty.into()),
        );
        let new = module.push_type(node);
        module.copy_annotations(old.into(), new.into());
        for (index, member) in (0..).zip(members) {
            let key = |ty| Key::from(Target::Member(ty, index));
            module.copy_annotations_by_key(key(old), key(new));
            module.set_data((new, index), member.data);
        }
        new
    }

    /// The width and the number of the components of a number, or of a vector of numbers.
    fn numbers(&self, ty: Type) -> Option<(u32, u32)> {
        let (scalar, count) = self.b.module.components(ty);
        Some((
            self.b.module.scalar_bits(scalar).filter(|&bits| bits > 1)?,
            count,
        ))
    }

    /// The size and alignment of a vector, or of a scalar.
    fn vector(&self, bits: u32, count: u32) -> Result<(u32, u32)> {
        let bytes = bits.div_ceil(8).max(1);
        let lanes = if self.layout == Layout::Scalar {
            Some(1)
        } else {
            count.checked_next_power_of_two()
        };
        Ok((
            fit(bytes.checked_mul(count.max(1)))?,
            fit(bytes.checked_mul(fit(lanes)?))?,
        ))
    }

    fn aggregate_align(&self, align: u32) -> u32 {
        if self.layout == Layout::Std140 {
            align.max(16)
        } else {
            align
        }
    }
}
