//! Decorations and typed data on the wrong kind of thing.

use super::checker::Checker;
use super::needs::check_decoration;
use super::site::{Inst, Site, Subject};
use crate::ir::annotations::FLAG_DECORATIONS;
use crate::ir::data::FIELDS;
use crate::ir::sparse::Key;
use crate::ir::{Decoration, Flags, Node, Op, Qualifier, Target};

const STRUCT: u8 = 1 << 0;
const MEMBER: u8 = 1 << 1;
/// An array or a pointer type.
const STRIDED: u8 = 1 << 2;
const VARIABLE: u8 = 1 << 3;
const POINTER_PARAM: u8 = 1 << 4;
const CONSTANT: u8 = 1 << 5;
const SPEC_SCALAR: u8 = 1 << 6;
const FUNCTION: u8 = 1 << 7;

/// What may have `decoration`, as bits and in words; `None` if that is not checked.
fn homes(decoration: Decoration) -> Option<(u8, &'static str)> {
    use Decoration as D;
    Some(match decoration {
        D::SpecId => (SPEC_SCALAR, "a scalar specialization constant"),
        D::Block | D::BufferBlock | D::GLSLShared | D::GLSLPacked | D::CPacked => {
            (STRUCT, "a struct")
        }
        D::ArrayStride => (STRIDED, "an array or a pointer type"),
        D::RowMajor | D::ColMajor | D::MatrixStride => (MEMBER, "a member"),
        D::BuiltIn => (
            VARIABLE | MEMBER | CONSTANT,
            "a variable, a member or a constant",
        ),
        D::Location | D::Invariant | D::Offset => (VARIABLE | MEMBER, "a variable or a member"),
        D::Constant
        | D::Index
        | D::Binding
        | D::DescriptorSet
        | D::InputAttachmentIndex
        | D::CounterBuffer => (VARIABLE, "a variable"),
        D::Aliased | D::RestrictPointer | D::AliasedPointer => (
            VARIABLE | POINTER_PARAM,
            "a variable or a pointer parameter",
        ),
        D::LinkageAttributes => (VARIABLE | FUNCTION, "a variable or a function"),
        D::NoPerspective
        | D::Flat
        | D::Patch
        | D::Centroid
        | D::Sample
        | D::Restrict
        | D::Volatile
        | D::Coherent
        | D::NonWritable
        | D::NonReadable
        | D::XfbBuffer
        | D::XfbStride
        | D::Component
        | D::Stream
        | D::PerPrimitiveEXT => (
            VARIABLE | MEMBER | POINTER_PARAM,
            "a variable, a member or a pointer parameter",
        ),
        _ => return None,
    })
}

/// The site of what `key` names, and the kind of thing that it is.
fn locate<'a>(checker: &'a Checker<'a>, key: Key) -> (Site<'a>, u8) {
    let module = checker.module;
    match Target::from(key) {
        Target::Block(block) => (checker.at_jump(block), 0),
        Target::Function(function) => (checker.at(Subject::Function(function)), FUNCTION),
        Target::Member(ty, index) => (
            checker.at(Subject::Type(ty)),
            if module.member_type(ty, index).is_some() {
                MEMBER
            } else {
                0
            },
        ),
        Target::Type(ty) => {
            let kind = match checker.ty(ty).op() {
                Op::TypeStruct => STRUCT,
                Op::TypeArray
                | Op::TypeRuntimeArray
                | Op::TypePointer
                | Op::TypeNodePayloadArrayAMDX => STRIDED,
                _ => 0,
            };
            (checker.at(Subject::Type(ty)), kind)
        }
        Target::Value(value) => {
            let kind = match module.op(value) {
                Op::DerefVar | Op::RawAccessChainNV | Op::BufferPointerEXT => VARIABLE,
                Op::Param if checker.type_of(value).is(Op::TypePointer) => POINTER_PARAM,
                Op::Const if module.is_specialized(value) => SPEC_SCALAR | CONSTANT,
                Op::SpecConstantDataKHR | Op::SpecConstantStringAMDX => SPEC_SCALAR | CONSTANT,
                _ if checker.is_constant(value) => CONSTANT,
                _ => 0,
            };
            (checker.at(Subject::Value(value)), kind)
        }
    }
}

fn check_home(site: Site<'_>, key: Key, kind: u8, decoration: Decoration) {
    check_decoration(&site, decoration);
    let misplaced = homes(decoration).filter(|(kinds, _)| kinds & kind == 0);
    match (key.member(), misplaced) {
        (Some(index), _) if kind != MEMBER => {
            report!(
                site,
                DecorationTarget,
                "{decoration} is on member {index}, and there is none"
            )
        }
        (Some(index), Some((_, wanted))) => {
            report!(
                site,
                DecorationTarget,
                "{decoration} belongs on {wanted}, not on member {index}"
            )
        }
        (None, Some((_, wanted))) => {
            report!(site, DecorationTarget, "{decoration} belongs on {wanted}")
        }
        (_, None) => {}
    }
}

pub(crate) fn check(checker: &Checker<'_>) {
    check_data(checker);
    check_notes(checker);
}

fn check_data(checker: &Checker<'_>) {
    const OPPOSITES: [(Qualifier, Qualifier); 4] = [
        (Qualifier::Block, Qualifier::BufferBlock),
        (Qualifier::RowMajor, Qualifier::ColumnMajor),
        (Qualifier::Restrict, Qualifier::Aliased),
        (Qualifier::RestrictPointer, Qualifier::AliasedPointer),
    ];
    let module = checker.module;
    for &(key, ref data) in module.annotations.data.iter() {
        let (site, kind) = locate(checker, key);
        data.decorations()
            .for_each(|decoration| check_home(site, key, kind, decoration));
        if let Target::Value(value) = key.into() {
            let held = checker.type_of(value).pointee().innermost();
            let is_texture = held.is_image_handle()
                && held
                    .image()
                    .is_none_or(|image| image.sampled != Some(false));
            let limits_access =
                data.has(Qualifier::NonWritable) || data.has(Qualifier::NonReadable);
            check!(
                site,
                !is_texture || !limits_access,
                DecorationTarget,
                "NonWritable and NonReadable belong on storage images, not on {held}"
            );
        }
        for (one, other) in OPPOSITES {
            check!(
                site,
                !data.has(one) || !data.has(other),
                DecorationConflict,
                "it cannot be both {one} and {other}"
            );
        }
    }
}

/// Checks the decorations that are not typed data. A target's are sorted by kind, and each kind
/// gives one finding however often it is stated.
fn check_notes(checker: &Checker<'_>) {
    let module = checker.module;
    let kind_of = |&(key, ref note): &(Key, Node)| {
        let number = module
            .operands_of(note)
            .literal(0)
            .filter(|_| note.op == Op::Decorate)?;
        Some((key, Decoration::from_number(number)))
    };
    let notes = &module.annotations.notes.sorted;
    for run in notes.chunk_by(|one, other| kind_of(one) == kind_of(other)) {
        let Some((key, decoration)) = kind_of(&run[0]) else {
            continue;
        };
        let (site, kind) = locate(checker, key);
        check_home(site, key, kind, decoration);
        if FIELDS.iter().any(|&(_, field)| field == decoration) {
            let mut data = module.data(key);
            let mut words = run
                .iter()
                .filter_map(|(_, note)| module.operands_of(note).literal(1));
            check!(
                site,
                words.all(|word| data.absorb(decoration, Some(word))),
                DecorationConflict,
                "{decoration} is stated with two values"
            );
        }
    }
}

#[inline]
pub(crate) fn check_flags(inst: &Inst<'_>) {
    if !inst.node.flags.has(Flags::OF_RESULT) {
        return;
    }
    for (_, decoration) in FLAG_DECORATIONS
        .iter()
        .filter(|(flag, _)| inst.node.flags.has(*flag))
    {
        check_decoration(inst, *decoration);
    }
    if inst
        .node
        .flags
        .has(Flags::NO_SIGNED_WRAP | Flags::NO_UNSIGNED_WRAP)
    {
        let is_extended =
            crate::ir::grammar::split_extended(inst.op.row().map_or(0, |row| row.code)).is_some();
        let can_wrap = is_extended
            || matches!(
                inst.op,
                Op::IAdd | Op::ISub | Op::IMul | Op::IShl | Op::INeg
            );
        check!(
            inst,
            can_wrap,
            DecorationTarget,
            "`{}` cannot promise not to wrap",
            inst.op
        );
    }
}
