//! Drives the editor on a thread of its own: requests first, and steps while there are none.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::thread;
use std::time::{Duration, Instant};

use axum::body::Bytes;
use tokio::sync::{oneshot, watch};

use super::guard::failed;
use crate::editor::{Editor, Request, Response, Status, UploadRole, View};
use crate::error::Result;

/// How long a deck waits for the next file of a drop, since each file starts it again.
const UPLOAD_PAUSE: Duration = Duration::from_millis(200);

/// Something to do to the editor. It says how long the next step should wait.
type Task = Box<dyn FnOnce(&mut Editor, &dyn Fn(&Editor)) -> Duration + Send>;

#[derive(Clone)]
pub struct Session {
    tasks: Sender<Task>,
    views: watch::Receiver<Arc<View>>,
}

impl Session {
    pub fn start(editor: Editor) -> Self {
        let (tasks, queue) = mpsc::channel();
        let (publisher, views) = watch::channel(Arc::new(editor.view()));
        thread::spawn(move || drive(editor, &queue, &publisher));
        Self { tasks, views }
    }

    pub async fn handle(&self, request: Request, body: Bytes) -> Result<Response> {
        let more_may_follow =
            matches!(request, Request::Upload { role, .. } if role != UploadRole::Project);
        let (reply, response) = oneshot::channel();
        self.send(Box::new(move |editor, publish| {
            let response = editor.handle(request, &body);
            // Whoever has the response may at once ask for the view, which must then show it.
            publish(editor);
            let _ = reply.send(response);
            if more_may_follow { UPLOAD_PAUSE } else { Duration::ZERO }
        }));
        response.await.map_err(|_| failed())?
    }

    /// Changes the editor, without waiting for it.
    pub fn update(&self, change: impl FnOnce(&mut Editor) + Send + 'static) {
        self.send(Box::new(|editor, publish| {
            change(editor);
            publish(editor);
            Duration::ZERO
        }));
    }

    fn send(&self, task: Task) {
        // The editor's thread lasts as long as the process.
        let _ = self.tasks.send(task);
    }

    pub fn view(&self) -> Arc<View> {
        self.views.borrow().clone()
    }

    pub async fn wait_for(&self, test: impl Fn(&View) -> bool) {
        let _ = self.views.clone().wait_for(|view| test(view)).await;
    }
}

fn drive(mut editor: Editor, queue: &Receiver<Task>, publisher: &watch::Sender<Arc<View>>) {
    let publish = |editor: &Editor| {
        if publisher.borrow().version != editor.version() {
            publisher.send_replace(Arc::new(editor.view()));
        }
    };
    let mut status = Status::Working;
    let mut next_step = Instant::now();
    loop {
        let wait = match status {
            Status::Working => next_step.saturating_duration_since(Instant::now()),
            Status::Idle => Duration::MAX,
        };
        match queue.recv_timeout(wait) {
            Ok(task) => {
                // A panic drops the reply, and so fails only its own request.
                let pause = catch_unwind(AssertUnwindSafe(|| task(&mut editor, &publish)));
                next_step = next_step.max(Instant::now() + pause.unwrap_or_default());
                status = Status::Working;
            }
            Err(RecvTimeoutError::Timeout) => {
                status = editor.step();
                publish(&editor);
            }
            Err(RecvTimeoutError::Disconnected) => return,
        }
    }
}
