import type { SyntaxNode } from '../syntax/node.js';
import type { JavaParser } from '../syntax/parser.js';

/** The members that Java gives a record without their being written, as declarations to port like any others. */
export function recordMembers(record: SyntaxNode, written: readonly SyntaxNode[], parser: JavaParser): SyntaxNode[] {
  const { name } = record;
  const components = record.get('parameters').ofType('formal_parameter');
  const each = (text: (name: string, type: string) => string, separator = ' '): string =>
    components.map((component) => text(component.name ?? '', component.get('type').text)).join(separator);
  const typesOf = (node: SyntaxNode): string =>
    node
      .get('parameters')
      .children.map((parameter) => parameter.find('type')?.text)
      .join();
  const lacks = (member: string | undefined, types = ''): boolean =>
    !written.some((node) => node.name === member && node.find('parameters') && typesOf(node) === types);
  const checks = written.find((node) => node.type === 'compact_constructor_declaration')?.get('body');
  const stores = each((field) => `this.${field} = ${field};`);
  const same = each((field) => `&& java.util.Objects.equals(this.${field}, that.${field})`);
  const hashes = each((field) => `hash = 31 * hash + java.util.Objects.hashCode(this.${field});`);
  const shown = each((field) => `${field}=" + this.${field} + "`, ', ');
  const members = [
    each((field, type) => `private final ${type} ${field};`),
    lacks(name, typesOf(record)) &&
      `${name}${record.get('parameters').text} {${checks?.text.slice(1, -1) ?? ''}\n${stores}}`,
    each((field, type) => (lacks(field) ? `${type} ${field}() { return this.${field}; }` : '')),
    lacks('equals', 'Object') && `boolean equals(Object other) { return other instanceof ${name} that ${same}; }`,
    lacks('hashCode') && `int hashCode() { int hash = 0; ${hashes} return hash; }`,
    lacks('toString') && `String toString() { return "${name}[${shown}]"; }`,
  ];
  const text = `class ${name} { ${members.filter(Boolean).join('\n')} }`;
  const implied = parser.parse({ path: record.file.path, text }, record.line).children[0].get('body').children;
  for (const member of implied) member.parent = record.get('body');
  return [...implied];
}
