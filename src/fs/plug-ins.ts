import type { Configuration } from '../conf/configuration.js';
import { classByName } from '../java-base/classes.js';
import { ClassNotFoundException, IllegalArgumentException, messageOf } from '../java-base/errors.js';
import type { FileSystem } from './file-system.js';

type FileSystemClass = new (root: string, conf: Configuration) => FileSystem;

const PRIMITIVES = ['stat', 'list', 'openStream', 'createStream', 'makeFolders', 'remove', 'move'];

/**
 * What makes the user's file system that `fs.SCHEME.impl` names. A cluster's site files name Java classes there, which
 * give undefined.
 */
export function pluggedIn(
  scheme: string,
  className: string,
): ((root: string, conf: Configuration) => FileSystem) | undefined {
  const property = `fs.${scheme}.impl`;
  let cls: FileSystemClass;
  try {
    cls = classByName<FileSystem>(className);
  } catch (cause) {
    if (/^([a-z]\w*\.){2,}[A-Z][\w$]*$/.test(className)) return undefined;
    throw new ClassNotFoundException(
      `${property}: ${messageOf(cause)} A command that runs no module takes one with --job.`,
    );
  }
  const refuse = (why: string): never => {
    throw new IllegalArgumentException(`${property} names ${cls.name}, ${why}`);
  };
  if (!('makeQualified' in cls.prototype)) refuse('which does not extend FileSystem.');
  return (root, conf) => {
    const fileSystem = new cls(root, conf);
    for (const name of PRIMITIVES) {
      const method = Reflect.get(fileSystem, name);
      if (typeof method !== 'function') refuse(`which lacks the method ${name}.`);
      if (method.constructor.name === 'AsyncFunction') refuse(`whose ${name} is async. A FileSystem's calls block.`);
    }
    return fileSystem;
  };
}
