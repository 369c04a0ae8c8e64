//! What a blob of version 1 keeps of a module.

use nirpack::Module;

/// `module` as a blob of version 1 has it: with no generator word and no loose strings, and with
/// the variables and the specialization constants in the order of those of `stored`.
pub fn as_in_version_1(module: &Module, stored: &Module) -> Module {
    // The number in a label depends on the order.
    fn unnumbered(line: &str) -> String {
        let pieces = line.split(['@', '$', '!', '#']);
        pieces
            .map(|piece| piece.trim_start_matches(char::is_numeric))
            .collect()
    }
    let is_ordered = |line: &&str| line.starts_with("decl_var ") || line.starts_with("spec ");
    let (text, stored) = (module.to_string(), stored.to_string());
    let order: Vec<String> = stored.lines().filter(is_ordered).map(unnumbered).collect();
    let (mut ordered, mut others): (Vec<&str>, Vec<&str>) = text.lines().partition(is_ordered);
    ordered.sort_by_key(|line| order.iter().position(|other| *other == unnumbered(line)));
    others.retain(|line| !line.starts_with("generator ") && !line.starts_with("loose_string "));
    [others, ordered].concat().join("\n").parse().unwrap()
}
