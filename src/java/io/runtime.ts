import { resources } from './process.node.js';

/** Java's `Runtime`. Its figures are those of this machine and this JavaScript heap. */
export class Runtime {
  static readonly #instance: Runtime = new Runtime();

  /** The one instance. */
  static getRuntime(): Runtime {
    return Runtime.#instance;
  }

  /** How many threads can run at once. */
  availableProcessors(): number {
    return resources().processors;
  }

  /** The bytes that the heap may grow to. */
  maxMemory(): bigint {
    return BigInt(resources().heapLimit);
  }

  /** The bytes that the heap has now. */
  totalMemory(): bigint {
    return BigInt(resources().heapSize);
  }

  /** The bytes of the heap that are not in use. */
  freeMemory(): bigint {
    const { heapSize, heapUsed } = resources();
    return BigInt(heapSize - heapUsed);
  }
}
