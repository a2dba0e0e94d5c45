import type { ClassSymbol, Field } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { anyOf, type Fact, unknown } from '../../decide/facts.js';
import type { Analysis } from '../analysis/analysis.js';
import type { Job } from '../analysis/jobs.js';
import { callableAround, isAssigned, mayRepeat } from '../syntax.js';
import { effectsFrom } from './effects.js';

const BY_VALUE = 6;

/** One call that adds a stage, with its classes and all the code that they may run. */
interface Stage {
  readonly call: SyntaxNode;
  readonly classes: ClassSymbol[];
  readonly nodes: SyntaxNode[];
}

/** An old chain could pass objects by reference, and ran in one thread. A new one copies, and has a thread a stage. */
export function chainSharesObject(analysis: Analysis, job: Job): Fact<SyntaxNode> {
  const { values, components, reach } = analysis;
  const stages = job
    .calls('ChainMapper.addMapper', 'ChainReducer.setReducer', 'ChainReducer.addMapper')
    .map((call): Stage => {
      const classes = values
        .classesOf(argumentsOf(call)[1])
        .flatMap(({ type }) => (type?.kind === 'class' ? type.symbol : []));
      const code = reach.from(classes.flatMap((each) => components.callbacksOf(each)));
      return { call, classes, nodes: code.flatMap((each) => each.descendants()) };
    });
  const lending = stages.filter((stage) => lendsObjects(analysis, stage));
  const borrows = (stage: Stage): boolean =>
    lending.some((other) => mayFollow(stage, other)) && touchesInput(analysis, stage);
  return anyOf(
    stages
      .filter((stage) => borrows(stage) || changesSharedStatic(analysis, stage, stages))
      .map(({ call }) => unknown(call)),
  );
}

function lendsObjects({ program, values }: Analysis, { call, nodes }: Stage): boolean {
  const emitted = nodes
    .filter(({ type, name }) => type === 'method_invocation' && name === 'collect')
    .flatMap(argumentsOf);
  const isNew = ({ bare }: SyntaxNode): boolean =>
    bare.type === 'object_creation_expression' && !program.methodOf(bare)?.node;
  return !values.isAlways(argumentsOf(call)[BY_VALUE], 'true') && !(emitted.length > 0 && emitted.every(isNew));
}

function mayFollow({ call, classes }: Stage, earlier: Stage): boolean {
  const home = callableAround(call);
  return (
    home !== callableAround(earlier.call) ||
    mayRepeat(call, home) ||
    call.start > earlier.call.start ||
    classes.length > 1
  );
}

function touchesInput({ program, components }: Analysis, { classes }: Stage): boolean {
  return classes
    .flatMap((each) => components.callback(each, 'map')?.parameters.slice(0, 2) ?? [])
    .flatMap((parameter) => program.readsOf(parameter))
    .map((read) => effectsFrom(program, read))
    .some(({ changes, keeps }) => changes.length + keeps.length > 0);
}

function changesSharedStatic({ program }: Analysis, stage: Stage, stages: readonly Stage[]): boolean {
  const staticAt = (node: SyntaxNode): Field | undefined => {
    const field = program.typer.variableOf(node) as Field | undefined;
    return field?.isStatic && field.node && !/Log(ger)?$|Pattern$/.test(erasure(field.type)) ? field : undefined;
  };
  const isBeside = (other: Stage): boolean =>
    (other !== stage || stage.classes.length > 1) && program.homeOf(other.call) === program.homeOf(stage.call);
  const others = new Set(stages.filter(isBeside).flatMap(({ nodes }) => nodes.flatMap((node) => staticAt(node) ?? [])));
  return stage.nodes.some(
    (node) =>
      others.has(staticAt(node) as Field) && (isAssigned(node) || effectsFrom(program, node).changes.length > 0),
  );
}
