/** Where dualmr's types are finer than Hadoop's, so that a row's template alone cannot say what to write. */
import { isSource, type Method } from '../../java-source/model/symbols.js';
import { erasure } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import { MODULES, mark } from './code.js';
import type { Context } from './context.js';
import { noteReadsInput } from './conversions.js';
import type { Invocation } from './invocation.js';
import { unusedIn } from './names.js';
import { classValue, slotType, typeName } from './type-names.js';
import type { Value } from './value.js';

/** The TypeScript type of a parameter. The old API's `reduce` gets a `ValueIterator`. */
export function parameterType(cx: Context, method: Method, index: number): string {
  const parameter = method.parameters[index];
  const { type } = parameter;
  const callback = cx.program.families.libraryMethod(method);
  if (callback?.name === 'run' && /\.Context$/.test(erasure(type)))
    noteReadsInput(cx, { code: '', type, variable: parameter });
  if (callback?.name !== 'reduce' || type.kind !== 'class' || erasure(type) !== 'java.util.Iterator')
    return slotType(cx, parameter);
  const item = type.args[0] ? typeName(cx, type.args[0]) : 'any';
  return `${mark({ module: MODULES.mapred, name: 'ValueIterator', isType: true })}<${item}>`;
}

/** The arguments of a call of one of Hadoop's methods. */
export function hadoopArguments(
  cx: Context,
  call: Invocation,
  receiver: Value | undefined,
  node: SyntaxNode,
): Invocation['passed'] {
  const { method, args } = call;
  if (receiver && /^(Map|Reduce)Context$/.test(method.owner.name) && method.name !== 'getInputSplit')
    noteReadsInput(cx, receiver);
  return call.passed.map((code, i) => {
    const formal = erasure(method.parameters[i].type);
    if (typeof code !== 'string') return code;
    if (method.name === 'run' && formal.endsWith('.Context')) noteReadsInput(cx, args[i]);
    if (formal === 'java.lang.Enum' && method.name.endsWith('Counter')) return counterKey(cx, args[i], code, node);
    // Java knows what kind of class a `Class<? extends T>` is, but the ported variable's type does not.
    if (formal === 'java.lang.Class' && !args[i].isClassLiteral && method.name !== 'setJarByClass')
      return `(${code} as never)`;
    return formal === 'java.util.Iterator' ? `(${code} as never)` : code;
  });
}

/** An enum that is a class of its own names a counter by its Java name and its constant's. */
function counterKey(cx: Context, { type }: Value, code: string, node: SyntaxNode): string {
  const symbol = type.kind === 'class' ? type.symbol : undefined;
  if (symbol?.kind === 'enum') {
    const isClass = isSource(symbol) && cx.facts.richEnums.has(symbol);
    return isClass ? `{ group: ${classValue(cx, symbol)}.javaName, name: ${code}.name() }` : code;
  }
  const key = unusedIn([node], 'constant');
  return `((${key}) => ({ group: String(Reflect.get(${key}.constructor, 'javaName')), name: ${key}.name() }))(${code})`;
}
