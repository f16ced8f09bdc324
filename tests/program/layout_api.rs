//! `roundel::layout`, as another crate sees it. Cards are drawn here just as its docs say.

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use roundel::design;
use roundel::layout::{Constraints, Effort, LayoutError, Piece, PlacedPiece, place, place_deck};

struct Bitmap {
    width: usize,
    height: usize,
    alpha: Vec<u8>,
}

impl Bitmap {
    /// An L with a blank border on its right, so that no mirror or half turn leaves it the same.
    fn ell(width: usize, height: usize) -> Self {
        let inked = |x, y| x < width / 4 || y > height * 2 / 3 && x < width * 3 / 4;
        let alpha = (0..width * height).map(|at| 255 * u8::from(inked(at % width, at / width)));
        Self { width, height, alpha: alpha.collect() }
    }

    fn piece(&self) -> Result<Piece, LayoutError> {
        Piece::new(self.width, self.height, &self.alpha)
    }

    /// The corners of its inked pixels, on the card.
    fn drawn(&self, placed: &PlacedPiece) -> Vec<(f64, f64)> {
        let (sin, cos) = placed.turn.to_radians().sin_cos();
        let inked = (0..self.alpha.len()).filter(|&at| self.alpha[at] >= 16);
        let mut corners: Vec<(usize, usize)> = (inked.map(|at| (at % self.width, at / self.width)))
            .flat_map(|(x, y)| [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)])
            .collect();
        corners.sort_unstable();
        corners.dedup();
        let on_card = |(x, y): (usize, usize)| {
            let x = (x as f64 / self.width as f64 - 0.5) * placed.width;
            let y = (y as f64 / self.height as f64 - 0.5) * placed.height;
            (placed.x + x * cos - y * sin, placed.y + x * sin + y * cos)
        };
        corners.into_iter().map(on_card).collect()
    }
}

/// One of the four shapes, by number. Only a rectangle uses `height`.
#[derive(Clone, Copy, Debug)]
struct Outline {
    shape: usize,
    width: f64,
    height: f64,
}

impl Outline {
    fn constraints(self) -> Constraints {
        let mut constraints = match self.shape {
            0 => Constraints::circle(self.width),
            1 => Constraints::hexagon(self.width),
            2 => Constraints::square(self.width),
            _ => Constraints::rectangle(self.width, self.height),
        };
        constraints.effort = Effort::Draft;
        constraints
    }

    fn distance_to_edge(self, (x, y): (f64, f64)) -> f64 {
        let (x, y, half) = (x.abs(), y.abs(), self.width / 2.0);
        match self.shape {
            0 => half - x.hypot(y),
            1 => half - x.max((x + y * 3_f64.sqrt()) / 2.0),
            2 => half - x.max(y),
            _ => (half - x).min(self.height / 2.0 - y),
        }
    }

    /// The smallest gap and the smallest margin of a card.
    fn measure(self, bitmaps: &[Bitmap], card: &[PlacedPiece]) -> (f64, f64) {
        let inks: Vec<_> = card.iter().map(|placed| bitmaps[placed.piece].drawn(placed)).collect();
        let (mut squared_gap, mut margin) = (f64::MAX, f64::MAX);
        for (index, ink) in inks.iter().enumerate() {
            for &(x, y) in ink {
                margin = margin.min(self.distance_to_edge((x, y)));
                for (other_x, other_y) in inks[..index].iter().flatten() {
                    squared_gap = squared_gap.min((x - other_x).powi(2) + (y - other_y).powi(2));
                }
            }
        }
        (squared_gap.sqrt(), margin)
    }
}

fn ells(count: usize) -> (Vec<Bitmap>, Vec<Piece>) {
    let bitmaps: Vec<Bitmap> = (0..count).map(|n| Bitmap::ell(48, 30 + 4 * n)).collect();
    let pieces = bitmaps.iter().map(|bitmap| bitmap.piece().unwrap()).collect();
    (bitmaps, pieces)
}

#[test]
fn a_card_that_is_drawn_by_the_docs_just_keeps_its_gap_and_margin() {
    let (bitmaps, pieces) = ells(6);
    for (shape, width, height) in
        [(0, 85.0, 0.0), (1, 70.0, 0.0), (2, 60.0, 0.0), (3, 63.0, 88.0), (3, 120.0, 50.0)]
    {
        let outline = Outline { shape, width, height };
        let card = place(&pieces, &outline.constraints()).unwrap();
        let (gap, margin) = outline.measure(&bitmaps, &card);
        assert!((2.0..2.8).contains(&gap) && (3.0..3.5).contains(&margin), "{gap} and {margin}");
        for (index, (placed, bitmap)) in card.iter().zip(&bitmaps).enumerate() {
            let stretch = placed.width / placed.height * bitmap.height as f64 / bitmap.width as f64;
            assert!(placed.piece == index && (stretch - 1.0).abs() < 1e-9);
        }
    }
}

#[test]
fn a_deck_shows_each_piece_large_and_small_within_its_turn() {
    let (_, mut pieces) = ells(7);
    pieces[0].max_turn = 0.0;
    let mut constraints = Constraints::circle(85.0);
    (constraints.rotation, constraints.effort) = (30.0, Effort::Draft);
    let cards = design::find("classic-7").unwrap().deal(0);
    let deck = place_deck(&pieces, &cards, &constraints).unwrap();
    let placed = deck.concat();
    assert!(placed.iter().map(|it| it.piece).eq(cards.concat()));
    assert!(placed.iter().all(|it| it.turn.abs() <= if it.piece == 0 { 0.0 } else { 30.001 }));
    for piece in 0..7 {
        let widths = || placed.iter().filter(|it| it.piece == piece).map(|it| it.width);
        assert!(widths().fold(0.0, f64::max) > 1.4 * widths().fold(f64::MAX, f64::min));
    }
    assert_eq!(place_deck(&pieces, &cards, &constraints).as_ref(), Ok(&deck));
    constraints.seed = 1;
    assert_ne!(place_deck(&pieces, &cards, &constraints), Ok(deck));
}

#[test]
fn each_refusal_says_what_is_wrong() {
    let (_, pieces) = ells(2);
    let card = Constraints::circle(85.0);
    let mut crowded = card.clone();
    crowded.margin = 50.0;
    let many = vec![pieces[0].clone(); 36];
    for (error, expected) in [
        (Piece::new(0, 1, &[]).err(), "width is 0, and must be from 1 to 2048"),
        (Piece::new(2, usize::MAX, &[]).err(), "height is"),
        (Piece::new(2, 2, &[255; 16]).err(), "one byte a pixel: 4, and not 16"),
        (Piece::new(2, 2, &[15; 4]).err(), "no ink"),
        (place(&[], &card).err(), "pieces on a card is 0"),
        (place(&many, &card).err(), "pieces on a card is 36, and must be from 1 to 35"),
        (place(&pieces, &Constraints::square(f64::NAN)).err(), "size is NaN"),
        (place(&pieces, &Constraints::rectangle(30.0, 91.0)).err(), "from 30 to 90"),
        (place(&pieces, &crowded).err(), "too little room"),
        (place_deck(&pieces, &[[0]; 0], &card).err(), "number of cards is 0"),
        (place_deck(&pieces, &vec![[0]; 10_001], &card).err(), "from 1 to 10000"),
        (place_deck(&pieces, &[[0, 1], [1, 1]], &card).err(), "index 1 lists piece 1 twice"),
        (place_deck(&pieces, &[[0, 2]], &card).err(), "piece 2, which does not exist"),
    ] {
        assert!(error.unwrap().to_string().contains(expected), "{expected}");
    }
}

struct Arguments {
    random: ChaCha8Rng,
    /// Whether any that was drawn is outside its documented range.
    has_bad: bool,
}

impl Arguments {
    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u64() as usize % bound
    }

    /// Mostly `usual` or an end of the range, and at times something far outside it.
    fn number(&mut self, low: f64, usual: f64, high: f64) -> f64 {
        let bad = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, f64::MAX, low - 0.01, high + 0.01];
        let choice = self.below(6 * 30);
        self.has_bad |= choice < bad.len();
        bad.get(choice).copied().unwrap_or([low, high, usual, usual, usual][choice % 5])
    }

    /// Specks, hairlines, noise and blanks.
    fn bitmap(&mut self) -> Bitmap {
        let (width, height) =
            [(1, 1), (2048, 1), (1, 300), (2, 3), (17, 9), (20, 20)][self.below(6)];
        let odds = [1, 2, 30][self.below(3)];
        let mut alpha: Vec<u8> =
            (0..width * height).map(|_| 15 + u8::from(self.below(odds) == 0)).collect();
        alpha[self.below(width * height)] = 255;
        Bitmap { width, height, alpha }
    }
}

#[test]
fn any_arguments_give_a_valid_card_or_an_error() {
    let (mut placed, mut refused) = (0, 0);
    for seed in 0..200 {
        let mut any = Arguments { random: ChaCha8Rng::seed_from_u64(seed), has_bad: false };
        let width = any.number(20.0, 85.0, 1000.0);
        let height = (width * [1.0, 0.5, 3.0][any.below(3)]).clamp(20.0, 1000.0);
        let outline = Outline { shape: any.below(4), width, height };
        let mut constraints = outline.constraints();
        constraints.gap = any.number(0.0, 2.0, 200.0);
        constraints.margin = any.number(0.0, 3.0, 200.0);
        constraints.rotation = any.number(0.0, 45.0, 360.0);
        constraints.size_ratio = any.number(1.0, 2.0, 8.0);
        constraints.seed = any.random.next_u64();
        let bitmaps: Vec<Bitmap> = (0..1 + any.below(4)).map(|_| any.bitmap()).collect();
        let mut pieces: Vec<Piece> = bitmaps.iter().map(|it| it.piece().unwrap()).collect();
        for piece in &mut pieces {
            piece.emphasis = any.number(0.25, 1.0, 4.0);
            piece.max_turn = any.number(0.0, 180.0, 360.0);
        }
        let mut card = Vec::from_iter(0..pieces.len());
        let stray = [0, pieces.len(), usize::MAX].get(any.below(30)).copied();
        card.extend(stray);
        any.has_bad |= stray.is_some();

        match place_deck(&pieces, &[card], &constraints) {
            Ok(deck) => {
                assert!(!any.has_bad, "seed {seed}");
                let is_drawable = |it: &PlacedPiece| {
                    (it.x + it.y + it.width + it.turn).is_finite() && it.width * it.height > 0.0
                };
                assert!(deck[0].iter().all(is_drawable), "seed {seed}");
                let (gap, margin) = outline.measure(&bitmaps, &deck[0]);
                assert!(gap >= constraints.gap, "seed {seed}");
                assert!(margin >= constraints.margin - 1e-9, "seed {seed}");
                placed += 1;
            }
            Err(error) => {
                let is_crowded = matches!(error, LayoutError::NoRoom { .. });
                assert_eq!(is_crowded, !any.has_bad, "seed {seed}: {error}");
                refused += 1;
            }
        }
    }
    assert!(placed > 40 && refused > 40, "{placed} and {refused}");
}
