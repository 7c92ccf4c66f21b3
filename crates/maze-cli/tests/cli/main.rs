//! Tests of the real binary. They are one program, so that it is linked once.

mod samples;
mod solve;
mod support;
