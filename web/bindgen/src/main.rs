//! Runs wasm-bindgen on a module. Its own program takes far longer to build, and drops no code.
//! Then compresses the module.

use std::error::Error;
use std::fs;
use std::num::NonZeroU64;
use std::path::Path;

use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let (module, folder) =
        arguments.next().zip(arguments.next()).ok_or("give MODULE and FOLDER")?;
    let mut output = Bindgen::new()
        .input_path(module)
        .web(true)?
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    // printpdf exports functions of its own, which keep alive much that Roundel never runs.
    let module = output.wasm_mut();
    let unused = module.exports.iter().filter(|export| export.name.starts_with("Pdf_"));
    for export in unused.map(|export| export.id()).collect::<Vec<_>>() {
        module.exports.delete(export);
    }
    walrus::passes::gc::run(module);
    for segment in module.data.iter().map(|segment| segment.id()).collect::<Vec<_>>() {
        blank_adobe_profiles(&mut module.data.get_mut(segment).value);
    }
    output.emit(&folder)?;

    // Zopfli's gzip is 4% smaller than zlib's best. More rounds add minutes, and save little.
    let folder = Path::new(&folder);
    let options = zopfli::Options { iteration_count: NonZeroU64::MIN, ..Default::default() };
    let module = fs::File::open(folder.join("roundel_bg.wasm"))?;
    let mut compressed = Vec::new();
    zopfli::compress(options, zopfli::Format::Gzip, module, &mut compressed)?;
    fs::write(folder.join("roundel_bg.wasm.gz"), compressed)?;
    Ok(())
}

/// printpdf holds a CMYK profile that Roundel never asks it for, and that may not be bundled
/// without the user's agreement. An ICC profile starts with its length, and then these.
fn blank_adobe_profiles(data: &mut [u8]) {
    let is_header =
        |it: &[u8]| it[4..8] == *b"ADBE" && it[12..20] == *b"prtrCMYK" && it[36..] == *b"acsp";
    while let Some(start) = data.windows(40).position(is_header) {
        let length = data[start..][..4].iter().fold(0, |sum, &byte| sum << 8 | usize::from(byte));
        data[start..][..length].fill(0);
    }
}
