//! Walks a JPEG's markers (ITU-T T.81, annex B) to learn where its scans end and what they hold.

use std::collections::BTreeMap;

const START_OF_IMAGE: u8 = 0xd8;
pub const END_OF_IMAGE: u8 = 0xd9;
const START_OF_SCAN: u8 = 0xda;

#[derive(Default)]
pub struct Scans {
    /// The offset after the last scan's entropy-coded data.
    pub end: usize,
    pub has_end_marker: bool,
    pub is_arithmetic: bool,
    is_progressive: bool,
    /// For each component, a bit for each DCT coefficient whose last bit no scan holds.
    missing: BTreeMap<u8, u64>,
}

impl Scans {
    pub fn of(bytes: &[u8]) -> Self {
        let mut scans = Self::default();
        let (mut at, mut is_in_scan) = (2, false);
        loop {
            let rest = bytes.get(at..).unwrap_or_default();
            let marker = rest.windows(2).position(is_marker);
            if is_in_scan {
                let last_other = |data: &[u8], pad: u8| data.iter().rposition(|&byte| byte != pad);
                let length = match marker {
                    // Fill bytes may come before a marker.
                    Some(marker) => last_other(&rest[..marker], 0xff).map(|last| last + 1),
                    // A download that was broken off may be padded to its full length with zeros.
                    // The data itself may end in a few.
                    None => last_other(rest, 0).map(|last| last + 4),
                };
                scans.end = (at + length.unwrap_or(0)).min(bytes.len());
            }
            let Some(marker) = marker else { return scans };
            let (code, length, rest) = match rest[marker + 1..] {
                [END_OF_IMAGE, ..] => return Self { has_end_marker: true, ..scans },
                [code, high, low, ref rest @ ..] if code != START_OF_IMAGE => {
                    (code, usize::from(u16::from_be_bytes([high, low])), rest)
                }
                _ => return scans,
            };
            scans.read_segment(code, rest.get(..length.saturating_sub(2)).unwrap_or_default());
            (at, is_in_scan) = (at + marker + 2 + length, code == START_OF_SCAN);
        }
    }

    /// Whether the scans' headers promise every bit of the picture.
    pub fn are_all_there(&self) -> bool {
        self.missing.values().all(|&coefficients| coefficients == 0)
    }

    fn read_segment(&mut self, code: u8, segment: &[u8]) {
        match (code, segment) {
            (0xc0..=0xc3 | 0xc9..=0xcb, [_, _, _, _, _, _, components @ ..]) => {
                (self.is_progressive, self.is_arithmetic) = (code & 3 == 2, code >= 0xc9);
                self.missing = components.iter().step_by(3).map(|&id| (id, u64::MAX)).collect();
            }
            (START_OF_SCAN, &[_, ref components @ .., first, last, bits]) => {
                let finished = match (self.is_progressive, bits & 0xf) {
                    (false, _) => u64::MAX,
                    (true, 0) => (first..=last.min(63)).map(|number| 1 << number).sum(),
                    (true, _) => 0,
                };
                for &id in components.iter().step_by(2) {
                    self.missing.entry(id).and_modify(|coefficients| *coefficients &= !finished);
                }
            }
            _ => {}
        }
    }
}

/// Stuffed zeros, restart markers and fill bytes do not end a scan.
fn is_marker(pair: &[u8]) -> bool {
    matches!(pair, [0xff, 0x02..=0xcf | 0xd8..=0xfe])
}
