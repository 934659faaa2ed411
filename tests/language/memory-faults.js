// Scripts on which an unmended QuickJS corrupts its memory or loses some, each with what it must print.

/** Enough garbage for several collections, in any heap. */
const CHURN = "function churn(count = 6000) { while (count--) { const a = [count, 0, 0, 0]; a[1] = a; } }";

const afterCollections = (setUp, use) => `${CHURN}
  let later;
  function Start() { ${setUp} }
  function Update() { if (time.frame < 4) churn(); else if (time.frame === 4) { ${use} } }`;

export const MEMORY_FAULTS = {
  "push, after each way to make holes at an array's end": [
    `function Start() {
      const grown = [{}]; grown.length = 3;
      const cut = [{}, {}, {}]; delete cut[2];
      const started = new Array(3); started[0] = {};
      const literal = [{}, , , ];
      class List extends Array {}
      for (const array of [grown, cut, started, literal, Array(3), new List(3)])
        console.log(array.push(7, 8), Object.keys(array).join(), array.push(), array[4]);
      const borrowed = Array(2);
      [].push.apply(borrowed, [1]);
      try { Object.freeze(Array(2)).push(1) } catch (error) { console.log(error.name, borrowed) }
    }`,
    ["5 0,3,4 5 8", "5 0,1,3,4 5 8", "5 0,3,4 5 8", "5 0,3,4 5 8", "5 3,4 5 8", "5 3,4 5 8", "TypeError [null,null,1]"],
  ],
  "a generator that only a closure's variable leads to": [
    afterCollections(
      `const box = {};
      box.steps = (function* (held) { const own = { held }; later = () => own; yield; yield "resumed"; })(box);
      box.steps.next();`,
      "console.log(later().held.steps.next().value)",
    ),
    ["resumed"],
  ],
  "a variable of a generator that is itself garbage": [
    afterCollections(
      `const box = {};
      box.steps = (function* (held) { const list = [{ n: 1 }]; later = () => list; yield held; })(box);
      box.steps.next();`,
      "console.log(later())",
    ),
    ['[{"n":1}]'],
  ],
  "an async generator that awaits a button": [
    afterCollections(
      `async function* presses() { let done; const p = new Promise((r) => { done = r }); later = () => done(5); yield await p; }
      presses().next().then(({ value }) => console.log(value));`,
      "later()",
    ),
    ["5"],
  ],
  "a chain of async methods, each held only by a closure of the one before": [
    afterCollections(
      `class Step {
        async run(n) {
          const { promise, resolve } = Promise.withResolvers();
          const before = later;
          later = function* () { yield resolve(); if (before) yield* before(); };
          await promise;
          console.log(n);
        }
      }
      for (const n of [1, 2, 3]) new Step().run(n);`,
      "[...later()]",
    ),
    ["3", "2", "1"],
  ],
  "the arguments of a suspended generator": [
    afterCollections(
      `const box = { n: 4 };
      box.steps = Function("return function* (held) { yield arguments }")()(box);
      later = box.steps.next().value;`,
      "console.log(later[0].n)",
    ),
    ["4"],
  ],
  "the same, after one of the arguments is deleted": [
    afterCollections(
      `const box = { n: 4 };
      box.steps = Function("return function* (gone, held) { delete arguments[0]; yield arguments }")()(0, box);
      later = box.steps.next().value;`,
      "console.log(later[1].n)",
    ),
    ["4"],
  ],
  "abandoned generators and async functions are still collected": [
    `${CHURN}
    const recent = [];
    class Actor {
      load = new Uint8Array(2000);
      steps = this.think();
      *think() { const self = this; recent[time.frame % 3] = () => self; yield; }
      async wait() { const self = this; await new Promise((resolve) => { self.wake = () => resolve(self) }); }
    }
    function Update() {
      for (let i = 0; i < 4; i++) { const actor = new Actor(); actor.steps.next(); actor.wait(); }
      churn(100);
      if (time.frame === 200) console.log(recent.map((actor) => actor().load.length));
    }`,
    ["[2000,2000,2000]"],
  ],
};

/** The simulator's engine still aborts on this. */
export const REENTERED_ASYNC_GENERATOR = `async function* steps() { try { await 0; yield 1; await 0; yield 2; } finally { await 0; } }
    function Start() {
      const running = steps();
      let visits = 0, isInside = false;
      Object.defineProperty(Object.prototype, "then", {
        get() {
          if (isInside) return;
          isInside = true;
          if (visits === 1) running.next();
          if (visits++ < 2) running.return();
          isInside = false;
        },
      });
      running.next();
    }
    function Update() { if (time.frame === 3) console.log("still running") }`;
