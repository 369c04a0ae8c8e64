//! A pipeline's values for specialization constants, and which constant takes which.

use super::Settable;
use crate::error::{Error, Result, bail, error};
use crate::ir::constant::VK_BOOL32_BYTES;
use crate::ir::float::Unrounded;
use crate::ir::{Module, Op, RoundingMode, Scalar, TypeKind};
use alloc::collections::{BTreeMap, BTreeSet};
use alloc::string::{String, ToString};
use alloc::vec::Vec;

/// Values for the specialization constants of one or more modules, for [`Module::specialize_with`].
///
/// ```
/// use nirpack::ir::{MapEntry, Module, Specialization};
///
/// let mut module: Module = "spec u32 @taps = const 2 [spec_id=0]
///                           spec u32 @lights = const 4 [spec_id=1]".parse()?;
/// let [taps, lights] = Vec::from_iter(module.globals())[..] else { panic!() };
///
/// let entries = [MapEntry { id: 0, offset: 0, size: 4 }, MapEntry { id: 9, offset: 0, size: 4 }];
/// let values = Specialization::from_map(&entries, &16u32.to_ne_bytes())?.freezing_rest(true);
/// module.specialize_with(&values)?;
/// assert_eq!((module.const_int(taps), module.const_int(lights)), (Some(16), Some(4)));
/// # Ok::<(), nirpack::Error>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Specialization {
    mapped: BTreeMap<u32, Bytes>,
    /// By id, in the order given.
    numbers: BTreeMap<u32, Vec<Scalar>>,
    pub(super) freezes_rest: bool,
}

/// Where the data has a constant's value, as in `VkSpecializationMapEntry`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MapEntry {
    /// The constant's id.
    pub id: u32,
    /// Its first byte in the data.
    pub offset: u32,
    /// Its number of bytes. A bool takes 4 in a shader and 1 in a kernel.
    pub size: usize,
}

/// Which of a [`Specialization`]'s values one module could take.
#[derive(Clone, Debug, Default)]
pub struct Taken {
    /// Each by its id, and its position among that id's values.
    held: BTreeSet<(u32, usize)>,
    /// Likewise, with why a constant could not hold it.
    refused: BTreeMap<(u32, usize), String>,
}

#[derive(Clone, Copy, Debug)]
struct Bytes {
    size: usize,
    /// `None` if they are too many for any scalar.
    bits: Option<u64>,
}

impl Bytes {
    fn new(bytes: &[u8]) -> Self {
        let append = |bits: u64, &byte: &u8| bits << 8 | u64::from(byte);
        let bits = (bytes.len() <= 8).then(|| match cfg!(target_endian = "big") {
            true => bytes.iter().fold(0, append),
            false => bytes.iter().rev().fold(0, append),
        });
        Self {
            size: bytes.len(),
            bits,
        }
    }
}

impl Specialization {
    /// One that gives no values, and leaves every constant open.
    pub fn new() -> Self {
        Self::default()
    }

    /// The values of a `VkSpecializationInfo`. Each constant reads its entry's bytes as its own type,
    /// in this machine's byte order, and a bool is true unless they are all 0. An entry that no
    /// constant has the id of is ignored.
    ///
    /// # Errors
    ///
    /// If an entry reaches past the end of `data`, or two have one id.
    pub fn from_map(entries: &[MapEntry], data: &[u8]) -> Result<Self> {
        let mut mapped = BTreeMap::new();
        for &MapEntry { id, offset, size } in entries {
            let Some(bytes) = data
                .get(offset as usize..)
                .and_then(|rest| rest.get(..size))
            else {
                bail!(
                    Invalid,
                    "the map entry for id {id} takes {size} bytes at offset {offset}, and the data has {}",
                    data.len()
                );
            };
            if mapped.insert(id, Bytes::new(bytes)).is_some() {
                bail!(Invalid, "two map entries have the id {id}");
            }
        }
        Ok(Self {
            mapped,
            ..Self::default()
        })
    }

    /// Adds a value for each constant with this id whose type can hold it. So one id can be a bool in
    /// one stage and a length in another. A constant takes the last such value, in place of its map
    /// entry. An integer will do for a float, and 0 or 1 for a bool.
    #[must_use]
    pub fn with_value(mut self, id: u32, value: Scalar) -> Self {
        self.numbers.entry(id).or_default().push(value);
        self
    }

    /// Whether the constants that get no value become plain constants with their defaults, as they do
    /// in a pipeline. Otherwise they stay open.
    #[must_use]
    pub fn freezing_rest(mut self, freezes: bool) -> Self {
        self.freezes_rest = freezes;
        self
    }

    /// Checks that each value from [`Specialization::with_value`] found a constant in some module.
    /// `modules` has what [`Module::specialize_with`] gave for each.
    ///
    /// # Errors
    ///
    /// If no constant has a value's id, or none with that id can hold it.
    pub fn check_taken(&self, modules: &[Taken]) -> Result<()> {
        let given = (self.numbers.iter())
            .flat_map(|(&id, values)| (0..values.len()).map(move |index| (id, index)));
        for key @ (id, _) in given {
            if modules.iter().any(|taken| taken.held.contains(&key)) {
                continue;
            }
            match modules.iter().find_map(|taken| taken.refused.get(&key)) {
                Some(reason) => bail!(Invalid, "{reason}"),
                None if modules.len() == 1 => return Err(unknown_id(id)),
                None => bail!(
                    Invalid,
                    "no shader has a specialization constant with the id {id}"
                ),
            }
        }
        Ok(())
    }

    /// The constants of `module` that get a value, each with its bits.
    pub(super) fn choose(&self, module: &Module) -> Result<(Vec<(Settable, u64)>, Taken)> {
        let (mut chosen, mut taken) = (Vec::new(), Taken::default());
        let is_kernel = module.is_kernel();
        for constant in module.settable_constants() {
            let mut last = None;
            for (index, &scalar) in self
                .numbers
                .get(&constant.id)
                .into_iter()
                .flatten()
                .enumerate()
            {
                let key = (constant.id, index);
                match constant.bits_of(module, scalar) {
                    Ok(bits) => {
                        taken.held.insert(key);
                        last = Some(bits);
                    }
                    Err(reason) => _ = taken.refused.insert(key, reason.to_string()),
                }
            }
            if let (None, Some(&bytes)) = (last, self.mapped.get(&constant.id)) {
                last = Some(constant.read(module, bytes, is_kernel)?);
            }
            chosen.extend(last.map(|bits| (constant, bits)));
        }
        Ok((chosen, taken))
    }
}

pub(super) fn unknown_id(id: u32) -> Error {
    error!(Invalid, "no specialization constant has the id {id}")
}

impl Settable {
    fn blame(self, error: Error) -> Error {
        error.within(format_args!("specialization constant {}", self.id))
    }

    /// The bits of `scalar` in the constant's type, if that can hold it.
    pub(super) fn bits_of(self, module: &Module, scalar: Scalar) -> Result<u64> {
        let (ty, kind) = (self.ty, module.type_kind(self.ty));
        let misfit = |value: &dyn core::fmt::Display| {
            error!(Invalid, "{value} cannot be written as {}", module.spell(ty))
        };
        let from_whole = |whole: i128| match kind {
            TypeKind::Bool if matches!(whole, 0 | 1) => Ok(whole as u64),
            TypeKind::Float { .. } => {
                nearest_finite(&kind, whole.into()).ok_or_else(|| misfit(&whole))
            }
            _ => module.int_bits(ty, whole),
        };
        let bits = match (scalar, &kind) {
            (Scalar::Bool(truth), TypeKind::Bool) => Ok(truth.into()),
            (Scalar::Bool(truth), _) => Err(misfit(&truth)),
            (Scalar::Float(float), _) if float.is_finite() => nearest_finite(&kind, float.into())
                .ok_or_else(|| misfit(&format_args!("the float {float:?}"))),
            (Scalar::Float(float), _) => module.float_bits(ty, float),
            (Scalar::Int(whole), _) => from_whole(whole.into()),
            (Scalar::Uint(whole), _) => from_whole(whole.into()),
        };
        bits.map_err(|error| self.blame(error))
    }

    /// The constant's bits, from those of a map entry.
    fn read(self, module: &Module, bytes: Bytes, is_kernel: bool) -> Result<u64> {
        let width = (module.scalar_bits(self.ty))
            .filter(|width| (1..=64).contains(width) && module.op(self.value) == Op::Const);
        let Some(width) = width else {
            let ty = module.spell(self.ty);
            return Err(self.blame(error!(
                Unsupported,
                "only a scalar of up to 64 bits can be set, not {ty}"
            )));
        };
        let is_bool = matches!(module.type_kind(self.ty), TypeKind::Bool);
        let size = if is_bool && !is_kernel {
            VK_BOOL32_BYTES
        } else {
            width.div_ceil(8)
        };
        match bytes.bits.filter(|_| bytes.size == size as usize) {
            Some(bits) if is_bool => Ok((bits != 0).into()),
            Some(bits) => Ok(module.cut_to(Some(self.ty), bits)),
            None => Err(self.blame(error!(
                Invalid,
                "{} takes {size} bytes, and its map entry has {}",
                module.spell(self.ty),
                bytes.size
            ))),
        }
    }
}

/// The float of this `kind` that is nearest to `number`, unless that is too large for it.
fn nearest_finite(kind: &TypeKind<'_>, number: Unrounded) -> Option<u64> {
    let TypeKind::Float { bits, encoding } = *kind else {
        return None;
    };
    let largest = number.largest_of_its_sign(bits, encoding)?;
    (number.round(bits, encoding, RoundingMode::RTE)).filter(|&nearest| nearest <= largest)
}
