export interface Sized { readonly size: number }
export enum Suit { Hearts = "h", Spades = "s" }
export class Stack<T> implements Sized {
  constructor(private readonly items: T[] = []) {}
  get size(): number { return this.items.length; }
  push(item: T): this { this.items.push(item); return this; }
}
