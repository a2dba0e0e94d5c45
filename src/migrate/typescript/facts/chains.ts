import { ts } from 'ts-morph';
import { anyOf, type Fact, unknown } from '../../decide/facts.js';
import type { Component } from '../analysis/components.js';
import { effectsOn, readsOf } from '../analysis/effects.js';
import type { Analysis } from '../analysis/index.js';
import type { JobSetup } from '../analysis/jobs.js';
import { codeRunBy } from '../analysis/reachable.js';
import {
  ancestors,
  argumentsOf,
  type Call,
  calleeOf,
  contains,
  enclosingFunction,
  isLoop,
  mayRepeat,
  unwrap,
} from '../syntax.js';
import { fieldsOf } from './key-fields.js';
import { isRefilled } from './state.js';

/** The place of `byValue` among the arguments that add a stage. The classes of its output come just before. */
export const BY_VALUE = 6;

/** What a stage may do to the key and value that it is given. */
type Touch = 'nothing' | 'changes' | 'keeps';

/** Whether passing a copy from one stage to the next, where the old chain passed the object, may change the result. */
export function chainSharesObject(analysis: Analysis, job: JobSetup): Fact<ts.Node> {
  const stages = job
    .possibleCalls('addMapper', 'setReducer')
    .filter((call) => analysis.api.targetOf(call).home !== 'user');
  const passesObjects = (stage: Call): boolean => {
    const given = argumentsOf(stage)[BY_VALUE];
    return !given || job.originsOf(given).some(({ kind }) => kind !== ts.SyntaxKind.TrueKeyword);
  };
  const shares = (stage: Call): boolean => {
    const later = stagesAfter(analysis, stage, stages, passesObjects);
    const touches = later.flatMap((each) => classesOf(job, each)).map((cls) => touchBy(analysis, cls));
    const worst = touches.find((touch) => touch === 'keeps') ?? touches.find((touch) => touch === 'changes');
    if (later.length > 0 && !survivesCopy(analysis, job, stage)) return true;
    return worst !== undefined && !classesOf(job, stage).every((cls) => letsGo(analysis, cls, worst));
  };
  return anyOf(stages.filter(passesObjects).filter(shares).map(unknown));
}

/** The stages that an object may reach. Their order is known only where they are added by statements of one block. */
function stagesAfter({ api }: Analysis, stage: Call, stages: Call[], passesObjects: (stage: Call) => boolean): Call[] {
  const chain = stages.filter((each) => api.targetOf(each).owner === api.targetOf(stage).owner);
  const block = stage.parent.parent;
  const isInOrder = chain.every((each) => each.parent.parent === block) && ts.isFunctionLike(block.parent ?? block);
  if (!isInOrder) return chain;
  const later = chain.filter((each) => each.pos > stage.pos).sort((a, b) => a.pos - b.pos);
  const copying = later.findIndex((each) => !passesObjects(each));
  return copying < 0 ? later : later.slice(0, copying + 1);
}

function classesOf(job: JobSetup, stage: Call): ts.Node[] {
  const given = argumentsOf(stage)[1];
  return given ? job.originsOf(given) : [stage];
}

function componentAt({ api, components, flow }: Analysis, cls: ts.Node): Component | undefined {
  return flow.slotRead(cls as ts.Expression) ? undefined : components.of(api.classAt(cls as ts.Expression));
}

function touchBy(analysis: Analysis, cls: ts.Node): Touch {
  const { api, flow } = analysis;
  if (api.oldName(api.classAt(cls as ts.Expression))) return 'nothing';
  const stage = componentAt(analysis, cls);
  const [map] = stage?.definitions('map') ?? [];
  if (!stage || !map) return stage?.role === 'reducer' ? 'nothing' : 'keeps';
  const given = map.parameters.slice(0, 2).flatMap((parameter) => readsOf(flow, parameter));
  const { changes, stores, losses } = effectsOn(api, flow, given, codeRunBy(flow, [stage.node]));
  return stores.length + losses.length > 0 ? 'keeps' : changes.length > 0 ? 'changes' : 'nothing';
}

/** A copy has only the fields that are serialized. */
function survivesCopy({ api }: Analysis, job: JobSetup, stage: Call): boolean {
  const classes = argumentsOf(stage)
    .slice(BY_VALUE - 2, BY_VALUE)
    .flatMap((given) => job.originsOf(given));
  return classes.every((named) => {
    const cls = api.classAt(named as ts.Expression);
    if (!cls || api.isCurrent(cls)) return cls !== undefined;
    const paths = [...(fieldsOf(api, cls)?.keys() ?? [])];
    const properties = api.checker.getDeclaredTypeOfSymbol(cls).getProperties();
    const own = properties.filter(
      (each) => each.flags & ts.SymbolFlags.Property && api.homeOf(each.valueDeclaration) === 'user',
    );
    return own.every(({ name }) => paths.includes(`.${name}`));
  });
}

/** Whether a stage is indifferent to what becomes of the objects that it emits. */
function letsGo(analysis: Analysis, cls: ts.Node, touch: Touch): boolean {
  const { api, flow } = analysis;
  const stage = componentAt(analysis, cls);
  if (!stage) return false;
  const code = [...codeRunBy(flow, [stage.node])];
  const isEmission = (node: ts.Node): node is ts.CallExpression => calleeOf(node)?.name.text === 'collect';
  const isFresh = (emitted: ts.Expression): boolean =>
    ts.isNewExpression(emitted) && argumentsOf(emitted).every((each) => api.isInert(each));
  const isSpent = (emitted: ts.Expression, emission: ts.CallExpression): boolean => {
    const [slot, fn] = [flow.slotRead(emitted), enclosingFunction(emission)];
    const others = slot?.reads.filter((read) => read !== emitted && code.includes(read)) ?? [];
    if (!slot || !fn || others.some((read) => read.pos > emitted.pos || !contains(fn, read))) return false;
    if (others.some((read) => flow.useOf(read).is !== 'member' && !ts.isTemplateSpan(read.parent))) return false;
    const isInput = fn === stage.definitions('map')[0] && fn.parameters.some((each) => flow.slotOf(each) === slot);
    const round = ancestors(emission, fn).find((link) => isLoop(link) || ts.isFunctionLike(link));
    if (isInput) return !mayRepeat(emission, fn);
    const isFill = (read: ts.Expression): boolean => calleeOf(read.parent.parent)?.name.text === 'set';
    return others.every(isFill) && isRefilled(analysis, emitted, round);
  };
  return code
    .filter(isEmission)
    .every((emission) =>
      emission.arguments
        .map(unwrap)
        .every((emitted) => isFresh(emitted) || (touch === 'changes' && isSpent(emitted, emission))),
    );
}
