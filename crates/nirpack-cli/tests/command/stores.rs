//! `nirpack archive` and `nirpack cache`.

use std::fs;

use nirpack::store::{Cache, Key};

use crate::common::{entry_path, key, name, noise, sample, unknown_spirv, variant, variants};
use crate::shell::Shell;

fn is_same_shader(bytes: &[u8], name: &str) -> bool {
    bytes == sample(name)
}

#[test]
fn a_folder_goes_into_an_archive_and_comes_back() {
    let shell = Shell::new();
    shell.write("in/new.spv", &unknown_spirv());
    shell.says(
        "archive create in -o a.nira",
        0,
        "new.spv is stored, but gives no IR",
    );
    shell.says("archive verify a.nira", 0, "verified 3 entries");
    for line in [
        "verify a.nira",
        "extract a.nira -o out",
        "merge a.nira -o out",
    ] {
        shell.says(
            &format!("archive {line} --size-limit 100"),
            1,
            "size limit is 100, which --size-limit",
        );
        assert!(!shell.path("out").exists());
    }
    shell.says("archive extract a.nira -o out", 0, "extracted 3 entries");
    assert!(is_same_shader(
        &shell.read("out/post/b.spv"),
        "lighting.spv"
    ));
    assert_eq!(shell.read("out/new.spv"), unknown_spirv());
    assert_eq!(
        shell.out("archive get a.nira a.spv -o -"),
        shell.read("out/a.spv")
    );
    assert_eq!(
        shell.out("archive get a.nira a.spv -o - --blob"),
        shell.out("pack in/a.spv -o -")
    );
    shell.says("archive get a.nira absent -o x", 1, "no entry \"absent\"");

    let listed = &shell.json("archive list a.nira --json")["entries"];
    assert_eq!(
        (&listed[1]["name"], &listed[1]["kind"]),
        (&"new.spv".into(), &"module".into())
    );
    assert_eq!(listed[1]["size"], shell.out("pack in/new.spv -o -").len());
    assert_eq!(
        shell.out("archive create in -o - --threads 1"),
        shell.read("a.nira")
    );
    fs::remove_file(shell.path("in/new.spv")).unwrap();
    shell.run("archive create in -o stripped.nira --strip", 0);
    assert_eq!(
        shell.out("archive get stripped.nira post/b.spv -o - --blob"),
        shell.out("pack in/post/b.spv -o - --strip")
    );
}

#[test]
fn a_file_that_is_no_shader_stops_the_archive() {
    let shell = Shell::new();
    shell.write("in/bad.spv", b"hello");
    shell.says("archive create in -o a.nira", 1, "bad.spv");
    assert!(!shell.path("a.nira").exists());
    shell.says("archive list in/a.spv", 1, "not a nirpack archive");
    shell.says("archive create absent -o a.nira", 1, "absent: ");
}

#[test]
fn merging_patches_and_says_what_it_replaced() {
    let shell = Shell::new();
    let mut patch = variants([100]);
    patch.add_bytes(name(1), b"patched").unwrap();
    patch.add_bytes("\x1b[2J", b"").unwrap();
    patch.save(shell.path("patch.nira")).unwrap();
    variants(0..60).save(shell.path("base.nira")).unwrap();
    let merge = "archive merge base.nira patch.nira -o all.nira --dictionary-from base.nira";
    shell.says(
        merge,
        0,
        "patch.nira replaces entry \"materials/variant-1\"",
    );
    assert_eq!(
        shell.out("archive get all.nira materials/variant-1 -o -"),
        b"patched"
    );
    assert_eq!(
        shell.out("archive get all.nira materials/variant-100 -o -"),
        variant(100)
    );
    // The dictionary's length.
    assert_eq!(
        shell.read("all.nira")[32..36],
        shell.read("base.nira")[32..36]
    );
    let listing = String::from_utf8(shell.out("archive list all.nira")).unwrap();
    assert!(
        listing.lines().count() == 62 && !listing.contains('\x1b'),
        "{listing}"
    );
}

#[test]
fn a_damaged_archive_names_the_entry_and_gives_the_rest() {
    let shell = Shell::new();
    let mut bytes = variants(0..2).level(0).to_bytes().unwrap();
    bytes[60] ^= 1;
    shell.write("a.nira", &bytes);
    for line in [
        "verify a.nira",
        "extract a.nira -o out",
        "merge a.nira -o b.nira",
    ] {
        shell.says(
            &format!("archive {line}"),
            1,
            "entry \"materials/variant-0\"",
        );
    }
    assert_eq!(shell.read("out/materials/variant-1"), variant(1));
    assert!(!shell.path("out/materials/variant-0").exists() && !shell.path("b.nira").exists());
}

#[test]
fn entries_are_put_got_and_packed() {
    let shell = Shell::new();
    let expected = Key::builder("cc").part("blur").finish();
    let printed = shell.out("cache put blur in/a.spv --module --producer cc --dir c");
    assert_eq!(printed, format!("{expected}\n").as_bytes());
    assert!(is_same_shader(
        &shell.out("cache get blur -o - --spirv --producer cc --dir c"),
        "tiny.spv"
    ));
    shell.says("cache get blur -o x --producer cc2 --dir c", 1, "no entry");
    shell.out(&format!("cache --dir c put {} in/a.spv", key(0)));
    assert_eq!(
        Cache::open(shell.path("c")).get(&key(0)).unwrap(),
        sample("tiny.spv")
    );

    shell.says("cache pack --dir c -o c.nira", 0, "archived 2 entries");
    assert!(is_same_shader(
        &shell.out(&format!("archive get c.nira {expected} -o -")),
        "tiny.spv"
    ));
    shell.says("cache clear --dir c", 0, "deleted 2 entries");
    assert_eq!(
        shell.out(&format!(
            "cache get {} -o - --archive c.nira --dir c",
            key(0)
        )),
        sample("tiny.spv")
    );
}

#[test]
fn a_cache_is_counted_trimmed_and_verified() {
    let shell = Shell::new();
    for line in ["verify", "clear", "trim --limit 1M"] {
        shell.says(&format!("cache {line} --dir c"), 1, "there is no cache");
    }
    shell.says("cache get k -o x --dir c", 1, "no entry");
    assert!(!shell.path("c").exists());
    let cache = Cache::open(shell.path("c"));
    (0..30).for_each(|number| cache.put(&key(number), &noise(number, 5000)).unwrap());
    let stats = shell.json("cache stats --json --dir c --limit 2MiB");
    assert_eq!(
        [&stats["entries"], &stats["payload_bytes"], &stats["limit"]],
        [30, 150_000, 2 << 20]
    );
    shell.says("cache trim --dir c", 0, "evicted 0 entries");
    shell.says("cache trim --dir c --limit 100k", 0, "evicted");
    assert!((50_000..=102_400).contains(&cache.stats().unwrap().disk_bytes()));
    for size in ["1.5G", "G", "10Q", "99999999999T"] {
        shell.says(
            &format!("cache trim --dir c --limit {size}"),
            2,
            "whole number",
        );
    }
    shell.says("cache verify --dir c", 0, "verified");
    fs::write(entry_path(shell.path("c"), &key(29)), "").unwrap();
    shell.says("cache verify --dir c", 1, &key(29).to_string());
    shell.says("cache pack --dir c -o c.nira", 0, "left out");
}

#[test]
fn the_limit_is_remembered_and_one_without_its_unit_is_refused() {
    let shell = Shell::new();
    shell.out("cache put k in/a.spv --dir c --limit 8G");
    for line in ["trim", "put j in/a.spv", "get k -o -"] {
        shell.says(&format!("cache {line} --dir c --limit 200"), 2, "unit");
    }
    shell.says("cache trim --dir c", 0, "evicted 0 entries");
    let stats = shell.json("cache stats --json --dir c");
    assert_eq!([&stats["entries"], &stats["limit"]], [1, 8u64 << 30]);
}

#[test]
fn a_put_that_fails_leaves_a_miss() {
    let shell = Shell::new();
    shell.write("large", &noise(0, 100_000));
    for line in ["large --limit 64K", "large --module", "absent"] {
        shell.out("cache put k in/a.spv --dir c");
        shell.says(&format!("cache put k {line} --dir c"), 1, "");
        shell.says("cache get k -o - --dir c", 1, "no entry");
    }
}

#[test]
fn the_command_counts_what_it_drops_and_takes_a_missing_archive_for_a_first_build() {
    let (shell, line) = (Shell::new(), "-o a.nira --dictionary-from a.nira");
    shell.says(&format!("archive create in {line}"), 0, "a first build");
    shell.says(
        &format!("archive create in/a.spv {line}"),
        0,
        "dropped 1 entry of a.nira",
    );
    shell.write("a.nira", b"junk");
    shell.says(
        &format!("archive create in {line}"),
        1,
        "not a nirpack archive",
    );
}
