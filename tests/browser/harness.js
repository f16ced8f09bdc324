// Starts the program and a browser, for the tests.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

import { chromium } from "playwright-core";

export const ROOT = resolve(import.meta.dirname, "../..");
const PROGRAM = join(resolve(ROOT, process.env.CARGO_TARGET_DIR ?? "target"), "debug/roundel");

/** Runs a command of the program in `cwd`, and gives what it prints. */
export const roundel = (cwd, line) =>
  execFileSync(PROGRAM, line.split(" "), { cwd, encoding: "utf8", stdio: "pipe" });

export async function serve() {
  const server = spawn(PROGRAM, ["serve", "--no-open"], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  const [line] = await once(createInterface(server.stdout), "line");
  return { address: line.split(" ").at(-1), stop: () => server.kill("SIGINT") };
}

export const launch = () =>
  chromium.launch({
    executablePath: execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim(),
    args: [
      "--disable-gpu",
      "--disable-quic",
      "--disable-background-networking",
      "--disable-component-update",
      "--disable-sync",
    ],
  });

/** Drops text files on the page, by their names. */
export const drop = (page, files) =>
  page.evaluate((files) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of Object.entries(files))
      dataTransfer.items.add(new File([text], name));
    document.body.dispatchEvent(
      new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }),
    );
  }, files);
