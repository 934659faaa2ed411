// All of a cart's code: reads the scripts and their modules, warns of slips, works out which parts of the API they
// use, and has link.ts put it together.
import { UserError } from "../../../runtime/user-error.ts";
import { placeOf } from "../../yaml/yaml-file.ts";
import { tidyPath } from "../cart-files.ts";
import type { Build, FlatObject } from "../part.ts";
import { scriptsOf } from "../templates.ts";
import { warnOfApiSlips } from "./api-slips.ts";
import { freeUnusedBuiltIns } from "./built-ins.ts";
import { inexactMathIn, linkBase, namesFree, namesTaken } from "./link.ts";
import { apiNames, FIRST_GLOBALS, linkApi } from "./link-api.ts";
import { minifyGenerated, minifyScript } from "./minify.ts";
import { bundleModules, ImportTable } from "./modules.ts";
import { reportNesting } from "./nesting.ts";
import { reachOf } from "./reach.ts";
import { applyScoping } from "./scoping.ts";
import { readScript, type Script } from "./script.ts";
import { warnOfSlips } from "./slips.ts";
import { HIDDEN } from "./split/context.ts";
import { splitBundle, splitScript } from "./split/split.ts";
import type { ChunkValues } from "./split/text.ts";
import { standardPartsFor } from "./standard-library.ts";
import { isStackOverflow, parseCode, scopesOf, type Usage, usageOf } from "./syntax.ts";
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
  return new Map([...values].flatMap(([name, [value, ...others]]) => (value && !others.length ? [[name, value]] : [])));
}

function wordsIn(value: unknown, into: Set<string>): void {
  if (typeof value === "string") into.add(value);
  for (const [key, item] of typeof value === "object" && value ? Object.entries(value) : []) {
    if (item === undefined || key === "children" || key === "objects") continue;
    into.add(key);
    wordsIn(item, into);
  }
}

export interface Code {
  /** The first `pieces` of these are compiled when they are needed, and the rest are run as the cart loads. */
  chunks: ChunkValues[];
  pieces: number;
  trimPiece: number;
  words: Set<string>;
  codeWords: Set<string>;
  variables: string[];
}

export async function buildCode(build: Build, link: string[] = []): Promise<Code> {
  const objects = [...build.scenes.map((scene) => scene.objects), ...build.prefabs.values()].flat();
  const scripts = await readScripts(objects, build);
  try {
    return await linkScripts(scripts, objects, build, link);
  } catch (error) {
    if (!isStackOverflow(error)) throw error;
    reportNesting(scripts, build.diagnostics);
    return { chunks: [], pieces: 0, trimPiece: 0, words: new Set(), codeWords: new Set(), variables: [] };
  }
}

async function linkScripts(scripts: Script[], objects: FlatObject[], build: Build, link: string[]): Promise<Code> {
  const { diagnostics, live } = build;
  const sceneObjects = build.scenes.flatMap((scene) => scene.objects);
  const imports = new ImportTable(scripts);
  await imports.addStarredHooks(build.files);
  const [api, modules] = await Promise.all([
    apiNames(),
    cached(build, `modules ${imports.entry()}`, () =>
      bundleModules(imports, build.files, diagnostics, live?.instrument),
    ),
  ]);

  const usages = scripts.map(({ usage }) => usage);
  const bundled = modules && parseCode(modules.code);
  if (bundled) usages.push(usageOf(bundled, scopesOf(bundled)));
  const all = (part: Exclude<keyof Usage, "hasDynamicScope">): Set<string> =>
    new Set(usages.flatMap((usage) => [...usage[part]]));
  const globals = all("globals");
  const codeWords = all("words");
  const functions = scripts.flatMap((script) => [...functionsOf(script), ...imports.reexportsOf(script)]);
  const words = new Set([...codeWords, ...globals, ...functions.map(([name]) => name)]);
  const manifestWords = new Set<string>();
  for (const { spec } of [...objects, ...build.scenes]) wordsIn(spec, manifestWords);
  const elsewhere = new Set([...(usages[scripts.length]?.words ?? []), ...manifestWords]);
  for (const word of elsewhere) words.add(word);

  const variables = [
    ...new Set(
      scripts.flatMap((script) => sharedDeclarators(script).flatMap((declarator) => namesIn(script, declarator))),
    ),
  ];
  if (diagnostics.failed) return { chunks: [], pieces: 0, trimPiece: 0, words, codeWords, variables };
  // The studio takes its warnings from the plain build, so a swap need not wait for them.
  if (!live) {
    warnOfSlips(scripts, new Set([...api.globals, ...api.internal, ...variables, ...all("assigned")]), diagnostics);
    warnOfApiSlips(scripts, { variables, elsewhere }, diagnostics);
  }

  const preset = presetVariables(scripts, new Set(sceneObjects.flatMap(({ spec }) => scriptsOf(spec))));
  // What is put on `window` outlives the scene, so only a script that runs its own `var` may reset it.
  for (const name of all("onWindow")) preset.delete(name);
  const scoping = {
    imports,
    preset: new Set(preset.keys()),
    callsByName: ["CallFunction", "Timer"].some((name) => globals.has(name)),
    swappable: !!live,
  };
  const context = JSON.stringify([imports.entry(), [...scoping.preset], scoping.callsByName]);
  const inputs = scripts.map((script) => live?.instrument(script) ?? script);
  const keys = inputs.map(({ path, text }) => `script ${context} ${path}\n${text}`);
  const minified = await Promise.all(
    inputs.map((script, index) =>
      cached(build, keys[index], () => minifyScript(script, applyScoping(script, scoping))),
    ),
  );
  const assignments = [...preset].map(([name, value]) => `${name}=${value}\n`);
  const resets = preset.size ? await minifyGenerated(`${HIDDEN}onScene(()=>{${assignments.join(";")}})`) : undefined;
  const units = [...minified, ...[modules, resets].filter((unit) => unit !== undefined)];
  // The studio links all of the API, so a swap need not wait to learn what its scripts reach.
  const trees = live ? [] : units.map(({ tree }) => tree);
  const reach = reachOf(trees);

  const generated: Record<string, unknown> = {
    $frame: true,
    $scripts: true,
    $first: variables.length > preset.size,
    $onScene: resets,
    $patchMath: link.length || reach.isOpen || reach.passesMath || inexactMathIn(reach).length,
    $task: reach.hasAsync,
    $thrown: reach.hasThrow,
    $blame: reach.hasAsync || reach.hasThrow,
    ...Object.fromEntries(
      standardPartsFor(
        trees.map(({ program }) => program),
        codeWords,
      ).map((name) => [name, true]),
    ),
  };
  const [needed, written] = [all("needed"), all("written")];
  const isObjectName = (name: string): boolean => objects.some((object) => object.name === name);
  const isWanted = (name: string): boolean =>
    FIRST_GLOBALS.has(name)
      ? !!live || globals.has(name) || link.includes(name)
      : !written.has(name) &&
        (needed.has(name) || (live ? !globals.has(name) : link.includes(name) && !isObjectName(name)));
  const linkedGlobals = api.globals.filter((name) => isWanted(name) && !variables.includes(name));
  const internal = api.internal.filter((name) => live || (name.startsWith("$") ? generated[name] : words.has(name)));
  const linkedApi = await linkApi({ globals: linkedGlobals, internal });
  const taken = namesTaken([linkedApi, ...units], variables);
  // The studio and the tests go on to run code that the cart does not hold.
  const isAllKnown = !live && !link.length;
  const isClosed = isAllKnown && !reach.isOpen && !trees.some((tree) => tree.hasDynamicScope);
  const assigned = all("assigned");
  const direct = isClosed ? linkedGlobals.filter((name) => !assigned.has(name) && !written.has(name)) : [];
  const parts = {
    api: linkedApi,
    globals: linkedGlobals,
    direct,
    modules,
    taken,
    free: isClosed ? namesFree([linkedApi, ...units], variables) : [],
    reach: isAllKnown ? reach : undefined,
  };
  const baseKey = `base ${imports.entry()} ${linkedGlobals} ${taken}`;
  const { linker, bindings, apiChunks, moduleChunks } = await cached(build, baseKey, async () => linkBase(parts));

  const options = { linker, bindings, isWhole: !!live };
  const declarations = variables.length
    ? `var ${variables};${resets ? splitBundle(resets, options).chunk.code : ""}`
    : "";
  const scriptChunks: ChunkValues[] = [];
  for (const [index, script] of minified.entries())
    scriptChunks.push(await cached(build, `${baseKey} ${keys[index]}`, async () => splitScript(script, options)));
  const freeing =
    isClosed && !reach.isReflective && freeUnusedBuiltIns(reach, manifestWords, reachOf([linkedApi.tree]).names);
  const trimPiece = freeing ? linker.supportPiece(freeing) : 0;
  const [pieces, boot] = [linker.pieces, linker.bootChunk()];
  live?.onCode({
    base: [...pieces, boot, ...apiChunks, ...moduleChunks],
    variables,
    declarations,
    presets: preset,
    sources: scripts,
    scripts: new Map(scripts.map(({ path }, index) => [path, scriptChunks[index]])),
  });
  const chunks = [
    ...pieces,
    boot,
    ...apiChunks,
    ...(declarations ? [{ code: declarations }] : []),
    ...moduleChunks,
    ...scriptChunks,
  ];
  build.features.add("pieces");
  if (globals.has("drawKept") || globals.has("redraw")) build.features.add("drawKept");
  return { chunks, pieces: pieces.length, trimPiece, words, codeWords, variables };
}
