use super::template::{OPEN, Row, TypeForm::*};
use crate::ir::check::Place::*;
pub(super) const CODE_TEMPLATES: [Row; 224] = [(Code, 0x34, 0, Absent, OPEN, &[]); 224];
pub(super) const DECLARATION_TEMPLATES: [Row; 224] = [(Type, 0x10, 0, Absent, OPEN, &[]); 224];
pub(super) const DATA_SHAPES: [(u32, u32); 30] = [(0, 1); 30];
pub(super) static COMMON_STRINGS: [&str; 256] = ["main"; 256];
