import { SourceMap, type SourceMapPayload } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { Bundle } from './bundle.js';

const bundlesByScript = new Map<string, Bundle>();
/** The lines of stacks so far. A job that prints one for each dirty record meets the same few again and again. */
const stackLines = new Map<string, string>();
const MOST_STACK_LINES = 10_000;
const maps = new WeakMap<Bundle, SourceMap>();

/** The name to compile a bundle under. Stack frames in a script of that name show the user's own files and lines. */
export function mappedScriptName(bundle: Bundle): string {
  const name = `${bundle.entry}.bundle`;
  if (bundlesByScript.size === 0) mapStackTraces();
  if (bundlesByScript.get(name) !== bundle) stackLines.clear();
  bundlesByScript.set(name, bundle);
  return name;
}

/** The source file of the innermost call from a bundle. */
export function callingFile(): string | undefined {
  const { prepareStackTrace } = Error;
  Error.prepareStackTrace = (_error, sites) => sites.map(originOf).find(Boolean)?.file;
  const file = new Error().stack;
  Error.prepareStackTrace = prepareStackTrace;
  return file;
}

/** Node maps only modules that it loaded itself, and a bundle is compiled anew for each attempt. */
function mapStackTraces(): void {
  const previous = Error.prepareStackTrace;
  Error.prepareStackTrace = (error, sites) => {
    if (previous && !sites.some((site) => bundlesByScript.has(site.getFileName() ?? ''))) return previous(error, sites);
    return [Error.prototype.toString.call(error), ...sites.map((site) => lineFor(site))].join('\n');
  };
}

function lineFor(site: NodeJS.CallSite): string {
  const file = site.getFileName();
  if (!file) return `    at ${site}`;
  const key = `${site.getPosition()} ${site.getTypeName()} ${site.isAsync()} ${file}`;
  let line = stackLines.get(key);
  if (line) return line;
  line = `    at ${describe(site)}`;
  if (stackLines.size < MOST_STACK_LINES) stackLines.set(key, line);
  return line;
}

function describe(site: NodeJS.CallSite): string {
  const origin = originOf(site);
  const place = `${site.getFileName()}:${site.getLineNumber()}:${site.getColumnNumber()}`;
  if (!origin) return `${site}`;
  const java = javaPlace(origin, bundlesByScript.get(site.getFileName() ?? '')?.origins?.[origin.file]);
  // The bundler puts `_` before the name of a class that refers to itself.
  if (java) return `${site}`.replace(place, () => java).replace(/(?<=^(async |new )?)_(?=[A-Z])/, '');
  return `${site}`.replace(place, () => `${origin.file}:${origin.line}:${origin.column}`);
}

function javaPlace({ line }: { line: number }, map: object | undefined): string | undefined {
  const entry = map && new SourceMap(map as SourceMapPayload).findEntry(line - 1, 0);
  return entry && 'originalSource' in entry ? `${entry.originalSource}:${entry.originalLine + 1}` : undefined;
}

function originOf(site: NodeJS.CallSite): { file: string; line: number; column: number } | undefined {
  const bundle = bundlesByScript.get(site.getFileName() ?? '');
  if (!bundle) return undefined;
  const origin = mapOf(bundle).findEntry((site.getLineNumber() ?? 1) - 1, (site.getColumnNumber() ?? 1) - 1);
  if (!('originalSource' in origin)) return undefined;
  const { originalSource, originalLine, originalColumn } = origin;
  return { file: resolve(dirname(bundle.entry), originalSource), line: originalLine + 1, column: originalColumn + 1 };
}

/** Whether the line of a bundle that ends at `end` is code, and not the inside of a template literal. */
export function isCodeLine(bundle: Bundle, end: number): boolean {
  const lines = bundle.code.slice(0, end).split('\n');
  const entry = mapOf(bundle).findEntry(lines.length - 1, lines[lines.length - 1].length);
  return 'generatedLine' in entry && entry.generatedLine === lines.length - 1;
}

function mapOf(bundle: Bundle): SourceMap {
  const { code } = bundle;
  const map =
    maps.get(bundle) ??
    new SourceMap(JSON.parse(Buffer.from(code.slice(code.lastIndexOf(',') + 1), 'base64').toString()));
  maps.set(bundle, map);
  return map;
}
