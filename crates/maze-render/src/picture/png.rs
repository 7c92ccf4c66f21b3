use std::io::{self, Write};

use png::{ColorType, Compression, DeflateCompression, Encoder, Filter};

use super::{panels::Panels, raster::Raster};
use crate::Scene;

/// Above this many pixels, time matters more than the size of the file.
const LARGE: usize = 1 << 22;

impl Scene<'_> {
    /// Writes the scene as a PNG picture, with at least one pixel for each cell.
    ///
    /// # Errors
    /// If `out` fails.
    pub fn write_png(&self, mut out: impl Write) -> io::Result<()> {
        Panels::from(self).write_png(&mut out)
    }
}

impl Panels<'_> {
    /// As [`Scene::write_png`].
    pub fn write_png(&self, out: &mut dyn Write) -> io::Result<()> {
        let layout = self.layout(1);
        let mut raster = Raster::default();
        raster.paint(self, &layout);

        let mut encoder = Encoder::new(out, layout.width as u32, layout.height as u32);
        encoder.set_color(ColorType::Indexed);
        encoder.set_palette(raster.palette.as_flattened());
        encoder.set_compression(Compression::High);
        if raster.pixels.len() > LARGE {
            encoder.set_deflate_compression(DeflateCompression::Level(2));
        }
        // The numbers of a palette's entries have no gradients for a filter to find.
        encoder.set_filter(Filter::NoFilter);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(&raster.pixels)?;
        Ok(writer.finish()?)
    }
}
