import { type ClassSymbol, isSource, type Method, type SourceClass } from '../../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure, ensure } from '../../collections.js';
import { CALLS } from '../syntax.js';
import type { Components } from './components.js';
import { isAnyClass } from './pieces.js';
import type { Program } from './program.js';

/** Finds the code of the sources that may run once some method does. */
export class Reach {
  private readonly next = new Map<SyntaxNode, SyntaxNode[]>();

  constructor(
    private readonly program: Program,
    private readonly components: Components,
  ) {}

  /** The declarations of the methods, constructors and initializers that these methods may run, with their own. */
  from(methods: readonly Method[]): SyntaxNode[] {
    return this.fromCode(methods.flatMap(({ node }) => node ?? []));
  }

  /** What may run when Hadoop creates an object of a class, before any callback. */
  fromCreating(symbol: ClassSymbol): SyntaxNode[] {
    return this.fromCode(this.creating(symbol));
  }

  private fromCode(start: readonly SyntaxNode[]): SyntaxNode[] {
    return [...closure(start, (code) => ensure(this.next, code, () => this.runBy(code)))];
  }

  private creating(symbol: ClassSymbol): SyntaxNode[] {
    const initializers = ({ body }: SourceClass): SyntaxNode[] =>
      body.filter(({ type }) => type === 'field_declaration' || type === 'block' || type === 'static_initializer');
    return [
      ...this.components.creationOf(symbol).flatMap(({ node }) => node ?? []),
      ...this.program.sourceLineage(symbol).flatMap(initializers),
    ];
  }

  private runBy(code: SyntaxNode): SyntaxNode[] {
    const { program } = this;
    return code.descendants().flatMap((node) => {
      if (node.type === 'method_reference') {
        const owner = program.typer.qualifier(node.children[0]);
        return owner.kind === 'class'
          ? this.methodsOf(owner.symbol).filter(({ name }) => name === node.children[1]?.text)
          : [];
      }
      const isCreation = node.type === 'object_creation_expression';
      const written = node.type === 'class_literal' ? node.children[0] : isCreation ? node.get('type') : undefined;
      const created = written && program.typeNamedBy(written);
      const bodies = CALLS.includes(node.type) ? program.bodiesOf(node) : [];
      if (created?.kind !== 'class' || !isSource(created.symbol)) return bodies;
      // A library, such as a thread pool or ReflectionUtils, may call an object back.
      const calledBack = this.methodsOf(created.symbol).filter((each) =>
        /^(run|call|configure|readFields|write)$/.test(each.name ?? ''),
      );
      const isCreated = node.type !== 'class_literal' || !isAnyClass(node.children[0]);
      return isCreated ? [...bodies, ...this.creating(created.symbol), ...calledBack] : [];
    });
  }

  private methodsOf(symbol: ClassSymbol): SyntaxNode[] {
    return this.program
      .sourceLineage(symbol)
      .flatMap(({ body }) => body.filter(({ type }) => type === 'method_declaration'));
  }
}
