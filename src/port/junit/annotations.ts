import type { SyntaxNode } from '../../java-source/syntax/node.js';

/** The packages that hold JUnit's annotations, or the classes that they are nested in. */
const JUNIT = /^org\.junit\./;
const IMPORT = /^import\s+|\s|;/g;
/** Java's own, which no import names. */
const BUILT_IN = /^(Override|Deprecated|SuppressWarnings|SafeVarargs|FunctionalInterface)$/;

/** An annotation on a declaration. */
export interface Annotation {
  /** Its simple name. */
  readonly name: string;
  /** Which JUnit it belongs to, if any. */
  readonly junit: 4 | 5 | undefined;
  /** Its elements by name, each as the list of its items. */
  readonly elements: ReadonlyMap<string, readonly SyntaxNode[]>;
}

/** The annotations of a declaration, but for Java's own. */
export function annotationsOf(declaration: SyntaxNode | undefined): Annotation[] {
  const written = declaration?.ofType('modifiers')[0]?.ofType('annotation', 'marker_annotation') ?? [];
  return written
    .filter(({ name = '' }) => !BUILT_IN.test(name))
    .map((node) => {
      const home = homeOf(node);
      const elements = (node.find('arguments')?.children ?? []).map((element): [string, SyntaxNode[]] => {
        const isPair = element.type === 'element_value_pair';
        const value = isPair ? element.get('value') : element;
        const items = value.type === 'element_value_array_initializer' ? [...value.children] : [value];
        return [isPair ? element.get('key').text : 'value', items];
      });
      return {
        name: node.get('name').text.replace(/.*\./s, ''),
        junit: JUNIT.test(home) ? (home.includes('.jupiter.') ? 5 : 4) : undefined,
        elements: new Map(elements),
      };
    });
}

/** JUnit's annotation with one of these names, if the declaration has it. */
export function annotated(declaration: SyntaxNode | undefined, ...names: string[]): Annotation | undefined {
  return annotationsOf(declaration).find(({ name, junit }) => junit && names.includes(name));
}

/** The text of an element that has one item. */
export function elementOf(annotation: Annotation | undefined, name = 'value'): string | undefined {
  return annotation?.elements.get(name)?.[0]?.text;
}

/** The import that an annotation comes from. One that none names is taken for JUnit's if a wildcard could bring it. */
function homeOf(annotation: SyntaxNode): string {
  const name = annotation.get('name').text;
  if (/^[a-z]/.test(name)) return name;
  const root = annotation.ancestors().at(-1) as SyntaxNode;
  const imports = root.ofType('import_declaration').map(({ text }) => text.replace(IMPORT, ''));
  const single = imports.find((each) => each.endsWith(`.${name.replace(/\..*/s, '')}`));
  return single ?? imports.find((each) => JUNIT.test(each) && each.endsWith('*')) ?? '';
}
