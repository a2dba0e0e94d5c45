import { IllegalStateException } from '../java-base/errors.js';
import type { Configuration } from './configuration.js';

/** Something that is handed the Configuration right after it is created. */
export interface Configurable {
  /** Takes the Configuration. */
  setConf(conf: Configuration): void;
  /** The Configuration that it was given. */
  getConf(): Configuration;
}

/** A base class that keeps the Configuration. */
export class Configured implements Configurable {
  #conf: Configuration | undefined;

  /** @param conf The Configuration, if it is known already. */
  constructor(conf?: Configuration) {
    this.#conf = conf;
  }

  setConf(conf: Configuration): void {
    this.#conf = conf;
  }

  getConf(): Configuration {
    if (this.#conf) return this.#conf;
    throw new IllegalStateException(`${this.constructor.name} has no Configuration yet. Start it with ToolRunner.run.`);
  }
}
