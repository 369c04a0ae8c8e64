//! What statistics and tests see of the writer's work.

use super::template::TypeForm;
use crate::blob::bytes::Packet;
use crate::blob::stats::{Kind, Stats};
use crate::ir::Node;
use crate::ir::check::Place;
use crate::ir::shape::Slot;

/// Watches the writer. `()` costs nothing.
pub(super) trait Observer {
    fn section(&mut self, _name: &'static str, _bytes: usize) {}
    /// Comes last of all that is told of one record.
    fn record(&mut self, _node: &Node, _place: Place, _bytes: usize) {}
    fn type_form(&mut self, _form: TypeForm) {}
    fn long_header(&mut self) {}
    fn operand(&mut self, _slot: Slot, _packet: Packet) {}
    /// Which form the writer chose for a part that is no record.
    fn form(&mut self, _part: &'static str, _form: u32) {}
}

impl Observer for () {}

impl Observer for Stats {
    fn section(&mut self, name: &'static str, bytes: usize) {
        self.add_section(name, bytes);
    }

    fn record(&mut self, node: &Node, place: Place, bytes: usize) {
        let prefix = match place {
            Place::Type => "type ",
            Place::Declaration | Place::GlobalInst => "global ",
            _ => "",
        };
        self.add_record(Kind::Node(prefix, node.op), bytes);
    }
}
