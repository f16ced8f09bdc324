//! The pages of a game: its sheets of cards, its key and rules, and its box.

use std::path::Path;

use super::game::{PackedCard, PreparedDeck};
use crate::design::Faces;
use crate::error::{Error, ProblemKind, Result, Setting, message};
use crate::export::Document;
use crate::page::Page;
use crate::phrase::{counted, sentence};
use crate::plan::Record;
use crate::progress::Progress;
use crate::settings::on;
use crate::sheet::{self, Caption, Card, Example, Handout, Orientation, SheetLayout, TuckBox};

/// 300 sets of the classic deck are 17,100.
const MAX_CARDS: usize = 40_000;

impl PreparedDeck {
    /// Where the cards will stand. Asking early refuses a hopeless job before it is packed.
    pub fn arrangement(&self) -> Result<SheetLayout> {
        let total = self.wanted()?.len() * self.plan.sets()?.len();
        if total > MAX_CARDS {
            return Err(Error::new(
                ProblemKind::OverLimit,
                message!(
                    "{sets} asks for {total} cards, and the limit is {limit}",
                    sets = Setting::Sets,
                    total,
                    limit = MAX_CARDS
                ),
                "print fewer sets at a time",
            ));
        }
        SheetLayout::new(self.plan.front().outline, &self.plan.setup())
    }

    /// The cards of every set in turn, with their marks, numbers and backs.
    pub fn cards(&self, packed: &[PackedCard]) -> Result<Vec<Card>> {
        let front = self.plan.front();
        let side =
            |card: &PackedCard| front.side(&crate::plan::FONTS, &card.drawing, card.index + 1);
        let sides = packed.iter().map(side).collect::<Result<Vec<_>>>()?;
        self.plan.in_sets(&sides, front.outline, |set| front.mark(&crate::plan::FONTS, set))
    }

    /// Everything that goes into the main output, which will be written to `output`.
    pub fn document(
        &self,
        packed: &[PackedCard],
        output: &Path,
        progress: &dyn Progress,
    ) -> Result<Document> {
        let (plan, cast) = (&self.plan, &self.cast);
        let text = format!(
            "Roundel · {} · seed {} · deal {}",
            cast.design,
            plan.seed(),
            cast.fingerprint()
        );
        let caption = Caption { text, credit: self.credit() };
        let mut pages = sheet::impose(
            &crate::plan::FONTS,
            &self.cards(packed)?,
            &self.arrangement()?,
            &plan.setup(),
            &caption,
        )?;
        if on(plan.settings.key) {
            let subtitle = format!("The {} of this deck.", counted(self.symbols.len(), "symbol"));
            pages.extend(sheet::key(&self.symbols, &self.handout(&subtitle)?)?);
        }
        if on(plan.settings.rules) {
            pages.push(self.rules(progress)?);
        }
        let record = Record::new(
            &crate::native::Disk,
            plan,
            output,
            &cast.design,
            &cast.deck,
            cast.names(),
            cast.borrowed.clone(),
        );
        Ok(Document { record: Some(record.text()?), ..plan.sheets(pages, self.credit()) })
    }

    fn handout(&self, subtitle: &str) -> Result<Handout> {
        Handout::new(
            &crate::plan::FONTS,
            &self.plan.setup(),
            Orientation::Portrait,
            self.plan.title(),
            subtitle,
            self.credit(),
        )
    }

    fn rules(&self, progress: &dyn Progress) -> Result<Page> {
        let deck = &self.cast.deck;
        // The last card stands with the first, so that a split deck shows both of its halves.
        let last = deck.cards.len().saturating_sub(1);
        let shown: Vec<usize> =
            (0..deck.rule.cards.saturating_sub(1).min(last)).chain([last]).collect();
        let example = |card: &PackedCard| Example {
            symbols: card.drawing.clone(),
            rings: self.shared(card, &shown),
        };
        let examples: Vec<Example> = self.pack(&shown, progress)?.iter().map(example).collect();
        let has_faces = self.symbols.iter().any(|symbol| symbol.faces.len() > 1);
        let disguise =
            if has_faces { "It may be shown another way, turned" } else { "It may be turned" };
        let subtitle = format!(
            "{} {disguise}, larger or smaller, but the match is always there.",
            sentence(&deck.rule.to_string())
        );
        let halves = self.plan.settings.faces == Some(Faces::Split);
        sheet::rules(
            deck.rule,
            halves,
            self.plan.front().outline,
            &examples,
            &self.handout(&subtitle)?,
        )
    }

    /// A box for each set.
    pub fn boxes(&self) -> Result<Document> {
        let (plan, cards) = (&self.plan, self.cast.deck.cards.len());
        let tuck_box = TuckBox {
            fonts: &crate::plan::FONTS,
            title: plan.title(),
            contents: &counted(cards, "card"),
            card: plan.front().outline.size(),
            stack: cards as f64 * plan.card_thickness(),
        };
        let setup = plan.setup();
        let pages = plan
            .sets()?
            .into_iter()
            .map(|set| tuck_box.pages(&setup, set))
            .collect::<Result<Vec<_>>>()?;
        Ok(plan.document(pages.concat(), None))
    }
}
