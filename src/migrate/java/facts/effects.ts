import { isSource, type SourceClass, type Variable } from '../../../java-source/model/symbols.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { type Fact, unknown, yes } from '../../decide/facts.js';
import type { Program } from '../analysis/program.js';
import { isImmutable } from '../api/old-types.js';
import { callableAround, callOn, callWith, isAssigned, parentOf, wrapped } from '../syntax.js';

/** What may happen to an object, or to one inside it, from one use of it on. */
export interface Effects {
  readonly changes: Fact<SyntaxNode>[];
  /** It is put where it outlives the call. */
  readonly keeps: Fact<SyntaxNode>[];
  /** Whether it gets another name, under which it can be read later. */
  isAliased: boolean;
}

/** Methods of any object that only look at it. */
const LOOKS = /^(toString|hashCode|equals|compareTo|getClass)$/;
/** Methods of Hadoop's Writables and the JDK's collections that only look. They may return a part of the object. */
const LIBRARY_LOOKS =
  /^(get|getLength|getSize|getBytes|copyBytes|getDigest|charAt|find|write|size|isEmpty|contains\w*|toStrings|toArray|iterator|hasNext|next|length)$/;
/** Library methods that are done with their argument when they return. */
const READS_ARGUMENT =
  /^(OutputCollector\.collect|Text\.(new|set|append|decode)|BytesWritable\.set|WritableUtils\.clone|\w*(Comparator|Comparable)\.compare\w*)$/;
const READS_ANY =
  /^(equals|compareTo|compare|contains\w*|get|append|valueOf|format|print\w*|toString|hash\w*|copyOf\w*|clone|trace|debug|info|warn|error)$/;

/** Follows an object from one expression on, into every method of the sources that it reaches. */
export function effectsFrom(program: Program, start: SyntaxNode): Effects {
  const effects: Effects = { changes: [], keeps: [], isAliased: false };
  const seen = new Set<SyntaxNode>();
  const entries = new Map<SyntaxNode, SyntaxNode[]>();
  const returning = new Set<SyntaxNode>();
  const { typer } = program;

  const lose = (at: SyntaxNode): void => {
    effects.changes.push(unknown(at));
    effects.keeps.push(unknown(at));
  };
  const hold = (variable: Variable): void => {
    for (const read of program.readsOf(variable)) follow(read);
  };
  const enter = (body: SyntaxNode, call: SyntaxNode): void => {
    entries.set(body, [...(entries.get(body) ?? []), call]);
    if (returning.has(body)) follow(call);
  };

  function follow(expression: SyntaxNode): void {
    if (seen.has(expression) || isImmutable(typer.typeOf(expression))) return;
    seen.add(expression);
    const node = wrapped(expression);
    const parent = parentOf(node);
    const [receiving, taking, holder] = [callOn(node), callWith(node), program.variableSetTo(node)];
    if (receiving) followAsReceiver(receiving);
    else if (taking) followAsArgument(node, taking);
    else if (holder?.kind === 'field') effects.keeps.push(yes(node));
    else if (holder) {
      effects.isAliased ||= callableAround(node) === callableAround(start);
      hold(holder);
    } else if (parent.type === 'field_access' || parent.type === 'array_access') followPart(parent);
    else if (parent.type === 'cast_expression' || parent.type === 'ternary_expression') follow(parent);
    else if (parent.type === 'enhanced_for_statement') hold(typer.variableAt(parent));
    else if (parent.type === 'return_statement') {
      const body = callableAround(node) as SyntaxNode;
      returning.add(body);
      if (!entries.has(body)) lose(node);
      for (const call of entries.get(body) ?? []) follow(call);
    } else if (
      !/^(binary_expression|expression_statement|parenthesized_expression)$/.test(parent.type) &&
      !(parent.type === 'instanceof_expression' && !parent.find('name'))
    )
      lose(node);
  }

  function followPart(part: SyntaxNode): void {
    if (isAssigned(part)) effects.changes.push(yes(part));
    else follow(part);
  }

  function followAsReceiver(call: SyntaxNode): void {
    const bodies = program.bodiesOf(call);
    for (const body of bodies) {
      enter(body, call);
      followThis(body);
    }
    if (program.methodOf(call)?.node || LOOKS.test(call.name ?? '')) return;
    if (!program.isUnseen(call) && LIBRARY_LOOKS.test(call.name ?? '')) follow(call);
    else effects.changes.push(unknown(call));
  }

  /** Within a method of the object, it is `this`, and also the unwritten receiver of fields and calls. */
  function followThis(body: SyntaxNode): void {
    if (seen.has(body)) return;
    seen.add(body);
    const lineage = program.sourceLineage(typer.classesAround(body)[0]);
    const isOwn = (member: { owner: unknown; isStatic: boolean } | undefined): boolean =>
      !!member &&
      !member.isStatic &&
      (lineage.includes(member.owner as SourceClass) || !isSource(member.owner as SourceClass));
    for (const node of body.descendants()) {
      const variable = node.type === 'identifier' ? typer.variableOf(node) : undefined;
      if (node.type === 'this' || node.type === 'super') follow(node);
      else if (variable?.kind === 'field' && isOwn(variable as never)) followPart(node);
      else if (node.type === 'method_invocation' && !node.find('object') && isOwn(program.methodOf(node)))
        followAsReceiver(node);
    }
  }

  function followAsArgument(argument: SyntaxNode, call: SyntaxNode): void {
    for (const body of program.bodiesOf(call)) enter(body, call);
    for (const parameter of program.parametersFor(argument)) hold(parameter);
    if (program.methodOf(call)?.node) return;
    const home = program.homeOf(call);
    const isKnown = /^(java\.|org\.(slf4j|apache\.(log4j|commons\.logging|hadoop\.io))\.)/.test(home);
    const isRead =
      READS_ARGUMENT.test(program.hadoopMember(call)) || home === 'java.lang.String' || call.name === 'clone';
    if (!isRead && !(isKnown && READS_ANY.test(call.name ?? ''))) lose(argument);
  }

  follow(start);
  return effects;
}
