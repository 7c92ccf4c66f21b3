//! CSV in which a user's text stays text.

use std::{
    fmt::Display,
    io::{self, Write},
};

use crate::printable;

/// Writes one line of CSV. Control codes are spelled out, and a field that a spreadsheet would
/// take for a formula gets an apostrophe in front.
pub fn write_row(
    out: &mut impl Write,
    fields: impl IntoIterator<Item = impl Display>,
) -> io::Result<()> {
    let mut line = csv::Writer::from_writer(Vec::new());
    line.write_record(fields.into_iter().map(|field| defused(&field.to_string())))?;
    out.write_all(&line.into_inner().map_err(csv::IntoInnerError::into_error)?)
}

/// A field that may be empty.
pub fn or_blank(value: Option<impl Display>) -> String {
    value.map_or_else(String::new, |value| value.to_string())
}

fn defused(field: &str) -> String {
    let text = printable(field);
    let is_formula = text.len() > 1 && text.trim_start().starts_with(['=', '+', '-', '@']);
    if is_formula { format!("'{text}") } else { text }
}

#[test]
fn no_field_becomes_a_formula_or_another_field() {
    let mut out = Vec::new();
    write_row(&mut out, ["=1+1", " @A1", "-2+3", "+x", "\t=1", "a,\"b\"", "-", "7", ""]).unwrap();
    let expected = r#"'=1+1,' @A1,'-2+3,'+x,\t=1,"a,""b""",-,7,"#;
    assert_eq!(String::from_utf8(out).unwrap(), format!("{expected}\n"));
}
