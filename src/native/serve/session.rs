//! Drives the editor on a thread of its own: requests first, and steps while there are none.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant, UNIX_EPOCH};

use tokio::sync::{oneshot, watch};

use super::guard::failed;
use super::store::WorkFolder;
use crate::editor::{Editor, Project, Request, Response, SavedWork, Status, View, cannot_store};
use crate::error::Result;

/// How long a deck waits for the next file of a drop, since each file starts it again.
const UPLOAD_PAUSE: Duration = Duration::from_millis(200);

type Reply = oneshot::Sender<Result<Response>>;

enum SessionEvent {
    Request(Request, Reply),
    SourceChanged(Box<Result<Project>>),
}

#[derive(Clone)]
pub struct Session {
    events: Sender<SessionEvent>,
    views: watch::Receiver<Arc<View>>,
}

impl Session {
    pub fn start(editor: Editor, folder: Arc<WorkFolder>) -> Self {
        let (events, queue) = mpsc::channel();
        let (publisher, views) = watch::channel(Arc::new(editor.view()));
        let driver = Driver { editor, folder, publisher, waiting: Vec::new() };
        thread::spawn(move || driver.run(&queue));
        Self { events, views }
    }

    pub async fn handle(&self, request: Request) -> Result<Response> {
        let (reply, response) = oneshot::channel();
        self.send(SessionEvent::Request(request, reply));
        response.await.map_err(|_| failed())?
    }

    pub fn source_changed(&self, source: Result<Project>) {
        self.send(SessionEvent::SourceChanged(Box::new(source)));
    }

    fn send(&self, event: SessionEvent) {
        // If the editor's thread has ended, a request is refused when no answer comes.
        let _ = self.events.send(event);
    }

    pub fn view(&self) -> Arc<View> {
        self.views.borrow().clone()
    }

    pub async fn wait_for(&self, test: impl Fn(&View) -> bool) {
        let _ = self.views.clone().wait_for(|view| test(view)).await;
    }
}

struct Driver {
    editor: Editor,
    folder: Arc<WorkFolder>,
    publisher: watch::Sender<Arc<View>>,
    /// The requests that the editor will answer later.
    waiting: Vec<(Request, Reply)>,
}

impl Driver {
    fn run(mut self, queue: &Receiver<SessionEvent>) {
        let mut status = Status::Working;
        let mut next_step = Instant::now();
        loop {
            let wait = match status {
                Status::Working => next_step.saturating_duration_since(Instant::now()),
                Status::Idle => Duration::MAX,
            };
            status = Status::Working;
            match queue.recv_timeout(wait) {
                Ok(SessionEvent::Request(request, reply)) => {
                    if request.comes_in_series() {
                        next_step = Instant::now() + UPLOAD_PAUSE;
                    }
                    self.answer(request, reply);
                }
                Ok(SessionEvent::SourceChanged(source)) => self.editor.source_changed(*source),
                Err(RecvTimeoutError::Timeout) => status = self.editor.step(),
                Err(RecvTimeoutError::Disconnected) => return,
            }
            self.save_and_publish(WorkFolder::save);
            for (request, reply) in std::mem::take(&mut self.waiting) {
                self.answer(request, reply);
                // It may have started a task.
                status = Status::Working;
            }
        }
    }

    fn answer(&mut self, request: Request, reply: Reply) {
        let save =
            if matches!(request, Request::Erase) { WorkFolder::erase } else { WorkFolder::save };
        self.editor.set_time(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs());
        // A panic fails only its own request.
        let response = catch_unwind(AssertUnwindSafe(|| self.editor.handle(request)));
        // Whoever has the response may at once ask for the view, or stop the server.
        self.save_and_publish(save);
        match response.unwrap_or_else(|_| Err(failed())) {
            Ok(Response::Later(request)) => self.waiting.push((*request, reply)),
            response => drop(reply.send(response)),
        }
    }

    fn save_and_publish(&mut self, save: fn(&WorkFolder, &SavedWork) -> io::Result<()>) {
        if let Some(work) = self.editor.take_unsaved() {
            let error = save(&self.folder, &work).err();
            self.editor.set_saving_error(error.map(cannot_store));
        }
        if self.publisher.borrow().version != self.editor.version() {
            self.publisher.send_replace(Arc::new(self.editor.view()));
        }
    }
}
