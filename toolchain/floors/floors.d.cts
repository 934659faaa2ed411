export const FLOORS: Record<string, string[]>;
export const floorRules: { name: string; from: string; to: string }[];
