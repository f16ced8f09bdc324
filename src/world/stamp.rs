//! The line of text by which a copy of a picture, made without its metadata, names its original.
//!
//! A record knows a picture by the digest of the original's bytes. A stamp holds that digest, and a
//! seal, which is a hash of the rest of the copy. So it counts for nothing once the copy is edited,
//! even by a program that keeps the stamp.
//!
//! Saved projects hold stamps, so this form must stay readable:
//! `Roundel copy of LENGTH-HASH:SALTED:SEAL;`

use std::io::Read;
use std::ops::Range;

use sha2::{Digest as _, Sha256};

use super::Digest;
use super::digest::short_hash;

const START: &str = "Roundel copy of ";
/// A stamp lies within this many bytes of a file's start, so that a search reads no more.
pub(super) const HEAD_BYTES: usize = 4096;
/// Leaves room for the headers that come before a stamp.
const MAX_LENGTH: usize = HEAD_BYTES / 2;
const SEAL_LENGTH: usize = 32;
/// Eight hexadecimal digits for a salt, and four for its hash.
const SALTED_LENGTH: usize = 12;

/// Four bytes that are hashed after a file's own.
pub type Salt = [u8; 4];

/// Tells the parts of one picture apart. `crop` is in shares of its sides.
pub fn crop_salt(crop: Option<[f64; 4]>) -> Salt {
    crop.unwrap_or_default().map(|share| (share * 100.0).round() as u8)
}

pub struct Stamp {
    original: Digest,
    /// The original's [`salted_hash`]es, which its digest does not give.
    salted: Vec<(Salt, u16)>,
}

impl Stamp {
    /// The seal leaves out this many bytes after a stamp, where a PNG has a checksum of it.
    pub const PADDING: usize = 4;

    /// For a copy of `original` that must also give its [`salted_hash`] for each of `salts`.
    pub fn for_copy_of(original: &[u8], salts: &[Salt]) -> Self {
        let mut stamp = Self::of(original).unwrap_or_else(|| Self::naming(Digest::exact(original)));
        let hash = Sha256::new_with_prefix(original);
        for &salt in salts {
            if stamp.hash_for(salt).is_none() {
                stamp.salted.push((salt, with_salt(hash.clone(), salt)));
            }
        }
        stamp
    }

    pub fn naming(original: Digest) -> Self {
        Self { original, salted: Vec::new() }
    }

    /// The stamp of a copy that has not been edited.
    pub(super) fn of(bytes: &[u8]) -> Option<Self> {
        let (stamp, place) = Self::find(bytes)?;
        (bytes[seal_in(&place)] == *seal_around(bytes, &place).as_bytes()).then_some(stamp)
    }

    /// The original that a file names. Only [`Digest::of`] the whole file tells if that is true.
    pub fn claim_of(file: impl Read) -> Option<Digest> {
        let mut head = Vec::new();
        file.take(HEAD_BYTES as u64).read_to_end(&mut head).ok()?;
        Self::find(&head).map(|(stamp, _)| stamp.original)
    }

    pub(super) fn into_original(self) -> Digest {
        self.original
    }

    /// With its padding, and a blank for [`Self::seal`] to fill in.
    pub fn text(&self) -> String {
        self.text_within(MAX_LENGTH)
    }

    /// As [`Self::text`], less the salted hashes that do not fit.
    pub fn text_within(&self, length: usize) -> String {
        let start = format!("{START}{}:", self.original);
        let end = format!(":{};{}", "0".repeat(SEAL_LENGTH), " ".repeat(Self::PADDING));
        let count = length.saturating_sub(start.len() + end.len()) / SALTED_LENGTH;
        let entry =
            |&(salt, hash): &(Salt, u16)| format!("{:08x}{hash:04x}", u32::from_be_bytes(salt));
        start + &self.salted.iter().take(count).map(entry).collect::<String>() + &end
    }

    /// Fills in the seal of a finished copy.
    pub fn seal(copy: &mut [u8]) {
        if let Some((_, place)) = Self::find(copy) {
            let seal = seal_around(copy, &place);
            copy[seal_in(&place)].copy_from_slice(seal.as_bytes());
        }
    }

    /// The first stamp, and its place up to the end of its seal.
    fn find(bytes: &[u8]) -> Option<(Self, Range<usize>)> {
        let head = bytes.get(..HEAD_BYTES).unwrap_or(bytes);
        let start = head.windows(START.len()).position(|found| found == START.as_bytes())?;
        let end = start + head[start..].iter().position(|&byte| byte == b';')?;
        let text = str::from_utf8(&head[start + START.len()..end]).ok()?;
        let (original, rest) = text.split_once(':')?;
        let (salted, _) = rest.split_once(':').filter(|(_, seal)| seal.len() == SEAL_LENGTH)?;
        let entry = |digits: &[u8]| {
            let number = u64::from_str_radix(str::from_utf8(digits).ok()?, 16).ok()?;
            Some((((number >> 16) as u32).to_be_bytes(), number as u16))
        };
        let salted = salted.as_bytes().chunks(SALTED_LENGTH).map(entry).collect::<Option<_>>()?;
        Some((Self { original: Digest::parse(original)?, salted }, start..end))
    }

    fn hash_for(&self, salt: Salt) -> Option<u16> {
        self.salted.iter().find(|(known, _)| *known == salt).map(|&(_, hash)| hash)
    }
}

fn seal_in(stamp: &Range<usize>) -> Range<usize> {
    stamp.end - SEAL_LENGTH..stamp.end
}

fn seal_around(bytes: &[u8], stamp: &Range<usize>) -> String {
    let after = bytes.get(stamp.end + 1 + Stamp::PADDING..).unwrap_or_default();
    let before = &bytes[..seal_in(stamp).start];
    short_hash(&Sha256::new_with_prefix(before).chain_update(after).finalize())
}

/// 16 bits of the SHA-256 of a file and a salt. A copy gives its original's, if its stamp has them.
pub fn salted_hash(bytes: &[u8], salt: Salt) -> u16 {
    let stamped = Stamp::of(bytes).and_then(|stamp| stamp.hash_for(salt));
    stamped.unwrap_or_else(|| with_salt(Sha256::new_with_prefix(bytes), salt))
}

fn with_salt(hash: Sha256, salt: Salt) -> u16 {
    let hash = hash.chain_update(salt).finalize();
    u16::from_be_bytes([hash[0], hash[1]])
}
