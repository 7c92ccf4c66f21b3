//! Colours as points in space.

use std::ops::{Add, Mul, Sub};

/// Red, green and blue from 0 to 255, or a difference between two colours.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Colour(pub(super) [f32; 3]);

impl Colour {
    /// Reads `#rrggbb`.
    pub(super) fn parse(text: &str) -> Option<Self> {
        let digits = text.strip_prefix('#').filter(|it| it.len() == 6 && !it.starts_with('+'))?;
        let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some([red, green, blue].into())
    }

    pub(super) fn dot(self, other: Self) -> f32 {
        self.0[0] * other.0[0] + self.0[1] * other.0[1] + self.0[2] * other.0[2]
    }

    pub(super) fn length(self) -> f32 {
        self.dot(self).sqrt()
    }

    pub(super) fn distance(self, other: Self) -> f32 {
        (self - other).length()
    }

    /// The cosine of the angle between two differences.
    pub(super) fn likeness(self, other: Self) -> f32 {
        self.dot(other) / (self.length() * other.length()).max(1e-3)
    }

    pub(super) fn lightness(self) -> f32 {
        self.dot(Self([0.299, 0.587, 0.114]))
    }

    fn extremes(self) -> [f32; 2] {
        let [red, green, blue] = self.0;
        [red.min(green).min(blue), red.max(green).max(blue)]
    }

    /// How far from grey the colour is.
    pub(super) fn chroma(self) -> f32 {
        let [least, most] = self.extremes();
        most - least
    }

    pub(super) fn is_dull(self) -> bool {
        self.chroma() < 60.0
    }

    /// Whether there is hardly any white in it.
    pub(super) fn is_pure(self) -> bool {
        let [least, most] = self.extremes();
        least < 0.2 * most
    }

    /// In degrees from -180 to 180: red is 0 and green 120.
    pub(super) fn hue(self) -> f32 {
        let [red, green, blue] = self.0;
        (3f32.sqrt() * (green - blue)).atan2(2.0 * red - green - blue).to_degrees()
    }

    /// For a colour that is not dull.
    pub(super) fn name(self) -> &'static str {
        match self.hue() {
            -22.0..18.0 => "red",
            18.0..42.0 => "orange",
            42.0..80.0 => "yellow",
            80.0..170.0 => "green",
            -165.0..-100.0 => "blue",
            -100.0..-70.0 => "purple",
            -70.0..-22.0 => "pink",
            _ => "turquoise",
        }
    }

    pub(super) fn bytes(self) -> [u8; 3] {
        self.0.map(|it| it.round() as u8)
    }

    /// Lightness and two axes of tint. The tint counts half, since JPEG smears it.
    pub(super) fn as_seen(self) -> Self {
        let lightness = self.lightness();
        Self([lightness, 0.28 * (self.0[2] - lightness), 0.36 * (self.0[0] - lightness)])
    }
}

/// As [`Colour::parse`] reads it.
pub(super) fn hex([red, green, blue]: [u8; 3]) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl From<[u8; 3]> for Colour {
    fn from(channels: [u8; 3]) -> Self {
        Self(channels.map(f32::from))
    }
}

impl Add for Colour {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self([self.0[0] + other.0[0], self.0[1] + other.0[1], self.0[2] + other.0[2]])
    }
}

impl Sub for Colour {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self + other * -1.0
    }
}

impl Mul<f32> for Colour {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self([self.0[0] * factor, self.0[1] * factor, self.0[2] * factor])
    }
}
