import { ts } from 'ts-morph';
import { closure, ensure } from '../../collections.js';
import { declarationsOf, isDualmrs, isStandard, NEW_MODULE, OLD_MODULE, type Sources } from '../sources.js';
import { type Call, unwrap } from '../syntax.js';

/** Whose code something is. What `foreign` code does is not known. */
export type Home = 'user' | 'dualmr' | 'standard' | 'foreign';

/** What a call goes to. */
export interface Target {
  home: Home;
  /** The name of the function, method or class, whatever it is imported as. */
  name: string;
  /** The class or object that it is called on, if that has a name. */
  owner: string | undefined;
}

/** Tells dualmr's own names from the user's, whatever they are imported as. */
export class Api {
  readonly checker: ts.TypeChecker;
  private readonly exports = new Map<string, Map<string, ts.Symbol>>();
  private readonly names = new Map<string, Map<ts.Symbol, string>>();

  private readonly files: ReadonlySet<ts.SourceFile>;

  constructor({ program, files }: Sources) {
    this.files = new Set(files);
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

  homeOf(declaration: ts.Node | undefined): Home {
    const file = declaration?.getSourceFile();
    if (!file) return 'foreign';
    if (!file.isDeclarationFile) return this.files.has(file) ? 'user' : 'foreign';
    if (isDualmrs(file)) return 'dualmr';
    return isStandard(file) ? 'standard' : 'foreign';
  }

  targetOf(call: Call): Target {
    const callee = unwrap(call.expression);
    const declaration = this.symbolAt(callee)?.declarations?.[0];
    const owner = ts.isPropertyAccessExpression(callee) ? unwrap(callee.expression) : undefined;
    const home = this.homeOf(declaration);
    // The project is checked without the types of Node or a browser.
    if (home === 'foreign' && owner && this.nameAt(owner) === 'console')
      return { home: 'standard', name: this.nameAt(callee) ?? '', owner: 'console' };
    return { home, name: this.nameAt(callee) ?? '', owner: owner && this.nameAt(owner) };
  }

  /** Whether an expression gives a Configuration, such as a JobConf. */
  isConfiguration(expression: ts.Expression): boolean {
    const member = this.typeAt(expression).getProperty('getPropertySources');
    return this.homeOf(member?.declarations?.[0]) === 'dualmr';
  }

  /** Whether a value has nothing in it that could change: a number, a string or the like, or a class. */
  isInert(node: ts.Node): boolean {
    const { StringLike, NumberLike, BooleanLike, BigIntLike, VoidLike, Null, Never } = ts.TypeFlags;
    const primitive = StringLike | NumberLike | BooleanLike | BigIntLike | VoidLike | Null | Never;
    const type = this.typeAt(node);
    return (type.isUnion() ? type.types : [type]).every(
      (each) => each.flags & primitive || each.getConstructSignatures().length > 0,
    );
  }

  private nameAt(expression: ts.Expression): string | undefined {
    if (ts.isPropertyAccessExpression(expression)) return expression.name.text;
    if (!ts.isIdentifier(expression)) return undefined;
    const local = this.checker.getSymbolAtLocation(expression)?.declarations?.[0];
    return (local && ts.isImportSpecifier(local) && local.propertyName?.text) || expression.text;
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

  /** One of the exports that the APIs share. */
  exported(name: string): ts.Symbol {
    return this.exports.get('dualmr')?.get(name) as ts.Symbol;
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
    if (this.isClassValue(plain)) return undefined;
    return this.extendsJobConf(symbol) ? 'JobConf' : this.oldOnlyName(symbol);
  }

  /** Whether a class is one of the user's that extends JobConf. */
  extendsJobConf(symbol: ts.Symbol | undefined): boolean {
    return this.lineage(symbol).some((link) => link !== symbol && this.oldName(link) === 'JobConf');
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
