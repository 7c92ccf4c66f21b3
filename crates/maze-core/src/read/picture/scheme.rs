//! Which colour may be the wall and which the floor, as far as the options leave that open.

use super::{
    colour::Colour,
    palette::{self, SAME},
    pixels::Pixels,
};
use crate::{ReadError, ReadErrorKind, ReadOptions, Setting, advice::advice};

/// A guess at the colours. Neither list is empty, and the first of each is the usual one.
#[derive(Clone)]
pub(super) struct Scheme {
    pub(super) walls: Vec<Colour>,
    pub(super) floors: Vec<Colour>,
    /// Whether the user has said which is which.
    pub(super) is_told: bool,
    /// Whether the user has named the colours of the walls, so that no other is one.
    pub(super) are_walls_named: bool,
    /// Whether the user has said that all but the floors and the marks is wall.
    pub(super) others_are_walls: bool,
}

impl Scheme {
    pub(super) fn inverse(&self) -> Self {
        Self { walls: self.floors.clone(), floors: self.walls.clone(), ..*self }
    }
}

/// The likeliest first. Unless the options say otherwise, the darker colour is the wall.
pub(super) fn schemes(pixels: &Pixels, options: &ReadOptions) -> Result<Vec<Scheme>, ReadError> {
    let (walls, is_wall_light) = named(pixels, options, Setting::Wall)?;
    let (floors, is_floor_light) = named(pixels, options, Setting::Floor)?;
    let is_alike = |a: &Colour| floors.iter().any(|b| a.distance(*b) < 1.0);
    if is_wall_light.is_some() && is_wall_light == is_floor_light || walls.iter().any(is_alike) {
        let message = advice!(Setting::Wall, " and ", Setting::Floor, " name the same colour");
        return Err(ReadError::new(ReadErrorKind::Options, message));
    }
    let is_wall_light = is_wall_light.or(is_floor_light.map(|it| !it));
    let colours = palette::main_colours(pixels);
    let (are_walls_named, others_are_walls) = (!walls.is_empty(), options.legend.others_are_walls);
    let told =
        |walls, floors| Scheme { walls, floors, is_told: true, are_walls_named, others_are_walls };
    // The partner of a named wall is first of all a lighter colour, and so on.
    let partners = |named: &[Colour], is_lighter: bool| {
        let is_other = |it: &&Colour| named.iter().all(|named| named.distance(**it) >= SAME);
        let mut others: Vec<_> = colours.iter().filter(is_other).copied().collect();
        others.sort_by_key(|it| {
            !it.is_dull() || (it.lightness() > named[0].lightness()) != is_lighter
        });
        others.into_iter().map(|it| vec![it])
    };
    let is_light = is_wall_light == Some(true);
    Ok(match (walls.is_empty(), floors.is_empty()) {
        (false, false) => vec![told(walls, floors)],
        (false, true) => partners(&walls, !is_light).map(|it| told(walls.clone(), it)).collect(),
        (true, false) => partners(&floors, is_light).map(|it| told(it, floors.clone())).collect(),
        (true, true) => {
            let with_ground = |&other: &Colour| {
                let is_wall = (other.lightness() > colours[0].lightness()) == is_light;
                let [wall, floor] = if is_wall { [other, colours[0]] } else { [colours[0], other] };
                Scheme {
                    is_told: is_wall_light.is_some() || others_are_walls,
                    ..told(vec![wall], vec![floor])
                }
            };
            colours[1..].iter().map(with_ground).collect()
        }
    })
}

/// The colours that a setting names, and whether it says `light` or `dark`.
fn named(
    pixels: &Pixels,
    options: &ReadOptions,
    setting: Setting,
) -> Result<(Vec<Colour>, Option<bool>), ReadError> {
    let (mut colours, mut is_light) = (Vec::new(), None);
    for text in options.legend.texts(setting) {
        let fault = |message| Err(ReadError::new(ReadErrorKind::Options, message));
        match (text.to_ascii_lowercase().as_str(), Colour::parse(text)) {
            ("dark", _) => is_light = Some(false),
            ("light", _) => is_light = Some(true),
            (_, Some(colour)) if pixels.shades().any(|it| it.colour.distance(colour) < SAME) => {
                colours.push(colour);
            }
            (_, Some(_)) => {
                return fault(advice!(setting.to(text), " is no colour of the picture"));
            }
            // A symbol is meant for the text files that are read beside this one.
            _ if text.chars().count() <= 2 => {}
            _ => return fault(advice!("for a picture, ", setting, " is dark, light or #rrggbb")),
        }
    }
    Ok((colours, is_light))
}
