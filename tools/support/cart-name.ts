/** A cart's name also names its file of saved data, and its entry in a device's store. */
export const MAX_NAME_LENGTH = 43;

export const isPlainName = (name: string): boolean => /^\w[\w.-]*$/.test(name) && name.length <= MAX_NAME_LENGTH;

export function plainName(title: string): string {
  const words = title
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z0-9]+/g);
  return (words?.join("-") ?? "game").slice(0, MAX_NAME_LENGTH);
}

/** A cart's name made safe for use in a path. A built cart may have any name, such as "../x". */
export const fileStemOf = (name: string): string => name.replace(/[^\w.-]/g, "_");
