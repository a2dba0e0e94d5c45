import { ts } from 'ts-morph';
import { OLD_MODULE } from '../sources.js';
import { isFreeName, unwrap } from '../syntax.js';
import type { Api } from './api.js';

/** A name that a file imports. */
export interface Binding {
  /** The specifier, or the element of a destructured `require`. */
  node: ts.Node;
  local: string;
  /** Undefined when it stands for the whole module. */
  imported: string | undefined;
  /** Whether it comes from the old API, directly or through a file of the user's. */
  isOld: boolean;
}

/** An `import`, or a variable statement that calls `require` or `import`. */
export interface ImportStatement {
  node: ts.Statement;
  specifier: ts.Node;
  module: string;
  bindings: Binding[];
}

/** A use of something that the old API exports. */
export interface Reference {
  /** `JobConf`, `mapred.JobConf`, or the qualifier of an import type. */
  node: ts.Node;
  /** The exported name. Undefined where the whole module is used as a value. */
  name: string | undefined;
  binding: Binding | undefined;
}

export function importStatements(api: Api, nodes: readonly ts.Node[]): ImportStatement[] {
  return nodes.flatMap((node) => {
    const [specifier, names] = partsOf(node);
    if (!specifier || !ts.isStringLiteralLike(specifier)) return [];
    const module = specifier.text;
    const bindings = names.map((each): Binding => {
      const local = (each.name as ts.Node).getText();
      const isNamed = ts.isImportSpecifier(each) || ts.isBindingElement(each);
      const isOld = module === OLD_MODULE || (!module.startsWith('dualmr') && isReexport(api, each));
      return { node: each, local, imported: isNamed ? (each.propertyName?.getText() ?? local) : undefined, isOld };
    });
    return { node: node as ts.Statement, specifier, module, bindings };
  });
}

function isReexport(api: Api, { name }: ts.NamedDeclaration): boolean {
  const symbol = name && api.symbolAt(name);
  return api.oldName(symbol) !== undefined;
}

function partsOf(node: ts.Node): [specifier: ts.Node | undefined, names: ts.NamedDeclaration[]] {
  if (ts.isImportDeclaration(node)) {
    const { importClause: clause } = node;
    const named = clause?.namedBindings;
    const names = named && ts.isNamedImports(named) ? named.elements : named ? [named] : [];
    return [node.moduleSpecifier, clause?.name ? [clause, ...names] : [...names]];
  }
  if (ts.isImportEqualsDeclaration(node) && ts.isExternalModuleReference(node.moduleReference))
    return [node.moduleReference.expression, [node]];
  if (!ts.isVariableStatement(node) || node.declarationList.declarations.length > 1) return [undefined, []];
  const [declaration] = node.declarationList.declarations;
  const call = declaration.initializer && unwrap(declaration.initializer);
  if (!call || !ts.isCallExpression(call) || !['require', 'import'].includes(call.expression.getText()))
    return [undefined, []];
  return [
    call.arguments[0],
    ts.isObjectBindingPattern(declaration.name) ? [...declaration.name.elements] : [declaration],
  ];
}

/** The uses of the old API's exports among one file's nodes. */
export function referencesIn(api: Api, nodes: readonly ts.Node[], statements: readonly ImportStatement[]): Reference[] {
  const bindings = statements.flatMap((statement) => statement.bindings);
  const locals = new Set(bindings.map(({ local }) => local));
  const importing = new Set<ts.Node>(statements.map(({ node }) => node));
  return nodes.flatMap((node): Reference | [] => {
    if (ts.isImportTypeNode(node) && node.qualifier && node.argument.getText().slice(1, -1) === OLD_MODULE)
      return { node: node.qualifier, name: node.qualifier.getText(), binding: undefined };
    if (!isFreeName(node) || ts.findAncestor(node, (link) => importing.has(link))) return [];
    const { parent } = node;
    if (!locals.has(node.text)) {
      // In JSDoc, a type can be imported by a tag.
      const name = node.flags & ts.NodeFlags.JSDoc && !ts.isImportTypeNode(parent) && importedByTag(api, node);
      return name ? { node, name, binding: undefined } : [];
    }
    const { checker } = api;
    const symbol = ts.isShorthandPropertyAssignment(parent)
      ? checker.getShorthandAssignmentValueSymbol(parent)
      : ts.isExportSpecifier(parent)
        ? checker.getExportSpecifierLocalTargetSymbol(parent)
        : checker.getSymbolAtLocation(node);
    const binding = bindings.find((each) => symbol?.declarations?.includes(each.node as ts.Declaration));
    if (!binding) return [];
    if (binding.imported)
      return binding.isOld ? { node, name: api.oldName(api.symbolAt(node)) ?? binding.imported, binding } : [];
    const member = ts.isPropertyAccessExpression(parent)
      ? parent.name
      : ts.isQualifiedName(parent)
        ? parent.right
        : undefined;
    if (binding.isOld) return { node: member ? parent : node, name: member?.text, binding };
    const reexported = member && api.oldOnlyName(api.symbolAt(member));
    return reexported ? { node: parent, name: reexported, binding } : [];
  });
}

function importedByTag(api: Api, name: ts.Identifier): string | undefined {
  return ts.isImportSpecifier(name.parent) ? undefined : api.oldOnlyName(api.symbolAt(name));
}
