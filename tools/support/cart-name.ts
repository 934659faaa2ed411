/** A name is also that of a file of saves, and of an entry in a device's store. */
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

/** A built cart may have any name, which must not steer a path. */
export const fileStemOf = (name: string): string => name.replace(/[^\w.-]/g, "_");
