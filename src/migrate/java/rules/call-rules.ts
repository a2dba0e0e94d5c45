import type { Method } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import { selfType } from '../../../java-source/model/types.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import { closure } from '../../collections.js';
import { isA, isExactly } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code, join, operand } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, parentOf, wrapped } from '../syntax.js';
import { shapeOf, TASK_EXCEPTIONS } from './shapes.js';

interface Site {
  readonly plan: Plan;
  readonly call: SyntaxNode;
  readonly args: SyntaxNode[];
  /** The receiver with its dot. */
  readonly on: Code;
}

/** Returns the call's new code, or nothing if the general rule applies after all. */
type Rule = (site: Site) => Code;

function conf({ plan, args }: Site, index: number = 0): Code {
  return plan.handles.want(args[index], 'Configuration');
}

function throwing(site: Site, result: Code, ...exceptions: readonly string[]): Code {
  site.plan.raise(site.call, ...exceptions);
  return result;
}

function increment({ on, args }: Site, finder: string): Code {
  return code`${on}${finder}(${args[0]}${args.length === 3 && [', ', args[1]]}).increment(${args.at(-1)})`;
}

function chainStage({ plan, call, args }: Site): Code {
  plan.handles.want(args[0], 'Job');
  if (args[7].type !== 'null_literal') plan.handles.want(args[7], 'Configuration');
  plan.drop(args[6]);
  plan.edit.removeItems(call.get('arguments'), [args[6]]);
  if (call.name === 'addMapper') plan.raise(call, 'IOException');
  return call;
}

/** Hadoop's own helper, where the task's context is at hand. */
function workFolder(site: Site): Code {
  const alias = site.plan.handles.aliasOf(site.args[0]);
  if (alias?.form !== 'TaskInputOutputContext') return code`#TaskFiles.workFolder(${conf(site)})`;
  site.plan.drop(site.args[0]);
  return throwing(site, `#FileOutputFormat.getWorkOutputPath(${alias.name})`, ...TASK_EXCEPTIONS);
}

/** Where a job's state is only compared with the old constants, the numbers become those of an enum. */
function state(enumeration: string, ...exceptions: string[]): Rule {
  return (site) => {
    const { plan, call, on } = site;
    const node = wrapped(call);
    const user = parentOf(node);
    const isSwitch = user.role === 'condition' && parentOf(user).type === 'switch_expression';
    const labels = isSwitch
      ? parentOf(user)
          .get('body')
          .children.flatMap((group) => group.ofType('switch_label'))
      : [];
    const others = /^[=!]=$/.test(user.operator ?? '')
      ? user.children.filter((each) => each !== node)
      : labels.flatMap(({ children }) => children);
    const constants = others.map((each) => plan.program.typer.variableOf(each));
    if (others.length === 0 || constants.some((each) => each?.kind !== 'field' || each.node)) return undefined;
    for (const [i, each] of others.entries())
      plan.edit.replace(each, [!isSwitch && `${enumeration}.`, constants[i]?.name]);
    return throwing(site, code`${on}getJobState()`, ...exceptions);
  };
}

function inputSplit({ plan, call }: Site): Code {
  const object = call.get('object');
  const { program, analysis } = plan;
  const isMappers = (node: SyntaxNode): boolean =>
    shapeOf(analysis, program.declaredBy(callableAround(program.typer.variableOf(node)?.node ?? node) ?? node))?.old !==
    'getRecordReader';
  if (!analysis.values.originsOf(object).every(isMappers))
    return plan.refusal(call, CAUSES.noCounterpart('Reporter.getInputSplit, in an input format,'));
  const callback =
    plan.handles.aliasOf(object) &&
    program.typer.methodAt(callableAround(program.typer.variableOf(object.bare)?.node ?? call) as SyntaxNode);
  return callback?.name === 'map' || callback?.name === 'run'
    ? call
    : code`((#MapContext<?, ?, ?, ?>) ${operand(object)}).getInputSplit()`;
}

/** The old sampler never used the job's input format, but the offsets of lines. */
function partitionFile({ plan, call }: Site): Code {
  const formats = plan.analysis.jobs
    .filter(({ uses }) => uses.includes(call))
    .flatMap((job) => job.classes('inputFormat'));
  const isSame = formats.every((format) => isExactly(selfType(format), 'mapred.TextInputFormat'));
  return !isSame && plan.refusal(call, CAUSES.sampler());
}

/** A reader that only passes its position on is never asked for it by Hadoop. */
function position({ plan, call }: Site): Code {
  const { program } = plan;
  const callersOf = (node: SyntaxNode): SyntaxNode[] => {
    const callable = callableAround(node);
    return callable?.name === 'getPos' ? program.callsTo(program.typer.methodAt(callable) as Method) : [];
  };
  const isUnasked = [...closure([call], callersOf)].every((node) => callableAround(node)?.name === 'getPos');
  const origins = plan.analysis.values.originsOf(call.find('object') ?? call);
  const knows = (origin: SyntaxNode): boolean =>
    origin.type === 'null_literal' ||
    (origin.type === 'object_creation_expression' && isA(program.typer.typeOf(origin), 'mapred.RecordReader'));
  return isUnasked || origins.every(knows) ? call : plan.refusal(call, CAUSES.position());
}

/** On a mock, `verify(reporter).incrCounter(…)` must now ask the counter. */
function counting(site: Site): Code {
  const { plan, call, args } = site;
  const verification = call.find('object');
  if (!verification || plan.program.homeOf(verification) !== 'org.mockito.Mockito')
    return increment(site, 'getCounter');
  const [mock] = argumentsOf(verification);
  const usesMatchers = args.some((each) => each.type === 'method_invocation' && !plan.program.methodOf(each));
  if (usesMatchers) return plan.refusal(call, CAUSES.noCounterpart('Verifying incrCounter with matchers'));
  plan.edit.wrap(mock, code`${mock}.getCounter(${join(args.slice(0, -1))})`);
  return code`${verification}.increment(${args.at(-1)})`;
}

function formatOf(side: 'Input' | 'Output'): Rule {
  return (site) => {
    const job = site.call.find('object');
    if (job?.type !== 'identifier') return undefined;
    const created = code`#ReflectionUtils.newInstance(${site.plan.handles.want(job, 'JobContext')}.get${side}FormatClass(), ${job}.getConfiguration())`;
    return throwing(site, code`((${`#${side}Format`}) ${created})`, 'ClassNotFoundException');
  };
}

/** The context itself can serve wherever its JobConf did. */
function ownContext({ plan, call }: Site): Code {
  plan.handles.gives(call, 'JobContext');
  return call.get('object');
}

/** A format that just returns one of Hadoop's readers can return the new one, which Hadoop then initializes. */
function plainReader(name: string): Rule {
  return ({ plan, call, args }) => {
    const callable = callableAround(call);
    const method = callable && plan.contexts.has(callable) ? plan.program.typer.methodAt(callable) : undefined;
    const split = args[1]?.type === 'cast_expression' ? args[1].get('value') : args[1];
    const isOwn =
      method &&
      args.length === 2 &&
      plan.handles.aliasOf(args[0]) &&
      plan.program.typer.variableOf(split) === method.parameters[0];
    const isReturned =
      parentOf(call).type === 'return_statement' && parentOf(parentOf(call)) === callable?.find('body');
    if (
      !isOwn ||
      !isReturned ||
      call.ofType('class_body').length > 0 ||
      !isExactly(method.result.type, 'mapred.RecordReader')
    )
      return undefined;
    plan.drop(...args);
    plan.throwsNothing.add(call);
    return code`new ${name}${call.get('type').type === 'generic_type' && call.get('type').children[1]}()`;
  };
}

/** The members whose calls need more than a new name. */
export const CALL_RULES: Readonly<Record<string, Rule>> = {
  'Reporter.incrCounter': counting,
  'JobConf.getInputFormat': formatOf('Input'),
  'JobConf.getOutputFormat': formatOf('Output'),
  'JobContext.getJobConf': ownContext,
  'TaskAttemptContext.getJobConf': ownContext,
  'Reporter.getInputSplit': inputSplit,
  'Counters.incrCounter': (site) => increment(site, 'findCounter'),
  'Counters.getCounter': ({ on, args }) => code`${on}findCounter(${args[0]}).getValue()`,
  'Counters.findCounter': ({ on, args }) => args.length === 3 && code`${on}findCounter(${args[0]}, ${args[2]})`,
  'Counters.size': ({ on }) => code`${on}countCounters()`,
  'Group.getCounter': ({ on, args }) => code`${on}findCounter(${args.at(-1)})${args.length === 1 && '.getValue()'}`,
  'RunningJob.getJobID': ({ on }) => code`${on}getJobID().toString()`,
  'RunningJob.getFailureInfo': (site) =>
    throwing(site, code`${site.on}getStatus().getFailureInfo()`, ...TASK_EXCEPTIONS),
  'RunningJob.waitForCompletion': (site) =>
    throwing(site, code`${site.on}waitForCompletion(false)`, 'InterruptedException', 'ClassNotFoundException'),
  'JobClient.monitorAndPrintJob': ({ plan, call, args }) => {
    plan.drop(call.find('object'), args[0]);
    return code`${operand(args[1])}.monitorAndPrintJob()`;
  },
  'JobClient.getFs': ({ plan, call }) => {
    const [given] = call.find('object')?.type === 'object_creation_expression' ? argumentsOf(call.get('object')) : [];
    return given && code`#Jobs.fileSystem(${plan.handles.want(given, 'Configuration')})`;
  },
  'JobClient.new': (site) => site.args.length === 1 && code`new #Cluster(${conf(site)})`,
  'JobConf.setOutputCommitter': ({ plan, call, args }) =>
    code`#Committers.set(${call.find('object') ? plan.handles.want(call.get('object'), 'Job') : 'this'}, ${args[0]})`,
  'Job.getJobConf': ({ plan, call, on }) => {
    plan.handles.gives(call, 'Job');
    return code`${on}getJob()`;
  },
  'Job.getState': state('#ControlledJob.State'),
  'RunningJob.getJobState': state('#JobStatus.State', 'InterruptedException'),
  'ChainMapper.addMapper': chainStage,
  'ChainReducer.addMapper': chainStage,
  'ChainReducer.setReducer': chainStage,
  'FileOutputFormat.getWorkOutputPath': workFolder,
  'FileOutputFormat.getTaskOutputPath': (site) =>
    code`new #Path(#TaskFiles.workFolder(${conf(site)}), ${site.args[1]})`,
  'FileOutputFormat.getUniqueName': (site) => code`#TaskFiles.uniqueName(${conf(site)}, ${site.args[1]})`,
  'FileOutputFormat.getPathForCustomFile': (site) =>
    code`new #Path(#TaskFiles.workFolder(${conf(site)}), #TaskFiles.uniqueName(${site.args[0]}, ${site.args[1]}))`,
  'MapFileOutputFormat.getReaders': ({ plan, call, args }) => {
    plan.drop(args[0]);
    plan.edit.removeItems(call.get('arguments'), [args[0]]);
    return call;
  },
  'SequenceFileOutputFormat.getReaders': ({ args }) => code`#SequenceFileParts.getReaders(${args[0]}, ${args[1]})`,
  'InputSampler.writePartitionFile': partitionFile,
  'RecordReader.getPos': position,

  'LineRecordReader.new': plainReader('#LineRecordReader'),
  'SequenceFileRecordReader.new': plainReader('#SequenceFileRecordReader'),
  'FileSplit.new': ({ plan, call, args }) => {
    if (!isA(plan.program.typer.typeOf(args[3] ?? call), 'mapred.JobConf')) return undefined;
    plan.drop(args[3]);
    plan.edit.replace(args[3], 'new String[0]');
    return call;
  },
};
