// Drives the hosted page in a normal window of WebKitGTK. WebDriver gives only a private one, and
// ends with the storage process. So the page stands in a frame, whose parent asks for work.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";

import { eventually, sandbox } from "./harness.js";
import { DIST, host } from "./host.js";
import { onVirtualDisplay } from "./webdriver.js";

/** The hosted page, but for its policy's letting the tasks run. */
const PAGE = readFileSync(join(DIST, "index.html"), "utf8").replace(
  "script-src",
  "$& 'unsafe-eval'",
);

/** Runs in the parent. A task is a script for the frame, and is done once, however often it comes. */
async function doTasks() {
  let answer = { number: 0 };
  for (;;) {
    try {
      const task = await (
        await fetch("task", { method: "POST", body: JSON.stringify(answer) })
      ).json();
      if (task.number > answer.number) {
        const run = async () => ({ value: await frames[0].eval(task.script) });
        const failed = (failure) => ({ failure: String(failure) });
        answer = { number: task.number, ...(await run().catch(failed)) };
        continue;
      }
    } catch {
      // The storage process also makes the requests.
    }
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

export async function launchNormalWindow(t) {
  let [task, answer] = [{ number: 0 }, { number: 0 }];
  const { address } = await host(t, (name, body) => {
    if (name === "parent.html")
      return `<iframe src="page.html" width="1200" height="800"></iframe><script>(${doTasks})()</script>`;
    if (name === "page.html") return PAGE;
    if (name === "task") return ((answer = JSON.parse(body)), JSON.stringify(task));
  });
  const box = sandbox();
  const [program] = execFileSync("find", ["/usr/lib", "-name", "MiniBrowser"])
    .toString()
    .split("\n");
  const browser = onVirtualDisplay(box.folder, program, `${address}parent.html`);
  t.after(async () => (await browser.stop(), box.remove()));

  async function evaluate(run, ...given) {
    const { number } = (task = {
      number: task.number + 1,
      script: `(${run})(...${JSON.stringify(given)})`,
    });
    await eventually(() => assert.equal(answer.number, number));
    assert.equal(answer.failure, undefined);
    return answer.value;
  }
  return {
    evaluate,
    async reload() {
      await evaluate(() => ((globalThis.isOld = true), location.reload()));
      await eventually(async () => assert.ok(!(await evaluate(() => globalThis.isOld))));
    },
    /** As iOS does to a tab in the background. That process holds the database and every Blob. */
    endStorageProcess: () =>
      execFileSync("pkill", ["-KILL", "--session", String(browser.pid), "WebKitNetwork"]),
  };
}
