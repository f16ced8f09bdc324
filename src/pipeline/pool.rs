//! Lends work to the page's other workers, since a browser's WebAssembly has no threads.
//!
//! Nothing ever waits for a helper. A work item's result depends on the item alone, so if it has
//! not come when it is needed, this worker does the item itself. A helper that fails or crashes
//! thus costs only time, and every error and crash is met in the one usual way.

use std::collections::{BTreeMap, HashMap};
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::{Arc, Mutex, OnceLock, Weak};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::seeing::{FoundHead, HeadSearch};
use crate::art::{DrawnBitmap, PortableBitmap};
use crate::layout::{KnownBodies, Placement, PortableCard};
use crate::lock::lock;
use crate::stickers::Models;
use crate::world::ModelFiles;

/// How many items a helper has in hand, so that it has a next one while this worker is busy. This
/// worker keeps as many for itself, so that they all finish at about the same time.
pub const QUEUE_LENGTH: usize = 2;

#[derive(Serialize, Deserialize)]
enum WorkItem {
    Pack(PortableCard),
    Draw(PortableBitmap),
    Search(PortableBitmap, HeadSearch),
}

/// The way to the helpers. Their results come back through [`Pool::deliver`].
pub trait Helpers: Send + Sync {
    /// Whether one of them has fewer than `queue_length` items in hand.
    fn have_room(&self, queue_length: usize) -> bool;

    fn send(&self, number: u32, item: &[u8]);
}

/// The result of a work item, which may never come.
#[derive(Clone)]
pub struct Promise<T>(Arc<OnceLock<Vec<u8>>>, PhantomData<fn() -> T>);

impl<T: DeserializeOwned> Promise<T> {
    pub fn get(&self) -> Option<T> {
        postcard::from_bytes(self.0.get()?).ok()
    }
}

/// The default has no helpers, as the program needs none.
#[derive(Default)]
pub struct Pool {
    helpers: Option<Box<dyn Helpers>>,
    awaited: Mutex<Awaited>,
}

#[derive(Default)]
struct Awaited {
    last_number: u32,
    by_number: HashMap<u32, Weak<OnceLock<Vec<u8>>>>,
}

impl Pool {
    pub fn new(helpers: impl Helpers + 'static) -> Self {
        Self { helpers: Some(Box::new(helpers)), awaited: Mutex::default() }
    }

    pub fn has_room(&self) -> bool {
        self.helpers.as_ref().is_some_and(|helpers| helpers.have_room(QUEUE_LENGTH))
    }

    pub fn pack(&self, card: PortableCard) -> Promise<Vec<Placement>> {
        self.submit(&WorkItem::Pack(card))
    }

    pub fn draw(&self, bitmap: PortableBitmap) -> Promise<DrawnBitmap> {
        self.submit(&WorkItem::Draw(bitmap))
    }

    pub fn search(&self, bitmap: PortableBitmap, search: HeadSearch) -> Promise<Vec<FoundHead>> {
        self.submit(&WorkItem::Search(bitmap, search))
    }

    fn submit<T>(&self, item: &WorkItem) -> Promise<T> {
        let (result, mut awaited) = (Arc::default(), lock(&self.awaited));
        awaited.last_number = awaited.last_number.wrapping_add(1);
        let number = awaited.last_number;
        awaited.by_number.retain(|_, result| result.strong_count() > 0);
        awaited.by_number.insert(number, Arc::downgrade(&result));
        if let (Some(helpers), Ok(item)) = (&self.helpers, postcard::to_stdvec(item)) {
            helpers.send(number, &item);
        }
        Promise(result, PhantomData)
    }

    /// `result` is what [`PoolHelper::run`] gave for the item of this `number`.
    pub fn deliver(&self, number: u32, result: Vec<u8>) {
        if let Some(awaited) = lock(&self.awaited).by_number.remove(&number) {
            awaited.upgrade().map(|awaited| awaited.set(result));
        }
    }
}

/// The part of a list that is lent. Helpers go from its end, and this worker from its start.
#[derive(Clone)]
pub struct Lent<T> {
    /// No item before this one has been considered.
    from: usize,
    promises: BTreeMap<usize, Promise<T>>,
}

impl<T> Default for Lent<T> {
    fn default() -> Self {
        Self { from: usize::MAX, promises: BTreeMap::new() }
    }
}

impl<T: DeserializeOwned> Lent<T> {
    /// Lends the last items of those that are `left`, while the pool has room. Asking for room may
    /// start a helper, so only an item that `is_slow` does that.
    pub fn extend(
        &mut self,
        pool: &Pool,
        left: Range<usize>,
        is_slow: impl Fn(usize) -> bool,
        submit: impl Fn(usize) -> Option<Promise<T>>,
    ) {
        self.promises = self.promises.split_off(&left.start);
        for index in (left.start + QUEUE_LENGTH..left.end.min(self.from)).rev() {
            if is_slow(index) {
                if !pool.has_room() {
                    return;
                }
                self.promises.extend(submit(index).map(|promise| (index, promise)));
            }
            self.from = index;
        }
    }

    /// The result of one item, if it has come.
    pub fn get(&self, index: usize) -> Option<T> {
        self.promises.get(&index)?.get()
    }

    /// Every result that has come.
    pub fn take_all(&mut self) -> Vec<(usize, T)> {
        let come = self.promises.extract_if(.., |_, promise| promise.0.get().is_some());
        come.filter_map(|(index, promise)| Some((index, promise.get()?))).collect()
    }
}

/// What a helper runs.
pub struct PoolHelper {
    model_files: ModelFiles,
    models: Option<Models>,
    bodies: KnownBodies,
}

impl PoolHelper {
    pub fn new(model_files: ModelFiles) -> Self {
        Self { model_files, models: None, bodies: KnownBodies::default() }
    }

    /// `None` if the item cannot be done.
    pub fn run(&mut self, item: &[u8]) -> Option<Vec<u8>> {
        let result = match postcard::from_bytes(item).ok()? {
            WorkItem::Pack(card) => postcard::to_stdvec(&card.pack(&mut self.bodies)?),
            WorkItem::Draw(bitmap) => postcard::to_stdvec(&bitmap.draw()?),
            WorkItem::Search(bitmap, search) => postcard::to_stdvec(&match bitmap.photo() {
                Some(pixels) => search.run(self.models()?, &pixels).ok()?,
                None => Vec::new(),
            }),
        };
        result.ok()
    }

    fn models(&mut self) -> Option<&Models> {
        self.models = self.models.take().or_else(|| Models::load(&self.model_files).ok());
        self.models.as_ref()
    }
}
