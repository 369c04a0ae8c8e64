//! What the modes that SPIR-V lacks mean there.

use crate::ir::{Mode, Modes};

impl Mode {
    /// The mode that this one is exported as.
    pub(crate) fn storage_class(self) -> Self {
        match self {
            Self::Temporary | Self::In | Self::Out | Self::InOut | Self::ConstIn => Self::Function,
            Self::Constant => Self::Uniform,
            _ => self,
        }
    }
}

impl Modes<'_> {
    /// The one mode that covers these in SPIR-V, if there is one.
    pub(crate) fn storage_class(&self) -> Option<Mode> {
        let mut classes = self.clone().map(Mode::storage_class);
        let first = classes.clone().next()?;
        if classes.clone().all(|class| class == first) {
            return Some(first);
        }
        let is_generic = |class| {
            matches!(
                class,
                Mode::Function | Mode::Shared | Mode::Global | Mode::Generic
            )
        };
        classes.all(is_generic).then_some(Mode::Generic)
    }
}
