//! The text of single cells.

use crate::files::escape;
use nirpack::ir::Qualifier;
use nirpack::reflect::{Access, TypeInfo, TypeShape};
use std::fmt::Display;

/// Every entry point repeats a block's note, so it names only a few members, and only short names.
const MAX_NAMED_MEMBERS: usize = 8;
const MAX_NAME_BYTES: usize = 48;

/// A note with the members of `block` that are not used, if there are any.
pub fn unused_members(block: Option<&TypeInfo>, used: &[bool]) -> Option<String> {
    let TypeShape::Struct { members, .. } = &block?.shape else {
        return None;
    };
    let mut unused = (members.iter().zip(used).enumerate()).filter(|(_, (_, is_used))| !**is_used);
    let first = unused.by_ref().take(MAX_NAMED_MEMBERS);
    let mut names = Vec::from_iter(first.map(|(index, (member, _))| match &member.name {
        Some(name) if name.len() <= MAX_NAME_BYTES => format!(".{}", escape(name)),
        _ => format!(".{index}"),
    }));
    match unused.count() {
        0 => {}
        more => names.push(format!("and {more} more")),
    }
    (!names.is_empty()).then(|| format!("unused {}", names.join(" ")))
}

pub fn access(access: Access) -> String {
    let text = match (access.reads, access.writes) {
        (true, true) => "read-write",
        (true, false) => "read",
        (false, true) => "write",
        (false, false) => "none",
    };
    text.into()
}

pub fn name(name: &Option<String>) -> String {
    cell(name.as_deref().map(escape))
}

pub fn cell(value: Option<impl Display>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}

pub fn flag(is_set: bool, word: &str) -> Option<String> {
    is_set.then(|| word.into())
}

pub fn field(word: &str, value: Option<impl Display>) -> Option<String> {
    value.map(|value| format!("{word} {value}"))
}

pub fn words(items: impl IntoIterator<Item = impl Display>) -> String {
    items
        .into_iter()
        .map(|item| item.to_string())
        .collect::<Vec<_>>()
        .join(", ")
}

pub fn notes_with(
    notes: impl IntoIterator<Item = Option<String>>,
    qualifiers: &[Qualifier],
) -> String {
    words(
        notes
            .into_iter()
            .flatten()
            .chain(qualifiers.iter().map(Qualifier::to_string)),
    )
}
