/** The studio's page and server round alike, so that the number which is written is the one that is shown. */
export const rounded = (value: number): number => Number(value.toFixed(4));
