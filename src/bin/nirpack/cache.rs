//! `cache`: using and tending the disk cache.

use crate::archive::{self, conclude, entries, say};
use crate::files;
use crate::output::Writer;
use anyhow::{Context, Result, ensure};
use indicatif::HumanCount;
use nirpack::store::{Cache, CacheMode, CacheOptions, Key};
use serde_json::json;
use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;

/// Use and tend the shader cache on disk
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  nirpack cache put blur-O2 blur.spv --module --producer 'mycc 1.0'
  nirpack cache get blur-O2 -o blur.spv --spirv --producer 'mycc 1.0'
  nirpack cache stats --dir build/cache
  nirpack cache trim --limit 200M
  nirpack cache pack -o warm.nira")]
pub struct Args {
    #[command(subcommand)]
    command: Command,
    /// The cache's folder [default: nirpack in the platform's cache folder]
    #[arg(long, global = true)]
    dir: Option<PathBuf>,
    /// The most disk to take, in bytes or with K, M, G or T for powers of 1024. The folder
    /// remembers it [default: the last given, or 1G]
    #[arg(long, global = true, value_name = "SIZE", value_parser = parse_limit)]
    limit: Option<u64>,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Store a file's bytes, and print the key's digits
    Put {
        #[command(flatten)]
        lookup: Lookup,
        /// A file, or `-`
        file: PathBuf,
        /// Store the shader in FILE as a module
        #[arg(long)]
        module: bool,
    },
    /// Write an entry's bytes; a miss has exit status 1
    Get {
        #[command(flatten)]
        lookup: Lookup,
        /// A file, or `-`
        #[arg(short, long, value_name = "OUT")]
        output: PathBuf,
        /// Write a module as SPIR-V
        #[arg(long)]
        spirv: bool,
        /// Look in this archive after the disk; may be repeated
        #[arg(long, value_name = "FILE")]
        archive: Vec<PathBuf>,
    },
    /// Count the entries and the disk that they take
    Stats {
        /// Write JSON
        #[arg(long)]
        json: bool,
    },
    /// Evict the least recently used entries until the cache is within its limit
    Trim,
    /// Delete every entry
    Clear,
    /// Check every entry
    Verify,
    /// Write every sound entry to an archive
    Pack(archive::Output),
}

#[derive(clap::Args)]
struct Lookup {
    /// 64 hexadecimal digits, or any other text, which is hashed into a key
    key: String,
    /// Hash KEY, whatever it is, with this identity of what made the entry
    #[arg(long, value_name = "TEXT")]
    producer: Option<String>,
    /// Share the cache through this Redis or Valkey server
    #[cfg(feature = "redis")]
    #[arg(long, value_name = "URL")]
    redis: Option<String>,
}

impl Lookup {
    fn key(&self) -> Key {
        match (&self.producer, self.key.parse()) {
            (None, Ok(key)) => key,
            (producer, _) => Key::builder(producer.as_deref().unwrap_or(""))
                .part(&self.key)
                .finish(),
        }
    }

    fn open(&self, options: CacheOptions) -> Result<Cache> {
        #[cfg(feature = "redis")]
        if let Some(url) = &self.redis {
            return Ok(options
                .shared(nirpack::store::SharedCache::redis(url)?)
                .open());
        }
        Ok(options.open())
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    let options = args
        .dir
        .iter()
        .fold(CacheOptions::new(), CacheOptions::folder);
    let options = args.limit.into_iter().fold(options, CacheOptions::limit);
    match &args.command {
        Command::Put {
            lookup,
            file,
            module,
        } => {
            let mut bytes = files::read(file)?;
            if *module {
                bytes = files::to_blob(file, &bytes, None).with_context(|| files::shown(file))?;
            }
            let cache = lookup.open(options)?;
            cache.put(&lookup.key(), &bytes)?;
            warn_of_trouble(&cache);
            writeln!(io::stdout(), "{}", lookup.key())?;
        }
        Command::Get {
            lookup,
            output,
            spirv,
            archive,
        } => {
            let add = |options: CacheOptions, path: &PathBuf| {
                crate::inputs::open_archive(path).map(|found| options.archive(found))
            };
            let cache = lookup.open(archive.iter().try_fold(options, add)?)?;
            Writer::sparing(archive).write(output, &*get(&cache, &lookup.key(), *spirv)?)?;
        }
        Command::Stats { json } => stats(&options.read_only(true).open(), *json)?,
        Command::Trim => {
            let cache = options.open();
            let evicted = cache.trim(cache.limit())?;
            warn_of_trouble(&cache);
            say(format_args!("evicted {}", entries(evicted)));
        }
        Command::Clear => {
            let cache = options.open();
            let deleted = cache.clear()?;
            warn_of_trouble(&cache);
            say(format_args!("deleted {}", entries(deleted)));
        }
        Command::Verify => {
            let cache = existing(options)?;
            return conclude(
                cache.verify()?,
                "verified",
                cache.stats()?.entries() as usize,
            );
        }
        Command::Pack(output) => {
            let mut builder = output.builder()?;
            for fault in builder.add_cache(&existing(options)?)? {
                files::report(&anyhow::Error::new(fault).context("warning: left out"));
            }
            return output.write(&builder, Writer::default(), 0);
        }
    }
    Ok(ExitCode::SUCCESS)
}

/// Opens a cache only to read it, for commands to which a mistyped folder must not look empty.
fn existing(options: CacheOptions) -> Result<Cache> {
    let cache = options.read_only(true).open();
    match cache.last_error() {
        Some(why) if cache.mode() == CacheMode::Off => Err(why).context("there is no cache"),
        _ => Ok(cache),
    }
}

fn warn_of_trouble(cache: &Cache) {
    if let Some(trouble) = cache.last_error() {
        files::report(&anyhow::Error::new(trouble).context("warning"));
    }
}

fn get(cache: &Cache, key: &Key, as_spirv: bool) -> Result<Vec<u8>> {
    let found = cache.get(key);
    warn_of_trouble(cache);
    let bytes = found.with_context(|| format!("no entry {key}"))?;
    if !as_spirv {
        return Ok(bytes);
    }
    let words = nirpack::spirv::from_blob(&bytes).with_context(|| format!("entry {key}"))?;
    Ok(files::to_bytes(&words))
}

fn stats(cache: &Cache, as_json: bool) -> Result<()> {
    let (stats, mut out) = (cache.stats()?, io::stdout().lock());
    let folder = cache.folder().context("the cache has no folder")?;
    if as_json {
        let fields = json!({
            "folder": folder.to_string_lossy(),
            "entries": stats.entries(),
            "payload_bytes": stats.payload_bytes(),
            "disk_bytes": stats.disk_bytes(),
            "limit": cache.limit(),
        });
        let json = files::escape_json(&format!("{fields:#}"));
        return Ok(writeln!(out, "{json}")?);
    }
    writeln!(out, "folder   {}", files::shown(folder))?;
    writeln!(out, "entries  {}", HumanCount(stats.entries()))?;
    writeln!(out, "payload  {} bytes", HumanCount(stats.payload_bytes()))?;
    writeln!(out, "on disk  {} bytes", HumanCount(stats.disk_bytes()))?;
    Ok(writeln!(
        out,
        "limit    {} bytes",
        HumanCount(cache.limit())
    )?)
}

fn parse_limit(text: &str) -> Result<u64> {
    let (bytes, least) = (files::parse_size(text)?, CacheOptions::MIN_LIMIT);
    ensure!(
        bytes >= least,
        "{bytes} bytes can hold no entry; the least is {}K. Is a unit missing, as in 200M?",
        least >> 10
    );
    Ok(bytes)
}
