//! What a picture holds, and the order in which it is painted.

use maze_core::Coords;

use super::{
    layout::{LEGEND_TEXT, PanelFraming, PictureLayout, Purpose},
    painter::Painter,
    surface::{ADVANCE, Surface},
};
use crate::Scene;

/// Scenes of one maze side by side, each under a caption, with the legend of the first.
#[derive(Debug)]
pub struct Panels<'a> {
    panels: Vec<(&'a str, &'a Scene<'a>)>,
    /// Whether it is to be handed out, under a name and with its ways in and out.
    is_puzzle: bool,
    ruler: Option<Coords>,
}

impl<'a> Panels<'a> {
    /// The captions are of lower-case letters, digits and a few signs. `None` if there is no scene.
    pub fn new(panels: impl IntoIterator<Item = (&'a str, &'a Scene<'a>)>) -> Option<Self> {
        let panels: Vec<_> = panels.into_iter().collect();
        (!panels.is_empty()).then_some(Self { panels, is_puzzle: false, ruler: None })
    }

    #[cfg(feature = "print")]
    pub(crate) fn puzzle(name: &'a str, scene: &'a Scene<'a>, ruler: Option<Coords>) -> Self {
        Self { panels: vec![(name, scene)], is_puzzle: true, ruler }
    }

    /// For SVG, whose unit need be no pixel.
    pub(super) fn least_vector_square(&self) -> usize {
        if self.panels[0].1.maze.slides() { 32 } else { 4 }
    }

    pub(super) fn layout(&self, least_square: usize) -> PictureLayout {
        PictureLayout::still(self.panels[0].1, least_square, self.framing())
    }

    /// The legend's swatches are so many cells high, so that they suit the other text of a page.
    #[cfg(feature = "print")]
    pub(crate) fn layout_for_page(&self, swatch: f32) -> PictureLayout {
        let framing =
            PanelFraming { swatch: Some(swatch), purpose: Purpose::Page, ..self.framing() };
        // A page is scaled to fit, so every maze can have the same fine proportions.
        PictureLayout::still(self.panels[0].1, 64, framing)
    }

    fn framing(&self) -> PanelFraming {
        let widths = self.panels.iter().map(|(caption, _)| self.width_of(caption));
        PanelFraming {
            count: self.panels.len(),
            widest_caption: widths.fold(0.0, f32::max),
            purpose: if self.is_puzzle { Purpose::Puzzle } else { Purpose::Result },
            ruler: self.ruler,
            swatch: None,
        }
    }

    /// For digits of height 1.
    fn width_of(&self, caption: &str) -> f32 {
        #[cfg(feature = "print")]
        if self.is_puzzle {
            return super::typeface::width(caption) / super::typeface::DIGIT_HEIGHT;
        }
        caption.len() as f32 * ADVANCE
    }

    pub(crate) fn paint(&self, layout: &PictureLayout, surface: &mut dyn Surface) {
        for (index, &(caption, scene)) in self.panels.iter().enumerate() {
            let layout = &layout.panel(index);
            let mut painter = Painter { scene, layout, surface };
            painter.ground();
            if self.is_puzzle {
                painter.frame();
            }
            painter.fixtures(false);
            painter.route();
            painter.fixtures(true);
            let badges = painter.badges();
            painter.numbers(&badges, false);
            painter.figures();
            painter.numbers(&badges, true);
            painter.ways();
            painter.ruler();

            let ([x, y], room) = (layout.origin.map(|it| it as f32), layout.caption as f32);
            let start = [x, y - layout.headroom as f32 - room / 2.0];
            match caption {
                "" => {}
                name if self.is_puzzle => surface.name(start, room / 1.5 * LEGEND_TEXT, name),
                words => surface.words(start, room / 1.5 * LEGEND_TEXT, words),
            }
        }
        Painter { scene: self.panels[0].1, layout, surface }.legend();
    }
}

impl<'a> From<&'a Scene<'a>> for Panels<'a> {
    fn from(scene: &'a Scene<'a>) -> Self {
        Self { panels: vec![("", scene)], is_puzzle: false, ruler: None }
    }
}
