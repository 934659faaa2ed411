// Generates a piece of code that deletes the JavaScript classes and methods which a cart never names. The built-ins
// take about 20 KB of a device's heap, used or not. A host runs that piece only once the heap is nearly full.
import type { Reach } from "./reach.ts";

interface Family {
  names: string[];
  /** Other words that lead to one of them. */
  reachedBy?: string[];
}

const FAMILIES: Family[] = [
  { names: ["RegExp"], reachedBy: ["match", "matchAll", "search"] },
  { names: ["Promise", "AggregateError"], reachedBy: ["fromAsync"] },
  { names: ["Map"] },
  { names: ["Set"] },
  { names: ["WeakMap"] },
  { names: ["WeakSet"] },
  { names: ["Symbol"], reachedBy: ["Proxy"] },
  { names: ["BigInt"], reachedBy: ["BigInt64Array", "BigUint64Array"] },
  {
    names: [
      ...["ArrayBuffer", "SharedArrayBuffer", "DataView"],
      ...["Int8", "Uint8", "Uint8Clamped", "Int16", "Uint16", "Int32", "Uint32"].map((type) => `${type}Array`),
      ...["Float16", "Float32", "Float64", "BigInt64", "BigUint64"].map((type) => `${type}Array`),
    ],
  },
];

/** Methods and global functions that the language never looks up by itself, as it does `join` or `valueOf`. */
const MEMBERS = `
  at concat copyWithin entries every fill filter find findIndex findLast findLastIndex flat flatMap forEach from fromAsync
  includes indexOf isArray keys lastIndexOf map of pop push reduce reduceRight reverse shift slice some sort splice
  toReversed toSorted toSpliced unshift values with subarray drop take toArray
  anchor big blink bold fixed fontcolor fontsize italics link small strike sub sup
  charAt charCodeAt codePointAt endsWith fromCharCode fromCodePoint isWellFormed localeCompare match matchAll normalize
  padEnd padStart raw repeat replace replaceAll search split startsWith substr substring toLocaleLowerCase
  toLocaleUpperCase toLowerCase toUpperCase toWellFormed trim trimEnd trimLeft trimRight trimStart
  isFinite isInteger isNaN isSafeInteger parseFloat parseInt toExponential toFixed toPrecision
  assign create defineProperties defineProperty freeze fromEntries getOwnPropertyDescriptor getOwnPropertyDescriptors
  getOwnPropertyNames getOwnPropertySymbols getPrototypeOf groupBy hasOwn is isExtensible isFrozen isSealed
  preventExtensions seal setPrototypeOf apply construct deleteProperty
  abs acos acosh asin asinh atan atan2 atanh cbrt ceil clz32 cos cosh exp expm1 f16round floor fround hypot imul log log10
  log1p log2 max min pow random round sign sin sinh sqrt sumPrecise tan tanh trunc
  getOrInsert getOrInsertComputed isDisjointFrom isSubsetOf isSupersetOf intersection difference symmetricDifference union
  clear all allSettled any race withResolvers try finally compile test revocable ownKeys zip zipKeyed isError captureStackTrace
  MAX_VALUE MIN_VALUE EPSILON MAX_SAFE_INTEGER MIN_SAFE_INTEGER NEGATIVE_INFINITY POSITIVE_INFINITY
  fileName lineNumber columnNumber isPrototypeOf toLocaleString __defineGetter__ __defineSetter__ __lookupGetter__
  __lookupSetter__ __proto__ EvalError RangeError SyntaxError TypeError URIError InternalError ReferenceError
  decodeURI decodeURIComponent encodeURI encodeURIComponent escape unescape queueMicrotask`
  .trim()
  .split(/\s+/);

/** `split` adds the sticky flag to a pattern, so that one stays. */
const FLAGS = { d: "hasIndices", i: "ignoreCase", m: "multiline", s: "dotAll", u: "unicode", v: "unicodeSets" };

/** Where those are. An older QuickJS lacks some of the classes in this file. */
const OWNERS = `[this,Object,Object.prototype,Function.prototype,Reflect,Math,Error,Proxy,${["Array", "String", "Number", "Map", "Set", "Promise", "RegExp", "Iterator"].map((name) => `this.${name},this.${name}?.prototype`)},\
Int32Array.prototype.__proto__]`;

/** Returns a test of whether a name lies within one of the strings, or could be made by joining some and cutting the ends. */
function spellingWith(strings: Iterable<string>): (name: string) => boolean {
  const whole = new Set([...strings].map((text) => text.toLowerCase()));
  const all = `\0${[...whole].join("\0")}\0`;
  const canFinish = (rest: string): boolean =>
    all.includes(`\0${rest}`) ||
    [...rest].some((_, at) => at > 0 && whole.has(rest.slice(0, at)) && canFinish(rest.slice(at)));
  return (written) => {
    const name = written.toLowerCase();
    return (
      all.includes(name) ||
      [...name].some((_, at) => at > 0 && all.includes(`${name.slice(0, at)}\0`) && canFinish(name.slice(at)))
    );
  };
}

const listOf = (names: string[]): string => JSON.stringify(names.map((name) => `${name} `).join(""));

/** `words` are the manifest's. `usedByApi` are the names in the API, which needs no more than it names. */
export function freeUnusedBuiltIns(
  { names, strings, regExpFlags }: Reach,
  words: Iterable<string>,
  usedByApi: ReadonlySet<string>,
): string {
  const isSpelt = spellingWith([...strings, ...words]);
  const isUsed = (name: string): boolean => names.has(name) || isSpelt(name);
  const isUnused = (name: string): boolean => !usedByApi.has(name) && !isUsed(name);
  const isReached = ({ names: classes, reachedBy = [] }: Family): boolean =>
    classes.some((name) => names.has(name)) || reachedBy.some(isUsed);
  const classes = FAMILIES.flatMap((family) =>
    isReached(family) ? [] : family.names.filter((name) => !usedByApi.has(name)),
  );
  // A pattern without a flag reads the same with no getter for it. Only `RegExp` can give one flags that no literal has.
  const makesPatterns = names.has("constructor") || regExpFlags === undefined;
  const flags = Object.entries(FLAGS).flatMap(([flag, name]) =>
    makesPatterns || regExpFlags?.includes(flag) ? [] : name,
  );
  const members = [...MEMBERS, ...flags].filter(isUnused);
  // The API's own typed arrays need only the little that it names.
  const typed = classes.includes("DataView")
    ? `let T=O[O.length-1];for(let k of K(T))k=="slice"||k=="length"||k=="constructor"||typeof k!="string"||D(T,k);`
    : "";
  // The engine holds on to each class's prototype, so that is emptied. Only the engine's own members go: they do not enumerate.
  // The lists are walked in place, as splitting them would take 10 KB just when the heap is short.
  return `()=>{let K=Reflect.ownKeys,P={}.propertyIsEnumerable,S="".slice,O=${OWNERS},D=(o,k)=>P.call(o,k)||delete o[k],\
E=(l,f)=>{for(let a=0,b=0;b<l.length;b++)if(l[b]==" ")f(S.call(l,a,b)),a=b+1};\
E(${listOf(classes)},c=>{for(let o of[this[c]?.prototype,this[c]])for(let k of K(o??{}))D(o,k);D(this,c)});\
${typed}E(${listOf(members)},m=>{for(let o of O)o&&D(o,m)})}`;
}
