import { methodsOf, once, type Type } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { containsType, erasure } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { choicesIn, settersOf } from '../analysis/jobs.js';
import type { Reference } from '../analysis/references.js';
import { COUNTERPARTS, libraryCounterpart } from '../api/counterparts.js';
import { isA, isExactly } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { ClassName, type Code, code, typeArguments, Verbatim } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, callOn, callWith, parentOf, statementOf, typeArgumentsOf } from '../syntax.js';
import { freshName } from './names.js';
import { fitsMultipleOutputs } from './side-outputs.js';

/** Gives every remaining name of an old class its counterpart's, or leaves the code if there is none. */
export function rewriteTypes(plan: Plan): void {
  const fitsHadoop = once(() => fitsMultipleOutputs(plan));
  rewriteFieldSelection(plan);
  rewriteThreadedRunners(plan);
  rewriteFileCommitters(plan);
  rewriteLoopsOverJobs(plan);
  for (const reference of plan.analysis.pieces.oldReferences)
    if (plan.migrates(reference.node)) plan.at(reference.node, () => rewriteType(plan, reference, fitsHadoop));
}

function rewriteType(plan: Plan, { node, type }: Reference, fitsHadoop: () => boolean): void {
  const { edit } = plan;
  const name = erasure(type);
  const parent = parentOf(node);
  const counterpart = COUNTERPARTS.get(name);
  if (isExactly(type, 'mapred.Reporter')) stubCounters(plan, parent);
  if (parent.type === 'instanceof_expression' && isExactly(type, 'mapred.JobConf'))
    plan.leave(node, CAUSES.noCounterpart('A test for JobConf'));
  else if (!counterpart)
    edit.replace(
      node,
      plan.refusal(
        node,
        (type.kind === 'class' ? CAUSES.otherShape : CAUSES.libraryClass)(name, libraryCounterpart(name)),
      ),
    );
  else if (isExactly(type, 'mapred.lib.MultipleOutputs') && !fitsHadoop()) {
    // The class's name is that of its counters' group.
    const naming = parent.type === 'class_literal' ? callOn(parent) : undefined;
    if (naming?.name === 'getName') edit.replace(naming, new Verbatim(`"${name}"`));
    edit.replace(node, '#NamedOutputs');
  } else {
    edit.replace(
      node,
      node.text.startsWith('org.') && !counterpart.startsWith('support.') ? counterpart : new ClassName(counterpart),
    );
    const args = typeArgumentsOf(parent);
    const doubles = /Identity(Mapper|Reducer)$/.test(name) && args.length > 0;
    if (doubles) edit.replace(parent.children[1], typeArguments([...args, ...args]));
    if (
      isExactly(type, 'mapred.join.TupleWritable') &&
      parent.type === 'class_literal' &&
      plan.program.hadoopMember(parentOf(parentOf(parent))) === 'JobConf.setOutputValueClass' &&
      writesBinary(plan, parent)
    )
      plan.leave(node, CAUSES.noCounterpart('A SequenceFile of the old TupleWritable'));
  }
}

function writesBinary({ analysis }: Plan, literal: SyntaxNode): boolean {
  const jobs = analysis.jobs.filter(({ uses }) => uses.some((call) => call.contains(literal)));
  return jobs.flatMap((job) => job.classes('outputFormat')).some((format) => !isA(format, 'mapred.TextOutputFormat'));
}

/** One old class became a mapper and a reducer. */
function rewriteFieldSelection(plan: Plan): void {
  const { program, analysis } = plan;
  for (const [part, name] of [
    ['mapper', '#FieldSelectionMapper'],
    ['reducer', '#FieldSelectionReducer'],
    ['combiner', '#FieldSelectionReducer'],
  ] as const)
    for (const { node, type } of settersOf(program, part).flatMap((call) =>
      choicesIn(program, analysis.values, call, part),
    ))
      if (isExactly(type, 'mapred.lib.FieldSelectionMapReduce') && plan.migrates(node))
        plan.edit.replace(node, `${name}.class`);
}

/** A runner of the job's mapper is now a mapper that wraps it. No other runner can have a mapper beside it. */
function rewriteThreadedRunners(plan: Plan): void {
  const { program, analysis, edit, handles } = plan;
  for (const job of analysis.jobs.filter(({ site }) => plan.migrates(site))) {
    const [runners, setters] = [job.calls('JobConf.setMapRunnerClass'), job.calls('JobConf.setMapperClass')];
    const isStandard = job.choices('runner').every(({ type }) => isExactly(type, 'mapred.MapRunner'));
    if (isStandard && runners.every(statementOf)) {
      for (const call of runners) edit.remove(parentOf(call));
      continue;
    }
    if (runners.length === 0 || setters.length === 0) continue;
    const isThreaded = job.choices('runner').every(({ type }) => isExactly(type, 'mapred.lib.MultithreadedMapRunner'));
    const isStateless = job
      .classes('mapper')
      .every((mapper) =>
        program
          .sourceLineage(mapper)
          .every((each) =>
            each
              .members()
              .every(({ kind, isStatic, name }) =>
                kind === 'field' ? isStatic : name !== 'configure' && name !== 'close',
              ),
          ),
      );
    if (!isThreaded || !isStateless || !runners.every((call) => job.isCertain(call)))
      plan.leave(runners[0], isThreaded ? CAUSES.sharedThreads() : CAUSES.drivesComponent());
    for (const call of setters) {
      const target: Code = call.find('object') ? handles.want(call.get('object'), 'Job') : 'this';
      edit.replace(call, code`#MultithreadedMapper.setMapperClass(${target}, ${argumentsOf(call)[0]})`);
    }
  }
}

/** The new FileOutputCommitter is told its folder when it is made. */
function rewriteFileCommitters(plan: Plan): void {
  for (const symbol of plan.classes.filter((each) => isA(each, 'mapred.FileOutputCommitter'))) {
    const isCreated = plan.analysis.pieces.mentionsOf(symbol).some((mention) => parentOf(mention).find('arguments'));
    if (methodsOf(symbol, 'constructor').length > 0 || isCreated || symbol.name === '')
      plan.leave(symbol.node, CAUSES.noCounterpart('This constructor of FileOutputCommitter'));
    else
      plan.edit.addMembers(
        symbol.node.get('body'),
        `public ${symbol.name}(#Path output, #TaskAttemptContext context) throws #IOException {\n  super(output, context);\n}`,
      );
  }
}

/** A Job is no Configuration, so a container of them cannot be read as one of Configurations. */
function rewriteLoopsOverJobs(plan: Plan): void {
  const { typer } = plan.program;
  const holds = (type: Type | undefined, name: string): boolean =>
    !!type && !isA(type, 'conf.Configuration') && containsType(type, (part) => isExactly(part, name));
  for (const node of plan.nodes('identifier', 'field_access', 'method_invocation')) {
    if (!holds(typer.typeOf(node), 'mapred.JobConf')) continue;
    const loop = parentOf(node).type === 'enhanced_for_statement' ? parentOf(node) : undefined;
    const isLoop = loop && isExactly(typer.variableAt(loop).type, 'conf.Configuration');
    if (isLoop) {
      const job = freshName(plan, callableAround(loop) ?? loop, [`${loop.name}Job`]);
      plan.edit.replace(loop.get('type'), '#Job');
      plan.edit.replace(loop.get('name'), job);
      const [body, declaration] = [loop.get('body'), `#Configuration ${loop.name} = ${job}.getConfiguration();`];
      if (body.type === 'block') plan.edit.prepend(body, declaration);
      else plan.edit.wrap(body, code`{\n  ${declaration}\n  ${body}\n}`);
    } else if (holds(typer.expectedType(node), 'conf.Configuration'))
      plan.leave(node, CAUSES.noCounterpart('Reading JobConfs as Configurations out of a container'));
  }
}

/** A mock of a context must hand out counters, where one of a Reporter only noted the increments. */
function stubCounters({ program, edit }: Plan, user: SyntaxNode): void {
  const mocking = user.type === 'class_literal' ? callWith(user) : undefined;
  const annotation = user.ofType('modifiers')[0]?.children.find(({ text }) => text === '@Mock');
  const answer = [new ClassName('org.mockito.Answers'), '.RETURNS_DEEP_STUBS'];
  if (annotation) edit.replace(annotation, code`@Mock(answer = ${answer})`);
  if (mocking && program.homeOf(mocking) === 'org.mockito.Mockito')
    edit.wrap(user, [user, ', ', new ClassName('org.mockito.Mockito'), '.RETURNS_DEEP_STUBS']);
}
