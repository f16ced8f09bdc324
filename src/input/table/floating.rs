//! Which row a picture belongs to when it lies over the cells. Its top corner does not say: one
//! that was dragged into place often starts a little way up in the row above.

use super::alteration::Alteration;

/// In points. Nothing can be read in a row or a column that is smaller, so it counts as hidden.
pub const LEAST_VISIBLE: f64 = 3.0;

/// A picture, a chart or a shape over a sheet's cells. Lengths are in points.
#[derive(Default)]
pub struct FloatingObject {
    pub column: usize,
    pub top: f64,
    pub bottom: f64,
    /// The path in the workbook of each picture in it.
    pub parts: Vec<String>,
    /// Of its last picture.
    pub alteration: Alteration,
}

/// From `line` on, rows have this `height`.
struct RowBand {
    line: usize,
    top: f64,
    height: f64,
}

pub struct RowHeights {
    usual: f64,
    /// In order, and never empty.
    bands: Vec<RowBand>,
}

fn sensible(height: f64) -> f64 {
    if height.is_finite() { height.clamp(0.1, 10_000.0) } else { 15.0 }
}

impl RowHeights {
    pub fn new(usual: f64) -> Self {
        let usual = sensible(usual);
        Self { usual, bands: vec![RowBand { line: 1, top: 0.0, height: usual }] }
    }

    /// Rows must be given from the top down.
    pub fn set(&mut self, line: usize, count: usize, height: f64) {
        for (line, height) in [(line, sensible(height)), (line.saturating_add(count), self.usual)] {
            if self.bands.last().is_some_and(|last| last.line <= line) {
                self.bands.push(RowBand { line, top: self.top_of(line), height });
            }
        }
    }

    fn last_band(&self, is_above: impl Fn(&RowBand) -> bool) -> &RowBand {
        &self.bands[self.bands.partition_point(is_above).saturating_sub(1)]
    }

    pub fn top_of(&self, line: usize) -> f64 {
        let band = self.last_band(|band| band.line <= line);
        band.top + line.saturating_sub(band.line) as f64 * band.height
    }

    fn line_at(&self, y: f64) -> usize {
        let band = self.last_band(|band| band.top <= y);
        band.line.saturating_add(((y - band.top) / band.height + 1e-6) as usize)
    }

    /// The line that `object` belongs to, and whether another has nearly as good a claim.
    pub fn line_of(
        &self,
        object: &FloatingObject,
        has_text: impl Fn(usize) -> bool,
    ) -> (usize, bool) {
        const MAX_LINES: usize = 100;
        let height = object.bottom - object.top;
        let first = self.line_at(object.top);
        let mut covered = Vec::new();
        for line in (first..=self.line_at(object.bottom)).take(MAX_LINES) {
            let (top, bottom) = (self.top_of(line), self.top_of(line.saturating_add(1)));
            let overlap = bottom.min(object.bottom) - top.max(object.top);
            if overlap > 0.6 * height {
                return (line, false);
            }
            if overlap > 0.4 * height.min(bottom - top) {
                covered.push(line);
            }
        }
        let mut with_text = covered.iter().copied().filter(|&line| has_text(line));
        let line = with_text.next().or(covered.first().copied()).unwrap_or(first);
        (line, with_text.next().is_some())
    }
}
