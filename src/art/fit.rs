//! How large a picture prints when it has a frame to itself.

use kurbo::Size;

use super::Picture;

/// A word's em, as a share of its frame's shorter side. Short words would otherwise dwarf long ones.
const LARGEST_EM: f64 = 0.4;

impl Picture {
    /// The millimetres to a unit at which it sits well in `frame`.
    pub fn scale_in(&self, frame: Size) -> f64 {
        let fitting = (frame.width / self.size.width).min(frame.height / self.size.height);
        let word_em = self.em.filter(|_| self.signature.is_none());
        word_em.map_or(fitting, |em| fitting.min(LARGEST_EM * frame.min_side() / em))
    }
}
