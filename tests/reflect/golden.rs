//! Version 1 of the record, as released. Every later build must read these files, so they are never
//! rewritten. Each `NAME.nirr` gives the facts of `NAME.json`. Between them, they have every table
//! and every kind of type.

use crate::path;
use nirpack::reflect::Reflection;
use serde_json::Value;
use std::fs;

/// Drops the keys that a later release added.
fn keep_keys_of(wanted: &Value, found: &mut Value) {
    match (wanted, found) {
        (Value::Object(wanted), Value::Object(found)) => {
            found.retain(|key, _| wanted.contains_key(key));
            found
                .iter_mut()
                .for_each(|(key, found)| keep_keys_of(&wanted[key], found));
        }
        (Value::Array(wanted), Value::Array(found)) => {
            std::iter::zip(wanted, found).for_each(|(wanted, found)| keep_keys_of(wanted, found));
        }
        _ => {}
    }
}

#[test]
fn each_record_gives_its_facts() {
    let files = path("tests/golden/records").read_dir().unwrap();
    let mut files = Vec::from_iter(files.map(|entry| entry.unwrap().path()));
    files.retain(|file| file.extension() == Some("nirr".as_ref()));
    assert_eq!(files.len(), 15);
    for file in files {
        let reflection = Reflection::from_record(&fs::read(&file).unwrap()).unwrap();
        let [found, wanted] = [
            serde_json::to_vec(&reflection).unwrap(),
            fs::read(file.with_extension("json")).unwrap(),
        ];
        let [mut found, wanted] = [found, wanted].map(|it| serde_json::from_slice(&it).unwrap());
        keep_keys_of(&wanted, &mut found);
        assert_eq!(found, wanted, "{file:?}");
    }
}
