//! Exact cover, the search behind missing cards, maximal decks and new decks.

use super::budget::{SearchResult, StepBudget, StopReason};

/// The most options in a solution. It keeps the recursion within any thread's stack.
const MAX_DEPTH: usize = 3000;

/// A test of whether two options may be in one solution, and its cost in steps.
pub type Compatible<'a> = (&'a dyn Fn(usize, usize) -> bool, usize);
type OnSolution<'a> = dyn FnMut(&[usize], &mut StepBudget) -> SearchResult + 'a;

/// Chooses options so that each item is covered exactly as often as it needs.
pub struct ExactCover<'a> {
    /// The items of each option. One that is named twice is covered twice.
    options: &'a [Vec<u32>],
    options_with: Vec<Vec<u32>>,
    need: Vec<i32>,
    /// By how much the active options exceed each item's need.
    slack: Vec<i32>,
    active: Vec<bool>,
    /// The inactive options, in the order in which they were deactivated.
    trail: Vec<usize>,
    chosen: Vec<usize>,
    /// Whether an item has just become impossible to cover.
    dead_end: bool,
    max_options: usize,
    compatible: Option<Compatible<'a>>,
    /// Only this many items, from the first, are branched on.
    branch_items: usize,
}

impl<'a> ExactCover<'a> {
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
            active: vec![true; options.len()],
            dead_end: slack.iter().any(|&slack| slack < 0),
            branch_items: need.len(),
            options,
            options_with,
            need,
            slack,
            trail: Vec::new(),
            chosen: Vec::new(),
            max_options: usize::MAX,
            compatible: None,
        }
    }

    /// Allows no more options than this in a solution.
    pub fn at_most(self, max_options: usize) -> Self {
        Self { max_options, ..self }
    }

    pub fn only_where(self, compatible: Compatible<'a>) -> Self {
        Self { compatible: Some(compatible), ..self }
    }

    /// Branches on the first items alone. Every option must have one of them.
    pub fn branch_on_first(self, branch_items: usize) -> Self {
        Self { branch_items, ..self }
    }

    /// Calls `found` once with each solution.
    pub fn solve(&mut self, steps: &mut StepBudget, found: &mut OnSolution) -> SearchResult {
        if self.dead_end {
            return Ok(());
        }
        let Some(item) = self.most_constrained_item(steps)? else {
            let covered = self.need[self.branch_items..].iter().all(|&need| need == 0);
            return if covered { found(&self.chosen, steps) } else { Ok(()) };
        };
        if self.chosen.len() >= self.max_options {
            return Ok(());
        } else if self.chosen.len() >= MAX_DEPTH {
            return Err(StopReason::OutOfSteps);
        }
        let start = self.trail.len();
        steps.spend(self.options_with[item].len())?;
        for index in 0..self.options_with[item].len() {
            let option = self.options_with[item][index] as usize;
            if !self.active[option] {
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
            // Every solution with this option has now been seen.
            steps.spend(self.deactivate(option))?;
            if self.dead_end {
                break;
            }
        }
        self.restore(start);
        Ok(())
    }

    fn most_constrained_item(&self, steps: &mut StepBudget) -> SearchResult<Option<usize>> {
        let mut best = None;
        let mut min_slack = i32::MAX;
        for item in 0..self.branch_items {
            if self.need[item] > 0 && self.slack[item] < min_slack {
                best = Some(item);
                min_slack = self.slack[item];
                if min_slack == 0 {
                    return steps.spend(item / 2 + 10).map(|()| best);
                }
            }
        }
        steps.spend(self.branch_items / 2 + 10).map(|()| best)
    }

    fn choose(&mut self, option: usize, steps: &mut StepBudget) -> SearchResult {
        self.chosen.push(option);
        let items = &self.options[option];
        for &item in items {
            self.need[item as usize] -= 1;
            self.slack[item as usize] += 1;
            self.dead_end |= self.need[item as usize] < 0;
        }
        let mut work = self.deactivate(option);
        for &item in items {
            if self.need[item as usize] == 0 && !self.dead_end {
                for index in 0..self.options_with[item as usize].len() {
                    work += self.deactivate(self.options_with[item as usize][index] as usize);
                }
            }
        }
        if let Some((compatible, cost)) = self.compatible {
            for other in 0..self.options.len() {
                if self.active[other] && !self.dead_end {
                    work +=
                        cost + if compatible(option, other) { 0 } else { self.deactivate(other) };
                }
            }
            work += self.options.len();
        }
        steps.spend(work)
    }

    /// Deactivates an option, and returns the steps that this and its undoing take.
    fn deactivate(&mut self, option: usize) -> usize {
        if !std::mem::replace(&mut self.active[option], false) {
            return 1;
        }
        self.trail.push(option);
        for &item in &self.options[option] {
            self.slack[item as usize] -= 1;
            self.dead_end |= self.slack[item as usize] < 0;
        }
        2 * self.options[option].len() + 4
    }

    fn restore(&mut self, length: usize) {
        self.dead_end = false;
        for option in self.trail.drain(length..) {
            self.active[option] = true;
            self.options[option].iter().for_each(|&item| self.slack[item as usize] += 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_finds_the_same_solutions_as_brute_force() {
        let mut random = Random::new(0, "covers", 0);
        let mut answers = 0;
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
            let searched = ExactCover::new(&options, need).solve(
                &mut StepBudget(1 << 20),
                &mut |chosen, _| {
                    found.push(chosen.iter().map(|option| 1 << option).sum());
                    Ok(())
                },
            );
            found.sort_unstable();
            answers += found.len();
            assert_eq!((searched, found), (Ok(()), expected));
        }
        assert!(answers > 200);
    }

    #[test]
    fn it_stops_when_the_steps_run_out() {
        let options: Vec<Vec<u32>> = (0..200).map(|option| vec![option % 40]).collect();
        let searched =
            ExactCover::new(&options, [1; 40]).solve(&mut StepBudget(10_000), &mut |_, _| Ok(()));
        assert_eq!(searched, Err(StopReason::OutOfSteps));
    }
}
