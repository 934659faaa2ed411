// All of a cart's code: the API that it uses, its shared variables, its modules, and then one chunk for each script.
import { UserError } from "../../../runtime/user-error.ts";
import { placeOf } from "../../yaml/yaml-file.ts";
import { tidyPath } from "../cart-files.ts";
import type { Build, FlatObject } from "../part.ts";
import { scriptsOf } from "../templates.ts";
import { warnOfApiSlips } from "./api-slips.ts";
import { freeUnusedBuiltIns } from "./built-ins.ts";
import { type ChunkValues, chunkOf, scriptChunk } from "./chunks.ts";
import { apiNames, linkApi } from "./link-api.ts";
import { bundleModules, ImportTable } from "./modules.ts";
import { reachOf } from "./reach.ts";
import { applyScoping } from "./scoping.ts";
import { readScript, type Script } from "./script.ts";
import { warnOfSlips } from "./slips.ts";
import { parseCode, scopesOf, type Usage, usageOf } from "./syntax.ts";
import { functionsOf, isPlainData, namesIn, sharedDeclarators } from "./top-level.ts";

const SCRIPT_PATH = /^[^\n]+\.[cm]?[jt]s$/i;

const cached = <T>({ live }: Build, key: string, make: () => Promise<T>): Promise<T> =>
  live ? live.cached(key, make) : make();

/** Those that objects name, and those that a script names for `spawn({ script })`. */
async function readScripts(objects: FlatObject[], build: Build): Promise<Script[]> {
  const { files, diagnostics } = build;
  const texts = new Map<string, string | undefined>();
  for (const { spec } of objects) {
    for (const [index, path] of scriptsOf(spec).entries()) {
      const place = Array.isArray(spec.script) ? placeOf(spec.script, index) : placeOf(spec, "script");
      if (!texts.has(path))
        texts.set(
          path,
          diagnostics.attempt(place, () => files.readText(path)),
        );
    }
  }
  const scripts: Script[] = [];
  for (const [path, text] of texts) {
    const script =
      text === undefined
        ? undefined
        : await cached(build, `read ${path}\n${text}`, () => readScript(path, text, diagnostics));
    if (!script) continue;
    scripts.push(script);
    const named = script.usage.words.has("script")
      ? [...script.usage.strings].filter((word) => SCRIPT_PATH.test(word))
      : [];
    for (const other of named.filter((word) => word === tidyPath(word) && !texts.has(word))) {
      try {
        texts.set(other, files.readText(other));
      } catch (error) {
        if (!(error instanceof UserError)) throw error;
      }
    }
  }
  return scripts;
}

/**
 * A variable that only spawned objects' scripts declare would keep its old value until the scene's first spawn. Where
 * its first value is plain data, it is set as the scene loads instead.
 */
function presetVariables(scripts: Script[], inScenes: ReadonlySet<string>): Map<string, string> {
  const values = new Map<string, Set<string | undefined>>();
  for (const script of scripts) {
    for (const declarator of sharedDeclarators(script)) {
      const { id, init } = declarator;
      const canPreset = id.type === "Identifier" && isPlainData(init ?? null) && !(init && inScenes.has(script.path));
      const value = canPreset ? (init ? script.code.slice(init.start, init.end) : "void 0") : undefined;
      for (const name of namesIn(script, declarator)) values.set(name, (values.get(name) ?? new Set()).add(value));
    }
  }
  return new Map(
    [...values].flatMap(([name, [value, ...others]]) =>
      value && !others.length && !value.includes("**") ? [[name, value]] : [],
    ),
  );
}

function wordsIn(value: unknown, into: Set<string>): void {
  if (typeof value === "string") into.add(value);
  for (const [key, item] of typeof value === "object" && value ? Object.entries(value) : []) {
    if (item === undefined || key === "children" || key === "objects") continue;
    into.add(key);
    wordsIn(item, into);
  }
}

export async function buildCode(
  build: Build,
  link: string[] = [],
): Promise<{ chunks: ChunkValues[]; words: Set<string>; codeWords: Set<string>; variables: string[] }> {
  const { diagnostics, live } = build;
  const sceneObjects = build.scenes.flatMap(({ objects }) => objects);
  const objects = [...sceneObjects, ...[...build.prefabs.values()].flat()];
  const scripts = await readScripts(objects, build);
  const imports = new ImportTable(scripts);
  const [api, modules] = await Promise.all([
    apiNames(),
    cached(build, `modules ${imports.entry()}`, () => bundleModules(imports, build.files, diagnostics)),
  ]);

  const usages = scripts.map(({ usage }) => usage);
  const bundled = modules && parseCode(modules.code);
  if (bundled) usages.push(usageOf(bundled, scopesOf(bundled)));
  const all = (part: keyof Usage): Set<string> => new Set(usages.flatMap((usage) => [...usage[part]]));
  const globals = all("globals");
  const codeWords = all("words");
  const words = new Set([...codeWords, ...globals, ...scripts.flatMap((script) => [...functionsOf(script).keys()])]);
  const elsewhere = new Set(usages[scripts.length]?.words);
  for (const { spec } of [...objects, ...build.scenes]) wordsIn(spec, elsewhere);
  for (const word of elsewhere) words.add(word);

  const variables = [
    ...new Set(
      scripts.flatMap((script) => sharedDeclarators(script).flatMap((declarator) => namesIn(script, declarator))),
    ),
  ];
  if (diagnostics.failed) return { chunks: [], words, codeWords, variables };
  // The studio takes its warnings from the plain build, so a swap need not wait for them.
  if (!live) {
    warnOfSlips(scripts, new Set([...api.globals, ...api.internal, ...variables, ...all("assigned")]), diagnostics);
    warnOfApiSlips(scripts, { variables, elsewhere }, diagnostics);
  }

  const preset = presetVariables(scripts, new Set(sceneObjects.flatMap(({ spec }) => scriptsOf(spec))));
  // What is put on `window` outlives the scene, so only a script that runs its own `var` may reset it.
  for (const name of all("onWindow")) preset.delete(name);
  const scoping = {
    catchesErrors: words.has("catch") || words.has("then"),
    imports,
    preset: new Set(preset.keys()),
    callsByName: ["CallFunction", "Timer"].some((name) => globals.has(name)),
    swappable: !!live,
  };
  const context = JSON.stringify([imports.entry(), [...scoping.preset], scoping.callsByName, scoping.catchesErrors]);
  const scriptChunks = await Promise.all(
    scripts.map((script) =>
      cached(build, `chunk ${context} ${script.path}\n${script.text}`, () =>
        scriptChunk(script, applyScoping(script, scoping)),
      ),
    ),
  );
  const resets = preset.size
    ? `$onScene(()=>{${[...preset].map(([name, value]) => `${name}=${value}`).join(";")}})`
    : "";
  const generated = [
    "$frame",
    "$scripts",
    ...(variables.length > preset.size ? ["$first"] : []),
    ...(resets ? ["$onScene"] : []),
  ];
  const moduleChunks = modules ? [chunkOf(modules.code, modules.map)] : [];
  const ownCode = [resets, ...[...moduleChunks, ...scriptChunks].map(({ code }) => code)].join(";\n");
  // The studio and the tests go on to run code that the cart does not hold.
  const reach = live || link.length ? undefined : reachOf(ownCode, [...variables, ...all("assigned")]);
  const isWanted = (name: string): boolean => (name === "Math" ? (reach?.needsOwnMath ?? true) : words.has(name));
  const apiChunks = await linkApi({
    globals: api.globals.filter(
      (name) => (live || globals.has(name) || link.includes(name)) && !variables.includes(name),
    ),
    internal: api.internal.filter((name) => live || generated.includes(name) || isWanted(name)),
  });
  const declarations = variables.length ? `var ${variables};${resets}` : "";
  const freeing = reach ? freeUnusedBuiltIns(reach, apiChunks.join()) : "";
  const linked = [freeing, ...apiChunks].filter(Boolean).map((code) => ({ code }));
  live?.onCode({
    base: [...linked, ...moduleChunks],
    variables,
    declarations,
    presets: preset,
    scripts: new Map(scripts.map(({ path }, index) => [path, scriptChunks[index]])),
  });
  const chunks = [...linked, ...(declarations ? [{ code: declarations }] : []), ...moduleChunks, ...scriptChunks];
  return { chunks, words, codeWords, variables };
}
