import type { Method } from '../../../java-source/model/symbols.js';
import { argumentsOf } from '../../../java-source/model/typer.js';
import type { SyntaxNode } from '../../../java-source/syntax/node.js';
import type { Guard } from '../../decide/decisions.js';
import type { Job } from '../analysis/jobs.js';
import { isA } from '../api/old-types.js';
import { CAUSES } from '../causes.js';
import { type Code, code, operand } from '../editing/code.js';
import type { Plan } from '../plan.js';
import { callableAround, isStatementList, parentOf, returnedBy, statementOf } from '../syntax.js';
import { isCovered } from './exceptions.js';

/** The support class whose `keep` gives a job each guard. Later ones wrap the formats that earlier ones have chosen. */
const KEEPERS: readonly (readonly [Guard, string])[] = [
  ['cut-groups', '#FirstKeyReducer'],
  ['copy-key', '#FirstKeyReducer'],
  ['keep-splits', '#SplitCount'],
  ['publish-input-file', '#TaskProperties'],
  ['keep-part-names', '#PartNames'],
  ['keep-committer', '#Committers'],
];

const LOADS_FILE =
  'The job loads this file. If it sets a class of the old API, such as mapred.reducer.class, change that too.';

/** Rewrites each submission, with the guards that its job needs. */
export function rewriteSubmissions(plan: Plan): void {
  for (const job of plan.analysis.jobs)
    if (plan.migrates(job.site)) plan.at(job.site, () => rewriteSubmission(plan, job));
}

function rewriteSubmission(plan: Plan, job: Job): void {
  const { edit, program, handles, guards } = plan;
  const { site } = job;
  const keepers = new Set(KEEPERS.filter(([guard]) => guards.find(job, guard)).map(([, keeper]) => keeper));
  for (const decision of guards.of(job))
    if (decision.action !== 'submit-copy')
      plan.report(decision.action === 'tell' ? (decision.at ?? site) : site, decision);
  for (const name of job.resources) plan.report(name, { action: 'tell', message: LOADS_FILE, topic: 'migrating' });
  const [given, dependencies] = argumentsOf(site);
  const member = program.hadoopMember(site);
  const isControlled =
    site.type === 'object_creation_expression' && isA(program.typer.typeOf(site), 'mapred.jobcontrol.Job');
  const guard = (conf: SyntaxNode): Code =>
    [...keepers].reduce((inner: Code, keeper) => code`${keeper}.keep(${inner})`, operand(handles.want(conf, 'Job')));
  const handovers = job.isSubmitted ? [] : returnsOf(plan, site);
  if (keepers.size > 0 && handovers.length > 0) {
    for (const result of handovers) edit.wrap(result, guard(result));
    handles.fix(program.declaredBy(callableAround(site) as SyntaxNode) as Method, 'Job');
    for (const result of handovers) plan.raise(result, 'IOException');
    return;
  }
  if (!job.isSubmitted || !(isControlled || member.startsWith('JobClient.'))) {
    const [needed] = KEEPERS.flatMap(([guard]) => guards.find(job, guard) ?? []);
    if (needed || member === 'Job.setJobConf') plan.leave(site, CAUSES.cannotGuard(needed?.message ?? member));
    return;
  }
  if (!isA(program.typer.typeOf(given), 'mapred.JobConf')) plan.leave(site, CAUSES.untyped());
  const guarded = guard(given);
  plan.drop(site.find('object'));
  const statement = statementOf(site);
  const failures = ['InterruptedException', 'ClassNotFoundException'];
  const isTried = site.ancestors().some(({ type }) => type.startsWith('try_'));
  const isPlain =
    statement &&
    !isTried &&
    keepers.size === 0 &&
    !guards.find(job, 'submit-copy') &&
    failures.every((name) => isCovered(plan, site, name));
  if (isControlled) {
    edit.replace(
      site.get('arguments'),
      dependencies
        ? code`(#Job.getInstance(${guarded}.getConfiguration()), ${dependencies})`
        : code`(${guarded}.getConfiguration())`,
    );
  } else if (member === 'JobClient.submitJob') edit.replace(site, code`#Jobs.submit(${guarded})`);
  else if (isPlain && isStatementList(parentOf(statement)))
    edit.replace(
      statement,
      code`if (!${guarded}.waitForCompletion(true)) {\n  throw new #IOException("Job failed!");\n}`,
    );
  else edit.replace(site, code`#Jobs.run(${guarded})`);
}

/** Where a method hands the JobConf that it has made to callers out of sight. */
function returnsOf({ program }: Plan, creation: SyntaxNode): SyntaxNode[] {
  const [callable, variable] = [callableAround(creation), program.variableSetTo(creation)];
  const isDeclared =
    callable && isA(program.declaredBy(callable)?.result.type ?? program.library.lang('Object'), 'mapred.JobConf');
  return isDeclared && variable
    ? returnedBy(callable).filter((result) => program.typer.variableOf(result) === variable)
    : [];
}

/** A JobClient that only submits jobs, or is only told its settings, is not needed. */
export function removeIdleClients(plan: Plan): void {
  const { program, edit } = plan;
  for (const creation of plan.nodes('object_creation_expression')) {
    const client = program.hadoopMember(creation) === 'JobClient.new' ? program.variableSetTo(creation) : undefined;
    const declaration = client?.kind === 'local' ? parentOf(client.node as SyntaxNode) : undefined;
    if (!client || declaration?.type !== 'local_variable_declaration' || declaration.all('declarator').length > 1)
      continue;
    const calls = program.usesOf(client).map(parentOf);
    const settings = calls.filter((call) => /^(setConf|close)$/.test(call.name ?? '') && statementOf(call));
    if (
      !calls.every((call) => settings.includes(call) || /^JobClient\.(run|submit)Job$/.test(program.hadoopMember(call)))
    )
      continue;
    for (const statement of [declaration, ...settings.map(parentOf)]) {
      plan.drop(statement);
      edit.remove(statement);
    }
  }
}
