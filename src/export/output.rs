//! What a job hands back: named documents, which are encoded a page at a time.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;

use super::{Format, png, write};
use crate::document::Document;
use crate::error::{Result, Setting, refusal};
use crate::progress::{Progress, Stage};

/// How the files of a PNG or SVG are named.
pub enum Naming {
    /// `deck-01.png`, even for a single page.
    Numbered,
    /// A single page takes the name as it was given.
    Plain,
    /// Each page has its own end to the name, as in `deck-back.png`.
    Suffixed(Vec<String>),
}

/// What one option asks to be written: one file, or one for each page of a PNG or SVG.
pub struct Output {
    pub option: Setting,
    /// As it was given, with no page number.
    pub path: PathBuf,
    pub files: Vec<PathBuf>,
    content: OutputContent,
    /// How many of the files may be encoded side by side.
    parallel_files: usize,
}

enum OutputContent {
    Pages(Document, Format),
    Bytes(Vec<u8>),
}

/// One file of an output, not yet encoded.
pub struct OutputFile<'a> {
    pub path: &'a Path,
    content: &'a OutputContent,
    page: usize,
}

impl Output {
    /// The format goes by the end of `path`.
    pub fn pages(option: Setting, path: &Path, document: Document, naming: Naming) -> Result<Self> {
        let format = Format::of(option, path)?;
        let pages = document.pages.len();
        let files = match naming {
            _ if format == Format::Pdf => vec![path.to_owned()],
            Naming::Plain if pages == 1 => vec![path.to_owned()],
            Naming::Suffixed(suffixes) => {
                suffixes.iter().map(|end| with_suffix(path, end)).collect()
            }
            Naming::Plain | Naming::Numbered => {
                let digits = pages.to_string().len().max(2);
                (1..=pages).map(|number| with_suffix(path, &format!("{number:0digits$}"))).collect()
            }
        };
        let parallel_files = match format {
            Format::Png => png::max_parallel_pages(&document)?,
            _ => rayon::current_num_threads(),
        };
        let content = OutputContent::Pages(document, format);
        Ok(Self { option, path: path.to_owned(), files, content, parallel_files })
    }

    pub fn bytes(option: Setting, path: &Path, bytes: Vec<u8>) -> Self {
        let content = OutputContent::Bytes(bytes);
        Self {
            option,
            path: path.to_owned(),
            files: vec![path.to_owned()],
            content,
            parallel_files: 1,
        }
    }

    /// The bytes of a PDF, or of the first page of a PNG or SVG.
    pub fn first_file(&self) -> Result<Vec<u8>> {
        OutputFile { path: &self.path, content: &self.content, page: 0 }.to_bytes()
    }

    pub fn into_document(self) -> Option<Document> {
        if let OutputContent::Pages(document, _) = self.content { Some(document) } else { None }
    }

    /// See [`Document::code`].
    pub fn code(&self) -> Option<&str> {
        let OutputContent::Pages(document, _) = &self.content else { return None };
        document.code.as_deref()
    }

    /// What it writes, unless that is pages.
    pub fn plain_bytes(&self) -> Option<&[u8]> {
        if let OutputContent::Bytes(bytes) = &self.content { Some(bytes) } else { None }
    }

    /// Whether each page is a file of its own.
    pub fn is_paged(&self) -> bool {
        matches!(self.content, OutputContent::Pages(_, Format::Png | Format::Svg))
    }

    /// Hands `encode` a few files at a time, so that memory holds few pages, and gives its results
    /// in order. No file is encoded until the iterator comes near it.
    pub fn encode<'a, T: Send + 'a>(
        &'a self,
        progress: &'a dyn Progress,
        encode: impl Fn(OutputFile) -> Result<T> + Sync + 'a,
    ) -> impl Iterator<Item = Result<T>> + 'a {
        let done = AtomicUsize::new(0);
        let total = self.files.len();
        (0..total).step_by(self.parallel_files).flat_map(move |first| {
            let one = |page: usize| {
                let result =
                    encode(OutputFile { path: &self.files[page], content: &self.content, page })?;
                progress.step(Stage::Writing, done.fetch_add(1, Ordering::Relaxed) + 1, total)?;
                Ok(result)
            };
            (first..total.min(first + self.parallel_files))
                .into_par_iter()
                .map(one)
                .collect::<Vec<_>>()
        })
    }
}

impl OutputFile<'_> {
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self.content {
            OutputContent::Pages(document, format) => write(document, *format, self.page, out),
            OutputContent::Bytes(bytes) => out.write_all(bytes),
        }
    }

    pub fn to_bytes(&self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).map_err(|cause| {
            refusal!(Unwritable, "output-cannot-be-made", path = self.path, cause)
        })?;
        Ok(bytes)
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{suffix}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}

/// The names of all the files of `outputs`, in order.
pub fn file_names(outputs: &[Output]) -> Vec<PathBuf> {
    outputs.iter().flat_map(|output| output.files.clone()).collect()
}
