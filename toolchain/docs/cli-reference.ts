// The generated part of docs/cli.md, from the commands' own help.
import type { Command, Option } from "commander";
import { createProgram } from "../../tools/cli/program.ts";
import { table } from "./markdown.ts";

const optionRow = ({ flags, description, argChoices, defaultValue }: Option): string[] => [
  `\`${flags}\``,
  [
    description,
    argChoices && ` (${argChoices.join(", ")})`,
    defaultValue !== undefined && `; by default ${defaultValue}`,
  ]
    .filter(Boolean)
    .join(""),
];

function sectionsOf(command: Command, words: string): string[] {
  if (command.commands.length)
    return command.commands.flatMap((child) => sectionsOf(child, `${words} ${child.name()}`));
  const usage = [words, ...command.registeredArguments.map((argument) => argument.name().toUpperCase())].join(" ");
  const options = [...command.options, ...(command.parent?.parent ? command.parent.options : [])];
  const description = command.description().replace(/^./, (letter) => letter.toUpperCase());
  return [
    `## ${usage}\n\n${description}.${options.length ? `\n\n${table(["Option", "Meaning"], options.map(optionRow))}` : ""}`,
  ];
}

export const cliReference = (): string => sectionsOf(createProgram(), "cartwheel").join("\n\n");
