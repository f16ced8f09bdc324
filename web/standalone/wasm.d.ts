// What wasm-bindgen makes of `src/worker.rs`. `web/bundle.js` gives it this name.

declare module "roundel-wasm" {
  export default function initialise(options: {
    module_or_path: WebAssembly.Module;
  }): Promise<{ memory: WebAssembly.Memory }>;

  export function initSync(options: { module: WebAssembly.Module }): { memory: WebAssembly.Memory };

  export class WorkerHelper {
    run(item: Uint8Array): Uint8Array<ArrayBuffer> | undefined;
  }

  export class WorkerEditor {
    static keyOf(name: string): string;
    deliver(number: number, result: Uint8Array): void;
    restore(index: string): void;
    handle(number: number, request: string): string;
    retry(number: number): string;
    expectsMore(): boolean;
    hasCards(): boolean;
    step(): boolean;
    version(): number;
    view(): string;
    takeUnsaved(): string;
  }
}

/** What `web/bundle.js` defines for the service worker. */
declare const PARTS: { address: string; digest: string; isLazy: boolean }[];
