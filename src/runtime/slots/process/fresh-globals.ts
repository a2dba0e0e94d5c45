import type { EventEmitter } from 'node:events';

type Listener = (...parameters: unknown[]) => void;

/** The process-wide state that a task's code can add to. What stayed there would keep the task's modules alive. */
export class Globals {
  private readonly names = new Set(Reflect.ownKeys(globalThis));
  private readonly environment = { ...process.env };
  private readonly emitters: EventEmitter[] = [process, process.stdout, process.stderr];
  private readonly listeners = new Set(this.emitters.flatMap(listenersOf).map(({ listener }) => listener));
  /** Loggers and exit hooks wrap these. */
  private readonly methods = [console, ...this.emitters].map((owner) => ({ owner, own: ownMethodsOf(owner) }));

  /** Runs the task's `exit` listeners, which may flush its data. The process itself goes on, and is killed in the end. */
  runExitListeners(): void {
    for (const { event, listener } of this.addedTo(process)) if (event === 'exit') listener.call(process, 0);
  }

  /** Takes the task's additions back. */
  restore(): void {
    for (const name of Reflect.ownKeys(globalThis)) if (!this.names.has(name)) Reflect.deleteProperty(globalThis, name);
    replaceEnvironment(this.environment);
    for (const { owner, own } of this.methods) {
      for (const name of Object.keys(ownMethodsOf(owner))) if (!(name in own)) Reflect.deleteProperty(owner, name);
      Object.assign(owner, own);
    }
    for (const emitter of this.emitters)
      for (const { event, listener } of this.addedTo(emitter)) emitter.off(event, listener);
  }

  private addedTo(emitter: EventEmitter): ReturnType<typeof listenersOf> {
    return listenersOf(emitter).filter(({ listener }) => !this.listeners.has(listener));
  }
}

export function replaceEnvironment(environment: NodeJS.ProcessEnv): void {
  for (const name of Object.keys(process.env)) if (!(name in environment)) delete process.env[name];
  for (const [name, value] of Object.entries(environment)) if (process.env[name] !== value) process.env[name] = value;
}

function listenersOf(emitter: EventEmitter): { event: string | symbol; listener: Listener }[] {
  return emitter
    .eventNames()
    .flatMap((event) => emitter.listeners(event).map((listener) => ({ event, listener: listener as Listener })));
}

function ownMethodsOf(owner: object): Record<string, unknown> {
  const all = Object.entries(Object.getOwnPropertyDescriptors(owner));
  return Object.fromEntries(
    all.flatMap(([name, { value, writable }]) => (writable && typeof value === 'function' ? [[name, value]] : [])),
  );
}
