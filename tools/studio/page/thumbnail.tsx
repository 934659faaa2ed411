import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { fromBase64 } from "../../../runtime/hosts/web/base64.ts";
import { Icon } from "./icons.tsx";
import { studio } from "./studio.ts";

interface ThumbnailProps {
  /** A sprite's name. Without one, it is a patch of `color`. */
  image?: string;
  frame?: number;
  color?: string;
}

export function Thumbnail({ image, frame = 0, color = "white" }: ThumbnailProps): JSX.Element {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width = 1, height = 1, frames = [] } = studio.build?.outline.sprites.find(({ name }) => name === image) ?? {};
  const pixels: string | undefined = frames[frame];
  useLayoutEffect(() => {
    if (!pixels) return;
    const picture = new ImageData(new Uint8ClampedArray(fromBase64(pixels).buffer), width, height);
    canvas.current?.getContext("2d")?.putImageData(picture, 0, 0);
  }, [pixels, width, height]);
  if (pixels) return <canvas class="thumbnail" ref={canvas} width={width} height={height} />;
  return image ? <Icon name="image" /> : <i class="thumbnail" style={{ background: color }} />;
}
