export * from "./shapes.js";
export { isEven as even } from "./even.js";
class Shape {}
export const whose = () => Shape.name;
