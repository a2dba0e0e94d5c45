import { unescape as unescaped } from 'node:querystring';
import type { Path } from '../path.js';

/** A file's path as a part of a URL. */
export function encodePath({ pathname }: Path): string {
  return pathname.split('/').map(encodeURIComponent).join('/');
}

/**
 * The path of a redirect, with the file's own spelling of its names. The NameNode turns them into Unicode's composed
 * form, which HDFS takes for another name, and leaves a plus sign bare, which some DataNodes read as a space.
 */
export function respelled(redirected: string, file: Path): string {
  const [theirs, ours] = [redirected, encodePath(file)].map((path) => path.split('/'));
  const composed = (name: string): string => unescaped(name).normalize();
  return theirs
    .map((name, i) => {
      const own = ours[i - theirs.length + ours.length];
      return own !== undefined && composed(own) === composed(name) ? own : name;
    })
    .join('/');
}
