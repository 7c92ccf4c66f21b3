//! What every front end of `maze` shares. It has no flags, files, clock or terminal.
//!
//! This crate serves the command and the page. It is not public API, and may change in any release.
