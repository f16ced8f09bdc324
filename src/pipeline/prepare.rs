//! A deck with its art rendered, ready to be packed card by card.

use std::collections::{BTreeMap, BTreeSet};

use kurbo::{BezPath, Point, Rect, Shape};

use super::DeckSymbols;
use crate::art::{self, Face, Symbol};
use crate::design::Faces;
use crate::document::Item;
use crate::error::{Result, Warning, message, mm, refusal};
use crate::layout::{Packer, Piece, Placement};
use crate::progress::{Progress, Stage};
use crate::settings::Job;
use crate::sheet::SheetLayout;

/// A symbol smaller than this is hard to make out across a table.
const SMALL_MM: f64 = 7.0;
/// From a word to the middle of its ring, whose white edge is up to 4.4 mm wide.
const WORD_RING_MM: f64 = 2.4;
/// 300 sets of the classic deck are 17,100.
const MAX_CARDS: usize = 40_000;

#[derive(Clone)]
pub struct PreparedDeck {
    pub job: Job,
    pub dealt: DeckSymbols,
    /// The symbols in the deck, by number.
    pub symbols: Vec<Symbol>,
    /// Each face that is on a card is one piece to the packer: (symbol, face), in order.
    pieces: Vec<(usize, usize)>,
    /// The pieces on each card.
    cards: Vec<Vec<usize>>,
}

/// One card, laid out.
#[derive(Clone)]
pub struct PackedCard {
    /// Its place in the whole deck, from 0.
    pub index: usize,
    /// In the order of the card's symbols in the deck.
    pub placements: Vec<Placement>,
    /// Its symbols, around the origin.
    pub drawing: Item,
}

impl PreparedDeck {
    /// `symbols` are those of `dealt`, rendered.
    pub fn new(job: Job, dealt: DeckSymbols, mut symbols: Vec<Symbol>) -> Result<Self> {
        let job = job.with_seed(dealt.seed);
        symbols.truncate(dealt.deck.symbols);
        let counts: Vec<usize> = symbols.iter().map(|symbol| symbol.faces.len()).collect();
        if job.faces == Faces::Split && counts.iter().all(|&count| count < 2) {
            return Err(refusal!(
                TooFewSymbols,
                "split-needs-two-faces",
                source = job.source.name()
            ));
        }
        let faces = job.deal_faces(&dealt.deck, &counts, job.seed);
        let card = |(symbols, faces): (&Vec<usize>, Vec<usize>)| {
            Vec::from_iter(symbols.iter().copied().zip(faces).filter(|it| it.0 < counts.len()))
        };
        let shown: Vec<Vec<(usize, usize)>> =
            dealt.deck.cards.iter().zip(faces).map(card).collect();
        let pieces = Vec::from_iter(BTreeSet::from_iter(shown.concat()));
        let numbered = |card: &Vec<(usize, usize)>| {
            card.iter().filter_map(|piece| pieces.binary_search(piece).ok()).collect()
        };
        let cards = shown.iter().map(numbered).collect();
        Ok(Self { job, dealt, symbols, pieces, cards })
    }

    /// The indices of the cards that the job asks for.
    pub(super) fn wanted(&self) -> Result<Vec<usize>> {
        let count = self.cards.len();
        self.job.only.as_ref().map_or_else(|| Ok((0..count).collect()), |only| only.among(count))
    }

    /// Whether some card of the whole deck shows this face of a symbol.
    pub(super) fn shows(&self, symbol: usize, face: usize) -> bool {
        self.pieces.binary_search(&(symbol, face)).is_ok()
    }

    fn face(&self, piece: usize) -> &Face {
        let (symbol, face) = self.pieces[piece];
        &self.symbols[symbol].faces[face]
    }

    /// Where the cards will stand. Asking early refuses a hopeless job before it is packed.
    pub fn sheet_layout(&self) -> Result<SheetLayout> {
        let total = self.wanted()?.len() * self.job.sets.len();
        if total > MAX_CARDS {
            return Err(refusal!(OverLimit, "sets-have-too-many-cards", total, limit = MAX_CARDS));
        }
        SheetLayout::new(self.job.front.outline, &self.job.setup)
    }

    /// Lays out the cards with these indices, each just as it is in the whole deck.
    pub fn pack(&self, wanted: &[usize], progress: &dyn Progress) -> Result<Vec<PackedCard>> {
        self.pack_with(&mut self.packer()?, wanted, progress)
    }

    /// For packing a few cards at a time, with [`Self::pack_with`].
    pub(super) fn packer(&self) -> Result<Packer> {
        let limits = self.dealt.turn_limits(&self.job);
        let piece = |&(symbol, face): &(usize, usize)| {
            let Face { picture, emphasis, .. } = &self.symbols[symbol].faces[face];
            let source = &self.dealt.symbols[symbol];
            let max_turn = limits.of(source, &source.faces[face]);
            Piece { silhouette: picture.silhouette.clone(), emphasis: *emphasis, max_turn }
        };
        let pieces = self.pieces.iter().map(piece).collect();
        let mut packer = Packer::new(pieces, self.cards.clone(), self.job.constraints.clone())?;
        packer.layouts.clone_from(&self.job.layouts);
        Ok(packer)
    }

    pub(super) fn pack_with(
        &self,
        packer: &mut Packer,
        wanted: &[usize],
        progress: &dyn Progress,
    ) -> Result<Vec<PackedCard>> {
        let laid_out =
            packer.pack(wanted, |done| progress.step(Stage::Packing, done, wanted.len()))?;
        let cards = wanted.iter().zip(laid_out);
        Ok(cards.map(|(&index, placements)| self.card(index, placements)).collect())
    }

    pub(super) fn card(&self, index: usize, placements: Vec<Placement>) -> PackedCard {
        let drawing = Item::group(placements.iter().map(|placement| self.placed(index, placement)));
        PackedCard { index, placements, drawing }
    }

    /// The symbols of `card` that are on all of `cards`.
    fn shared_placements<'a>(
        &'a self,
        card: &'a PackedCard,
        cards: &'a [usize],
    ) -> impl Iterator<Item = &'a Placement> {
        let deck = &self.dealt.deck.cards;
        card.placements.iter().filter(|placement| {
            cards.iter().all(|&other| deck[other].contains(&self.pieces[placement.piece].0))
        })
    }

    fn placed(&self, card: usize, placement: &Placement) -> Item {
        // A word's colours follow each other from card to card, from a start of its symbol's own.
        let (symbol, _) = self.pieces[placement.piece];
        let face = self.face(placement.piece);
        let earlier =
            self.dealt.deck.cards.iter().take(if face.colourings.is_empty() { 0 } else { card });
        let colour = 3 * symbol + earlier.filter(|card| card.contains(&symbol)).count();
        Item::Picture(face.coloured(colour).clone()).moved(placement.transform)
    }

    /// The drawing of `card` with only the symbols that are on all of `cards`.
    pub fn shared_drawing(&self, card: &PackedCard, cards: &[usize]) -> Item {
        Item::group(
            self.shared_placements(card, cards).map(|placement| self.placed(card.index, placement)),
        )
    }

    /// A ring around each symbol of `card` that is on all of `cards`.
    pub fn shared(&self, card: &PackedCard, cards: &[usize]) -> Vec<BezPath> {
        let ring = |placement: &Placement| {
            let picture = &self.face(placement.piece).picture;
            let frame = Rect::from_center_size(Point::ZERO, picture.size);
            // Letters reach the corners of their frame, which an ellipse would cut off.
            let ring = match picture.em {
                Some(_) => {
                    let room = WORD_RING_MM / placement.scale;
                    frame.inflate(room, room).to_rounded_rect(1.5 * room).to_path(1e-3)
                }
                None => frame.inflate(0.1, 0.1).to_ellipse().to_path(1e-3),
            };
            placement.transform * ring
        };
        self.shared_placements(card, cards).map(ring).collect()
    }

    /// What prints too small or too coarsely on these cards.
    pub fn size_warnings(&self, packed: &[PackedCard]) -> Vec<Warning> {
        let placements = || packed.iter().flat_map(|card| &card.placements);
        let mut scales: BTreeMap<usize, (f64, f64)> = BTreeMap::new();
        for &Placement { piece, scale, .. } in placements() {
            let (min_scale, max_scale) = scales.entry(piece).or_insert((scale, scale));
            (*min_scale, *max_scale) = (min_scale.min(scale), max_scale.max(scale));
        }
        let printed = |(piece, (min_scale, max_scale)): (usize, (f64, f64))| {
            let (symbol, face) = self.pieces[piece];
            (&self.symbols[symbol], face, min_scale, max_scale)
        };
        let mut warnings =
            art::print_warnings(&scales.into_iter().map(printed).collect::<Vec<_>>());
        warnings.extend(self.too_small(placements().map(|placement| placement.size).collect()));
        warnings
    }

    fn too_small(&self, mut sizes: Vec<f64>) -> Option<Warning> {
        let small = sizes.iter().filter(|&&size| size < SMALL_MM).count();
        if small * 20 <= sizes.len() {
            return None;
        }
        // Gaps do not grow with the card, so scaling by this much is more than enough.
        sizes.sort_by(f64::total_cmp);
        let diameter = (self.job.constraints.diameter * SMALL_MM / sizes[sizes.len() / 100] / 5.0)
            .ceil()
            * 5.0;
        Some(Warning::new(message!(
            "symbols-too-small",
            share = small * 100 / sizes.len(),
            small = mm(SMALL_MM),
            larger = self.job.constraints.sized(diameter)
        )))
    }
}
