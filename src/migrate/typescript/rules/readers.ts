import { ts } from 'ts-morph';
import type { Component } from '../analysis/components.js';
import type { Slot } from '../analysis/flow.js';
import { type Code, code, Helper, typeArguments } from '../editing/code.js';
import type { Plan } from '../plan.js';
import {
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  enclosingFunction,
  nameOf,
  receiverOf,
  statementOf,
  storageOf,
  variableOf,
} from '../syntax.js';
import { removeOverride } from './callbacks.js';
import { needsBase, typesOf } from './class-types.js';
import { isLocal } from './names.js';

const READER = "Pick<@RecordReader<K, V>, 'nextKeyValue' | 'getCurrentKey' | 'getCurrentValue'>";

function copyRecord(reader: string): string {
  return `if (!${reader}.nextKeyValue()) return false;
  @WritableUtils.cloneInto(key, ${reader}.getCurrentKey());
  @WritableUtils.cloneInto(value, ${reader}.getCurrentValue());
  return true;`;
}

const READ_INTO = new Helper(
  'readInto',
  'function',
  'Reads the next record into `key` and `value`, or returns false at the end.',
  `«<K extends @Writable, V extends @Writable>»(«\n  »reader«: ${READER}»,«\n » key«: K»,«\n » value«: V,\n»)«: boolean» {\n  ${copyRecord('reader')}\n}`,
);

const OPENED = new Helper(
  'opened',
  'function',
  'A reader that is ready to read a split.',
  `«<R extends @RecordReader<unknown, unknown>>»(reader«: R», split«: @InputSplit», context«: @TaskAttemptContext»)«: R» {
  reader.initialize(split, context);
  return reader;
}`,
);

const LIBRARY_READERS = ['LineRecordReader', 'KeyValueLineRecordReader', 'SequenceFileRecordReader'];

/** An old reader opens its split when it is made and fills the caller's objects. A new one is initialized and owns them. */
export function rewriteReaders(plan: Plan): void {
  const { members } = plan;
  for (const component of plan.components.all) if (component.role === 'reader') completeReader(plan, component);
  for (const name of LIBRARY_READERS) {
    for (const call of members.calls(`${name}.new`)) {
      const [conf, split, delimiter] = argumentsOf(call);
      if (split)
        open(
          plan,
          call,
          code`new ${call.expression}(${delimiter})`,
          split,
          plan.holders.need(conf, 'TaskAttemptContext'),
        );
    }
    for (const call of members.calls(`${name}.super`)) {
      const [conf, split, delimiter] = argumentsOf(call);
      const context = plan.holders.need(conf, 'TaskAttemptContext');
      plan.edit.replaceStatement(
        statementOf(call) ?? call,
        code`super(${delimiter});\nsuper.initialize(${split}, ${context});`,
      );
    }
  }
  for (const call of plan.nodes.filter(ts.isCallExpression)) {
    if (plan.components.calledBy(call)?.becomes !== 'createRecordReader') continue;
    const [split, conf] = call.arguments;
    open(plan, call, undefined, split, conf);
  }
  for (const call of members.calls('CombineFileRecordReader.new')) rewriteCombinedReader(plan, call);
  tieReturnedStreams(plan);
  rewriteReading(plan);
}

/** The reader of each file in a combined split is made by its constructor, which loses its Reporter. */
function rewriteCombinedReader(plan: Plan, call: Call): void {
  const [conf, split, , cls] = argumentsOf(call);
  const made = cls && plan.components.of(plan.api.classAt(cls))?.ownConstructor;
  const [, job, reporter] = made?.parameters ?? [];
  if (!made || !reporter || [job, reporter].some((each) => !isLocal(each))) {
    plan.keep(
      call,
      'The reader of each file takes other arguments on the new API, and its constructor cannot be rewritten.',
      'splits',
    );
    return;
  }
  plan.units.tie(call, made);
  plan.edit.replace(
    call,
    code`new ${call.expression}${typeArguments(call.typeArguments)}(${split}, ${plan.holders.need(conf, 'TaskAttemptContext')}, ${cls})`,
  );
  plan.holders.fix(plan.flow.slotOf(job), 'TaskAttemptContext');
  plan.edit.removeItem(reporter, made.parameters);
  for (const read of plan.flow.slotOf(reporter).reads) plan.edit.rename(read, job.name);
}

/** A format and the readers or writers that it makes are of one API. */
function tieReturnedStreams(plan: Plan): void {
  for (const node of plan.nodes.filter(ts.isNewExpression)) {
    const component = plan.components.of(plan.api.classAt(node.expression));
    if (component?.role === 'reader' || component?.role === 'writer') plan.units.tie(node, component.node);
  }
}

/** Initializes a reader where it is made, unless it goes straight to the runtime, which does that. */
function open(plan: Plan, call: Call, created: Code, split: ts.Expression, context: ts.Expression): void {
  const { edit, flow, components } = plan;
  const returner = (value: ts.Expression): ts.SignatureDeclaration | undefined => {
    const fn = flow.storedIn(value)?.declarations[0];
    return fn && components.callbacks.get(fn)?.name === 'getRecordReader' ? (fn as ts.SignatureDeclaration) : undefined;
  };
  if (created) edit.replace(call, created);
  const own = returner(call)?.parameters[0];
  if (own && flow.slotRead(split) === flow.slotOf(own)) return;
  if ([...flow.reachOf(call)].some(returner)) {
    plan.keep(
      call,
      'This reader is used or given another split before it is returned, and the new API would open it again.',
      'splits',
    );
    return;
  }
  const stored = storageOf(call);
  if (stored) edit.after(stored.statement, code`${stored.target}.initialize(${split}, ${context});`);
  else edit.wrap(call, code`${OPENED}(${call}, ${split}, ${context})`);
}

/** The user's `next`, `createKey` and `createValue` stay as they are, and the new API's methods are built on them. */
function completeReader(plan: Plan, component: Component): void {
  const { edit } = plan;
  const { node, base } = component;
  const isLibrarys = !needsBase(plan, component.chain[component.chain.length - 1]);
  const position = component.member('getPos');
  const isAsked = plan.nodes.some((each) => {
    const callee = calleeOf(each);
    return (
      callee?.name.text === 'getPos' &&
      !contains(position ?? node, each) &&
      plan.api.symbolAt(callee)?.valueDeclaration === position
    );
  });
  if (position && !isAsked && !base && component.derived.length === 0) edit.removeMember(position);
  for (const name of base ? [] : ['next', 'createKey', 'createValue'])
    if (component.member(name)) removeOverride(plan, component.member(name) as ts.Node);
  if (base) return;

  const add = (member: Code): void => edit.addMember(node, member);
  const override = isLibrarys ? '«override »' : '';
  add(code`${override}initialize()«: void» {\n  // The split was opened when this reader was made.\n}`);
  if (isLibrarys && !component.subtree.some((each) => each.method('next'))) return;
  const types = typesOf(plan, component, 'reader');
  const parts = ['Key', 'Value'].map((part, i) => {
    const taken = component.subtree.flatMap((each) => [...(each.symbol.members?.keys() ?? [])] as string[]);
    const field = [`current${part}`, `record${part}`, `latest${part}`].find((each) => !taken.includes(each));
    const type: Code =
      (types?.[i] !== 'unknown' && types?.[i]) || component.method('next')?.parameters[i]?.type || 'never';
    return { part, field, type, name: part.toLowerCase() };
  });
  if (ts.isClassLike(node)) {
    edit.addFields(
      node,
      parts.map(({ field, type }) => code`«private »${field}«!: ${type}»;`),
    );
  } else for (const { field, type } of parts) add(code`${field}: undefined« as unknown as ${type}»`);
  const reuses = component.subtree.some((each) => /\btrue\b/.test(each.member('reusesRecords')?.getText() ?? ''));
  const creations = parts.map(({ part, field }) => {
    const method = `create${part}`;
    const inherited = plan.api.checker.getDeclaredTypeOfSymbol(component.symbol).getProperty(method);
    const signature = inherited && plan.api.checker.getTypeOfSymbol(inherited).getCallSignatures()[0];
    return code`\n  this.${field} ${reuses ? '??=' : '='} ${component.definitions(method).length > 0 || !isLibrarys ? `this.${method}()` : emptyOf(plan, signature?.getReturnType(), node)};`;
  });
  add(
    code`${override}nextKeyValue()«: boolean» {${creations}\n  return this.next(this.${parts[0].field}, this.${parts[1].field});\n}`,
  );
  for (const { part, field, type } of parts)
    add(code`${override}getCurrent${part}()«: ${type}» {\n  return this.${field};\n}`);
  if (isLibrarys)
    add(
      code`«protected »readInherited(key«: ${parts[0].type}», value«: ${parts[1].type}»)«: boolean» {\n  ${copyRecord('super')}\n}`,
    );
}

/** An empty key or value of a type. */
function emptyOf(plan: Plan, type: ts.Type | undefined, at: ts.Node): Code {
  const name = type?.getSymbol()?.name;
  if (name === 'NullWritable') return '@NullWritable.get()';
  if (name && type?.isClass())
    return plan.api.moduleOf(name) && type.symbol.valueDeclaration?.getSourceFile().isDeclarationFile
      ? `new @${name}()`
      : `new ${name}()`;
  return plan.obstacle(at, 'A new reader makes its own keys and values, and their class is not known here.', 'splits');
}

/** Rewrites the code that reads from one of the library's readers, or from any reader by its interface. */
function rewriteReading(plan: Plan): void {
  const { members, edit, flow } = plan;
  const reads = members.calls('RecordReader.next');
  const isSuper = (call: Call): boolean => receiverOf(call).kind === ts.SyntaxKind.SuperKeyword;
  for (const call of reads) {
    const siblings = reads.filter((each) => flow.slotRead(receiverOf(each)) === flow.slotRead(receiverOf(call)));
    const slots = argumentsOf(call).map((given) => flow.slotRead(given));
    const isScratch = (slot: Slot | undefined, i: number): boolean =>
      flow.isConstant(slot) &&
      slot.writes.length === 1 &&
      variableOf(slot.writes[0]) !== undefined &&
      enclosingFunction(slot.writes[0]) === enclosingFunction(call) &&
      slot.reads.every((read) => !reads.includes(read.parent as Call) || siblings.includes(read.parent as Call)) &&
      siblings.every((each) => flow.slotRead(argumentsOf(each)[i]) === slot);
    if (isSuper(call)) edit.replace(call.expression, 'this.readInherited');
    else if (flow.slotRead(receiverOf(call)) && slots.length === 2 && slots.every(isScratch)) {
      edit.replace(call, code`${receiverOf(call)}.nextKeyValue()`);
      if (call === siblings[0])
        for (const [i, slot] of slots.entries())
          useCurrent(plan, slot as Slot, siblings, i === 0 ? 'getCurrentKey' : 'getCurrentValue');
    } else
      edit.replace(call, code`${READ_INTO}(${receiverOf(call)}, ${argumentsOf(call)[0]}, ${argumentsOf(call)[1]})`);
  }
  for (const call of members.calls('RecordReader.createKey', 'RecordReader.createValue'))
    edit.replace(call, emptyOf(plan, plan.api.typeAt(call), call));
}

/** Replaces a variable that only received records with the reader's own object. */
function useCurrent(plan: Plan, slot: Slot, reads: Call[], getter: string): void {
  const current = code`${receiverOf(reads[0])}.${getter}()`;
  const uses = slot.reads.filter((read) => !reads.includes(read.parent as Call));
  const loop = reads.map(({ parent }) => parent).find(ts.isWhileStatement);
  const body =
    loop && ts.isBlock(loop.statement) && !reads.some((read) => contains(loop.statement, read))
      ? loop.statement
      : undefined;
  const inLoop = uses.filter((use) => body && contains(body, use));
  plan.edit.removeStatement(slot.declarations[0].parent.parent);
  if (body && inLoop.length > 0) plan.edit.prepend(body, code`const ${nameOf(slot.declarations[0])} = ${current};`);
  for (const use of uses) if (!inLoop.includes(use)) plan.edit.rename(use, current);
}
