//! Settings as a user types them, in a flag or in a control.

use std::{fmt, str::FromStr};

use super::{Endpoint, meaning::Meaning};
use crate::{ReadError, ReadErrorKind, ReadOptions, Setting, advice::advice};

impl ReadOptions {
    /// Applies a setting from its value as text, such as that of a [`Remedy`](crate::Remedy).
    ///
    /// A position is `2,5` in the [`coords`](Self::coords) that are set so far, or a
    /// name such as `top-left`. A tile is
    /// `SYMBOL=KIND`, the word `space` is that symbol, and a switch is `true` or `false`. Goals,
    /// walls, floors and tiles add up.
    ///
    /// ```
    /// use maze_core::{ReadOptions, Setting, Tile};
    ///
    /// let typed = ReadOptions::default().set(Setting::Tile, "a-f=gem")?;
    /// assert_eq!(typed, ReadOptions::default().tile("a-f", Tile::Gem));
    /// # Ok::<(), maze_core::ReadError>(())
    /// ```
    ///
    /// # Errors
    /// If the text is no value of the setting.
    pub fn set(self, setting: Setting, value: &str) -> Result<Self, ReadError> {
        Ok(match setting {
            Setting::Rules => self.rules(parse(value)?),
            Setting::Coords => self.coords(parse(value)?),
            Setting::Start => self.endpoint(setting, value).map(|cell| self.start(cell))?,
            Setting::Goal => self.endpoint(setting, value).map(|cell| self.goal(cell))?,
            Setting::Wall => self.wall(symbol(value)?),
            Setting::Floor => self.floor(symbol(value)?),
            Setting::StartMark => self.start_mark(symbol(value)?),
            Setting::GoalMark => self.goal_mark(symbol(value)?),
            Setting::Tile => {
                // The symbol may be `=` itself.
                let parts = value.rsplit_once('=');
                let (text, kind) = parts.ok_or_else(|| expected("SYMBOL=KIND, such as ~=pit"))?;
                self.tile(symbol(text)?, parse::<Meaning>(kind)?)
            }
            Setting::Costs => self.costs(parse(value)?),
            Setting::Collect => self.collect(parse(value)?),
            Setting::Diagonals => self.diagonals(parse(value)?),
            Setting::Metric => self.metric(parse(value)?),
            Setting::Edge => self.edge(parse(value)?),
            Setting::Cells => {
                let [width, height] = size(value).ok_or_else(|| expected("WxH, such as 20x15"))?;
                self.cells(width, height)
            }
            Setting::Bits => self.bits(parse(value)?),
        })
    }

    fn endpoint(&self, setting: Setting, text: &str) -> Result<Endpoint, ReadError> {
        if let Some(named) = Endpoint::named(text.trim()) {
            return Ok(named);
        }
        let [a, b] = pair(text.trim()).ok_or_else(|| {
            expected(
                "two whole numbers, such as 2,5, or top-left, top-right, bottom-left, \
                 bottom-right or centre",
            )
        })?;
        self.coords.position([a, b]).map(Endpoint::At).ok_or_else(|| {
            let (given, coords) = (setting.to(format!("{a},{b}")), Setting::Coords.to(self.coords));
            let message = advice!(given, " is outside the maze, since ", coords, " counts from 1");
            ReadError::new(ReadErrorKind::Options, message).advise("xy0 and rc0 count from 0")
        })
    }
}

fn pair(text: &str) -> Option<[usize; 2]> {
    let inner = text.strip_prefix(['(', '[']).and_then(|rest| rest.strip_suffix([')', ']']));
    let (a, b) = inner.unwrap_or(text).split_once(',')?;
    Some([a.trim().parse().ok()?, b.trim().parse().ok()?])
}

fn size(text: &str) -> Option<[usize; 2]> {
    pair(&text.replace(['x', 'X', '×'], ",")).filter(|size| !size.contains(&0))
}

fn symbol(text: &str) -> Result<&str, ReadError> {
    match text {
        "" => Err(expected("a symbol, such as '#', or the word space")),
        _ if text.eq_ignore_ascii_case("space") => Ok(" "),
        _ => Ok(text),
    }
}

fn parse<T: FromStr<Err: fmt::Display>>(text: &str) -> Result<T, ReadError> {
    text.trim().parse().map_err(|it: T::Err| ReadError::new(ReadErrorKind::Options, it.to_string()))
}

fn expected(what: &str) -> ReadError {
    ReadError::new(ReadErrorKind::Options, format!("expected {what}"))
}
