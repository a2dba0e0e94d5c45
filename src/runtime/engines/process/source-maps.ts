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

/** Node maps only modules that it loaded itself, and a bundle is compiled anew for each attempt. */
function mapStackTraces(): void {
  const previous = Error.prepareStackTrace;
  Error.prepareStackTrace = (error, sites) => {
    if (previous && !sites.some((site) => bundlesByScript.has(site.getFileName() ?? ''))) return previous(error, sites);
    return [Error.prototype.toString.call(error), ...sites.map((site) => `    at ${describe(site)}`)].join('\n');
  };
}

function describe(site: NodeJS.CallSite): string {
  const name = site.getFileName() ?? '';
  const script = bundlesByScript.get(name);
  if (!script) return `${site}`;
  const { code, entry } = script.bundle;
  script.map ??= new SourceMap(JSON.parse(Buffer.from(code.slice(code.lastIndexOf(',') + 1), 'base64').toString()));
  const [line, column] = [site.getLineNumber() ?? 1, site.getColumnNumber() ?? 1];
  const origin = script.map.findEntry(line - 1, column - 1);
  if (!('originalSource' in origin)) return `${site}`;
  const place = `${resolve(dirname(entry), origin.originalSource)}:${origin.originalLine + 1}:${origin.originalColumn + 1}`;
  return `${site}`.replace(`${name}:${line}:${column}`, () => place);
}
