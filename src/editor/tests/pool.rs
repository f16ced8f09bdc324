//! The page's helpers change how soon a deck is there, and nothing else.

use std::sync::Mutex;

use super::*;
use crate::pipeline::{Helpers, Pool, PoolHelper};

/// Helpers that do their items only when the test says so.
#[derive(Clone)]
struct Queue {
    helpers: usize,
    items: Arc<Mutex<BTreeMap<u32, Vec<u8>>>>,
}

impl Helpers for Queue {
    fn have_room(&self, queue_length: usize) -> bool {
        self.items.lock().unwrap().len() < self.helpers * queue_length
    }

    fn send(&self, number: u32, item: &[u8]) {
        self.items.lock().unwrap().insert(number, item.to_vec());
    }
}

fn patches(number: u32) -> Vec<u8> {
    let level = |at: u32, step: u32| (at * step * (number + 3) % 200) as u8;
    let picture = image::RgbImage::from_fn(240, 180, |x, y| {
        [level(x + y / 3, 1), level(y + x / 40 * 9, 2), level(x / 30 + y / 20, 13)].into()
    });
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::Jpeg).unwrap();
    bytes.into_inner()
}

/// The PDF, and how many items the helpers have done. If `is_lossy`, they lose every second one.
fn deck(helpers: usize, is_lossy: bool) -> (Vec<u8>, usize) {
    let queue = Queue { helpers, items: Arc::default() };
    let (pool, mut editor) = (Arc::new(Pool::new(queue.clone())), Editor::empty());
    editor.set_pool(pool.clone());
    editor.set(json!({"effort": "draft", "numbers": true, "seed": 5}));
    for number in 0..13 {
        editor.upload("symbols", &format!("p{number:02}.jpg"), patches(number));
    }
    let framing = json!({"turn": 90, "crop": [10, 5, 20, 0]});
    let (cropped, cut) = (editor.id("p12"), editor.id("p11"));
    editor.edit(json!({"frame": {"id": cropped, "framing": framing}})).unwrap();
    let stroke = json!({"tool": "loop", "points": [[20, 20], [70, 25], [50, 80]], "radius": 3});
    editor.edit(json!({"cut": {"id": cut, "stroke": stroke}})).unwrap();
    // Another size of card has every photo drawn again.
    editor.set(json!({"diameter": 100}));

    let (mut helper, mut done) = (PoolHelper::new(ModelFiles::default()), 0);
    queue.items.lock().unwrap().clear();
    while editor.step() == Status::Working {
        for (number, item) in std::mem::take(&mut *queue.items.lock().unwrap()) {
            if !is_lossy || number % 2 == 0 {
                pool.deliver(number, helper.run(&item).unwrap());
                done += 1;
            }
        }
    }
    (editor.file("deck.pdf"), done)
}

#[test]
fn a_deck_has_the_same_bytes_with_any_number_of_helpers_even_if_they_lose_work() {
    // A browser's worker has one thread.
    let thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let (alone, _) = thread.install(|| deck(0, false));
    for (helpers, is_lossy, least_done) in [(1, false, 10), (3, false, 14), (3, true, 6)] {
        let (pdf, done) = thread.install(|| deck(helpers, is_lossy));
        assert!(pdf == alone && done >= least_done, "{helpers} helpers did {done} items");
    }
}
