import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Size } from "../../../runtime/pixels.ts";

/** A reference for an element, and the size of the room inside it. */
export function useRoom(): [RefObject<HTMLDivElement | null>, Size] {
  const room = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size>({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([{ contentRect }]) => setSize(contentRect));
    observer.observe(room.current as Element);
    return () => observer.disconnect();
  }, []);
  return [room, size];
}
