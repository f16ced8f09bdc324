//! Exact cover, the search behind missing cards, maximal decks and new decks.

/// Why a search ended before it had tried everything.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    /// It found all that was wanted.
    Enough,
    OutOfSteps,
}

/// `Ok` means that a search ran to its end.
pub type Searched<T = ()> = Result<T, Halt>;

/// The work that is still allowed. Counting it, and not timing it, keeps answers the same everywhere.
#[derive(Debug)]
pub struct Steps(pub u64);

impl Steps {
    pub fn spend(&mut self, steps: usize) -> Searched {
        let left = self.0.checked_sub(steps as u64);
        self.0 = left.unwrap_or(0);
        left.map(|_| ()).ok_or(Halt::OutOfSteps)
    }
}

/// No answer has more options than this, which keeps the recursion within any thread's stack.
const DEEPEST: usize = 3000;

/// Whether two options may stand in one answer, and the steps that it takes to ask.
pub type Compatible<'a> = (&'a dyn Fn(usize, usize) -> bool, usize);
type Found<'a> = dyn FnMut(&[usize], &mut Steps) -> Searched + 'a;

/// Chooses options so that each item is covered just as often as it needs.
pub struct Cover<'a> {
    /// The items of each option. One that is named twice is covered twice.
    options: &'a [Vec<u32>],
    options_with: Vec<Vec<u32>>,
    need: Vec<i32>,
    /// How far the options still in play exceed each item's need.
    slack: Vec<i32>,
    in_play: Vec<bool>,
    /// The options out of play, in the order in which they left.
    trail: Vec<usize>,
    chosen: Vec<usize>,
    /// Whether an item has just become impossible to cover.
    stuck: bool,
    most: usize,
    compatible: Option<Compatible<'a>>,
    /// Only this many items, from the first, are branched on.
    leading: usize,
}

impl<'a> Cover<'a> {
    pub fn new(options: &'a [Vec<u32>], need: impl IntoIterator<Item = usize>) -> Self {
        let need: Vec<i32> =
            need.into_iter().map(|n| i32::try_from(n).unwrap_or(i32::MAX)).collect();
        let mut options_with = vec![Vec::new(); need.len()];
        for (option, items) in (0_u32..).zip(options) {
            items.iter().for_each(|&item| options_with[item as usize].push(option));
        }
        let slack: Vec<i32> =
            options_with.iter().zip(&need).map(|(o, n)| o.len() as i32 - n).collect();
        Self {
            in_play: vec![true; options.len()],
            stuck: slack.iter().any(|&slack| slack < 0),
            leading: need.len(),
            options,
            options_with,
            need,
            slack,
            trail: Vec::new(),
            chosen: Vec::new(),
            most: usize::MAX,
            compatible: None,
        }
    }

    /// Allows no more options than this in an answer.
    pub fn at_most(self, most: usize) -> Self {
        Self { most, ..self }
    }

    pub fn only_where(self, compatible: Compatible<'a>) -> Self {
        Self { compatible: Some(compatible), ..self }
    }

    /// Branches on the first items alone. Every option must have one of them.
    pub fn led_by(self, leading: usize) -> Self {
        Self { leading, ..self }
    }

    /// Calls `found` with each answer, once.
    pub fn solve(&mut self, steps: &mut Steps, found: &mut Found) -> Searched {
        if self.stuck {
            return Ok(());
        }
        let Some(item) = self.tightest(steps)? else {
            let covered = self.need[self.leading..].iter().all(|&need| need == 0);
            return if covered { found(&self.chosen, steps) } else { Ok(()) };
        };
        if self.chosen.len() >= self.most {
            return Ok(());
        } else if self.chosen.len() >= DEEPEST {
            return Err(Halt::OutOfSteps);
        }
        let start = self.trail.len();
        steps.spend(self.options_with[item].len())?;
        for index in 0..self.options_with[item].len() {
            let option = self.options_with[item][index] as usize;
            if !self.in_play[option] {
                continue;
            }
            let before = self.trail.len();
            self.choose(option, steps)?;
            self.solve(steps, found)?;
            self.chosen.pop();
            for &item in &self.options[option] {
                self.need[item as usize] += 1;
                self.slack[item as usize] -= 1;
            }
            self.restore(before);
            // Every answer with this option has now been seen.
            steps.spend(self.retire(option))?;
            if self.stuck {
                break;
            }
        }
        self.restore(start);
        Ok(())
    }

    fn tightest(&self, steps: &mut Steps) -> Searched<Option<usize>> {
        let (mut best, mut least) = (None, i32::MAX);
        for item in 0..self.leading {
            if self.need[item] > 0 && self.slack[item] < least {
                (best, least) = (Some(item), self.slack[item]);
                if least == 0 {
                    return steps.spend(item / 2 + 10).map(|()| best);
                }
            }
        }
        steps.spend(self.leading / 2 + 10).map(|()| best)
    }

    fn choose(&mut self, option: usize, steps: &mut Steps) -> Searched {
        self.chosen.push(option);
        let items = &self.options[option];
        for &item in items {
            self.need[item as usize] -= 1;
            self.slack[item as usize] += 1;
            self.stuck |= self.need[item as usize] < 0;
        }
        let mut work = self.retire(option);
        for &item in items {
            if self.need[item as usize] == 0 && !self.stuck {
                for index in 0..self.options_with[item as usize].len() {
                    work += self.retire(self.options_with[item as usize][index] as usize);
                }
            }
        }
        if let Some((compatible, cost)) = self.compatible {
            for other in 0..self.options.len() {
                if self.in_play[other] && !self.stuck {
                    work += cost + if compatible(option, other) { 0 } else { self.retire(other) };
                }
            }
            work += self.options.len();
        }
        steps.spend(work)
    }

    /// Takes an option out of play, and gives the steps that this and its undoing take.
    fn retire(&mut self, option: usize) -> usize {
        if !std::mem::replace(&mut self.in_play[option], false) {
            return 1;
        }
        self.trail.push(option);
        for &item in &self.options[option] {
            self.slack[item as usize] -= 1;
            self.stuck |= self.slack[item as usize] < 0;
        }
        2 * self.options[option].len() + 4
    }

    fn restore(&mut self, length: usize) {
        self.stuck = false;
        for option in self.trail.drain(length..) {
            self.in_play[option] = true;
            self.options[option].iter().for_each(|&item| self.slack[item as usize] += 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_finds_just_the_answers_that_brute_force_does() {
        let (mut random, mut answers) = (Random::new(0, "covers", 0), 0);
        for _ in 0..200 {
            let need: Vec<usize> = (0..4).map(|_| 1 + random.below(2)).collect();
            let options: Vec<Vec<u32>> = (0..10)
                .map(|_| (0..=random.below(3)).map(|_| random.below(4) as u32).collect())
                .collect();
            let expected: Vec<usize> = (0..1 << 10)
                .filter(|set| {
                    let items = (0..10).filter(|o| set >> o & 1 == 1).flat_map(|o| &options[o]);
                    (0..4).all(|i| items.clone().filter(|&&j| j == i).count() == need[i as usize])
                })
                .collect();
            let mut found: Vec<usize> = Vec::new();
            let searched =
                Cover::new(&options, need).solve(&mut Steps(1 << 20), &mut |chosen, _| {
                    found.push(chosen.iter().map(|option| 1 << option).sum());
                    Ok(())
                });
            found.sort_unstable();
            answers += found.len();
            assert_eq!((searched, found), (Ok(()), expected));
        }
        assert!(answers > 200);
    }

    #[test]
    fn it_stops_when_the_steps_run_out() {
        let options: Vec<Vec<u32>> = (0..200).map(|option| vec![option % 40]).collect();
        let searched = Cover::new(&options, [1; 40]).solve(&mut Steps(10_000), &mut |_, _| Ok(()));
        assert_eq!(searched, Err(Halt::OutOfSteps));
    }
}
