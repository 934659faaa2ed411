// The generated part of docs/api.md, from the declarations and comments in api/.
import { apiDeclarations } from "../api-declarations.ts";

/** The files of api/ under each heading. Any other file comes last. */
const SECTIONS: Record<string, RegExp> = {
  Objects: /^(types|api|objects|on-destroyed|messages|hierarchy)$/,
  Scenes: /^(scene|screen|window|fades)$/,
  Input: /^(keys|input|click)$/,
  Pins: /^pins$/,
  Time: /^(time|timers|waiting|tweens)$/,
  Physics: /^(physics|contacts|platformer|top-down|behaviours?|tiles)$/,
  Drawing: /^(draw|pictures|transforms|camera.*|particles)$/,
  UI: /^(dialog|theme|layout|ui.*)$/,
  Sound: /^sound$/,
  Data: /^(saves|console)$/,
  Maths: /^(numbers|vector2)$/,
  More: /./,
};

export function apiReference(): string {
  const declarations = apiDeclarations();
  const sectionOf = (topic: string): string | undefined =>
    Object.keys(SECTIONS).find((title) => SECTIONS[title].test(topic));
  return Object.keys(SECTIONS)
    .flatMap((title) => {
      const texts = declarations
        .filter(({ topic }) => sectionOf(topic) === title)
        .map(({ text }) =>
          text.replace(/^declare /m, "").replace(/^( {4})+/gm, (indent) => " ".repeat(indent.length / 2)),
        );
      return texts.length ? [`## ${title}\n\n\`\`\`ts\n${texts.join("\n\n")}\n\`\`\``] : [];
    })
    .join("\n\n");
}
