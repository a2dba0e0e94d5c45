import { SourceMap } from 'node:module';
import { dirname, resolve } from 'node:path';
import type { Bundle } from './bundle.js';

const bundlesByScript = new Map<string, { bundle: Bundle; map?: SourceMap }>();

/** The name to compile a bundle under. Stack frames in a script of that name show the user's own files and lines. */
export function mappedScriptName(bundle: Bundle): string {
  const name = `${bundle.entry}.bundle`;
  if (bundlesByScript.size === 0) mapStackTraces();
  if (bundlesByScript.get(name)?.bundle !== bundle) bundlesByScript.set(name, { bundle });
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
    return [Error.prototype.toString.call(error), ...sites.map((site) => `    at ${describe(site)}`)].join('\n');
  };
}

function describe(site: NodeJS.CallSite): string {
  const origin = originOf(site);
  const place = `${site.getFileName()}:${site.getLineNumber()}:${site.getColumnNumber()}`;
  return origin ? `${site}`.replace(place, () => `${origin.file}:${origin.line}:${origin.column}`) : `${site}`;
}

function originOf(site: NodeJS.CallSite): { file: string; line: number; column: number } | undefined {
  const script = bundlesByScript.get(site.getFileName() ?? '');
  if (!script) return undefined;
  const { code, entry } = script.bundle;
  script.map ??= new SourceMap(JSON.parse(Buffer.from(code.slice(code.lastIndexOf(',') + 1), 'base64').toString()));
  const origin = script.map.findEntry((site.getLineNumber() ?? 1) - 1, (site.getColumnNumber() ?? 1) - 1);
  if (!('originalSource' in origin)) return undefined;
  const { originalSource, originalLine, originalColumn } = origin;
  return { file: resolve(dirname(entry), originalSource), line: originalLine + 1, column: originalColumn + 1 };
}
