//! Reads a picture's file, and detects its format from its content, since extensions can be wrong.

use std::io;
use std::path::Path;

use image::ImageFormat;

use super::error::{ArtError, ArtResult, art_error};
use crate::error::Argument;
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
        return Err(art_error!("art-is-not-a-file"));
    }
    if metadata.len > MAX_BYTES {
        let size = metadata.len.div_ceil(1_000_000);
        let limit = MAX_BYTES / 1_000_000;
        return Err(art_error!("art-file-too-large", size, limit).past_limit());
    }
    Ok(metadata.len)
}

pub fn read(world: &dyn World, path: &Path) -> ArtResult<Vec<u8>> {
    length(world, path)?;
    world.read(path, MAX_BYTES).map_err(unreadable)
}

fn unreadable(cause: io::Error) -> ArtError {
    match cause.kind() {
        io::ErrorKind::NotFound => art_error!("art-not-found"),
        _ => art_error!("art-unreadable", cause),
    }
}

pub fn detect_format(bytes: &[u8]) -> ArtResult<PictureFormat> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    let format = match bytes {
        [] => return Err(art_error!("art-file-is-empty")),
        [_, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
            [b'a', b'v', b'i', ..] => "avif",
            [b'h', b'e', ..] | [b'm', b'i' | b's', b'f', b'1', ..] => {
                return Ok(PictureFormat::Bitmap(BitmapFormat::Heic));
            }
            _ => "video",
        },
        [b'%', b'P', b'D', b'F', ..] => "pdf",
        [b'%', b'!', ..] | [0xc5, 0xd0, 0xd3, 0xc6, ..] => "eps",
        [0xd7, 0xcd, 0xc6, 0x9a, ..] | [1, 0, 0, 0, ..] => "wmf",
        [b'8', b'B', b'P', b'S', ..] => "psd",
        [b'g', b'i', b'm', b'p', ..] => "xcf",
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => "jxl",
        [0, 0, 0, 12, b'j', b'P', ..] => "jp2",
        [b'P', b'K', 3, 4, ..] => "zip",
        [0x1f, 0x8b, ..] => return Ok(PictureFormat::Svg),
        _ => match image::guess_format(bytes) {
            Ok(format @ (Png | Jpeg | WebP | Gif | Bmp | Tiff)) => {
                return Ok(PictureFormat::Bitmap(BitmapFormat::Other(format)));
            }
            _ if leading_text(bytes).starts_with('<') => return Ok(PictureFormat::Svg),
            _ => {
                return Err(art_error!("art-format-unknown"));
            }
        },
    };
    Err(art_error!("art-format-unsupported", format = Argument::Variant(format)))
}

/// How the file starts, as lower-case text.
pub fn leading_text(bytes: &[u8]) -> String {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes.get(..1024).unwrap_or(bytes));
    text.trim_start().to_lowercase()
}
