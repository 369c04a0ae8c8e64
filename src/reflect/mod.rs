//! What a module binds.
