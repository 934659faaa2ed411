// The link's request, status and log codes. They mirror firmware/core/link and firmware/core/store/store.h.
export const LINK_VERSION = 1;
export const BAUD_RATE = 460_800;

export const Request = {
  hello: 1,
  info: 2,
  list: 3,
  remove: 4,
  start: 5,
  logs: 6,
  hashes: 7,
  begin: 8,
  data: 9,
  copy: 10,
  commit: 11,
  hold: 12,
  pixels: 13,
  overlay: 14,
} as const;

export const Status = {
  ok: 0,
  badRequest: 1,
  notFound: 2,
  full: 3,
  tooManyCarts: 4,
  badChecksum: 5,
  flashFailed: 6,
  newerStore: 7,
} as const;

export const RecordKind = { cart: 1, save: 2 } as const;
export const LogKind = { script: 1, notice: 2, error: 3 } as const;
