// Gives each object of a running game a lasting identity, from where it was declared. Its slot would not do, because
// slots are reused.
import type { Game } from "../../../runtime/game.ts";
import type { Declared, Outline } from "../protocol.ts";
import { Survey, type Surveyed } from "./survey.ts";

/** Objects spawned from one prefab share an id, and are told apart by their order of creation. */
export interface Identity {
  id: string;
  rank: number;
}

export class Identities {
  private readonly byTemplate = new Map<number, Declared>();

  constructor(
    private readonly game: Game,
    outline: Outline,
  ) {
    const owners = [...outline.scenes, ...outline.prefabs];
    // The cart's first prefab is the blank one, for objects that are spawned from bare properties.
    for (const [owner, { objects }] of [...game.cart.scenes, ...game.cart.prefabs.slice(1)].entries()) {
      for (const [index, template] of objects.entries())
        this.byTemplate.set((template as object as { $at: number }).$at, owners[owner].objects[index]);
    }
  }

  declarationOf({ templateAt }: Surveyed): Declared | undefined {
    return this.byTemplate.get(templateAt);
  }

  private idOf(object: Surveyed): string {
    return this.declarationOf(object)?.id ?? "";
  }

  private slotsOf(id: string): number[] {
    return new Survey(this.game).objects().flatMap((object) => (this.idOf(object) === id ? [object.slot] : []));
  }

  of(slot: number): Identity | undefined {
    const object = slot ? new Survey(this.game).object(slot) : undefined;
    return object && { id: this.idOf(object), rank: this.slotsOf(this.idOf(object)).indexOf(slot) };
  }

  /** Its slot at the same frame of another build, or 0. */
  find({ id, rank }: Identity): number {
    return this.slotsOf(id)[rank] ?? 0;
  }

  /** Its slot at another frame of the same build, or 0. A scene's object comes back when the scene loads again. */
  follow({ id }: Identity, lastSlot: number): number {
    const slots = this.slotsOf(id);
    return slots.includes(lastSlot) ? lastSlot : id.startsWith('["scene"') ? (slots[0] ?? 0) : 0;
  }
}
