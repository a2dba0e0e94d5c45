import { constructorsOf } from '../../java-source/model/members.js';
import type { Method, SourceClass } from '../../java-source/model/symbols.js';
import { classType, erasure } from '../../java-source/model/types.js';
import { attempt } from '../problem.js';
import { braces, lines, quote } from './code.js';
import type { Context } from './context.js';
import { unbox } from './conversions.js';
import { construct } from './instantiation.js';
import { operandOf } from './invocation.js';
import { ANY_COUNT } from './reflection.js';
import type { Value } from './value.js';
/** The constructors that `getConstructor` can be asked for. Each is chosen here, where its parameters' types are known. */
export function constructorTable(cx: Context, symbol: SourceClass): string | false {
  const { reflected } = cx.facts;
  const isAsked = ({ parameters }: Method): boolean => reflected.has(parameters.length) || reflected.has(ANY_COUNT);
  const asked = constructorsOf(symbol).filter(isAsked);
  if (!reflected.has(symbol) || symbol.placement !== 'static' || symbol.kind === 'enum' || symbol.node.has('abstract'))
    return false;
  // Without a table, a class is taken to have the constructor without parameters alone.
  if (!asked.some(({ parameters }) => parameters.length > 0) && !(reflected.has(0) && asked.length === 0)) return false;
  const entries = asked.map(({ parameters, node }) => {
    const types = parameters.map(({ type }) => (type.kind === 'class' ? type.symbol.binaryName : erasure(type)));
    const args = parameters.map(({ type }, i): Value => {
      const boxed = { code: `args[${i}]`, type: cx.library.boxed(type) };
      return type.kind === 'primitive' ? unbox(boxed, symbol.node) : boxed;
    });
    const made = attempt(
      () => construct(cx, classType(symbol), args.map(operandOf), node ?? symbol.node).code,
      (failure) => cx.unported(failure),
    );
    return `${quote(types.join())}: (...args: any[]): unknown => ${made},`;
  });
  const define = `Object.assign(this, { javaConstructors: {${lines(entries)}} });`;
  return `\nstatic ${braces(define)}`;
}
