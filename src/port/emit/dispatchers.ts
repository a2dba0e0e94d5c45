import { findMethods } from '../../java-source/model/members.js';
import type { Method } from '../../java-source/model/symbols.js';
import { isSource } from '../../java-source/model/symbols.js';
import { lineage, selfType } from '../../java-source/model/types.js';
import { Unportable } from '../problem.js';
import { braces } from './code.js';
import type { Context } from './context.js';

/** For overloads that a library calls by one name, the method of that name, which chooses by the number of arguments. */
export function dispatchers(cx: Context): string[] {
  const { owner } = cx.at;
  const { namesakes } = cx.names;
  const methods = findMethods(selfType(owner)).map(({ member }) => member);
  const names = new Set(methods.flatMap((method) => (method.owner === owner && namesakes.get(method)) || []));
  const inherited = lineage(selfType(owner))
    .filter(({ symbol }) => symbol !== owner && symbol.kind !== 'interface')
    .flatMap((type) => (isSource(type.symbol) ? type.symbol.members() : findMethods(type).map(({ member }) => member)));
  return [...names].map((name) => {
    const overloads = methods.filter((method) => namesakes.get(method) === name);
    const overrides = inherited.some(
      (member) => (namesakes.get(member as Method) ?? cx.names.ofMember(member)) === name,
    );
    return `\n${overrides ? 'override ' : ''}${name}(...args: any[]): any ${braces(choice(cx, name, overloads))}`;
  });
}

function choice(cx: Context, name: string, overloads: readonly Method[]): string[] {
  if (new Set(overloads.map(({ parameters }) => parameters.length)).size < overloads.length) {
    const message = `a library calls two methods named ${name} that take as many arguments; give each a class of its own`;
    return [`${cx.unported(new Unportable(overloads[0].node ?? cx.at.owner.node, message))};`];
  }
  return overloads.map((method, i) => {
    const call = `return this.${cx.names.ofMember(method)}(${method.parameters.map((_, at) => `args[${at}]`).join(', ')});`;
    return i === overloads.length - 1 ? call : `if (args.length === ${method.parameters.length}) ${call}`;
  });
}
