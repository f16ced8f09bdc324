//! A card's size as a message names it.

use crate::error::{Message, Setting, message};
use crate::geometry::Shape;
use crate::layout::Constraints;

impl Constraints {
    /// The option, with its value, that gives the card this `diameter`.
    pub(crate) fn sized(&self, diameter: f64) -> Message {
        let [width, height] = [self.elongation.x, self.elongation.y]
            .map(|more| ((diameter + more) * 100.0).round() / 100.0);
        match self.shape {
            Shape::Rectangle => message!("option-with-size", option = Setting::Size, width, height),
            _ => message!("option-with-length", option = Setting::Diameter, length = width),
        }
    }
}
