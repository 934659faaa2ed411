import { openExported } from "../support/browser.js";

/** In the page: has the game's worker run `frames` frames at its first request, and stand still after that. */
function hurry(frames) {
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function ([name, values]) {
    if (name !== "advance") return post.call(this, [name, values]);
    window.playAll = () =>
      new Promise((done) => {
        this.addEventListener("message", ({ data }) => data !== "alive" && done(data.error));
        post.call(this, [name, [frames, values[1]]]);
      });
  };
}

/** The lines that a built cart prints in its exported page. */
export async function printedInBrowser(cart, { frames }) {
  const page = await openExported(cart, { prepare: `(${hurry})(${frames})` });
  try {
    const lines = [];
    page.on("console", (message) => message.type() === "log" && lines.push(message.text()));
    await page.waitForFunction(() => window.playAll);
    const error = await page.evaluate(() => window.playAll());
    if (error) throw new Error(error);
    // The console keeps its order, so once this arrives, so has every line of the game's.
    const isEnd = (message) => message.type() === "debug";
    await Promise.all([page.waitForEvent("console", isEnd), page.workers()[0].evaluate(() => console.debug("end"))]);
    return lines;
  } finally {
    await page.context().close();
  }
}
