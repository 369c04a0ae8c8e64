//! Reads a device's description. It has the form of `requirements` in the JSON output.

use crate::files;
use anyhow::{Context, Result, bail};
use nirpack::ir::Capability;
use nirpack::reflect::Device;
use serde_json::{Map, Value};
use std::path::Path;

const BYTE_ORDER_MARK: &[u8] = "\u{feff}".as_bytes();

pub fn load(path: &Path) -> Result<Device> {
    let bytes = files::read(path)?;
    parse(bytes.strip_prefix(BYTE_ORDER_MARK).unwrap_or(&bytes)).with_context(|| files::shown(path))
}

fn parse(bytes: &[u8]) -> Result<Device> {
    let fields: Map<String, Value> = serde_json::from_slice(bytes).context("not a JSON object")?;
    let (major, minor) = fields
        .get("version")
        .and_then(version)
        .context(r#""version" must be a string such as "1.3""#)?;
    let mut device = Device::new(major, minor);
    for (key, value) in fields {
        let names = |value| {
            serde_json::from_value::<Vec<String>>(value)
                .ok()
                .with_context(|| format!("{key:?} must be a list of strings"))
        };
        match key.as_str() {
            "version" => {}
            "capabilities" => {
                device.capabilities = names(value)?
                    .iter()
                    .map(|name| capability(name))
                    .collect::<Result<_>>()?
            }
            "extensions" => device.extensions = names(value)?,
            "address_bits" => match serde_json::from_value(value) {
                Ok(bits @ (None | Some(32 | 64))) => device.address_bits = bits,
                _ => bail!(r#""address_bits" must be 32, 64 or null"#),
            },
            _ => bail!(
                "unknown key {key:?}; the keys are version, capabilities, extensions and address_bits"
            ),
        }
    }
    Ok(device)
}

fn version(value: &Value) -> Option<(u8, u8)> {
    let (major, minor) = value.as_str()?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}

fn capability(name: &str) -> Result<Capability> {
    let found =
        Capability::from_name(name).or_else(|| name.parse().ok().map(Capability::from_number));
    found.with_context(|| {
        format!(
            "unknown capability {name:?}; for one newer than this build, give its number in quotes"
        )
    })
}
