import {
  type ClassSymbol,
  type ClassType,
  isSource,
  type Slot,
  type SourceClass,
  type Type,
  type TypeVariable,
} from '../../java-source/model/symbols.js';
import { isObject, OPEN, viewAsNamed } from '../../java-source/model/types.js';
import { angled, MODULES, mark } from './code.js';
import type { Context } from './context.js';
import { primitiveType } from './value.js';

/** Fills in a table's template: `@name` becomes an import, and `$…` is what `fill` makes of it. */
export function expand(
  template: string,
  owner: ClassSymbol,
  isType: boolean,
  fill: (placeholder: string) => string,
): string {
  return template.replace(
    /\$\$|@@|(?:\.\.\.)?\$(?:raw)?\d+|\$this\b|\$T\b|@(?:(\w+):(?=\w))?(\w+)/g,
    (match, prefix, name) => {
      if (match === '$$' || match === '@@') return match[0];
      if (!name) return fill(match);
      return mark({ module: prefix ? MODULES[prefix] : (owner.table?.module ?? MODULES.java), name, isType });
    },
  );
}

/** The TypeScript for a Java type. */
export function typeName(cx: Context, type: Type): string {
  switch (type.kind) {
    case 'primitive':
      return primitiveType(type.name);
    case 'array':
      return isBytes(type) ? 'Uint8Array' : `(${typeName(cx, type.element)})[]`;
    case 'class':
      return className(cx, type);
    case 'variable':
      return isVisible(cx, type) ? type.name : 'any';
    case 'null':
      return 'null';
    default:
      // Raw types and wildcards are where Java itself stops checking.
      return 'any';
  }
}

/** The TypeScript type of a variable or result, with `null` if it may hold that. */
export function slotType(cx: Context, slot: Slot, type = slot.type): string {
  const name = presentType(cx, slot, type);
  const admitsNull =
    (isObject(type) && type.kind !== 'variable') || type.kind === 'foreign' || type.kind === 'primitive';
  return cx.program.isNullable(slot) && !admitsNull ? `(${name}) | null` : name;
}

/** The same without `null`. */
export function presentType(cx: Context, slot: Slot, type = slot.type): string {
  return heldType(cx, cx.program.families.shared(slot), type) ?? typeName(cx, type);
}

/** The type of a slot whose value TypeScript holds otherwise than others of its Java type. */
function heldType(cx: Context, slot: Slot, type: Type): string | undefined {
  if (type.kind !== 'class') return slot.held === 'native' ? 'number' : undefined;
  if (slot.held === 'native') return `(${argumentNames(cx, type)[0]})[]`;
  if (!cx.facts.readsInput.has(slot)) return undefined;
  const name = viewAsNamed(type, 'org.apache.hadoop.mapreduce.MapContext') ? 'MapContext' : 'ReduceContext';
  return mark({ module: MODULES.mapreduce, name, isType: true }) + angled(argumentNames(cx, type));
}

/** The declaration of type parameters, with their brackets. */
export function typeParameters(cx: Context, variables: readonly TypeVariable[]): string {
  return angled(
    variables.map(({ name, bounds }) => {
      const limits = bounds()
        .map((bound) => `(${typeName(cx, bound)})`)
        .filter((limit) => limit !== '(unknown)');
      return limits.length > 0 ? `${name} extends ${limits.join(' & ')}` : name;
    }),
  );
}

/** A class type's arguments with their brackets; nothing if TypeScript's class takes none. */
export function typeArguments(cx: Context, type: ClassType): string {
  const args = argumentNames(cx, type);
  const template = type.symbol.table?.type;
  if (template === undefined) return angled(args);
  return expand(/^@[\w:.]+(<.*>)$/.exec(template)?.[1] ?? '', type.symbol, true, (slot) => args[Number(slot.slice(1))]);
}

/** A class as a value; nothing for an interface, or for a class whose values are JavaScript's own. */
export function classValue(cx: Context, symbol: ClassSymbol): string | undefined {
  if (isSource(symbol)) {
    cx.facts.mentions.add(cx.at.routine, symbol);
    return sourceName(cx, symbol, false);
  }
  const template = symbol.table?.value ?? (symbol.table?.type === undefined ? `@${symbol.name}` : undefined);
  return template && expand(template, symbol, false, () => '');
}

/** Whether a type is `byte[]`. */
export function isBytes(type: Type): boolean {
  return type.kind === 'array' && type.element.kind === 'primitive' && type.element.name === 'byte';
}

function className(cx: Context, type: ClassType): string {
  const { symbol } = type;
  const args = argumentNames(cx, type);
  if (!isSource(symbol)) {
    const template = symbol.table?.type ?? `@${symbol.name}${angled(args.map((_, i) => `$${i}`))}`;
    return expand(template, symbol, true, (slot) => `(${args[Number(slot.slice(1))]})`);
  }
  if (symbol.name === '') return typeName(cx, symbol.supertypes()[0]);
  if (symbol.kind === 'enum') cx.facts.richEnums.add(symbol);
  return sourceName(cx, symbol, true) + angled(args);
}

function argumentNames(cx: Context, { symbol, args }: ClassType): string[] {
  return symbol.typeParameters.map((_, i) => typeName(cx, args[i] ?? OPEN));
}

/** A class of the sources, as a type or a value. */
export function sourceName(cx: Context, symbol: SourceClass, isType: boolean): string {
  if (symbol.placement === 'local') return cx.names.ofClass(symbol);
  cx.facts.needed.add(symbol);
  return mark({ symbol: cx.program.symbols.idOf(symbol), isType });
}

/** An inner class moves to the top of its module, out of reach of its outer class's type parameters. */
function isVisible(cx: Context, { declaration }: TypeVariable): boolean {
  let top = cx.at.owner;
  while (top.placement === 'local' && top.outer) top = top.outer;
  return declaration !== undefined && (declaration.file !== top.node.file || top.node.contains(declaration));
}
