// An axis-aligned box. Its left and top edges are inside it; its right and bottom edges are just outside.

@unmanaged
export class Box {
  left: i32;
  top: i32;
  right: i32;
  bottom: i32;
}
