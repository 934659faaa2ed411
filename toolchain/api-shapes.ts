// Reduces the API's types to the facts that the builder needs to check a script's calls.
import ts from "typescript";
import type { ApiShapes, Parameter } from "../tools/build/scripts/api-slips.ts";
import { compileApi } from "./api-declarations.ts";

export function apiShapes(): ApiShapes {
  const { program, exported } = compileApi();
  const checker = program.getTypeChecker();
  const isOpen = (type: ts.Type): boolean => !!type.getStringIndexType();
  const namesIn = (type: ts.Type): string[] => type.getProperties().map(({ name }) => name);

  const parameterOf = (name: string, declared: ts.Type, optional: boolean): Parameter => {
    const type = checker.getNonNullableType(declared);
    const choices = type.isUnion() ? type.types : [type];
    const objects = choices.filter(({ flags }) => flags & ts.TypeFlags.Object);
    const options = objects.filter(
      (one) =>
        !isOpen(one) &&
        one.getProperties().length &&
        one.getProperties().every(({ flags }) => flags & ts.SymbolFlags.Optional),
    );
    return {
      name,
      optional,
      takesLiteral: !!(declared.flags & ts.TypeFlags.Unknown) || objects.length < choices.length,
      options: options.length ? options.flatMap(namesIn) : undefined,
    };
  };

  const parametersOf = (signature: ts.Signature): Parameter[] | undefined => {
    const declarations = signature.parameters.map(
      ({ valueDeclaration }) => valueDeclaration as ts.ParameterDeclaration,
    );
    if (declarations.some(({ dotDotDotToken }) => dotDotDotToken)) return undefined;
    return declarations.map((declaration, index) =>
      parameterOf(
        ts.isIdentifier(declaration.name) ? declaration.name.text : "options",
        checker.getTypeOfSymbol(signature.parameters[index]),
        checker.isOptionalParameter(declaration),
      ),
    );
  };

  const shapes: ApiShapes = { calls: {}, members: {} };
  const addCall = (name: string, type: ts.Type): boolean => {
    const forms = type.getCallSignatures().map(parametersOf);
    if (forms.length && forms.every((form) => form !== undefined)) shapes.calls[name] = forms;
    return forms.length > 0;
  };
  for (const symbol of exported) {
    const value = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
    if (!(value.flags & (ts.SymbolFlags.Variable | ts.SymbolFlags.Function))) continue;
    const type = checker.getTypeOfSymbol(value);
    if (addCall(symbol.name, type) || isOpen(type) || !namesIn(type).length) continue;
    shapes.members[symbol.name] = namesIn(type);
    for (const member of type.getProperties())
      addCall(`${symbol.name}.${member.name}`, checker.getTypeOfSymbol(member));
  }
  return shapes;
}
