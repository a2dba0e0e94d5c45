import { relative } from 'node:path';
import type { CommentDisplayPart, ProjectReflection, Reflection, TypeScript as ts } from 'typedoc';
import { MODULES } from '../api-map/index.js';
import { typedoc } from './host.js';
import type { JobClass } from './job-class.js';

/** The project's files that import or re-export the old API. Drivers and helpers are in those. */
export function oldImportsOf(programs: readonly ts.Program[]): string[] {
  const files = programs.flatMap((program) =>
    program
      .getSourceFiles()
      .filter((file) => !file.isDeclarationFile && !program.isSourceFileFromExternalLibrary(file)),
  );
  const usesOldApi = ({ text }: ts.SourceFile): boolean =>
    typedoc.TypeScript.preProcessFile(text, true, true).importedFiles.some(({ fileName }) => fileName === MODULES.old);
  return [...new Set(files.filter(usesOldApi).map(({ fileName }) => relative('.', fileName)))].sort();
}

const text = (content: string): CommentDisplayPart => ({ kind: 'text', text: content });

/** Markdown that shows a name as it is. */
function literal(name: string): string {
  return name.replace(/[!-/:-@[-`{-~]/g, '\\$&');
}

/** Adds the page that lists what a migration has left. */
export function addOldApiPage(project: ProjectReflection, classes: [Reflection, JobClass[]][], files: string[]): void {
  const items = classes.flatMap(([target, roles]): CommentDisplayPart[] => {
    const old = roles.filter(({ api }) => api === 'old').map(({ role }) => role);
    if (old.length === 0) return [];
    return [
      text('\n- '),
      { kind: 'inline-tag', tag: '@link', text: target.getFriendlyFullName(), target },
      text(`: ${old.join(', ')}`),
    ];
  });
  const content: CommentDisplayPart[] = [
    text(
      items.length + files.length === 0
        ? `Nothing uses \`${MODULES.old}\`.`
        : '`dualmr migrate FILE` rewrites these for the new API.',
    ),
    ...(items.length > 0 ? [text('\n\n## Classes\n'), ...items] : []),
    ...(files.length > 0
      ? [text(`\n\n## Files that import it\n${files.map((file) => `\n- ${literal(file)}`).join('')}`)]
      : []),
  ];
  const page = new typedoc.DocumentReflection('Still on the old API', project, content, {});
  project.registerReflection(page, undefined, undefined);
  project.addChild(page);
  project.groups?.unshift(Object.assign(new typedoc.ReflectionGroup('Migration', project), { children: [page] }));
}
