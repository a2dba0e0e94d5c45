import { FileSystem, Path } from '../fs/index.js';
import { FileNotFoundException, IllegalArgumentException } from '../java-base/errors.js';
import { Configuration } from './configuration.js';
import { SET_BY_COMMAND } from './property-store.js';
import { joinList } from './values.js';

type Apply = (conf: Configuration, value: string) => void;

const OPTIONS: Record<string, Apply> = {
  conf: (conf, file) => conf.addResource(new Path(file)),
  D: define,
  fs: (conf, uri) => define(conf, `fs.defaultFS=${uri === 'local' ? 'file:///' : uri}`),
  files: (conf, list) => addToCache(conf, 'mapreduce.job.cache.files', list),
  archives: (conf, list) => addToCache(conf, 'mapreduce.job.cache.archives', list),
  jt: () => console.warn('-jt has no effect in dualmr.'),
  libjars: () => console.warn('-libjars has no effect in dualmr: what a job imports is bundled with it.'),
};

/** Each `name=value` that a parser of this program has applied. */
export const appliedDefinitions: Set<string> = new Set();

/** Applies Hadoop's generic options (`-D`, `-conf`, `-fs`, `-files`, `-archives`) at the front of a command line. */
export class GenericOptionsParser {
  private readonly conf: Configuration;
  private readonly remaining: string[];

  /** Applies the options to a new Configuration. */
  constructor(args: readonly string[]);
  /** Applies the options to `conf`. */
  constructor(conf: Configuration, args: readonly string[]);
  constructor(first: Configuration | readonly string[], args: readonly string[] = []) {
    this.conf = first instanceof Configuration ? first : new Configuration();
    this.remaining = [...(first instanceof Configuration ? args : first)];
    for (;;) {
      const [, attached, name = 'D'] = /^-(?:D(.*=.*)|-?(\w+))$/s.exec(this.remaining[0] ?? '') ?? ['', '', ''];
      if (!Object.hasOwn(OPTIONS, name)) break;
      this.remaining.shift();
      const value = attached ?? this.remaining.shift();
      if (value === undefined) throw new IllegalArgumentException(`The option -${name} needs a value.`);
      OPTIONS[name](this.conf, value);
    }
  }

  /** The Configuration with the options applied. */
  getConfiguration(): Configuration {
    return this.conf;
  }

  /** The arguments from the first that is no generic option on. */
  getRemainingArgs(): string[] {
    return this.remaining;
  }
}

function define(conf: Configuration, assignment: string): void {
  const equals = assignment.indexOf('=');
  if (equals < 1) throw new IllegalArgumentException(`-D takes name=value, not ${JSON.stringify(assignment)}.`);
  conf.store.set(assignment.slice(0, equals), assignment.slice(equals + 1), SET_BY_COMMAND);
  appliedDefinitions.add(assignment);
}

/** These files are local unless they name a scheme, and each may end in `#alias`. */
function addToCache(conf: Configuration, property: string, list: string): void {
  const entries = list.split(',').map((entry) => {
    const [, name, alias = ''] = /^(.*?)(#[^#/]+)?$/s.exec(entry.trim()) as RegExpExecArray;
    const path = new Path(name);
    const fileSystem = path.scheme ? path.getFileSystem(conf) : FileSystem.getLocal(conf);
    if (!fileSystem.exists(path)) throw new FileNotFoundException(`File ${name} does not exist`);
    return `${fileSystem.makeQualified(path)}${alias}`;
  });
  define(conf, `${property}=${[conf.getRaw(property), joinList(entries)].filter(Boolean).join(',')}`);
}
