import { ts } from 'ts-morph';
import { declarationsOf, NEW_MODULE, OLD_MODULE } from '../sources.js';
import { closure, ensure, unwrap } from '../syntax.js';

/** Tells dualmr's own names from the user's, whatever they are imported as. */
export class Api {
  readonly checker: ts.TypeChecker;
  private readonly exports = new Map<string, Map<string, ts.Symbol>>();
  private readonly names = new Map<string, Map<ts.Symbol, string>>();

  constructor(program: ts.Program) {
    this.checker = program.getTypeChecker();
    for (const module of ['dualmr', OLD_MODULE, NEW_MODULE]) {
      const symbol = this.checker.getSymbolAtLocation(program.getSourceFile(declarationsOf(module)) as ts.Node);
      const exported = this.checker.getExportsOfModule(symbol as ts.Symbol);
      this.exports.set(module, new Map(exported.map((each) => [each.name, this.resolve(each)])));
      this.names.set(module, new Map(exported.map((each) => [this.resolve(each), each.name])));
    }
  }

  /** What a name stands for, behind any imports. */
  symbolAt(node: ts.Node): ts.Symbol | undefined {
    const symbol = ts.isShorthandPropertyAssignment(node.parent)
      ? this.checker.getShorthandAssignmentValueSymbol(node.parent)
      : this.checker.getSymbolAtLocation(node);
    return symbol && this.resolve(symbol);
  }

  /** The name under which the old API exports a symbol. */
  oldName(symbol: ts.Symbol | undefined): string | undefined {
    return symbol && this.names.get(OLD_MODULE)?.get(symbol);
  }

  /** The same, for a symbol that only the old API has. */
  oldOnlyName(symbol: ts.Symbol | undefined): string | undefined {
    return symbol && !this.isCurrent(symbol) ? this.oldName(symbol) : undefined;
  }

  /** Whether a migrated job can still import a symbol. */
  isCurrent(symbol: ts.Symbol): boolean {
    return [NEW_MODULE, 'dualmr'].some((module) => this.names.get(module)?.has(symbol));
  }

  isNewOnly(symbol: ts.Symbol): boolean {
    return Boolean(this.names.get(NEW_MODULE)?.has(symbol)) && !this.oldName(symbol);
  }

  /** Where a migrated job imports a name from. */
  moduleOf(name: string): string | undefined {
    const shared = this.exports.get('dualmr')?.has(name);
    if (this.exports.get(NEW_MODULE)?.has(name)) return NEW_MODULE;
    return shared ? 'dualmr' : undefined;
  }

  /** A member of a class that a migrated job can import. */
  newMember(owner: string, member: string, isStatic: boolean = false): ts.Symbol | undefined {
    const symbol = this.exports.get(this.moduleOf(owner) ?? '')?.get(owner);
    if (!symbol) return undefined;
    const type = isStatic ? this.checker.getTypeOfSymbol(symbol) : this.checker.getDeclaredTypeOfSymbol(symbol);
    return type.getProperty(member);
  }

  /** The type of a value that is there, once any promise of it has resolved. */
  plain(type: ts.Type): ts.Type {
    const present = this.checker.getNonNullableType(type);
    const isPromise = present.getSymbol()?.name === 'Promise';
    return isPromise ? this.plain(this.checker.getTypeArguments(present as ts.TypeReference)[0]) : present;
  }

  typeAt(node: ts.Node): ts.Type {
    return this.plain(this.checker.getTypeAtLocation(node));
  }

  /** The old API's name for the type of an instance. */
  oldTypeName(type: ts.Type): string | undefined {
    const plain = this.plain(type);
    const symbol = plain.getSymbol();
    return this.isClassValue(plain) ? undefined : this.oldOnlyName(symbol);
  }

  /** Whether this is the type of a class itself, rather than of its instances. */
  isClassValue(type: ts.Type): boolean {
    return Boolean((type.getSymbol()?.flags ?? 0) & ts.SymbolFlags.Class && type.getProperty('prototype'));
  }

  /** The class that an expression names. */
  classAt(expression: ts.Expression): ts.Symbol | undefined {
    const type = this.typeAt(unwrap(expression));
    return this.isClassValue(type) ? type.getSymbol() : undefined;
  }

  private readonly lineages = new Map<ts.Symbol, ts.Symbol[]>();

  /** A class or interface, followed by all that it extends or implements. */
  lineage(symbol: ts.Symbol | undefined): ts.Symbol[] {
    if (!symbol) return [];
    return ensure(this.lineages, symbol, () => [...closure([symbol], (each) => this.parentsOf(each))]);
  }

  private parentsOf(symbol: ts.Symbol): ts.Symbol[] {
    return (symbol.declarations ?? [])
      .flatMap((node) => (ts.isClassLike(node) || ts.isInterfaceDeclaration(node) ? (node.heritageClauses ?? []) : []))
      .flatMap((clause) => clause.types)
      .flatMap((type) => this.classAt(type.expression) ?? this.checker.getTypeAtLocation(type).getSymbol() ?? []);
  }

  private resolve(symbol: ts.Symbol): ts.Symbol {
    return symbol.flags & ts.SymbolFlags.Alias ? this.checker.getAliasedSymbol(symbol) : symbol;
  }
}
