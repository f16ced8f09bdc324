//! The words with which people head the columns of a list, of symbols or of cards.

/// What a heading says that its column holds.
#[derive(Clone, Copy)]
pub enum Heading {
    /// A picture, a word, an answer or the like.
    Face,
    /// The whole list of symbols. Alone in a row, `face` is as likely to be one of its words.
    List,
    Card,
    /// The rows' numbers. `number` is not among these, since it may head the answers of sums.
    RowNumber,
    Remark,
}

impl Heading {
    /// In lower case and the singular.
    pub fn words(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Face => {
                "word picture image photo emoji icon symbol name text term phrase definition \
                 meaning translation question answer front back face side sum result value number \
                 file filename label caption item vocabulary vocab list animal column clue problem \
                 solution english french german spanish italian dutch portuguese welsh irish latin \
                 russian chinese japanese arabic polish mot français anglais réponse wort wörter \
                 bild deutsch englisch frage antwort palabra imagen español inglés pregunta \
                 respuesta parola italiano woord nederlands"
            }
            Self::List => "word symbol vocab term name mot wort palabra",
            Self::Card => "card carte karte carta kaart karta kort",
            Self::RowNumber => "# no no. nr nr. id",
            Self::Remark => "note comment remark",
        };
        words.split(' ')
    }

    /// Whether `word`, in any letter case, is one of its words or their plural in -s.
    pub fn has(self, word: &str) -> bool {
        let word = word.to_lowercase();
        self.words().any(|known| known == word || word.strip_suffix('s') == Some(known))
    }
}
