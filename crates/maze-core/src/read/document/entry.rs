//! The values of a TOML document, each of which can point an error at itself.

use std::str::FromStr;

use toml::{
    Spanned,
    de::{DeTable, DeValue},
};

use crate::{ReadError, UnknownName, read::error::shortened};

#[derive(Clone, Copy)]
pub(super) struct Entry<'d> {
    /// The whole document.
    pub(super) text: &'d str,
    pub(super) value: &'d Spanned<DeValue<'d>>,
}

impl<'d> Entry<'d> {
    pub(super) fn point(self, error: ReadError) -> ReadError {
        error.at(self.text, self.value.span().start)
    }

    pub(super) fn fault(self, message: String) -> ReadError {
        self.point(ReadError::malformed(message))
    }

    fn expected(self, what: &str) -> ReadError {
        self.fault(format!("expected {what}, not this {}", self.value.get_ref().type_str()))
    }

    pub(super) fn get(self, key: &str) -> Option<Self> {
        self.value.get_ref().get(key).map(|value| Self { value, ..self })
    }

    pub(super) fn require(self, key: &str) -> Result<Self, ReadError> {
        self.get(key).ok_or_else(|| self.fault(format!("missing key `{key}`")))
    }

    pub(super) fn table(self) -> Result<&'d DeTable<'d>, ReadError> {
        self.value.get_ref().as_table().ok_or_else(|| self.expected("a table"))
    }

    /// Refuses any key but these, so that a misspelt one cannot go unnoticed.
    pub(super) fn check_keys(self, known: &[&str]) -> Result<(), ReadError> {
        match self.table()?.keys().find(|key| !known.contains(&key.get_ref().as_ref())) {
            Some(key) => {
                let message = format!("unknown key `{}`", shortened(key.get_ref(), 32));
                let error = ReadError::malformed(message).at(self.text, key.span().start);
                Err(error.advise(format!("the keys are {}", known.join(", "))))
            }
            None => Ok(()),
        }
    }

    pub(super) fn string(self) -> Result<&'d str, ReadError> {
        self.value.get_ref().as_str().ok_or_else(|| self.expected("a string"))
    }

    pub(super) fn symbol(self) -> Result<char, ReadError> {
        self.string()?.parse().map_err(|_| self.expected("one character"))
    }

    pub(super) fn integer(self) -> Result<i64, ReadError> {
        let digits = self.value.get_ref().as_integer();
        let number = digits.and_then(|it| i64::from_str_radix(it.as_str(), it.radix()).ok());
        number.ok_or_else(|| self.expected("a whole number"))
    }

    /// A name or a number, as the type that it names.
    pub(super) fn named<T: FromStr<Err = UnknownName>>(self) -> Result<T, ReadError> {
        self.word()?.parse().map_err(|error: UnknownName| self.fault(error.to_string()))
    }

    fn word(self) -> Result<String, ReadError> {
        match self.value.get_ref().is_integer() {
            true => self.integer().map(|it| it.to_string()),
            false => self.string().map(|it| shortened(it, 32)),
        }
    }

    pub(super) fn items(self) -> Result<Vec<Self>, ReadError> {
        let items = self.value.get_ref().as_array().ok_or_else(|| self.expected("a list"))?;
        Ok(items.iter().map(|value| Self { value, ..self }).collect())
    }

    pub(super) fn pair(self) -> Result<[usize; 2], ReadError> {
        let number = |it: Self| it.integer()?.try_into().map_err(|_| it.expected("0 or more"));
        match &self.items()?[..] {
            &[a, b] => Ok([number(a)?, number(b)?]),
            other => Err(self.fault(format!("a position is two numbers, not {}", other.len()))),
        }
    }
}
