// What the level editor and the sound panel ask of the engine. It runs the still cart, which has no code: the kernel
// alone draws a scene as it is declared, and plays sounds.
import { Call } from "../../../runtime/abi/generated/api.ts";
import { FRAME_RATE, SAMPLE_RATE } from "../../../runtime/abi/units.ts";
import { type Engine, Game } from "../../../runtime/game.ts";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import type { Size } from "../../../runtime/pixels.ts";
import type { Declared, Outline, ToneSettings } from "../protocol.ts";
import { Identities } from "./identities.ts";
import { type Details, pick, propertiesOf, type TreeNode, treeNodeOf } from "./inspection.ts";
import { type Box, Survey } from "./survey.ts";

export interface LevelObject extends TreeNode {
  declared: Declared;
  /** In the world's pixels. */
  box: Box;
}

export interface LevelView {
  scene: string;
  picture: Size & { pixels: Uint16Array };
  camera: Box;
  objects: LevelObject[];
  selected?: Details;
}

/** A longer sound is cut off, as is a tune that loops. */
const LONGEST_SECONDS = 180;

type KernelCall = [call: Call, ...values: unknown[]];

/** Makes kernel calls in turn, and returns whether the last one's result is true. */
function call(game: Game, ...calls: KernelCall[]): boolean {
  const { sandbox } = game;
  const code = calls.map((values) => `$kernel(...${JSON.stringify(values)})`);
  game.guard(() => sandbox.evaluate(`var result=(${code})|0`, "studio"));
  const result = sandbox.globalValue("result");
  const isTrue = !!sandbox.words[result >> 2];
  sandbox.release(result);
  return isTrue;
}

function runFrame(game: Game): void {
  game.guard(() => game.sandbox.evaluate(`while($kernel(${Call.next}));`, "studio"));
  game.frame++;
}

export class Workbench {
  private cart = new Uint8Array();
  private outline!: Outline;
  private level: { scene: string; game: Game; identities: Identities } | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly onFrame: () => void = () => {},
  ) {}

  open(still: string, outline: Outline): void {
    Object.assign(this, { cart: fromBase64(still), outline, level: undefined });
  }

  private async load(scene: string): Promise<Game> {
    const game = await Game.load(this.engine, this.cart);
    call(game, [Call.timeScale, 0], [Call.loadScene, scene]);
    runFrame(game);
    return game;
  }

  /** `corner` is the view's top left in the world, and `selected` an object's id. */
  async view(scene: string, corner: number[], selected: string): Promise<LevelView> {
    if (this.level?.scene !== scene) {
      const game = await this.load(scene);
      this.level = { scene, game, identities: new Identities(game, this.outline) };
    }
    const { game, identities } = this.level;
    call(game, [Call.cameraSet, corner[0]], [Call.cameraSet, 0, corner[1]]);
    runFrame(game);
    const survey = new Survey(game);
    const { camera } = survey.scene();
    let details: Details | undefined;
    const objects = survey.objects().flatMap((object) => {
      const declared = identities.declarationOf(object);
      if (!declared?.homes.length) return [];
      if (declared.id === selected) {
        const scripts = survey.writtenScripts(object).map((path) => ({ path, variables: {} }));
        const [properties, fields] = [propertiesOf(survey, object), survey.writtenFields(object)];
        details = { slot: object.slot, declared, properties, fields, scripts };
      }
      const { box, picture } = survey.boxesOf(object, camera);
      const node = treeNodeOf(survey, object);
      return { ...node, declared, box: node.look === "text" ? (picture ?? box) : box };
    });
    const picture = { width: game.width, height: game.height, pixels: game.preview().slice() };
    return { scene, picture, camera, objects, selected: details };
  }

  /** The slot of the object at a pixel of the last view, or 0. */
  pick(x: number, y: number): number {
    return this.level ? pick(this.level.game, x, y) : 0;
  }

  /** An asset by its name, or a tone, as the game would play it. */
  async render(sound: string | ToneSettings): Promise<Int16Array> {
    const game = await this.load(this.outline.start);
    const options = Object.entries(sound).map((option): KernelCall => [Call.toneOption, ...option]);
    if (typeof sound === "string") call(game, [Call.playSound, sound]);
    else call(game, [Call.beginTone], ...options, [Call.playTone]);
    const samples = new Int16Array(LONGEST_SECONDS * SAMPLE_RATE);
    const toneFrames = typeof sound === "string" ? 0 : ((sound.duration ?? 1) + 0.05) * FRAME_RATE;
    let length = 0;
    for (let frame = 0; frame < (LONGEST_SECONDS - 1) * FRAME_RATE; frame++) {
      this.onFrame();
      runFrame(game);
      const block = game.mix();
      samples.set(block, length);
      length += block.length;
      if (typeof sound === "string" ? !call(game, [Call.isPlaying, sound]) : frame > toneFrames) break;
    }
    return samples.slice(0, samples.subarray(0, length).findLastIndex(Boolean) + 1);
  }
}
