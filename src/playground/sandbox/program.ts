import { parse } from 'acorn';
import { transform } from 'sucrase';
import { WATCH, watchLoop, withWatchedLoops } from './loops.js';
import type { Module } from './protocol.js';

type Exports = Record<string, unknown>;

/** What stack frames call a module, with its number. */
const SOURCE_NAME = 'edited-job-';

/** A module that cannot be read. */
export class ModuleSyntaxError extends SyntaxError {
  constructor(
    message: string,
    readonly line: number | undefined,
  ) {
    super(message);
  }
}

/** What a program's code is given, and whom it tells of a long loop. */
export interface Surroundings {
  libraries: ReadonlyMap<string, object>;
  console: object;
  onLongLoop(line: number | undefined): void;
}

/** The user's modules. Each step from TypeScript to what runs keeps every line in its place, so frames need no map. */
export class Program {
  private readonly loaded = new Map<Module, Exports>();

  constructor(
    private readonly modules: Module[],
    private readonly surroundings: Surroundings,
  ) {}

  load(module: Module = this.modules[0]): Exports {
    const known = this.loaded.get(module);
    if (known) return known;
    const exports = {};
    this.loaded.set(module, exports);
    const { console, onLongLoop } = this.surroundings;
    const code = `${this.compile(module)}\n//# sourceURL=${SOURCE_NAME}${this.modules.indexOf(module)}`;
    const watch = (line: number): (() => void) => watchLoop(() => onLongLoop(editorLine(module, line)));
    // biome-ignore lint/security/noGlobalEval: running the user's own code is this worker's purpose
    globalThis.eval(code)((name: string) => this.require(name, module), exports, console, watch);
    return exports;
  }

  /** The editor's line of the innermost frame that has one. */
  lineIn(stack: string): number | undefined {
    return [...stack.matchAll(new RegExp(`${SOURCE_NAME}(\\d+):(\\d+)`, 'g'))]
      .map(([, index, line]) => editorLine(this.modules[Number(index)], Number(line)))
      .find(Boolean);
  }

  /** The line that declares a class which a message names, for an error that passed through none of the user's code. */
  lineOfClassIn(message: string): number | undefined {
    const words = new Set(message.match(/\w+/g));
    const declares = (line: string): boolean => words.has(line.match(/\bclass (\w+)/)?.[1] ?? '');
    return this.modules
      .map((module) => editorLine(module, module.text.split('\n').findIndex(declares) + 1))
      .find(Boolean);
  }

  /** Acorn finds what only an engine would, such as a name declared twice, and unlike an engine it tells where. */
  private compile(module: Module): string {
    try {
      const { code } = transform(module.text, { transforms: ['typescript', 'imports'], disableESTransforms: true });
      const wrapped = `(function (require, exports, console, ${WATCH}) { "use strict"; {${code}\n}})`;
      return withWatchedLoops(
        wrapped,
        parse(wrapped, { ecmaVersion: 'latest', sourceType: 'module', locations: true }),
      );
    } catch (error) {
      const { message, loc } = error as Error & { loc?: { line: number } };
      if (!loc) throw error;
      throw new ModuleSyntaxError(message.replace(/ \(\d+:\d+\)$/, ''), editorLine(module, loc.line));
    }
  }

  private require(name: string, importer: Module): object {
    const { libraries } = this.surroundings;
    const urlOf = (path: string, base = 'file:///'): string => new URL(path, base).href;
    const url = name.startsWith('.') && urlOf(name.replace(/js$/, 'ts'), urlOf(importer.name));
    const own = this.modules.find((module) => urlOf(module.name) === url);
    const found = own ? this.load(own) : libraries.get(name);
    if (!found) throw new Error(`The playground cannot import "${name}". It has ${[...libraries.keys()].join(', ')}.`);
    return found;
  }
}

function editorLine(module: Module | undefined, line: number): number | undefined {
  return (module?.lines ? module.lines[line - 1] : line) || undefined;
}
