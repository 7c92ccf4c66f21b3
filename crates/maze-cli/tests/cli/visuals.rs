//! `visuals`.
