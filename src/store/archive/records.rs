//! Looking up stored reflection.

use alloc::vec::Vec;

use super::{Archive, EntryId};
use crate::error::{Result, error};

impl Archive<'_> {
    /// The record of a shader's reflection, which `Reflection::from_record` reads. The shader itself is not
    /// unpacked. The blocks of records that lookups have needed stay in memory.
    ///
    /// # Errors
    ///
    /// [`Unsupported`](crate::ErrorKind::Unsupported) if the entry has no record, because it is no shader or the
    /// archive was built without `reflection`; or the index is damaged there.
    pub fn get_record<'i>(&self, id: impl Into<EntryId<'i>>) -> Result<Option<Vec<u8>>> {
        self.record(&id.into())
    }

    fn record(&self, id: &EntryId<'_>) -> Result<Option<Vec<u8>>> {
        let index = self.index();
        let Some(found) = index.search(&id.to_stored())? else {
            return Ok(None);
        };
        let record = index.record(found).and_then(|parts| match parts {
            Some(parts) => parts.to_record(),
            None if self.header.has_records() => Err(error!(
                Unsupported,
                "it is no shader, so it has no stored reflection"
            )),
            None => Err(error!(
                Unsupported,
                "the archive has no stored reflection; build it with --reflection, or with \
                 REFLECTION in nirpack_add_archive"
            )),
        });
        (record.map(Some)).map_err(|fault| fault.within(format_args!("entry {id}")))
    }

    /// The reflection of the shader with a key or name. It is read from the shader's
    /// [record](Self::get_record) if there is one, and computed otherwise.
    ///
    /// ```
    /// use nirpack::store::{Archive, ArchiveBuilder};
    ///
    /// let mut builder = ArchiveBuilder::new();
    /// builder.reflection(true).add_spirv("histogram", &std::fs::read("samples/histogram.spv")?)?;
    /// let archive = Archive::from_bytes(builder.to_bytes()?)?;
    ///
    /// let reflection = archive.get_reflection("histogram")?.expect("it was added");
    /// assert_eq!(reflection.entry_points[0].bindings[0].binding, Some(0));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the archive is damaged there, or as for [`reflect_shader`](crate::reflect::reflect_shader).
    #[cfg(all(feature = "reflect", feature = "std"))]
    pub fn get_reflection<'i>(
        &self,
        id: impl Into<EntryId<'i>>,
    ) -> Result<Option<crate::reflect::Reflection>> {
        use crate::reflect::{Reflection, reflect_shader};

        let id = id.into();
        match self.record(&id) {
            Err(fault) if fault.kind() == crate::ErrorKind::Unsupported => {
                self.look_up(&id, |plain| reflect_shader(plain.bytes))
            }
            record => (record?.map(|record| Reflection::from_record(&record)))
                .transpose()
                .map_err(|fault| fault.within(format_args!("entry {id}"))),
        }
    }
}
