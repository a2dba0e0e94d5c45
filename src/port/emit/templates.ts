/**
 * Turns a use of a library's member into code, by the template in its row (`java-source/tables.ts` has the notation).
 * With `'boolean delete(Path) => $this.delete($0, true)'`, `fs.delete(out)` becomes `((fs).delete((out), true))`.
 *
 * Operands are pasted in as text, so three things of Java's must be put back. Precedence: each operand and the whole
 * get parentheses, and needless ones go later. Null: a receiver that the template does not dereference gets a check.
 * Effects: an operand that the template leaves out still runs in its turn, as `firstOf(kept, dropped)` after the last
 * that is kept, or as `void dropped,` in front of all.
 */
import type { Member, Slot, Type } from '../../java-source/model/symbols.js';
import { erasure, isPartial } from '../../java-source/model/types.js';
import type { SyntaxNode } from '../../java-source/syntax/node.js';
import type { Argument } from '../../java-source/tables.js';
import { refuse } from '../problem.js';
import { helper, java, lineComment } from './code.js';
import type { Context } from './context.js';
import { classValue, expand, typeArguments } from './type-names.js';
import { asserted, hasEffect, mayBeNull, type Value, widened } from './value.js';

/** The receiver's place among the operands of a call, before argument 0. */
const RECEIVER = -1;

/** Helpers that use their first argument at once. */
const THROWS_ON_NULL = /^@(trim|charAt|substring|compare|equalsIgnoreCase)\(\$this/;

/** A use of a library's member. */
export interface Use {
  readonly receiver: Value | undefined;
  /** The arguments as written. */
  readonly args: readonly Value[];
  /** The code for each parameter. That for a variable-arity one may be a list of items. */
  readonly passed: readonly (string | readonly string[])[];
  /** The type of the result. */
  readonly type: Type;
}

/** The template of a member's row for one use. A row that has none is written as in Java. */
export function templateFor(cx: Context, member: Member, use: Use, node: SyntaxNode): string {
  const { template } = member;
  if (typeof template === 'string') return template;
  if (template) {
    const describe = ({ type, constant }: Value): Argument => ({ type: erasure(type), constant });
    const chosen = template({ receiver: use.receiver && describe(use.receiver), args: use.args.map(describe) });
    if (typeof chosen === 'string') return chosen;
    if ('refused' in chosen) refuse(node, chosen.refused);
    const kind = chosen.changesOutput ? 'differs' : 'note';
    cx.at.prelude.add(cx.program.report(kind, node, chosen.differs) + lineComment(`NOTE: ${chosen.differs}`));
    return chosen.template;
  }
  if (member.kind === 'field') return `$this.${member.name}`;
  const last = member.isVariadic ? member.parameters.length - 1 : -1;
  const args = member.parameters.map((_, i) => `${i === last ? '...' : ''}$${i}`).join(', ');
  return member.kind === 'constructor' ? `new $this$T(${args})` : `$this.${member.name}(${args})`;
}

/** The code for a use of a library's member. */
export function applyTemplate(
  cx: Context,
  member: Member,
  use: Use,
  node: SyntaxNode,
  template = templateFor(cx, member, use, node),
): string {
  const { receiver, args, passed, type } = use;
  const receiverCode = (): string => {
    if (!receiver)
      return classValue(cx, member.owner) ?? refuse(node, `${member.owner.name} has no class in TypeScript`);
    const isDereferenced = /\$this[.[(]/.test(template);
    if (receiver.code === 'super')
      return isDereferenced ? 'super' : refuse(node, `super.${member.name} has no TypeScript form`);
    // A null must throw here even where the template would let it pass.
    const mayHideNull = member.owner.table?.test !== undefined && !THROWS_ON_NULL.test(template) && mayBeNull(receiver);
    if (!isDereferenced && (receiver.nullable || mayHideNull)) return helper('nonNull', receiver.code);
    return `(${template.includes('==') && args[0]?.isNarrow ? widened(receiver) : asserted(receiver)})`;
  };
  const dropped = droppedEffects(member, use, template);
  const followed = (operand: string, index: number): string => {
    const effects = dropped.filter(({ after }) => after === index).map(({ code }) => code);
    return effects.length > 0 ? helper('firstOf', operand, ...effects) : operand;
  };
  const code = expand(template, member.owner, false, (placeholder) => {
    if (placeholder === '$this') return followed(receiverCode(), RECEIVER);
    if (placeholder === '$T')
      return type.kind === 'class' && !isPartial(type) ? typeArguments(cx, type) : openArguments(cx, member, type);
    const index = Number(/\d+/.exec(placeholder));
    const spread = placeholder.startsWith('...');
    const argument = placeholder.includes('raw') ? args[index].code : passed[index];
    if (typeof argument === 'string') return spread ? `...${argument}` : followed(`(${argument})`, index);
    return spread ? argument.join(', ') : `[${argument.join(', ')}]`;
  });
  const leading = dropped.filter(({ after }) => after === undefined).map((effect) => `void ${effect.code}, `);
  return `(${leading.join('')}${code})`;
}

/** The operands that a template leaves out but Java's effects need, each with the last one before it that is kept. */
function droppedEffects(member: Member, { receiver, args }: Use, template: string): { code: string; after?: number }[] {
  const gathered = member.kind !== 'field' && member.isVariadic ? member.parameters.length - 1 : Infinity;
  const placeholders: string[] = template.match(/\$(?:\$|this|(?:raw)?\d+)/g) ?? [];
  const dropped: { code: string; after?: number }[] = [];
  let after: number | undefined;
  for (let index = RECEIVER; index < args.length; index++) {
    const operand = index === RECEIVER ? receiver : args[index];
    const names = index === RECEIVER ? ['$this'] : [`$${Math.min(index, gathered)}`, `$raw${index}`];
    if (names.some((name) => placeholders.includes(name))) {
      if (operand && operand.code !== 'super') after = index;
    } else if (hasEffect(operand)) dropped.push({ code: operand.code, after });
  }
  return dropped;
}

/** A function's type arguments can be inferred from its arguments, but those of a raw `new` must not be. */
function openArguments(cx: Context, member: Member, type: Type): string {
  return member.kind === 'constructor' && type.kind === 'class' ? typeArguments(cx, type) : '';
}

/** A value read from a slot, which may be a `long` that TypeScript holds as a `number`. */
export function resultOf(cx: Context, slot: Slot, code: string, type: Type): Value {
  if (cx.program.families.shared(slot).held !== 'native') return { code, type, nullable: cx.program.isNullable(slot) };
  if (type.kind === 'class') {
    // A copy must not pass for a view, so one of a map's keys or values cannot be changed.
    const list = `${java('Arrays')}.asList(${code})`;
    const isSet = type.symbol.name === 'Set';
    const copy = `new ${java(isSet ? 'LinkedHashSet' : 'ArrayList')}(${list})`;
    const wrapped = isSet
      ? `${java('Collections')}.unmodifiableSet(${copy})`
      : type.symbol.name === 'Collection'
        ? list
        : copy;
    return { code: wrapped, type, asArray: code, isInferred: true };
  }
  return { code: `BigInt(${code})`, type, asNumber: code, range: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] };
}
