import { ts } from 'ts-morph';
import type { Api } from '../analysis/api.js';
import {
  argumentsOf,
  calleeOf,
  type FunctionNode,
  functionOf,
  isCall,
  isOperation,
  isThis,
  statementsOf,
  unwrap,
} from '../syntax.js';

/** What a value can be. Of the numbers, only `any` can be NaN or minus zero, and only `int` is sure to fit 32 bits. */
export type Range = 'int' | 'whole' | 'text' | 'any';

/** The library's readers and Writables, by the range of what they give. */
const RANGES: readonly [RegExp, Range][] = [
  [/^(read(Unsigned)?(Byte|Short|V?Int)|(Byte|Short|V?Int)Writable)$/, 'int'],
  [/^(read(Boolean|(Exact|V)?Long)|(Boolean|V?Long|Null)Writable)$/, 'whole'],
  [/^(read(UTF|String|Char)|Text|BytesWritable)$/, 'text'],
  [/^(read(Float|Double)|(Float|Double)Writable)$/, 'any'],
];

export function rangeOf(libraryName: string): Range | undefined {
  return RANGES.find(([names]) => names.test(libraryName))?.[1];
}

/** The function that runs when a method is called on an instance of exactly this class, if it is the user's. */
export function ownMethod(api: Api, cls: ts.Symbol, name: string): FunctionNode | undefined {
  const declarations = api.checker.getDeclaredTypeOfSymbol(cls).getProperty(name)?.declarations ?? [];
  const own = declarations.filter((each) => api.homeOf(each) === 'user');
  return own.map((each) => (ts.isGetAccessor(each) ? each : functionOf(each))).find((fn) => fn?.body);
}

/**
 * All that reading a Writable fills, by its path from the object, such as `.station.name`. Undefined unless
 * `readFields` does nothing but fill each field anew.
 */
export function fieldsOf(api: Api, cls: ts.Symbol, within: ts.Symbol[] = []): Map<string, Range> | undefined {
  const method = ownMethod(api, cls, 'readFields');
  if (!method) {
    const library = api.lineage(cls).find((link) => api.isCurrent(link));
    const range = library && rangeOf(library.name);
    return range && new Map([['', range]]);
  }
  if (within.includes(cls)) return undefined;
  const filled = (statementsOf(method) ?? [method]).map((statement) =>
    ts.isExpressionStatement(statement) ? filledBy(api, unwrap(statement.expression), [...within, cls]) : undefined,
  );
  return filled.every(Boolean) ? new Map(filled.flatMap((fields) => [...(fields ?? [])])) : undefined;
}

function filledBy(api: Api, step: ts.Expression, within: ts.Symbol[]): Map<string, Range> | undefined {
  if (isOperation(step, ts.SyntaxKind.EqualsToken)) {
    const [path, range] = [pathOf(step.left), rangeRead(api, step.right)];
    return path && range ? new Map([[path, range]]) : undefined;
  }
  const callee = calleeOf(step);
  const path = callee?.name.text === 'readFields' ? pathOf(callee.expression) : undefined;
  const cls = callee && path !== undefined && api.typeAt(callee.expression).getSymbol();
  const inner = cls && fieldsOf(api, cls, within);
  return inner ? new Map([...inner].map(([rest, range]) => [path + rest, range])) : undefined;
}

function rangeRead(api: Api, expression: ts.Expression): Range | undefined {
  const call = unwrap(expression);
  if (!isCall(call)) return undefined;
  const { home, name } = api.targetOf(call);
  if (home === 'standard' && name === 'BigInt') return rangeRead(api, argumentsOf(call)[0]) && 'whole';
  return home !== 'user' && name.startsWith('read') ? rangeOf(name) : undefined;
}

function pathOf(expression: ts.Expression): string | undefined {
  const node = unwrap(expression);
  if (isThis(node)) return '';
  return ts.isPropertyAccessExpression(node) && isThis(node.expression) ? `.${node.name.text}` : undefined;
}
