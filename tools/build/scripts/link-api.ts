// Bundles the parts of api/ that a cart uses.
import { type BuildOptions, build } from "esbuild";
import { packagePath } from "../../../runtime/package-root.ts";
import { EXPORTS } from "./split/split.ts";
import { Minified } from "./split/text.ts";

export interface ApiNames {
  globals: string[];
  internal: string[];
}

/** The globals of the first release. Any other may be a name that a cart was already using for its own. */
export const FIRST_GLOBALS: ReadonlySet<string> = new Set(
  `CallFunction Date Log Timer Vector2 addJoint applyImpulse camera clamp clearTimer console countObjects deleteSave
  destroyAllChildren destroyObject detachAllChildren distance draw emitParticles fadeIn fadeOut fadeToScene
  getAllChildren getContacts getObjectAt getObjectByName getObjectsByTag getParent getRotation getTile isKeyPressed
  isPlaying justPressed justReleased keys knockBack lerp lerpLoop lerpPingPong lerpSmooth load loadScene measureText
  moveTowards onClick onDestroyed overlapBox overlapCircle pauseTimers performance platformer playMusic playSound
  playTone pointer randomChoice randomInt randomRange raycast rotateObject save scene screen sendMessage setOpacity
  setPalette setParent setPosition setRotation setScale setTheme setTile setVolume showDialog spawn stopMusic
  stopParticles stopSound stopTweens tileAt time topDown tween window`.split(/\s+/),
);

const bundle = (entry: string, options: BuildOptions) =>
  build({
    stdin: { contents: entry, resolveDir: packagePath("api") },
    absWorkingDir: packagePath(),
    outfile: "api.js",
    bundle: true,
    write: false,
    target: "es2022",
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    logLevel: "silent",
    ...options,
  });

let names: Promise<ApiNames> | undefined;

export function apiNames(): Promise<ApiNames> {
  const exportsOf = async (file: string): Promise<string[]> => {
    const { metafile } = await bundle(`export * from "./${file}.ts"`, { format: "esm", metafile: true });
    return Object.values(metafile?.outputs ?? {})[0].exports;
  };
  names ??= Promise.all(["index", "internal"].map(exportsOf)).then(([globals, internal]) => ({ globals, internal }));
  return names;
}

async function minify(entry: string): Promise<Minified> {
  const { outputFiles = [] } = await bundle(entry, {
    format: "iife",
    minify: true,
    sourcemap: "external",
    sourcesContent: false,
    // An object's hidden fields get names that a script is unlikely to want for its own.
    mangleProps: /^_(row|scripts)$/,
    mangleCache: { _row: "$", _scripts: "$$" },
  });
  const [map, code] = outputFiles.map(({ text }) => text);
  return new Minified(code, map, () => false);
}

const linked = new Map<string, Promise<Minified>>();

export function linkApi({ globals, internal }: ApiNames): Promise<Minified> {
  const [own, others] = [internal.toSorted(), globals.toSorted()];
  // The frame loop comes first, so that other modules can replace its handlers.
  const entry = `import {${own}} from "./internal.ts"; import {${others}} from "./index.ts";
    ${EXPORTS}({${[...own, ...others].map((name) => `${name}:()=>${name}`)}})`;
  if (!linked.has(entry)) linked.set(entry, minify(entry));
  return linked.get(entry) as Promise<Minified>;
}
