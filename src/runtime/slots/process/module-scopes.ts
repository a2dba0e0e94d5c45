import { createRequire } from 'node:module';
import type { Bundle } from './bundle.js';
import type { ModuleExports } from './evaluate.js';
import { variablesByModule } from './module-variables.js';

const PROBE = 'dualmr$probe';

/** The variables of modules that Node has loaded, under the names that they have in the bundle. */
export function variablesOf(bundle: Bundle, modules: ModuleExports[]): Record<string, unknown> {
  const variables = variablesByModule(bundle).flatMap((names, i) => {
    const scope = { ...scopeOf(modules[i]), ...modules[i] };
    // The bundler adds a number to a name that clashes.
    return names.flatMap((name) => {
      const shorter = name.replace(/\d$/, '');
      const original = name in scope ? name : names.includes(shorter) ? undefined : shorter;
      return original && original in scope ? [[name, scope[original]]] : [];
    });
  });
  return Object.fromEntries(variables);
}

/** What a module keeps to itself. Only the debugger's interface shows that, as the scope of one of its functions. */
function scopeOf(module: ModuleExports): Record<string, unknown> {
  const code = Object.values(module).findLast((value) => typeof value === 'function');
  if (!code || !process.features.inspector) return {};
  const { Session } = createRequire(import.meta.url)('node:inspector') as typeof import('node:inspector');
  const session = new Session();
  const probe = { code, scope: {} };
  // In its own thread, the session answers at once.
  const ask = <T>(method: string, parameters: object): T | undefined => {
    let answer: T | undefined;
    session.post(method, parameters, (_error, result) => {
      answer = result as T;
    });
    return answer;
  };
  type Remote = { objectId?: string };
  Reflect.set(globalThis, PROBE, probe);
  session.connect();
  try {
    const objectId = ask<{ result: Remote }>('Runtime.evaluate', { expression: `${PROBE}.code` })?.result.objectId;
    const scopes = ask<{ internalProperties?: { name: string; value: Remote }[] }>('Runtime.getProperties', {
      objectId,
      ownProperties: true,
    })?.internalProperties?.find(({ name }) => name === '[[Scopes]]')?.value;
    // The last scope is the global one.
    const functionDeclaration = `function () { for (let i = this.length - 2; i >= 0; i--) Object.assign(${PROBE}.scope, this[i].object); }`;
    if (scopes) ask('Runtime.callFunctionOn', { objectId: scopes.objectId, functionDeclaration });
    return probe.scope;
  } finally {
    session.disconnect();
    Reflect.deleteProperty(globalThis, PROBE);
  }
}
