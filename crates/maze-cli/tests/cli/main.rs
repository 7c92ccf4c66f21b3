//! Tests of the real binary. They are one program, so that it is linked once.

mod all;
mod analyze;
mod budgets;
mod check;
mod convert;
mod count;
mod files;
mod generate;
mod grade;
mod input;
mod manual;
mod metrics;
mod pictures;
mod query;
mod released;
mod samples;
mod shells;
mod solve;
mod support;
mod test;
mod visuals;
