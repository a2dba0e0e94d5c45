/** Notes the process-wide state that a task's code can add to. Returns what takes such additions back. */
export function rememberGlobals(): () => void {
  const globals = new Set(Reflect.ownKeys(globalThis));
  const environment = { ...process.env };
  return () => {
    for (const name of Reflect.ownKeys(globalThis)) if (!globals.has(name)) Reflect.deleteProperty(globalThis, name);
    replaceEnvironment(environment);
  };
}

export function replaceEnvironment(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  for (const [name, value] of Object.entries(environment)) if (process.env[name] !== value) process.env[name] = value;
}
