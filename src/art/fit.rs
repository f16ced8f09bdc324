//! How large a picture prints when it has a frame to itself.

use kurbo::Size;

use super::Picture;

/// The largest em of a word, as a fraction of its frame's shorter side. Without a limit, short
/// words would print far larger than long ones.
const MAX_EM: f64 = 0.4;

impl Picture {
    /// Whether it is lettering alone, or a clock, and not a picture with a caption.
    pub fn is_word(&self) -> bool {
        self.em.is_some() && self.signature.is_none()
    }

    /// The scale, in millimetres to a unit, at which it fits `frame`.
    pub fn scale_in(&self, frame: Size) -> f64 {
        let fitting = (frame.width / self.size.width).min(frame.height / self.size.height);
        let word_em = self.em.filter(|_| self.is_word());
        word_em.map_or(fitting, |em| fitting.min(MAX_EM * frame.min_side() / em))
    }
}
