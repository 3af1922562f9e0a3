// The names that the package's types declare.

import ts from "typescript";

const ENTRIES = { lastmove: "index.d.ts", "lastmove/stones": "stones-only.d.ts" };

/**
 * Each export, with what hangs from it: `Board.rows` is a member, `Board::withMines` a static one,
 * `formats().readable` is in a result, `readGraphs(1).format` in an argument, and `Role=mine` is
 * one of its strings.
 * @param {string} folder where the types are
 * @returns {string[]}
 */
export function declaredNames(folder) {
  const files = Object.values(ENTRIES).map((file) => `${folder}/${file}`);
  const program = ts.createProgram(files, { strict: true, lib: ["lib.es2022.d.ts"], types: [] });
  const checker = program.getTypeChecker();
  const names = new Set();
  const exported = new Set();

  for (const [index, entry] of Object.keys(ENTRIES).entries()) {
    const file = checker.getSymbolAtLocation(program.getSourceFile(files[index]));
    for (const name of checker.getExportsOfModule(file)) {
      const symbol = name.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(name) : name;
      names.add(`${entry} ${symbol.flags & ts.SymbolFlags.Value ? "value" : "type"} ${name.name}`);
      exported.add(symbol);
    }
  }

  const isPublic = ({ declarations = [] }) =>
    declarations.some((node) => {
      const isPrivate = ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Private;
      const isOurs = !program.isSourceFileDefaultLibrary(node.getSourceFile());
      return isOurs && !isPrivate && !ts.isPrivateIdentifier(node.name);
    });
  const visitUnnamed = (path, type) => {
    if (!exported.has(type.aliasSymbol ?? type.symbol)) visit(path, type);
  };
  function visit(path, type, dot = ".") {
    if (type.isStringLiteral()) names.add(`${path}=${type.value}`);
    if (type.isUnionOrIntersection()) return type.types.forEach((one) => visitUnnamed(path, one));
    for (const member of type.getProperties().filter(isPublic)) {
      names.add(path + dot + member.name);
      visitUnnamed(path + dot + member.name, checker.getTypeOfSymbol(member));
    }
    for (const signature of type.getCallSignatures()) {
      visitUnnamed(`${path}()`, signature.getReturnType());
      for (const [at, parameter] of signature.parameters.entries()) {
        visitUnnamed(`${path}(${at})`, checker.getTypeOfSymbol(parameter));
      }
    }
  }
  for (const symbol of exported) {
    visit(symbol.name, checker.getDeclaredTypeOfSymbol(symbol));
    if (symbol.flags & ts.SymbolFlags.Value)
      visit(symbol.name, checker.getTypeOfSymbol(symbol), "::");
  }
  return [...names].sort();
}
