//! Counts and numbers the ways to choose some cards out of more.

/// The binomial coefficient, unless it overflows.
pub fn choose(from: usize, count: usize) -> Option<u128> {
    let Some(rest) = from.checked_sub(count) else { return Some(0) };
    (0..count.min(rest))
        .try_fold(1_u128, |ways, i| Some(ways.checked_mul((from - i) as u128)? / (i as u128 + 1)))
}

/// The binomial coefficient, saturating at `u32::MAX`, which is more than any search could try.
/// That is all of a `usize` in a browser, so a caller that multiplies it must saturate too.
pub fn ways(from: usize, count: usize) -> usize {
    choose(from, count).map_or(u32::MAX as usize, |ways| ways.min(u32::MAX.into()) as usize)
}

/// A number for each choice of `size` from these ascending cards: its place in colex order.
pub fn colex_ranks(cards: &[usize], size: usize) -> Vec<u32> {
    let Some(smaller) = size.checked_sub(1) else { return vec![0] };
    if size == 1 {
        return cards.iter().map(|&card| card as u32).collect();
    }
    let ending_at = |last: usize| {
        let offset = ways(cards[last], size) as u32;
        colex_ranks(&cards[..last], smaller).into_iter().map(move |rank| rank + offset)
    };
    (smaller..cards.len()).flat_map(ending_at).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_number_the_choices_without_gaps() {
        assert_eq!(colex_ranks(&[0, 1, 2, 3, 4], 3), Vec::from_iter(0..10));
        assert_eq!(colex_ranks(&[1, 3], 2), [4]);
    }
}
