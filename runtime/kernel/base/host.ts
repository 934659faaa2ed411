// The kernel's only imports. They take from the script heap, so that tables and scripts share one budget.

/** Aligned to 4 bytes. If there is no room the host ends the cart, and this does not return. */
export declare function allocate(bytes: i32): usize;
export declare function release(address: usize): void;
