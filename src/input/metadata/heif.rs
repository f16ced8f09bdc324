//! A HEIC file is a list of items, such as tiles, thumbnails, depth maps, EXIF and XMP, whose bytes
//! lie anywhere in it. The copy is written anew from those that the main picture is made of.
//!
//! heifer's own writer cannot turn or mirror a picture. The boxes are those of ISO/IEC 14496-12.

use std::collections::{BTreeSet, HashMap};

use heifer::heifer_isobmff::boxes::Property;
use heifer::heifer_isobmff::{BoxIter, HeifFile, Item, ItemId, RawBox};

use super::ByteOrder::Big;
use crate::world::Stamp;

/// Those for coding, size, colour, turning, cropping and transparency.
const KEPT_PROPERTIES: [&[u8; 4]; 12] = [
    b"hvcC", b"av1C", b"ispe", b"pasp", b"pixi", b"colr", b"clli", b"mdcv", b"irot", b"imir",
    b"clap", b"auxC",
];
/// The brands of sequences and of gain maps, which the copy does not have.
const DROPPED_BRANDS: [&[u8; 4]; 5] = [b"msf1", b"hevc", b"hevx", b"avis", b"tmap"];
const ALPHA_TYPES: [&str; 2] =
    ["urn:mpeg:hevc:2015:auxid:1", "urn:mpeg:mpegB:cicp:systems:auxiliary:alpha"];
/// A photo of 120 megapixels has under 500 tiles.
const MAX_ITEMS: usize = 30_000;
/// The version and flags with which most boxes start.
const PLAIN: &[u8] = &[0; 4];

pub fn is_heif(bytes: &[u8]) -> bool {
    bytes.get(4..8) == Some(b"ftyp")
}

pub fn copy(bytes: &[u8], stamp: Option<&Stamp>) -> Option<Vec<u8>> {
    let file = HeifFile::parse(bytes).ok()?;
    let items = parts_of_picture(&file)?;
    let numbers: HashMap<ItemId, usize> = items.iter().map(|item| item.id).zip(1..).collect();
    let (mut data, mut extents) = (Vec::new(), Vec::new());
    for item in &items {
        let content = file.item_data(item.id).ok()?;
        extents.push((data.len(), content.len()));
        data.extend(&*content);
        // Only items that overlap could make it grow so.
        if data.len() > 2 * bytes.len() {
            return None;
        }
    }
    // The handler's name is free text.
    let name = stamp.map(Stamp::text).unwrap_or_default();
    let description = [
        boxed(b"hdlr", &[PLAIN, &[0; 4], b"pict", &[0; 12], name.as_bytes(), &[0]]),
        boxed(b"pitm", &[PLAIN, &short(1)]),
        item_list(&items),
        references(&file, &numbers),
        properties(bytes, &items)?,
    ]
    .concat();
    let head = |data_start: usize| {
        let meta = boxed(b"meta", &[PLAIN, &description, &locations(&extents, data_start)]);
        [brands(&file), meta].concat()
    };
    Some([head(head(0).len() + 8), boxed(b"mdat", &[&data])].concat())
}

/// The main picture, and then what it is derived from and its transparency.
fn parts_of_picture<'a>(file: &'a HeifFile) -> Option<Vec<&'a Item>> {
    let is_alpha = |id: &ItemId| {
        file.item_properties(*id).into_iter().flatten().any(|property| match property {
            Property::AuxiliaryType(name) => ALPHA_TYPES.contains(&name.as_str()),
            _ => false,
        })
    };
    let mut items = vec![file.primary_item().ok()?];
    let mut seen = BTreeSet::from([file.primary_id]);
    for index in 0..MAX_ITEMS {
        let Some(&Item { id, .. }) = items.get(index).copied() else { return Some(items) };
        let alphas = file.referencing_items(id, b"auxl").into_iter().filter(is_alpha);
        for part in file.referenced_items(id, b"dimg").iter().copied().chain(alphas) {
            if seen.insert(part) {
                items.push(file.item(part).ok()?);
            }
        }
    }
    None
}

fn brands(file: &HeifFile) -> Vec<u8> {
    let all = [&file.file_type.major_brand].into_iter().chain(&file.file_type.compatible_brands);
    let all = all.map(|brand| &brand.0).filter(|brand| !DROPPED_BRANDS.contains(brand));
    let mut kept: Vec<[u8; 4]> = Vec::new();
    for brand in all.take(16).chain([b"mif1"]) {
        kept.extend((!kept.contains(brand)).then_some(brand));
    }
    // A sequence's other brands need not be a picture's.
    let is_kept = kept[0] == file.file_type.major_brand.0;
    boxed(b"ftyp", &[if is_kept { &kept[0] } else { b"mif1" }, &[0; 4], &kept.concat()])
}

fn item_list(items: &[&Item]) -> Vec<u8> {
    let entry = |(item, number): (&&Item, usize)| {
        let version = [2, 0, 0, item.hidden.into()];
        boxed(b"infe", &[&version, &short(number), &short(0), &item.item_type.0, &[0]])
    };
    let entries = Vec::from_iter(items.iter().zip(1..).flat_map(entry));
    boxed(b"iinf", &[PLAIN, &short(items.len()), &entries])
}

fn references(file: &HeifFile, numbers: &HashMap<ItemId, usize>) -> Vec<u8> {
    let mut entries = Vec::new();
    for reference in &file.references {
        let to =
            Vec::from_iter(reference.to.iter().filter_map(|id| Some(short(*numbers.get(id)?))));
        let name = &reference.ref_type.0;
        if let Some(&from) = numbers.get(&reference.from)
            && matches!(name, b"dimg" | b"auxl" | b"prem")
            && !to.is_empty()
        {
            entries.extend(boxed(name, &[&short(from), &short(to.len()), &to.concat()]));
        }
    }
    if entries.is_empty() { entries } else { boxed(b"iref", &[PLAIN, &entries]) }
}

fn properties(bytes: &[u8], items: &[&Item]) -> Option<Vec<u8>> {
    fn child<'a>(content: &'a [u8], name: &[u8; 4]) -> Option<&'a [u8]> {
        let boxes = BoxIter::new(content).map_while(Result::ok);
        boxes.filter(|found| found.header.box_type.0 == *name).last().map(|found| found.content)
    }
    let list = child(child(child(bytes, b"meta")?.get(4..)?, b"iprp")?, b"ipco")?;
    let all: Vec<RawBox> = BoxIter::new(list).map_while(Result::ok).collect();
    let (mut kept, mut numbers, mut entries) = (Vec::new(), HashMap::new(), Vec::new());
    for (item, number) in items.iter().zip(1..) {
        let mut links = Vec::new();
        for link in &item.properties {
            let found = usize::from(link.index).checked_sub(1).and_then(|index| all.get(index));
            let Some(RawBox { header, content, .. }) = found else { continue };
            if KEPT_PROPERTIES.contains(&&header.box_type.0) {
                let index = *numbers.entry(link.index).or_insert_with(|| {
                    kept.push(boxed(&header.box_type.0, &[content]));
                    kept.len()
                });
                links.push(short(usize::from(link.essential) << 15 | index));
            }
        }
        entries.extend([short(number), vec![links.len() as u8], links.concat()].concat());
    }
    // The flag says that each link has 16 bits.
    let links = boxed(b"ipma", &[&[0, 0, 0, 1], &Big.bytes(items.len(), 4), &entries]);
    Some(boxed(b"iprp", &[&boxed(b"ipco", &[&kept.concat()]), &links]))
}

/// `extents` are each item's offset from `data_start`, and its length.
fn locations(extents: &[(usize, usize)], data_start: usize) -> Vec<u8> {
    let entry = |(&(start, length), number): (&(usize, usize), usize)| {
        // An extent of no length would mean the whole file.
        let extent = match length {
            0 => short(0),
            _ => [short(1), Big.bytes(data_start + start, 4), Big.bytes(length, 4)].concat(),
        };
        [short(number), short(0), extent].concat()
    };
    let entries = Vec::from_iter(extents.iter().zip(1..).flat_map(entry));
    // Offsets and lengths have four bytes each.
    boxed(b"iloc", &[PLAIN, &[0x44, 0], &short(extents.len()), &entries])
}

pub fn boxed(name: &[u8; 4], parts: &[&[u8]]) -> Vec<u8> {
    let length: usize = parts.iter().map(|part| part.len()).sum();
    [&[&Big.bytes(8 + length, 4)[..], name], parts].concat().concat()
}

fn short(number: usize) -> Vec<u8> {
    Big.bytes(number, 2)
}
