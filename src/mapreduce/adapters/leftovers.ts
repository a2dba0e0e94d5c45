import { CALLBACKS, type Face } from '../../api-map/callbacks.js';
import type { AnyClass } from '../../java-base/classes.js';

type Methods = Record<string, ((...parameters: never[]) => unknown) | undefined>;

/**
 * Refuses a class with a callback that nothing would call. A base class's default hides such a slip, and the job would
 * run with the wrong result.
 */
export function refuseLeftovers(cls: AnyClass, base: AnyClass | undefined, face: Face): void {
  const own = cls.prototype as Methods;
  const inherited = (base?.prototype ?? {}) as Methods;
  const overrides = (name: string): boolean => own[name] !== inherited[name];
  const refuse = (method: string, cure: string): never => {
    throw new TypeError(`${cls.name}.${method} would never be called on the new API. ${cure}`);
  };

  for (const [leftover, { becomes: successor }] of Object.entries(CALLBACKS[face])) {
    if (successor && own[leftover] && !overrides(successor) && !overrides('run'))
      refuse(leftover, `Its place is taken by ${successor}.`);
  }
  const callbacks = Object.getOwnPropertyNames(inherited);
  for (const name of methodNames(cls)) {
    const meant = callbacks.find((callback) => callback !== name && callback === name.toLowerCase());
    if (meant && !overrides(meant)) refuse(name, `Name it ${meant}.`);
  }
  for (const name of ['map', 'reduce']) {
    if (inherited[name] && (own[name]?.length ?? 0) > 3)
      refuse(`${name} with four parameters`, 'One Context replaces the OutputCollector and the Reporter.');
  }
}

function methodNames(cls: AnyClass): string[] {
  const names: string[] = [];
  for (let link = cls.prototype; link; link = Object.getPrototypeOf(link))
    names.push(...Object.getOwnPropertyNames(link));
  return names;
}
