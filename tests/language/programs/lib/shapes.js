console.log("shapes runs once");
export let count = 0;
export const bump = () => count++;
export class Shape {
  constructor(size) { this.size = size; }
}
export default function describe(shape) { return `${shape.constructor.name} ${shape.size}`; }
