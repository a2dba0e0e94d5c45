import type { ts } from 'ts-morph';
import type { JobFacts } from '../analysis/jobs.js';
import { type Code, code, Helper } from '../editing/code.js';
import { indented } from '../editing/editor.js';
import type { Plan } from '../plan.js';
import { argumentsOf, calleeOf } from '../syntax.js';
import { addSetting } from './job-confs.js';

/** A method to add to one of a job's formats. */
export interface Extension {
  side: 'Input' | 'Output';
  /** What the subclass's name adds to its parent's. */
  suffix: string;
  comment: string;
  member: Code;
  /** The class that the format must extend for the method to have an effect. */
  needs: string;
}

const suffixes = new WeakMap<ts.Node, string>();

/** The expressions that name a job's formats, be that through MultipleInputs or LazyOutputFormat. */
export function formatsOf(job: JobFacts, side: Extension['side']): ts.Expression[] {
  const calls = job.calls(`set${side}Format`, side === 'Input' ? 'addInputPath' : 'setOutputFormatClass');
  const places: Record<string, number> = { addInputPath: 2, setOutputFormatClass: 1 };
  return calls
    .flatMap((call) => argumentsOf(call)[places[calleeOf(call)?.name.text ?? ''] ?? 0] ?? [])
    .flatMap((given) => job.originsOf(given));
}

/** Gives a job a subclass of its input or output format. */
export function subclassFormat(plan: Plan, job: JobFacts, { side, suffix, comment, member, needs }: Extension): void {
  const { api } = plan;
  const subclass = (parent: string, name: string): Helper =>
    new Helper(`${name}${suffix}`, 'class', comment, code` extends ${parent} {\n  ${indented(member)}\n}`);
  const named = formatsOf(job, side);
  if (named.length === 0)
    addSetting(plan, job, code`set${side}FormatClass(${subclass(`@Text${side}Format`, `Text${side}Format`)})`);
  for (const node of named) {
    const earlier = suffixes.get(node);
    suffixes.set(node, suffix);
    if (earlier === suffix) continue;
    plan.units.tie(node, job.origin);
    const cls = api.classAt(node);
    if (!cls || earlier || !api.lineage(cls).some((link) => api.oldName(link) === needs)) {
      plan.keep(node, `To behave as before, this format needs a subclass that cannot be made. (${comment})`, 'output');
      continue;
    }
    const own = plan.components.of(cls);
    if (own) plan.units.need(node, own.node);
    const parameters =
      (cls.valueDeclaration as ts.ClassLikeDeclaration).typeParameters?.filter((each) => !each.default) ?? [];
    const types = parameters.length > 0 ? `«<${parameters.map(() => 'never').join(', ')}>»` : '';
    plan.edit.replace(node, subclass((own ? node.getText() : `@${cls.name}`) + types, own?.name ?? cls.name));
  }
}
