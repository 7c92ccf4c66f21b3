//! Enums whose variants have a fixed name at the command line and in files.

use std::{error::Error, fmt};

/// A word that names no variant of the type it was parsed as.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    found: String,
    known: &'static [&'static str],
}

impl UnknownName {
    /// The error for a word that is none of the `known` ones.
    pub(crate) fn new(found: &str, known: &'static [&'static str]) -> Self {
        Self { found: found.to_owned(), known }
    }
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?} is not one of {}", self.found, self.known.join(", "))
    }
}

impl Error for UnknownName {}

/// The place of a word among `names`, in either case.
pub fn place_of(word: &str, names: &'static [&'static str]) -> Result<usize, UnknownName> {
    let place = names.iter().position(|name| name.eq_ignore_ascii_case(word));
    place.ok_or_else(|| UnknownName::new(word, names))
}

/// Gives an enum `ALL`, `name`, `Display` and `FromStr` from one table of names.
#[doc(hidden)]
#[macro_export]
macro_rules! named {
    ($type:ident { $($variant:ident => $name:literal),+ $(,)? }) => {
        impl $type {
            /// Every variant. Later releases may add more.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The lower-case name, as it is displayed and parsed.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name),+
                }
            }
        }

        impl ::std::fmt::Display for $type {
            fn fmt(&self, f: &mut ::std::fmt::Formatter<'_>) -> ::std::fmt::Result {
                f.pad(self.name())
            }
        }

        impl ::std::str::FromStr for $type {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> ::std::result::Result<Self, Self::Err> {
                $crate::internal::place_of(text, &[$($name),+]).map(|place| Self::ALL[place])
            }
        }
    };
}
