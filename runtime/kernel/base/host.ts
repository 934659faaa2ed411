// The only two functions that the kernel imports from its host. They allocate and release blocks in the script heap, so
// that the kernel's tables and the scripts share one budget.

/** Aligned to 4 bytes. If there is no room the host ends the cart, and this does not return. */
export declare function allocate(bytes: i32): usize;
export declare function release(address: usize): void;
