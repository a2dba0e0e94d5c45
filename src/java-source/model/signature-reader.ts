import { once, type PrimitiveName, type Slot, type Type, type TypeVariable } from './symbols.js';
import { arrayOf, BOXES, OPEN, primitive } from './types.js';

/** Reads the Java headers and signatures that tables are written in. */
export class SignatureReader {
  private readonly tokens: string[];
  private position = 0;

  constructor(
    text: string,
    private readonly resolve: (name: string, args: Type[]) => Type,
    private variables: readonly TypeVariable[] = [],
  ) {
    this.tokens = text.match(/\.\.\.|\[\]|[\w$]+(?:\.[\w$]+)*|\S/g) ?? [];
  }

  next(): string {
    return this.tokens[this.position++];
  }

  /** Passes over the next token if it is this one. */
  accept(token: string): boolean {
    const found = this.tokens[this.position] === token;
    if (found) this.position++;
    return found;
  }

  /** Items with commas between them. */
  list<T>(item: () => T): T[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  /** Declares the `<T, M extends Map<K, V>>` that comes next, if any. */
  typeParameters(): TypeVariable[] {
    if (!this.accept('<')) return [];
    const declared = this.list((): TypeVariable => {
      const name = this.next();
      const bound = this.accept('extends') ? this.skipType() : undefined;
      const bounds = once(() => (bound ? [new SignatureReader(bound, this.resolve, this.variables).type()] : []));
      return { kind: 'variable', name, bounds };
    });
    this.accept('>');
    this.variables = [...declared, ...this.variables];
    return declared;
  }

  /** A type with the marks that tell how TypeScript holds it. */
  slot(): Slot {
    const type = this.type();
    const held = this.accept('~') ? 'native' : this.accept('*') ? 'either' : undefined;
    return { type, held, nullable: this.accept('?') };
  }

  type(): Type {
    const name = this.next();
    if (name === '?') return this.accept('extends') || this.accept('super') ? this.type() : OPEN;
    const args = this.accept('<') ? this.list(() => this.type()) : [];
    if (args.length > 0) this.accept('>');
    let type = Object.hasOwn(BOXES, name)
      ? primitive(name as PrimitiveName)
      : (this.variables.find((variable) => variable.name === name) ?? this.resolve(name, args));
    while (this.accept('[]')) type = arrayOf(type);
    return type;
  }

  /** The text of the next type, which may name variables that are declared after it. */
  private skipType(): string {
    const start = this.position;
    for (let depth = 0; depth > 0 || !/^[,>]$/.test(this.tokens[this.position] ?? ','); ) {
      const token = this.next();
      depth += Number(token === '<') - Number(token === '>');
    }
    return this.tokens.slice(start, this.position).join(' ');
  }
}
