//! What a typed number, sum or time comes to, exactly.

use std::fmt;

use num_rational::Ratio;
use unicode_normalization::UnicodeNormalization;

use super::MAX_CHARACTERS;

pub type Number = Ratio<i128>;

/// Two numbers up to this can be multiplied in an `i128`. Anything larger is not worked out.
const LIMIT: i128 = 1_000_000_000_000_000_000;
const PLUS: &str = "+＋";
const MINUS: &str = "-−–‐‑";
const TIMES: &str = "×xX*·⋅∙•✕✖∗";
const DIVIDED_BY: &str = "÷/:∕∶";
const FRACTION_BAR: &str = "/⁄";
const RAISED_DIGITS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/// What a face stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FaceValue {
    Number(Number),
    /// Minutes past twelve, as a clock's hands show them.
    Time(u16),
}

impl fmt::Display for FaceValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Time(minutes) => {
                write!(f, "{}:{:02}", (minutes / 60 + 11) % 12 + 1, minutes % 60)
            }
        }
    }
}

/// Everything that `text` may mean, and nothing if it is not a number, a sum or a time. Countries
/// differ: `1,000` is one or a thousand, and `20:10` is a time or a division.
pub fn values(text: &str) -> Vec<FaceValue> {
    let numbers = [('.', ','), (',', '.')].map(|(point, group)| evaluate(text, point, group));
    let time = time(text).filter(|_| text.contains([':', 'h', 'H', 'm', 'M']));
    let numbers = numbers.into_iter().flatten().map(|(number, _)| FaceValue::Number(number));
    let mut values: Vec<FaceValue> = numbers.chain(time.map(FaceValue::Time)).collect();
    values.dedup();
    values
}

/// Whether `text` is a number as it stands, such as `12`, `0,5` or `3/4`, or else a sum. `None` if
/// it is neither.
pub fn is_plain_number(text: &str) -> Option<bool> {
    evaluate(text, '.', ',').or_else(|| evaluate(text, ',', '.')).map(|(_, is_plain)| is_plain)
}

pub fn is_digits(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The minutes past twelve of `4:30`, `16.30`, `4h30`, `4 h`, `4` or `4:30 pm`.
pub fn time(text: &str) -> Option<u16> {
    let text = text.to_lowercase().replace(char::is_whitespace, "");
    let endings = ["am", "pm", "a.m.", "p.m.", "uhr", "uur"];
    let text = endings.iter().find_map(|ending| text.strip_suffix(ending)).unwrap_or(&text);
    let (hours, minutes) = match text.split_once([':', '.', 'h']) {
        Some((hours, "")) if text.ends_with('h') => (hours, "00"),
        Some(both) => both,
        None => (text, "00"),
    };
    if hours.len() > 2 || minutes.len() != 2 || !is_digits(hours) || !is_digits(minutes) {
        return None;
    }
    let (hours, minutes): (u16, u16) = (hours.parse().ok()?, minutes.parse().ok()?);
    (minutes < 60 && hours * 60 + minutes <= 24 * 60).then_some(hours % 12 * 60 + minutes)
}

/// The value of `text` with this decimal mark and mark between thousands, and whether it is a
/// plain number.
fn evaluate(text: &str, point: char, group: char) -> Option<(Number, bool)> {
    if text.chars().nth(MAX_CHARACTERS).is_some() {
        return None;
    }
    let text = spelt_out(text);
    // `3 × 4 = ?` asks what `3 × 4` does.
    let rest = text.trim_end_matches(['=', '?', '_', '…', ' ']);
    let mut parser = SumParser { rest, point, group, is_plain: true };
    let value = parser.sum()?;
    parser.rest.trim().is_empty().then_some((value, parser.is_plain))
}

/// With plain spaces, and with `1½` as `1 1⁄2`.
pub fn spelt_out(text: &str) -> String {
    let spell = |character: char| match character {
        '¼'..='¾' | '⅐'..='⅞' => [' '].into_iter().chain(character.nfkc()).collect(),
        _ if character.is_whitespace() => " ".to_owned(),
        _ => character.to_string(),
    };
    text.chars().map(spell).collect()
}

fn bounded(number: Number) -> Option<Number> {
    (number.numer().abs() <= LIMIT && *number.denom() <= LIMIT).then_some(number)
}

fn quotient(dividend: Number, divisor: Number) -> Option<Number> {
    (*divisor.numer() != 0).then(|| dividend / divisor).and_then(bounded)
}

/// A recursive-descent parser, with one method for each level of precedence.
#[derive(Clone, Copy)]
struct SumParser<'a> {
    rest: &'a str,
    point: char,
    group: char,
    is_plain: bool,
}

impl<'a> SumParser<'a> {
    /// Takes one of `signs`, if that is what comes next.
    fn take(&mut self, signs: &str) -> bool {
        let after = self.rest.trim_start().strip_prefix(|c| signs.contains(c));
        after.map(|after| self.rest = after).is_some()
    }

    fn operator(&mut self, signs: &str) -> bool {
        let is_taken = self.take(signs);
        self.is_plain &= !is_taken;
        is_taken
    }

    fn sum(&mut self) -> Option<Number> {
        let mut total = self.product()?;
        loop {
            total = match () {
                _ if self.operator(PLUS) => bounded(total + self.product()?)?,
                _ if self.operator(MINUS) => bounded(total - self.product()?)?,
                _ => return Some(total),
            };
        }
    }

    fn product(&mut self) -> Option<Number> {
        let mut total = self.signed()?;
        loop {
            total = match () {
                _ if self.operator(TIMES) => bounded(total * self.signed()?)?,
                _ if self.operator(DIVIDED_BY) => quotient(total, self.signed()?)?,
                _ => return Some(total),
            };
        }
    }

    fn signed(&mut self) -> Option<Number> {
        if self.take(MINUS) {
            return self.power().map(|number| -number);
        }
        self.take(PLUS);
        self.power()
    }

    fn power(&mut self) -> Option<Number> {
        let before = self.rest;
        let base = self.operand()?;
        let typed = before.strip_suffix(self.rest)?;
        let raised = self.run(|c| RAISED_DIGITS.contains(c) || c == '⁻');
        let exponent = match raised {
            "" if self.operator("^") => self.signed().filter(Number::is_integer)?.to_integer(),
            "" if self.take("%") => return quotient(base, 100.into()),
            "" => return Some(base),
            _ => raised.nfkc().collect::<String>().replace('−', "-").parse().ok()?,
        };
        self.is_plain = false;
        // Nobody can tell whether 3/2² is three quarters or nine.
        let is_unclear = !typed.ends_with(')') && typed.contains(|c| FRACTION_BAR.contains(c));
        if is_unclear || exponent.unsigned_abs() > 64 {
            return None;
        }
        let power =
            (0..exponent.abs()).try_fold(1.into(), |power: Number, _| bounded(power * base));
        if exponent < 0 { quotient(1.into(), power?) } else { power }
    }

    fn operand(&mut self) -> Option<Number> {
        if self.operator("(") {
            let inside = self.sum()?;
            return self.take(")").then_some(inside);
        }
        if self.operator("√") {
            let square = self.operand()?;
            let [above, below] = [square.numer(), square.denom()].map(|it| it.checked_isqrt());
            return Some(Number::new(above?, below?)).filter(|root| root * root == square);
        }
        self.rest = self.rest.trim_start();
        self.attempt(Self::mixed_number)
            .or_else(|| self.attempt(Self::fraction))
            .or_else(|| self.decimal())
    }

    /// Leaves the parser where it was if `parse` fails.
    fn attempt<T>(&mut self, parse: impl FnOnce(&mut Self) -> Option<T>) -> Option<T> {
        let mut copy = *self;
        parse(&mut copy).inspect(|_| *self = copy)
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let run;
        (run, self.rest) =
            self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        run
    }

    fn digits(&mut self) -> &'a str {
        self.run(|c| c.is_ascii_digit())
    }

    fn mixed_number(&mut self) -> Option<Number> {
        let whole = integer(self.digits())?;
        self.rest = self.rest.strip_prefix(' ')?.trim_start();
        bounded(whole + self.fraction()?)
    }

    /// With no spaces around its bar, a fraction is one number, so `1/2 ÷ 1/4` is 2.
    fn fraction(&mut self) -> Option<Number> {
        let above = integer(self.digits())?;
        self.rest = self.rest.strip_prefix(|c| FRACTION_BAR.contains(c))?;
        let below = integer(self.digits())?;
        quotient(above, below).filter(|_| !self.rest.starts_with([self.point, self.group]))
    }

    fn decimal(&mut self) -> Option<Number> {
        let mut digits = self.digits().to_owned();
        // 007 is a name or a code, and 0,125 has no thousands.
        if digits.len() > 1 && digits.starts_with('0') {
            return None;
        }
        let may_be_grouped = (1..=3).contains(&digits.len()) && digits != "0";
        let thousands = |parser: &mut Self| {
            parser.rest = parser.rest.strip_prefix([parser.group, ' ', '\'', '’'])?;
            Some(parser.digits()).filter(|group| may_be_grouped && group.len() == 3)
        };
        while let Some(group) = self.attempt(thousands) {
            digits += group;
        }
        let decimals = self.attempt(|parser| {
            parser.rest = parser.rest.strip_prefix(parser.point)?;
            Some(parser.digits()).filter(|decimals| !decimals.is_empty())
        });
        let decimals = decimals.unwrap_or_default();
        let scale = integer(&format!("1{}", "0".repeat(decimals.len())))?;
        quotient(integer(&(digits + decimals))?, scale)
    }
}

fn integer(digits: &str) -> Option<Number> {
    bounded(Number::from_integer(digits.parse().ok()?))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn meanings(text: &str) -> String {
        values(text).iter().map(FaceValue::to_string).collect::<Vec<_>>().join(" or ")
    }

    #[test]
    fn each_spelling_of_a_sign_gives_the_same_answer() {
        for (signs, answer) in [
            ("+ ＋", "15"),
            ("- − – ‐ ‑", "9"),
            ("× x X * · ⋅ ∙ • ✕ ✖ ∗", "36"),
            ("÷ / : ∕ ∶", "4"),
        ] {
            for sign in signs.split(' ') {
                for typed in ["12 # 3", "12#3", "12\u{A0}#\u{202F}3 =", " 12 # 3 = ? "] {
                    assert_eq!(meanings(&typed.replace('#', sign)), answer, "{typed} {sign}");
                }
            }
        }
    }

    #[test]
    fn worked_cases_come_out_exactly() {
        for (typed, answer) in [
            ("0,5", "1/2"),
            (".5", "1/2"),
            ("0.50", "1/2"),
            ("0,125", "1/8"),
            ("0.1 + 0.2", "3/10"),
            ("2,5 × 1,2", "3"),
            ("50%", "1/2"),
            ("12,5 %", "1/8"),
            ("25% × 80", "20"),
            ("½", "1/2"),
            ("1½", "3/2"),
            ("2 3/4", "11/4"),
            ("1/2 ÷ 1/4", "2"),
            ("1/3 + 1/6", "1/2"),
            ("1/2.5", "2/5"),
            ("2 + 3 × 4", "14"),
            ("(2 + 3) × 4", "20"),
            ("10 − 4 − 3", "3"),
            ("24 ÷ 4 ÷ 2", "3"),
            ("−3 × −2", "6"),
            ("-2²", "-4"),
            ("2^10", "1024"),
            ("10⁻²", "1/100"),
            ("(1/2)³", "1/8"),
            ("√144", "12"),
            ("1 000 000", "1000000"),
            ("1,234.5", "2469/2"),
            ("1.234,5", "2469/2"),
            ("1,000", "1 or 1000"),
            ("20:10", "2 or 8:10"),
            ("16:00", "4:00"),
            ("4h30", "4:30"),
            ("4:30 pm", "4:30"),
        ] {
            let mut found: Vec<String> = meanings(typed).split(" or ").map(String::from).collect();
            found.sort();
            assert_eq!(found.join(" or "), answer, "{typed}");
        }
    }

    #[test]
    fn what_is_no_sum_has_no_value() {
        let huge = "9".repeat(39);
        let odd = ["", "x", "3 +", "3 4", "5 cm", "007", "1/0", "8 ÷ 0", "√2", "√(−4)", "3/2²"];
        let too_large = ["9^99", "10^18 × 10", "0^-1", "(1", "1,2,3", "3 + ? = 7", &huge];
        for typed in odd.iter().chain(&too_large) {
            assert_eq!(meanings(typed), "", "{typed}");
        }
    }

    #[test]
    fn a_number_is_told_from_a_sum() {
        let kinds = ["12", "−0,5", "3/4", "50%", "3 × 4", "2³", "cat"].map(is_plain_number);
        let (plain, sum) = (Some(true), Some(false));
        assert_eq!(kinds, [plain, plain, plain, plain, sum, sum, None]);
    }
}
