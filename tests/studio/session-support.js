import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { nodeEngine } from "../../runtime/hosts/canvas/engine.ts";
import { StudioBuilder } from "../../tools/studio/server/builder.ts";
import { Session } from "../../tools/studio/session/session.ts";
import { parsePresses } from "../../tools/support/presses.ts";
import { folderWith } from "../support/carts.js";

/** The studio's builder and session, joined as its server and page join them. `files` may be a folder. */
export async function openSession(files, settings = {}) {
  const folder = typeof files === "string" ? files : folderWith(files);
  const builder = new StudioBuilder(folder);
  // Like the worker's, this engine has no watchdog of its own.
  const session = new Session({ ...nodeEngine(), watchdog: undefined });
  const configure = (more) =>
    session.configure({ overlays: [], selected: 0, hash: false, repeatsInput: true, ...settings, ...more });
  const build = await builder.buildAll();
  const release = new Uint8Array(Buffer.from(build.release, "base64"));
  const logs = [];
  const heard = (report) => {
    logs.push(...report.logs.map(({ text }) => text));
    return report;
  };
  configure();
  heard(await session.start(build, { seed: 0, saved: "", board: "", frames: 0, changes: [] }));
  const slotOf = (name) => session.report().details.tree.find((node) => node.name === name).slot;
  return {
    folder,
    builder,
    session,
    release,
    logs,
    slotOf,
    /** `press` counts from the run's first frame. Stops at a fault. */
    async play(frames, press = "") {
      const inputAt = parsePresses(press, release);
      let report = session.report();
      for (let left = frames; left > 0 && !report.fault; left--)
        report = heard(await session.advance(1, inputAt(report.frame + 1).toWords()));
      return report;
    },
    /** The report says whether the script was `swapped`, or the cart built again. */
    async save(path, text) {
      writeFileSync(join(folder, path), text);
      const code = await builder.buildScripts([join(builder.lastBuild.files.folder, path)]);
      const report = code ? await session.swap(code) : await session.rebuild(await builder.buildAll());
      return { ...heard(report), swapped: !!code };
    },
    inspect(name) {
      configure({ selected: slotOf(name) });
      return session.report().details.selected;
    },
    assign: (name, keys, value, script = "") => session.assign({ slot: slotOf(name), script, keys }, value),
  };
}
