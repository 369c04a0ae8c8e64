//! What writing does to the files, links and pipes that are already there.
#![cfg(unix)]

use std::fs::{self, File, Permissions};
use std::io::Write;
use std::os::unix::fs::{FileTypeExt, PermissionsExt, symlink};
use std::os::unix::process::ExitStatusExt;
use std::process::{Command, Stdio};
use std::thread;

use nirpack::store::{Archive, ArchiveBuilder};
use nix::sys::signal::{Signal, kill};
use nix::unistd::Pid;

use crate::common::{make_fifo, sample, variants};
use crate::shell::Shell;

/// Each writes the file `out`, in a shell from [`prepared`].
const WRITERS: [&str; 8] = [
    "pack in/a.spv -o out",
    "unpack a.nirp -o out",
    "print in/a.spv -o out",
    "archive create in -o out",
    "archive merge x.nira -o out",
    "archive get x.nira a.spv -o out",
    "cache get k --dir c -o out",
    "cache pack --dir c -o out",
];

fn prepared() -> Shell {
    let shell = Shell::new();
    shell.out("pack in/a.spv -o a.nirp");
    shell.out("archive create in -o x.nira");
    shell.out("cache put k in/a.spv --dir c");
    shell
}

/// Runs `check` on each way to write `out`, with the bytes that it writes.
fn each_writer(check: impl Fn(&Shell, &dyn Fn(), &[u8])) {
    let shell = prepared();
    let builder = variants(0..3);
    let save = || builder.save(shell.path("out")).unwrap();
    check(&shell, &save, &builder.to_bytes().unwrap());
    for line in WRITERS {
        fs::remove_file(shell.path("out")).unwrap();
        let expected = shell.out(&line.replace("-o out", "-o -"));
        check(&shell, &|| drop(shell.out(line)), &expected);
    }
}

#[test]
fn an_output_is_never_an_input_by_any_path() {
    let shell = prepared();
    symlink("in/a.spv", shell.path("soft")).unwrap();
    symlink("in", shell.path("folder")).unwrap();
    fs::hard_link(shell.path("in/a.spv"), shell.path("hard")).unwrap();
    let before = ["in/a.spv", "a.nirp", "x.nira"].map(|name| shell.read(name));
    for line in [
        "pack in/a.spv -o in/a.spv",
        "pack in/a.spv -o new/../in/a.spv",
        "pack in/a.spv -o soft",
        "pack soft -o folder/a.spv",
        "pack in/a.spv -o hard",
        "print in/a.spv -o in/a.spv",
        "unpack a.nirp -o a.nirp",
        "archive create in -o in/a.spv",
        "archive get x.nira a.spv -o x.nira",
        "cache get k --dir c --archive x.nira -o x.nira",
    ] {
        shell.says(line, 1, "it is also an input");
    }
    let open = || {
        File::options()
            .read(true)
            .append(true)
            .open(shell.path("in/a.spv"))
            .unwrap()
    };
    for command in [
        shell.command("pack - -o in/a.spv").stdin(open()),
        shell.command("print in/a.spv").stdout(open()),
    ] {
        assert_eq!(command.output().unwrap().status.code(), Some(1));
    }
    assert!(["in/a.spv", "a.nirp", "x.nira"].map(|name| shell.read(name)) == before);

    // One file's output is another's input.
    shell.write("in/a.nirp", &sample("lighting.spv"));
    shell.says("pack in -o in", 1, "in/a.nirp\": it is also an input");
    assert!(shell.read("in/a.nirp") == sample("lighting.spv"));
}

#[test]
fn merge_updates_an_archive_in_place() {
    let shell = prepared();
    variants(0..3).save(shell.path("patch.nira")).unwrap();
    shell.out("archive merge x.nira patch.nira -o x.nira --dictionary-from x.nira");
    shell.says("archive verify x.nira", 0, "verified 5 entries");
}

#[test]
fn extract_spares_its_own_archive_and_pipes() {
    let shell = Shell::new();
    let mut builder = ArchiveBuilder::new();
    for name in ["x.nira", "pipe", "private"] {
        builder.add_bytes(name, b"entry").unwrap();
    }
    builder.save(shell.path("x.nira")).unwrap();
    make_fifo(&shell.path("pipe"));
    shell.write("private", b"old");
    fs::set_permissions(shell.path("private"), Permissions::from_mode(0o600)).unwrap();

    shell.says("archive extract x.nira -o .", 1, "2 faults");
    assert_eq!(Archive::open(shell.path("x.nira")).unwrap().len(), 3);
    assert!(shell.path("pipe").metadata().unwrap().file_type().is_fifo());
    let mode = shell
        .path("private")
        .metadata()
        .unwrap()
        .permissions()
        .mode();
    assert_eq!(
        (shell.read("private"), mode & 0o777),
        (b"entry".into(), 0o600)
    );
}

#[test]
fn only_known_extensions_are_replaced() {
    let shell = Shell::new();
    fs::create_dir(shell.path("out")).unwrap();
    for name in ["blur.frag", "blur.vert", "blur.comp.SPV"] {
        shell.write(name, &sample("tiny.spv"));
        shell.out(&format!("pack {name} -o out"));
    }
    assert_eq!(
        shell.files("out"),
        ["blur.comp.nirp", "blur.frag.nirp", "blur.vert.nirp"]
    );
}

#[test]
fn a_final_slash_makes_a_folder() {
    let shell = prepared();
    for (line, file) in [
        ("pack in/a.spv -o one/", "one/a.nirp"),
        ("unpack a.nirp -o two/deep/", "two/deep/a.spv"),
        ("print a.nirp -o three/", "three/a.nir"),
        ("archive get x.nira post/b.spv -o four/", "four/b.spv"),
        (
            "archive get x.nira post/b.spv --blob -o five/",
            "five/b.nirp",
        ),
    ] {
        shell.out(line);
        assert!(shell.path(file).is_file(), "{line}");
    }
    shell.says("archive create in -o six/", 1, "a file's name is needed");
    assert!(!shell.path("six").exists());
}

#[test]
fn an_output_keeps_its_permissions() {
    each_writer(|shell, write, expected| {
        for mode in [0o600, 0o775] {
            shell.write("out", b"old");
            fs::set_permissions(shell.path("out"), Permissions::from_mode(mode)).unwrap();
            write();
            let found = shell.path("out").metadata().unwrap().permissions().mode();
            assert!(
                found & 0o777 == mode && shell.read("out") == expected,
                "{found:o}"
            );
        }
    });
}

#[test]
fn a_link_stays_a_link_even_if_it_dangles() {
    each_writer(|shell, write, expected| {
        symlink("in/../target", shell.path("out")).unwrap();
        for _ in 0..2 {
            write();
            assert!(shell.path("out").is_symlink() && shell.read("target") == expected);
            shell.write("target", b"old");
        }
        fs::remove_file(shell.path("target")).unwrap();
    });
}

#[test]
fn a_fifo_is_written_to() {
    each_writer(|shell, write, expected| {
        let path = shell.path("out");
        make_fifo(&path);
        let reader = thread::spawn(move || fs::read(path).unwrap());
        write();
        assert!(shell.path("out").metadata().unwrap().file_type().is_fifo());
        assert!(reader.join().unwrap() == expected);
    });
}

#[test]
#[cfg(target_os = "linux")]
fn a_link_to_standard_output_writes_where_the_shell_would() {
    let shell = prepared();
    symlink("/proc/self/fd/1", shell.path("out")).unwrap();
    for line in WRITERS {
        let bytes = shell.out(&line.replace("-o out", "-o -"));
        // As `>> log`, and as `{ ...; } > log`.
        for appends in [true, false] {
            shell.write("log", b"");
            let log = File::options()
                .write(true)
                .append(appends)
                .open(shell.path("log"));
            let mut log = log.unwrap();
            for _ in 0..2 {
                log.write_all(b"[").unwrap();
                let run = shell
                    .command(line)
                    .stdout(log.try_clone().unwrap())
                    .output();
                assert!(run.unwrap().status.success(), "{line}");
                log.write_all(b"]").unwrap();
            }
            assert!(
                shell.read("log") == [b"[", &bytes[..], b"]"].concat().repeat(2),
                "{line}"
            );
            assert!(shell.path("out").is_symlink());
        }
    }
}

/// The limit on file size ends the process in mid-write, with no chance to tidy up.
#[test]
#[cfg(target_os = "linux")]
fn a_killed_write_leaves_the_old_file_and_no_other() {
    let shell = prepared();
    shell.write("out", b"old");
    let before = shell.files("");
    for line in WRITERS.into_iter().chain(["archive extract x.nira -o in"]) {
        let script = format!("ulimit -c 0; ulimit -f 0; exec \"$0\" {line}");
        let mut command = Command::new("sh");
        command.args(["-c", &script, env!("CARGO_BIN_EXE_nirpack")]);
        let status = command.current_dir(shell.path("")).output().unwrap().status;
        assert_eq!(status.signal(), Some(Signal::SIGXFSZ as i32), "{line}");
        assert_eq!(shell.files(""), before, "{line}");
        assert_eq!(shell.read("out"), b"old");
    }
}

#[test]
fn an_interrupt_ends_the_command_and_leaves_only_finished_files() {
    let shell = Shell::new();
    (0..400).for_each(|number| shell.write(&format!("in/{number}.spv"), &sample("tiny.spv")));
    // The last output never opens, so the command cannot end by itself.
    for (round, signal) in [Signal::SIGINT, Signal::SIGTERM]
        .repeat(10)
        .into_iter()
        .enumerate()
    {
        let out = format!("out{round}");
        fs::create_dir_all(shell.path(&out).join("post")).unwrap();
        make_fifo(&shell.path(&out).join("post/b.nirp"));
        let mut command = shell.command(&format!("pack in -o {out}"));
        let mut child = command.stderr(Stdio::null()).spawn().unwrap();
        while shell.files(&out).len() <= round {
            thread::yield_now();
        }
        // A shell starts its background jobs, and so these tests, with SIGINT ignored.
        for signal in [signal, Signal::SIGTERM] {
            kill(Pid::from_raw(child.id() as i32), signal).unwrap();
        }
        assert!(child.wait().unwrap().signal().is_some());
        let left = shell.files(&out);
        assert!(left.iter().all(|name| name.ends_with(".nirp")), "{left:?}");
    }
}

/// On a disk that cannot sync, a command that syncs must fail.
#[test]
#[cfg(all(target_os = "linux", target_env = "gnu"))]
fn an_archive_reaches_the_disk_before_it_replaces_the_old_one() {
    let shell = prepared();
    shell.write(
        "no-sync.c",
        b"#include <errno.h>\nint fsync(int f) { errno = EIO; return -1; }",
    );
    let mut compile = Command::new("cc");
    compile.args(["-shared", "-fPIC", "no-sync.c", "-o", "no-sync.so"]);
    assert!(
        compile
            .current_dir(shell.path(""))
            .status()
            .unwrap()
            .success()
    );
    shell.write("out", b"old");
    for line in [
        "archive create in",
        "archive merge x.nira",
        "cache pack --dir c",
    ] {
        let mut command = shell.command(&format!("{line} -o out"));
        let output = command
            .env("LD_PRELOAD", shell.path("no-sync.so"))
            .output()
            .unwrap();
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(said.matches("os error 5").count(), 1, "{line}: {said}");
        assert_eq!(shell.read("out"), b"old");
    }
}

#[test]
fn json_and_text_cannot_steer_a_terminal() {
    let (shell, name) = (Shell::new(), "a\u{9b}2J\u{202e}\u{7f}\u{1f600}");
    shell.write(&format!("in/{name}.spv"), &sample("tiny.spv"));
    shell.out("archive create in -o x.nira");
    let (list, stats) = ("archive list x.nira", format!("cache stats --dir {name}"));
    for (line, pointer) in [(list, "/entries/1/name"), (&stats, "/folder")] {
        let json = shell.out(&format!("{line} --json"));
        assert!(
            json.iter().all(|byte| matches!(byte, b'\n' | b' '..=b'~')),
            "{line}"
        );
        let value: serde_json::Value = serde_json::from_slice(&json).unwrap();
        assert!(
            value
                .pointer(pointer)
                .unwrap()
                .as_str()
                .unwrap()
                .contains(name)
        );
        let text = String::from_utf8(shell.out(line)).unwrap();
        assert!(!text.contains(['\u{9b}', '\u{202e}', '\u{7f}']), "{text}");
    }
}
