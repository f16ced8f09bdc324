//! Reads a picture's file, and detects its format from its content, since extensions can be wrong.

use std::io;
use std::path::Path;

use image::ImageFormat;

use super::error::{ArtError, ArtResult};
use crate::error::message;
use crate::world::{IN_BROWSER, PathKind, World};

pub const MAX_BYTES: u64 = if IN_BROWSER { 50_000_000 } else { 100_000_000 };

pub enum PictureFormat {
    Svg,
    Bitmap(BitmapFormat),
}

#[derive(Clone, Copy)]
pub enum BitmapFormat {
    Heic,
    Other(ImageFormat),
}

/// The file's length, if it is one that can be read.
pub fn length(world: &dyn World, path: &Path) -> ArtResult<u64> {
    let metadata = world.stat(path).map_err(unreadable)?;
    if metadata.kind != PathKind::File {
        return Err(ArtError::new("is not a file", "name a picture's file instead"));
    }
    if metadata.len > MAX_BYTES {
        let size = metadata.len.div_ceil(1_000_000);
        let limit = MAX_BYTES / 1_000_000;
        return Err(ArtError::limit(
            message!("is {size} MB, and the limit for a picture is {limit} MB", size, limit),
            "export a smaller copy as JPEG or PNG",
        ));
    }
    Ok(metadata.len)
}

pub fn read(world: &dyn World, path: &Path) -> ArtResult<Vec<u8>> {
    length(world, path)?;
    world.read(path, MAX_BYTES).map_err(unreadable)
}

fn unreadable(cause: io::Error) -> ArtError {
    match cause.kind() {
        io::ErrorKind::NotFound => ArtError::new("does not exist", "check its spelling and folder"),
        _ => {
            ArtError::new(message!("cannot be read: {cause}", cause), "check that you may open it")
        }
    }
}

pub fn detect_format(bytes: &[u8]) -> ArtResult<PictureFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    const BITMAP: &str = "export it as JPEG or PNG";
    const VECTOR: &str = "export it as SVG or PNG";
    let (what, hint) = match bytes {
        [] => return Err(ArtError::new("is empty", "download or copy it again")),
        [_, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
            [b'a', b'v', b'i', ..] => ("an AVIF picture", BITMAP),
            [b'h', b'e', ..] | [b'm', b'i' | b's', b'f', b'1', ..] => {
                return Ok(PictureFormat::Bitmap(BitmapFormat::Heic));
            }
            _ => ("a video or a camera's raw file", "export a still picture as JPEG"),
        },
        [b'%', b'P', b'D', b'F', ..] => ("a PDF or Illustrator document", VECTOR),
        [b'%', b'!', ..] | [0xc5, 0xd0, 0xd3, 0xc6, ..] => ("a PostScript (EPS) drawing", VECTOR),
        [0xd7, 0xcd, 0xc6, 0x9a, ..] | [1, 0, 0, 0, ..] => ("a Windows metafile", VECTOR),
        [b'8', b'B', b'P', b'S', ..] => ("a Photoshop document", BITMAP),
        [b'g', b'i', b'm', b'p', ..] => ("a GIMP document", BITMAP),
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => ("a JPEG XL picture", BITMAP),
        [0, 0, 0, 12, b'j', b'P', ..] => ("a JPEG 2000 picture", BITMAP),
        [b'P', b'K', 3, 4, ..] => ("a ZIP archive or a document", "unpack or export its pictures"),
        [0x1f, 0x8b, ..] => return Ok(PictureFormat::Svg),
        _ => match image::guess_format(bytes) {
            Ok(format @ (Png | Jpeg | WebP | Gif | Bmp | Tiff)) => {
                return Ok(PictureFormat::Bitmap(BitmapFormat::Other(format)));
            }
            _ if leading_text(bytes).starts_with('<') => return Ok(PictureFormat::Svg),
            _ => {
                return Err(ArtError::new(
                    "is not a picture that Roundel can read",
                    "export it as SVG, PNG, JPEG, HEIC, WebP, GIF, BMP or TIFF",
                ));
            }
        },
    };
    Err(ArtError::new(message!("is {what}, which Roundel cannot read", what), hint))
}

/// How the file starts, as lower-case text.
pub fn leading_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes.get(..1024).unwrap_or(bytes));
    text.trim_start().to_lowercase()
}
