//! `cache`: using and tending the disk cache.

use crate::archive::{self, conclude};
use crate::files::{self, counted, say};
use crate::json;
use crate::output::{Force, Writer};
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
        #[command(flatten)]
        force: Force,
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

    fn is_shared(&self) -> bool {
        #[cfg(feature = "redis")]
        return self.redis.is_some();
        #[cfg(not(feature = "redis"))]
        false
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

impl Args {
    fn options(&self) -> CacheOptions {
        let options = self
            .dir
            .iter()
            .fold(CacheOptions::new(), CacheOptions::folder);
        self.limit.into_iter().fold(options, CacheOptions::limit)
    }

    /// Opens the cache only to read it, for commands to which a mistyped folder must not look empty.
    fn existing(&self) -> Result<Cache> {
        let cache = self.options().read_only(true).open();
        match cache.last_error() {
            Some(why) if cache.mode() == CacheMode::Off => Err(why).context("there is no cache"),
            _ => Ok(cache),
        }
    }

    /// Opens the cache to delete from it. The default folder cannot be mistyped, and may be new.
    fn for_deleting(&self) -> Result<Cache> {
        if self.dir.is_some() {
            self.existing()?;
        }
        Ok(self.options().open())
    }
}

pub fn run(args: &Args) -> Result<ExitCode> {
    match &args.command {
        Command::Put {
            lookup,
            file,
            module,
        } => {
            let (cache, key) = (lookup.open(args.options())?, lookup.key());
            let bytes = files::read(file).and_then(|bytes| match module {
                true => files::to_blob(file, &bytes, None).with_context(|| files::shown(file)),
                false => Ok(bytes),
            });
            // As after any put that fails, the old entry is stale.
            cache.put(&key, &bytes.inspect_err(|_| drop(cache.remove(&key)))?)?;
            warn_of_trouble(&cache);
            writeln!(io::stdout(), "{key}")?;
        }
        Command::Get {
            lookup,
            output,
            spirv,
            archive,
            force,
        } => {
            let add = |options: CacheOptions, path: &PathBuf| {
                crate::inputs::open_archive(path).map(|found| options.archive(found))
            };
            // A missing folder is made only if there is something to keep in it.
            let has_nothing_to_keep = args.limit.is_none() && !lookup.is_shared();
            let is_missing = args.dir.as_ref().is_some_and(|dir| !dir.exists());
            let options = args.options().read_only(has_nothing_to_keep && is_missing);
            let cache = lookup.open(archive.iter().try_fold(options, add)?)?;
            let bytes = get(&cache, &lookup.key(), *spirv)?;
            Writer::sparing(archive)
                .with(*force)
                .write(output, &bytes)?;
        }
        Command::Stats { json } => {
            let cache = args.options().read_only(true).open();
            if args.dir.is_some() {
                warn_of_trouble(&cache);
            }
            stats(&cache, *json)?;
        }
        Command::Trim => {
            let cache = args.for_deleting()?;
            let evicted = cache.trim(cache.limit())?;
            warn_of_trouble(&cache);
            say(format_args!("evicted {}", counted(evicted, "entry")));
        }
        Command::Clear => {
            let deleted = args.for_deleting()?.clear()?;
            say(format_args!("deleted {}", counted(deleted, "entry")));
        }
        Command::Verify => {
            let cache = args.existing()?;
            return conclude(
                cache.verify()?,
                "verified",
                cache.stats()?.entries() as usize,
            );
        }
        Command::Pack(output) => {
            let (mut builder, earlier) = output.builder()?;
            for fault in builder.add_cache(&args.existing()?)? {
                files::report(&anyhow::Error::new(fault).context("warning: left out"));
            }
            return output.write(&builder, earlier, Writer::default(), 0);
        }
    }
    Ok(ExitCode::SUCCESS)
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
        return Ok(json::write(&mut out, &fields)?);
    }
    writeln!(out, "folder   {}", files::shown(folder))?;
    writeln!(out, "entries  {}", HumanCount(stats.entries()))?;
    writeln!(out, "payload  {} bytes", HumanCount(stats.payload_bytes()))?;
    writeln!(out, "on disk  {} bytes", HumanCount(stats.disk_bytes()))?;
    writeln!(out, "limit    {} bytes", HumanCount(cache.limit()))?;
    Ok(())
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
