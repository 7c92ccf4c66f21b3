//! Tests of the real binary. They are one program, so that it is linked once.

mod all;
mod analyze;
mod check;
mod convert;
mod count;
mod generate;
mod input;
mod manual;
mod released;
mod samples;
mod solve;
mod support;
mod visuals;
