//! Places to keep shaders.
