import { ts } from 'ts-morph';
import type { JobSetup } from '../analysis/jobs.js';
import { type Code, code, Helper, join } from '../editing/code.js';
import { indented } from '../editing/editor.js';
import { choiceOf, componentsOf, oldNamesOf } from '../facts/choices.js';
import type { Plan } from '../plan.js';
import { replaceDefault } from './settings.js';

type Side = 'inputFormat' | 'outputFormat';

/** A method to add to a format. */
export interface Extension {
  /** What the subclass's name adds to its parent's. */
  suffix: string;
  comment: string;
  member: Code;
  /** The class that the format must extend for the method to have an effect. */
  needs: string;
}

/** What each mention of a format, or each job's default, has been given so far. */
const given: Record<Side, WeakMap<ts.Node | JobSetup, Extension[]>> = {
  inputFormat: new WeakMap(),
  outputFormat: new WeakMap(),
};

/**
 * Gives a job a subclass of each input or output format that it may have, or else leaves the job.
 *
 * @param extensionOf What a format needs, if anything. The default format is asked for with no argument.
 */
export function subclassFormat(
  plan: Plan,
  job: JobSetup,
  side: Side,
  extensionOf: (format?: ts.Expression) => Extension | undefined,
): void {
  const { named, unknownAt, mayBeDefault } = choiceOf(plan, job, side);
  const standard = side === 'inputFormat' ? 'TextInputFormat' : 'TextOutputFormat';
  // A library class that is named by a string, or by foreign code, is still the old API's.
  const isByName =
    unknownAt === job.unseenAt || (unknownAt && plan.api.typeAt(unknownAt).flags & ts.TypeFlags.StringLike);
  if (unknownAt && (!isByName || componentsOf(plan, job, side).length > 0))
    plan.leave(
      job,
      unknownAt,
      'To behave as before, its format needs a subclass, but which format it has is not known.',
      'output',
    );

  const ofDefault = mayBeDefault && extensionOf();
  const all = ofDefault && extend(side, job, ofDefault);
  if (all) replaceDefault(plan, job, side, subclass(`@${standard}`, standard, all));
  for (const format of named) {
    const extension = extensionOf(format);
    if (extension) subclassNamed(plan, job, side, format, extension);
  }
}

function subclassNamed(plan: Plan, job: JobSetup, side: Side, format: ts.Expression, extension: Extension): void {
  const cls = plan.api.classAt(format);
  plan.units.tie(format, job.origin);
  if (!cls || !oldNamesOf(plan, format).includes(extension.needs)) {
    plan.leave(
      job,
      format,
      `To behave as before, its format needs a subclass that cannot be made. (${extension.comment})`,
      'output',
    );
    return;
  }
  const own = plan.components.of(cls);
  if (own) plan.units.tie(format, own.node);
  const all = extend(side, format, extension);
  const parameters =
    (cls.valueDeclaration as ts.ClassLikeDeclaration).typeParameters?.filter((each) => !each.default) ?? [];
  const types = parameters.length > 0 ? `«<${parameters.map(() => 'never').join(', ')}>»` : '';
  if (all)
    plan.edit.replace(format, subclass((own ? format.getText() : `@${cls.name}`) + types, own?.name ?? cls.name, all));
}

/** Notes an extension. For a format's first, returns the list that will hold them all. */
function extend(side: Side, format: ts.Node | JobSetup, extension: Extension): Extension[] | undefined {
  const earlier = given[side].get(format);
  if (!earlier) return given[side].set(format, [extension]).get(format);
  if (!earlier.some(({ suffix }) => suffix === extension.suffix)) earlier.push(extension);
  return undefined;
}

function subclass(parent: string, name: string, extensions: Extension[]): Code {
  return () =>
    new Helper(
      name + extensions.map(({ suffix }) => suffix).join(''),
      'class',
      extensions.map(({ comment }) => comment).join(' '),
      code` extends ${parent} {\n  ${indented(
        join(
          extensions.map(({ member }) => member),
          '\n\n',
        ),
      )}\n}`,
    );
}
