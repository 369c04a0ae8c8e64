//! Times each C function that does real work beside its Rust call, in one process.
//! docs/performance.md has the method and the command.

mod library;

use std::error::Error;
use std::ffi::CString;
use std::hint::black_box;
use std::path::Path;
use std::time::Duration;
use std::{env, fs, ptr};

use nirpack::passes::Specialization;
use nirpack::reflect::{PipelineLayout, Reflection, reflect_shader, to_record};
use nirpack::store::{Archive, ArchiveBuilder, ArchiveReader, Cache, Key};
use nirpack::{Decoder, Loader, spirv};
use nix::time::ClockId;

use library::{Array, FREEZE, Library, STRIP, ZSTD};

type Result<T = ()> = std::result::Result<T, Box<dyn Error>>;

/// A row takes this long, or [`LEAST_ROUNDS`].
const ROW_TIME: Duration = Duration::from_millis(500);
const LEAST_ROUNDS: usize = 3;

struct Shader {
    name: String,
    c_name: CString,
    key: Key,
    spirv: Vec<u8>,
    blob: Vec<u8>,
    record: Vec<u8>,
}

fn main() -> Result {
    let arguments = Vec::from_iter(env::args().skip(1).filter(|word| word != "--bench"));
    let [library, folder] = &arguments[..] else {
        eprintln!(
            "to time the C functions, pass the path of libnirpack.so and a folder of .spv files"
        );
        return Ok(());
    };
    let shaders = read_shaders(folder)?;
    let scratch = tempfile::tempdir()?;
    println!("| C function | Rust call | C, µs | Rust, µs | Ratio |\n|---|---|--:|--:|--:|");
    // SAFETY: the user names the library.
    let c = unsafe { &Library::open(library)? };
    blobs(c, &shaders);
    reflection(c, &shaders);
    building(c, &shaders)?;
    lookups(c, &shaders, &scratch.path().join("shaders.nira"))?;
    cache(c, &shaders, scratch.path())
}

fn read_shaders(folder: &str) -> Result<Vec<Shader>> {
    let mut shaders = Vec::new();
    for file in walkdir::WalkDir::new(folder).sort_by_file_name() {
        let name = file?.path().display().to_string();
        if name.ends_with(".spv") {
            let spirv = fs::read(&name)?;
            shaders.push(Shader {
                c_name: CString::new(&*name)?,
                key: Key::builder(&name).finish(),
                blob: spirv::to_blob(&spirv)?,
                record: to_record(&spirv)?,
                name,
                spirv,
            });
        }
    }
    Ok(shaders)
}

/// Prints a row. The sides take turns at whole passes over `items`, and the figures are medians.
fn race<T, R>(
    [c_name, rust_name]: [&str; 2],
    items: &[T],
    mut c: impl FnMut(&T),
    mut rust: impl FnMut(&T) -> nirpack::Result<R>,
) {
    let now = || Duration::from(ClockId::CLOCK_THREAD_CPUTIME_ID.now().unwrap());
    let microseconds = |call: &mut dyn FnMut(&T)| {
        let start = now();
        items.iter().for_each(call);
        (now() - start).as_secs_f64() * 1e6 / items.len() as f64
    };
    let (start, mut rounds) = (now(), Vec::new());
    while rounds.len() < LEAST_ROUNDS || now() - start < ROW_TIME {
        let in_c = microseconds(&mut c);
        let in_rust = microseconds(&mut |item| drop(black_box(rust(item).unwrap())));
        rounds.push([in_c, in_rust, in_c / in_rust]);
    }
    let [in_c, in_rust, ratio] = [0, 1, 2].map(|column| {
        rounds.sort_by(|one, other| one[column].total_cmp(&other[column]));
        rounds[rounds.len() / 2][column]
    });
    println!("| {c_name} | {rust_name} | {in_c:.2} | {in_rust:.2} | {ratio:.2} |");
}

/// Calls a function of the library, and gives what that does.
macro_rules! call {
    ($c:ident.$function:ident($($argument:expr),*)) => {
        // SAFETY: each call in this file passes live handles, and arrays with their sizes.
        unsafe { ($c.$function)($($argument),*) }
    };
}

fn blobs(c: &Library, shaders: &[Shader]) {
    let sizes = shaders.iter().map(|it| Loader::sizes(&it.blob).unwrap());
    let most = sizes.map(|it| it.words.max(it.scratch)).max().unwrap_or(0);
    let [mut words, mut scratch, mut c_words, mut c_scratch] = [(); 4].map(|()| vec![0; most]);
    race(
        [
            "`loader_sizes`, `loader_spirv`",
            "`Loader::sizes`, `spirv_into`",
        ],
        shaders,
        |Shader { blob, .. }| {
            let (words, scratch) = (c_words.as_mut_ptr(), c_scratch.as_mut_ptr());
            c.check(call!(c.loader_sizes(
                blob.as_ptr(),
                blob.len(),
                &mut 0,
                &mut 0
            )));
            c.check(call!(c.loader_spirv(
                blob.as_ptr(),
                blob.len(),
                words,
                most,
                scratch,
                most,
                &mut 0
            )));
        },
        |Shader { blob, .. }| {
            black_box(Loader::sizes(blob).unwrap());
            Ok(Loader::spirv_into(blob, &mut words, &mut scratch)
                .unwrap()
                .len())
        },
    );

    let blobs = Vec::from_iter(shaders.iter().map(|it| it.blob.clone()));
    let of_ir = |it: &Shader| nirpack::encode(&spirv::import(&it.spirv).unwrap()).unwrap();
    // Compressing is slow, so it takes a sample.
    let sample = Vec::from_iter(shaders.iter().step_by(8));
    let compressed = sample.iter().map(|it| nirpack::compress(&it.blob).unwrap());
    for (name, blobs) in [
        ("`blob_to_spirv`", &blobs),
        ("`blob_to_spirv`, compressed", &compressed.collect()),
        (
            "`blob_to_spirv`, of IR",
            &shaders.iter().map(of_ir).collect(),
        ),
    ] {
        race(
            [name, "`from_blob`"],
            blobs,
            |it| {
                c.discard(c.words_free, |out| {
                    call!(c.blob_to_spirv(it.as_ptr(), it.len(), out))
                })
            },
            |it| spirv::from_blob(it),
        );
    }
    let (c_decoder, mut decoder) = (c.handle(|out| call!(c.decoder_new(out))), Decoder::new());
    race(
        ["`decoder_spirv`", "`Decoder::spirv`"],
        &blobs,
        |it| {
            let Array(words, count) = &mut Array::default();
            c.check(call!(c.decoder_spirv(
                c_decoder,
                it.as_ptr(),
                it.len(),
                words,
                count
            )));
        },
        |it| decoder.spirv(it).map(<[u32]>::len),
    );

    let pack = |Shader { spirv, .. }: &Shader, flags| {
        c.discard(c.bytes_free, |out| {
            call!(c.spirv_to_blob(spirv.as_ptr(), spirv.len(), flags, out))
        });
    };
    race(
        ["`spirv_to_blob`", "`to_blob`"],
        shaders,
        |it| pack(it, 0),
        |it| spirv::to_blob(&it.spirv),
    );
    race(
        ["`spirv_to_blob`, stripping", "`to_stripped_blob`"],
        shaders,
        |it| pack(it, STRIP),
        |it| spirv::to_stripped_blob(&it.spirv),
    );
    race(
        ["`spirv_to_blob`, compressing", "`to_blob`, `compress`"],
        &sample,
        |it| pack(it, ZSTD),
        |it| nirpack::compress(&spirv::to_blob(&it.spirv)?),
    );

    let freeze = |spirv: &&Vec<u8>| {
        let mut module = spirv::import(spirv)?;
        module.specialize_with(&Specialization::new().freezing_rest(true))?;
        spirv::export(&module)
    };
    let modules = shaders.iter().map(|it| &it.spirv);
    race(
        ["`specialize`", "`import`, `specialize_with`, `export`"],
        &Vec::from_iter(modules.filter(|spirv| freeze(spirv).is_ok())),
        |it| {
            c.discard(c.words_free, |out| {
                call!(c.specialize(
                    it.as_ptr(),
                    it.len(),
                    ptr::null(),
                    0,
                    ptr::null(),
                    0,
                    FREEZE,
                    out
                ))
            })
        },
        freeze,
    );
}

fn reflection(c: &Library, shaders: &[Shader]) {
    let reflect = |bytes: &[u8], out: &mut _| call!(c.reflect(bytes.as_ptr(), bytes.len(), out));
    race(
        ["`reflect`, of SPIR-V", "`reflect_shader`"],
        shaders,
        |it| c.discard(c.reflection_free, |out| reflect(&it.spirv, out)),
        |it| reflect_shader(&it.spirv),
    );
    race(
        ["`reflect`, of a record", "`Reflection::from_record`"],
        shaders,
        |it| c.discard(c.reflection_free, |out| reflect(&it.record, out)),
        |it| Reflection::from_record(&it.record),
    );
    let merge = |record: &&Vec<u8>| {
        PipelineLayout::merge(Reflection::from_record(record)?.entry_points.first())
    };
    let records = shaders.iter().map(|it| &it.record);
    race(
        [
            "The same, and `merge_stages`",
            "The same, and `PipelineLayout::merge`",
        ],
        &Vec::from_iter(records.filter(|record| merge(record).is_ok())),
        |record| {
            let stages = &mut library::Reflection::default();
            c.check(reflect(record, stages));
            c.discard(c.pipeline_layout_free, |out| {
                call!(c.merge_stages(&stages.0, stages.1.min(1), out))
            });
            call!(c.reflection_free(stages));
        },
        merge,
    );
}

fn building(c: &Library, shaders: &[Shader]) -> Result {
    let c_filled = |shaders: &[Shader]| {
        let builder = c.handle(|out| call!(c.archive_builder_new(0, out)));
        for Shader { c_name, spirv, .. } in shaders {
            let id = call!(c.by_name(c_name.as_ptr()));
            c.check(call!(c.archive_builder_add_spirv(
                builder,
                id,
                spirv.as_ptr(),
                spirv.len(),
                0
            )));
        }
        builder
    };
    race(
        ["`archive_builder_add_spirv`, for all", "`add_spirv`"],
        &[shaders],
        |all| call!(c.archive_builder_free(c_filled(all))),
        |all| filled(all),
    );
    let (c_builder, mut builder) = (c_filled(shaders), filled(shaders)?);
    c.check(call!(c.archive_builder_set_threads(c_builder, 1)));
    for level in [3, 19] {
        c.check(call!(c.archive_builder_set_level(c_builder, level.into())));
        builder.threads(1).level(level);
        race(
            [
                &format!("`archive_builder_to_bytes`, level {level}"),
                "`to_bytes`",
            ],
            &[()],
            |()| {
                c.discard(c.bytes_free, |out| {
                    call!(c.archive_builder_to_bytes(c_builder, out))
                })
            },
            |()| builder.to_bytes(),
        );
    }
    Ok(())
}

fn filled(shaders: &[Shader]) -> nirpack::Result<ArchiveBuilder> {
    let mut builder = ArchiveBuilder::new();
    for shader in shaders {
        builder.add_spirv(&*shader.name, &shader.spirv)?;
    }
    Ok(builder)
}

fn lookups(c: &Library, shaders: &[Shader], path: &Path) -> Result {
    filled(shaders)?.reflection(true).save(path)?;
    let c_path = CString::new(path.as_os_str().as_encoded_bytes())?;
    let c_open = || c.handle(|out| call!(c.archive_open(c_path.as_ptr(), out)));
    race(
        ["`archive_open`", "`Archive::open`"],
        shaders,
        |_| call!(c.archive_free(c_open())),
        |_| Archive::open(path),
    );
    let (c_archive, archive) = (c_open(), Archive::open(path)?);
    let id = |shader: &Shader| call!(c.by_name(shader.c_name.as_ptr()));
    race(
        ["`archive_find`", "`entry`"],
        shaders,
        |it| c.check(call!(c.archive_find(c_archive, id(it)))),
        |it| archive.entry(&*it.name),
    );
    race(
        ["`archive_get`", "`get`"],
        shaders,
        |it| {
            c.discard(c.bytes_free, |out| {
                call!(c.archive_get(c_archive, id(it), out))
            })
        },
        |it| archive.get(&*it.name),
    );
    race(
        ["`archive_get_spirv`", "`get_spirv`"],
        shaders,
        |it| {
            c.discard(c.words_free, |out| {
                call!(c.archive_get_spirv(c_archive, id(it), out))
            })
        },
        |it| archive.get_spirv(&*it.name),
    );
    let (c_reader, mut reader) = (
        c.handle(|out| call!(c.reader_new(out))),
        ArchiveReader::new(),
    );
    race(
        ["`reader_spirv`", "`ArchiveReader::spirv`"],
        shaders,
        |it| {
            let Array(words, count) = &mut Array::default();
            c.check(call!(c.reader_spirv(
                c_reader,
                c_archive,
                id(it),
                words,
                count
            )));
        },
        |it| Ok(reader.spirv(&archive, &*it.name)?.map(<[u32]>::len)),
    );
    race(
        ["`archive_reflect`", "`get_reflection`"],
        shaders,
        |it| {
            c.discard(c.reflection_free, |out| {
                call!(c.archive_reflect(c_archive, id(it), out))
            })
        },
        |it| archive.get_reflection(&*it.name),
    );
    race(
        ["`archive_list`", "`entries`"],
        &[()],
        |()| call!(c.listing_free(c.handle(|out| (c.archive_list)(c_archive, out, &mut 0)))),
        |()| archive.entries().collect::<nirpack::Result<Vec<_>>>(),
    );
    race(
        ["`archive_verify`", "`verify`"],
        &[()],
        |()| c.check(call!(c.archive_verify(c_archive))),
        |()| Ok(archive.verify()),
    );
    Ok(())
}

fn cache(c: &Library, shaders: &[Shader], folder: &Path) -> Result {
    race(
        ["`key_builder_`, of the SPIR-V", "`KeyBuilder`"],
        shaders,
        |Shader { name, spirv, .. }| {
            let builder = c.handle(|out| call!(c.key_builder_new(name.as_ptr(), name.len(), out)));
            c.check(call!(c.key_builder_add(
                builder,
                spirv.as_ptr(),
                spirv.len()
            )));
            c.check(call!(c.key_builder_finish(builder, &mut [0; 32])));
            call!(c.key_builder_free(builder));
        },
        |it| Ok(Key::builder(&it.name).part(&it.spirv).finish()),
    );
    let c_folder = CString::new(folder.as_os_str().as_encoded_bytes())?;
    let mut options = c.handle(|out| call!(c.cache_options_new(out)));
    c.check(call!(
        c.cache_options_set_folder(options, c_folder.as_ptr())
    ));
    let c_cache = c.handle(|out| call!(c.cache_open(&mut options, 0, out)));
    let cache = Cache::open(folder);
    race(
        ["`cache_put`", "`put`"],
        shaders,
        |Shader { key, blob, .. }| {
            c.check(call!(c.cache_put(
                c_cache,
                key.as_bytes(),
                blob.as_ptr(),
                blob.len()
            )))
        },
        |it| cache.put(&it.key, &it.blob),
    );
    race(
        ["`cache_get`", "`get`"],
        shaders,
        |it| {
            c.discard(c.bytes_free, |out| {
                call!(c.cache_get(c_cache, it.key.as_bytes(), out))
            })
        },
        |it| Ok(cache.get(&it.key)),
    );
    race(
        ["`cache_get_spirv`", "`get_spirv`"],
        shaders,
        |it| {
            c.discard(c.words_free, |out| {
                call!(c.cache_get_spirv(c_cache, it.key.as_bytes(), out))
            })
        },
        |it| Ok(cache.get_spirv(&it.key)),
    );
    race(
        ["`cache_verify`", "`verify`"],
        &[()],
        |()| c.check(call!(c.cache_verify(c_cache))),
        |()| cache.verify(),
    );
    Ok(())
}
