// The messages between the page and its worker, and between that and its helpers.

import type { Diagnostic, Request, SavedWork } from "../page/types.js";

/** A stored file. It is bytes if it is small, or if the browser cannot read or store a Blob. */
export type Content = Blob | Uint8Array<ArrayBuffer>;

/** Each is answered under its number. */
export type Call =
  | { kind: "request"; request: Request }
  | { kind: "store"; content: Content | null }
  | { kind: "restore"; index: string };

export type ToWorker =
  | {
      kind: "start";
      /** The first worker has none, and compiles it from the parts of `code`. */
      module: WebAssembly.Module | null;
      crashed: string[];
      lock: string;
    }
  /** The next part of the gzipped module, as bytes or in base 85, or null at its end. */
  | { kind: "code"; part: Uint8Array | string | null }
  /** The gzipped models, by their names. */
  | { kind: "models"; models: Map<string, Uint8Array> }
  /** Files that are new or have moved, and with null, those that are gone. */
  | { kind: "files"; changes: Map<string, Content | null> }
  | { kind: "helper-failed"; id: number }
  | (Call & { number: number });

export type FromWorker =
  | { kind: "ready"; module: WebAssembly.Module; readsBlobs: boolean }
  /** `unreadable`: a Blob has died, and the worker has stopped as after a crash. */
  | { kind: "locked" | "crash" | "unreadable" }
  /** The JSON of a `View`. */
  | { kind: "view"; view: string }
  | { kind: "file"; key: string; content: Content }
  /** The call that the worker is busy with, and the face that it is drawing. */
  | { kind: "begun"; number: number | null }
  | { kind: "drawing"; face: string | null }
  | { kind: "answer"; number: number; result: unknown; saved: SavedWork | null }
  | { kind: "refusal"; number: number; problems: Diagnostic[] }
  | AboutHelper;

/** The page starts and ends the helpers for the editor's worker. */
export type AboutHelper = { kind: "helper"; id: number } & (
  ({ order: "start" } & StartHelper) | { order: "stop" }
);

/** The page's one message to a helper. The port leads to the editor's worker. */
export type StartHelper = { module: WebAssembly.Module; port: MessagePort };

/** From the editor's worker to one of its helpers. */
export type ToHelper =
  Extract<ToWorker, { kind: "models" }> | { kind: "item"; number: number; item: Uint8Array };

/** There is no `result` if the item could not be done. */
export type FromHelper = { number: number; result: Uint8Array | undefined; memoryBytes: number };
