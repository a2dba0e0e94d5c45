/**
 * A typedoc plugin for projects that use dualmr: `npx typedoc --plugin dualmr/typedoc src/job.ts`.
 *
 * It marks each job class with its API, its role and its key and value types, and adds a page that lists what is still
 * on the old API.
 *
 * @module dualmr/typedoc
 */
import type { Application, DeclarationReflection } from 'typedoc';
import { MODULES } from '../api-map/index.js';
import { typedoc } from './host.js';
import { type JobClass, jobClassOf } from './job-class.js';
import { addOldApiPage, oldImportsOf } from './old-api-page.js';

const { Comment, CommentTag, Converter, ReflectionKind } = typedoc;

/** Installs the plugin. typedoc calls it. */
export function load(app: Application): void {
  const classes = new Map<DeclarationReflection, JobClass[]>();
  app.converter.on(Converter.EVENT_BEGIN, () => classes.clear());
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const symbol = reflection.kindOf(ReflectionKind.Class) && context.getSymbolFromReflection(reflection);
    const roles = symbol ? jobClassOf(context.checker, symbol) : [];
    if (roles.length > 0) classes.set(reflection, roles);
  });
  // Last, so that a mark does not pass for a comment of the user's own, which would keep one from being inherited.
  const priority = -1000;
  app.converter.on(
    Converter.EVENT_RESOLVE_END,
    ({ project, programs }) => {
      const kept = [...classes].filter(([reflection]) => project.getReflectionById(reflection.id));
      for (const [reflection, roles] of kept) mark(reflection, roles);
      addOldApiPage(project, kept, oldImportsOf(programs));
    },
    priority,
  );
}

function mark(reflection: DeclarationReflection, roles: JobClass[]): void {
  const lines = roles.map(({ api, role, types }) => {
    const details = types.map(([label, type]) => `\n- ${label}: ${codeSpan(type)}`);
    return `**${role}**, in the ${api} API (\`${MODULES[api]}\`)\n${details.join('')}`;
  });
  reflection.comment ??= new Comment();
  reflection.comment.blockTags.unshift(new CommentTag('@component', [{ kind: 'text', text: lines.join('\n\n') }]));
}

/** A type may hold backticks itself, so the span's own must be a longer run. */
function codeSpan(text: string): string {
  const longest = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = '`'.repeat(longest + 1);
  return longest > 0 ? `${fence} ${text} ${fence}` : fence + text + fence;
}
