import { execFileSync } from "node:child_process";
import { importPicture } from "../../tools/import/picture-file.ts";
import { importSprite } from "../../tools/import/sprite.ts";
import { describeWithPrograms, describeWithPublicFiles, publicFiles } from "../support/needs.js";
import { differences, publicContext, publicPaths } from "./support.js";

describeWithPublicFiles()("other people's pictures", () => {
  const load = (path) => importPicture(path, publicContext());

  describeWithPrograms("convert")("PngSuite", () => {
    test("every image has the samples that ImageMagick reads", () => {
      const paths = publicPaths("png", /\.png$/);
      const options = ["-set", "colorspace", "sRGB", "-depth", "16", "-endian", "LSB", "rgba:-"];
      const reference = execFileSync("convert", [...paths, ...options], { cwd: publicFiles, maxBuffer: 1 << 24 });
      let at = 0;
      const wrong = paths.filter((path) => {
        const picture = load(path);
        const data = picture.data.map(() => ((reference[at++] + reference[at++] * 256) / 257 + 0.5) | 0);
        return differences(picture, { ...picture, data }) > 0;
      });
      expect([paths.length, wrong]).toEqual([160, []]);
    });
  });

  const renders = publicPaths("aseprite", /(?<!layers_and_tags|single_layer)\.png$/);
  test.each(renders)("%s is what Aseprite drew", (render) => {
    const [, name, number = 1] = /^(.*?)(?:_0(\d))?\.png$/.exec(render);
    const { frames } = importSprite(`${name}.aseprite`, {}, publicContext());
    expect(differences(frames[number - 1].picture, load(render))).toBe(0);
  });

  test.each(publicPaths("aseprite", /\.aseprite$/))("%s opens without a warning", (path) => {
    const context = publicContext();
    const { width, height, frames } = importSprite(path, {}, context);
    expect([frames[0].picture.data.length, context.warnings]).toEqual([width * height * 4, []]);
  });
});
