import type { Method } from '../model/symbols.js';
import { erasure } from '../model/types.js';
import { MODULES, mark } from './code.js';
import type { Context } from './context.js';
import { slotType, typeName } from './type-names.js';

/** The TypeScript type of a parameter. Hadoop's callbacks have types of their own where Java has general ones. */
export function parameterType(cx: Context, method: Method, index: number): string {
  const parameter = method.parameters[index];
  const { type } = parameter;
  if (type.kind !== 'class' || cx.program.isNullable(parameter)) return slotType(cx, parameter);
  const args = type.symbol.typeParameters.map((_, i) => (type.args[i] ? typeName(cx, type.args[i]) : 'any'));
  const named = (module: string, name: string): string => `${mark({ module, name, isType: true })}<${args.join(', ')}>`;
  const callback = cx.program.families.libraryMethod(method);
  if (erasure(type) === 'java.util.Iterator' && callback?.name === 'reduce')
    return named(MODULES.mapred, 'ValueIterator');
  const task = /^org\.apache\.hadoop\.mapreduce\.(Mapp|Reduc)er\.Context$/.exec(erasure(type))?.[1];
  if (task && callback?.name === 'run')
    return named(MODULES.mapreduce, task === 'Mapp' ? 'MapContext' : 'ReduceContext');
  return slotType(cx, parameter);
}
