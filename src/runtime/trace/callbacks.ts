import { spiedCallbacks } from '../model/observer.js';
import type { StepLog } from './step-log.js';

const LIFE_CYCLE = ['run', 'configure', 'setup', 'map', 'reduce', 'close', 'cleanup'];

/** The callbacks worth showing, by a method that tells the kind of component. */
const CALLBACKS: Record<string, string[]> = {
  map: LIFE_CYCLE,
  reduce: LIFE_CYCLE,
  run: LIFE_CYCLE,
  getSplits: ['getRecordReader', 'createRecordReader'],
  getRecordWriter: ['getRecordWriter'],
};

/** What to call a parameter that is not data, by a method that only it has. The first match counts. */
const PARAMETERS = Object.entries({
  collect: 'output',
  incrCounter: 'reporter',
  getConfiguration: 'context',
  getJobName: 'job',
  hasNext: 'values',
  createKey: 'reader',
  getLocations: 'split',
  listStatus: 'fileSystem',
});

/** Logs each callback of a component just before it runs. */
export function spyOn(component: object, log: StepLog): void {
  const kind = Object.keys(CALLBACKS).find((method) => method in component);
  for (const method of kind ? CALLBACKS[kind] : []) {
    const callback: unknown = Reflect.get(component, method);
    if (typeof callback !== 'function') continue;
    // The record or the group's key comes first, and the step holds that already.
    const data = method === 'map' ? 2 : method === 'reduce' ? 1 : 0;
    const note = (...parameters: unknown[]): void => {
      const call = { owner: component.constructor.name, method, parameters: parameters.slice(data).map(nameOf) };
      if (data > 0) log.calledForInput(call);
      else log.called(call);
    };
    const spy = (...parameters: unknown[]): unknown => {
      if (data === 0 || log.input) note(...parameters);
      // The rest of the task runs at full speed, unless another wrapper has been put around this one.
      else if (!log.hasRoom && Reflect.get(component, method) === spy) Reflect.set(component, method, callback);
      return callback.apply(component, parameters);
    };
    spiedCallbacks.set(spy, callback);
    Reflect.defineProperty(component, method, { value: spy, writable: true, configurable: true });
  }
}

function nameOf(parameter: unknown): string {
  if (typeof parameter !== 'object' || !parameter) return JSON.stringify(parameter);
  return PARAMETERS.find(([method]) => method in parameter)?.[1] ?? '…';
}
