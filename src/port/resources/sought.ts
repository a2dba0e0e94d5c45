import { posix } from 'node:path';
import type { Sources } from '../../java-source/model/sources.js';
import { textOfLiteral } from '../../java-source/syntax/literals.js';

/** The files that a program may ask its class path for. */
export interface Sought {
  /** Each name that it spells out, as it stands and within each of its packages. */
  readonly names: readonly string[];
  /** Whether it computes a name too. Then every string in it counts as one. */
  readonly isComputed: boolean;
}

/** @param asked The names in its calls; nothing stands for one that is no constant. */
export function soughtBy(asked: ReadonlySet<string | undefined>, { files, types }: Sources): Sought {
  const isComputed = asked.has(undefined);
  const literals = (isComputed ? files : [])
    .flatMap((root) => root.descendants())
    .flatMap(({ type, text }) => (type === 'string_literal' ? textOfLiteral(text) : []))
    .filter((text) => /^\S+\.\w+$/.test(text));
  const folders = new Set(['', ...files.map((root) => types.packagePrefix(root).replaceAll('.', '/'))]);
  const names = [...asked, ...literals]
    .filter((name) => name !== undefined)
    .flatMap((name) => (name.startsWith('/') ? name.slice(1) : Array.from(folders, (folder) => folder + name)))
    .map(posix.normalize)
    .filter((name) => !/^(\/|\.\.?(\/|$))/.test(name));
  return { names: [...new Set(names)], isComputed };
}
