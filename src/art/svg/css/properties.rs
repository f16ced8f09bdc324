//! The CSS properties that can change a drawing, and how their values are read.

use std::borrow::Cow;

use cssparser::Token;
use svgtypes::{Color, FilterValueListParser, FuncIRI, Length, LengthListParser, Paint};

use super::tokens::items;
use super::{among, colours, lower_case, transforms};

#[derive(Clone, Copy, PartialEq)]
pub enum PropertyKind {
    Paint,
    Colour,
    Filter,
    /// `none`, or a link to an element.
    Link,
    /// A number or a length, or else one of these words.
    Length(&'static str),
    Lengths,
    /// One of these words.
    Keyword(&'static str),
    Transform,
    Origin,
    /// An attribute of some shapes that CSS can also set.
    Geometry,
    /// It is left to usvg.
    Unchecked,
    /// usvg ignores it, which is right only if it is one of these words.
    Ignored(&'static str),
}

/// `None` for a property that no browser applies to an SVG, or that changes nothing on paper.
pub fn kind(name: &str) -> Option<PropertyKind> {
    use PropertyKind as Kind;
    Some(match name {
        "fill" | "stroke" => Kind::Paint,
        "color" | "stop-color" | "flood-color" | "lighting-color" | "background"
        | "background-color" => Kind::Colour,
        "filter" => Kind::Filter,
        "clip-path" | "mask" | "marker" | "marker-start" | "marker-mid" | "marker-end" => {
            Kind::Link
        }
        "opacity" | "fill-opacity" | "stroke-opacity" | "stop-opacity" | "flood-opacity"
        | "stroke-width" | "stroke-dashoffset" | "stroke-miterlimit" => Kind::Length(""),
        "letter-spacing" | "word-spacing" => Kind::Length("normal"),
        "font-size" => {
            Kind::Length("xx-small x-small small medium large x-large xx-large smaller larger")
        }
        "stroke-dasharray" => Kind::Lengths,
        "fill-rule" | "clip-rule" => Kind::Keyword("nonzero evenodd"),
        "stroke-linecap" => Kind::Keyword("butt round square"),
        "stroke-linejoin" => Kind::Keyword("miter miter-clip round bevel"),
        "text-anchor" => Kind::Keyword("start middle end"),
        "visibility" => Kind::Keyword("visible hidden collapse"),
        "transform" | "translate" | "rotate" | "scale" => Kind::Transform,
        "transform-origin" => Kind::Origin,
        "x" | "y" | "cx" | "cy" | "r" | "rx" | "ry" | "width" | "height" | "d" => Kind::Geometry,
        "alignment-baseline"
        | "baseline-shift"
        | "color-interpolation"
        | "color-interpolation-filters"
        | "color-scheme"
        | "display"
        | "dominant-baseline"
        | "font"
        | "font-family"
        | "font-kerning"
        | "font-optical-sizing"
        | "font-stretch"
        | "font-style"
        | "font-variant"
        | "font-variation-settings"
        | "font-weight"
        | "image-rendering"
        | "isolation"
        | "mask-type"
        | "mix-blend-mode"
        | "overflow"
        | "paint-order"
        | "shape-rendering"
        | "text-decoration"
        | "text-rendering"
        | "transform-box"
        | "text-decoration-line"
        | "vector-effect"
        | "writing-mode" => Kind::Unchecked,
        "animation" | "animation-name" | "mask-image" | "offset-path" | "background-image"
        | "text-shadow" | "text-transform" | "text-stroke" | "text-stroke-width" | "box-shadow"
        | "outline" | "border-radius" | "all" => Kind::Ignored("none 0 0px"),
        "font-feature-settings" | "font-variant-caps" | "zoom" => Kind::Ignored("normal 1"),
        "direction" => Kind::Ignored("ltr"),
        _ => return None,
    })
}

/// What `initial` means for the inherited properties. Any other is simply left unset.
pub fn initial(name: &str) -> Option<&'static str> {
    Some(match name {
        "fill" | "color" => "black",
        "stroke" | "stroke-dasharray" | "marker-start" | "marker-mid" | "marker-end" => "none",
        "fill-opacity" | "stroke-opacity" | "stroke-width" => "1",
        "fill-rule" | "clip-rule" => "nonzero",
        "stroke-linecap" => "butt",
        "stroke-linejoin" => "miter",
        "text-anchor" => "start",
        "visibility" => "visible",
        "font-size" => "16",
        "font-style" | "font-weight" => "normal",
        _ => return None,
    })
}

/// `value` as usvg must be given it, if it can be read. `is_css` is false for an attribute.
pub fn read<'v>(name: &str, value: &'v str, is_css: bool) -> Option<Cow<'v, str>> {
    let is_none = value.eq_ignore_ascii_case("none");
    let kept = |is_valid: bool| is_valid.then_some(Cow::Borrowed(value));
    let keyword = |words| Some(lower_case(value)).filter(|word| among(words, word));
    let with_colours = |is_valid: &dyn Fn(&str) -> bool| {
        let plain = kept(!value.contains('(') && is_valid(value));
        plain.or_else(|| colours::simplified(value).filter(|text| is_valid(text)).map(Cow::Owned))
    };
    match kind(name)? {
        PropertyKind::Paint => with_colours(&|text| Paint::from_str(text).is_ok()),
        PropertyKind::Colour if is_none && name == "background" => Some("transparent".into()),
        PropertyKind::Colour if name == "color" && value.eq_ignore_ascii_case("currentColor") => {
            Some("inherit".into())
        }
        PropertyKind::Colour => with_colours(&|text| {
            text.parse::<Color>().is_ok()
                || (text == "currentColor" && among("stop-color lighting-color", name))
        }),
        PropertyKind::Filter | PropertyKind::Link | PropertyKind::Lengths if is_none => {
            Some("none".into())
        }
        PropertyKind::Filter => {
            with_colours(&|text| FilterValueListParser::from(text).all(|step| step.is_ok()))
        }
        PropertyKind::Link => kept(FuncIRI::from_str(value).is_ok()),
        PropertyKind::Length(words) => {
            kept(value.parse::<Length>().is_ok()).or_else(|| keyword(words))
        }
        PropertyKind::Lengths => kept(LengthListParser::from(value).all(|length| length.is_ok())),
        PropertyKind::Keyword(words) | PropertyKind::Ignored(words) => keyword(words),
        PropertyKind::Transform if is_none => Some("".into()),
        PropertyKind::Transform if !is_css => kept(value.parse::<svgtypes::Transform>().is_ok()),
        PropertyKind::Transform if name == "transform" => transforms::list(value).map(Cow::Owned),
        PropertyKind::Transform => transforms::function(name, value).map(Cow::Owned),
        PropertyKind::Origin => kept(value.parse::<svgtypes::TransformOrigin>().is_ok()),
        PropertyKind::Geometry if name == "d" => outline(value).map(Cow::Owned),
        PropertyKind::Geometry => kept(value == "auto" || value.parse::<Length>().is_ok()),
        PropertyKind::Unchecked => kept(true),
    }
}

fn outline(value: &str) -> Option<String> {
    let path = items(value).next().filter(|item| item.function().as_deref() == Some("path"))?;
    match items(path.inside).next()?.token {
        Token::QuotedString(outline) => Some(outline.to_string()),
        _ => None,
    }
}

/// Whether a browser would apply the property, when CSS sets it, to an element of this kind.
pub fn applies(name: &str, tag: &str, is_root: bool) -> bool {
    match name {
        "x" | "y" | "width" | "height" => among("rect image", tag),
        "cx" | "cy" => among("circle ellipse", tag),
        "r" => tag == "circle",
        "rx" | "ry" => among("rect ellipse", tag),
        "d" => tag == "path",
        "background" | "background-color" | "background-image" | "box-shadow" | "border-radius" => {
            is_root
        }
        _ => true,
    }
}

/// Whether an attribute of this name is a property too, at the bottom of the cascade.
pub fn is_attribute(name: &str) -> bool {
    match kind(name) {
        None | Some(PropertyKind::Geometry) => false,
        Some(PropertyKind::Ignored(_)) => name == "direction",
        Some(PropertyKind::Transform) => name == "transform",
        _ => {
            !is_only_css(name)
                && !matches!(name, "font" | "marker" | "background" | "text-decoration-line")
        }
    }
}

/// Whether usvg, like a browser, ignores the property as an attribute.
pub fn is_only_css(name: &str) -> bool {
    matches!(name, "mix-blend-mode" | "isolation" | "font-kerning")
}
