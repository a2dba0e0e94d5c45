import type { Configuration } from '../../conf/configuration.js';
import type { Path } from '../../fs/path.js';
import { type Class, javaNameOf } from '../classes.js';
import { newConfigured } from '../configured.js';
import { BZip2Codec } from './bzip2.js';
import type { CompressionCodec } from './codec.js';
import { Lz4Codec, SnappyCodec } from './framed.js';
import { DefaultCodec, DeflateCodec, GzipCodec } from './zlib.js';

const BUILT_IN: Class<CompressionCodec>[] = [DefaultCodec, DeflateCodec, GzipCodec, BZip2Codec, SnappyCodec, Lz4Codec];

/** Finds codecs: those that `io.compression.codecs` names, then the built-in ones. */
export class CompressionCodecFactory {
  readonly #codecs: CompressionCodec[];

  /** @param conf Where to find `io.compression.codecs`. */
  constructor(conf: Configuration) {
    const own = conf
      .getTrimmedStrings('io.compression.codecs')
      .map((name) => conf.getClassByName<CompressionCodec>(name));
    this.#codecs = [...own, ...BUILT_IN].map((cls) => newConfigured(cls, conf));
  }

  /** The name without the suffix, if it has it. */
  static removeSuffix(name: string, suffix: string): string {
    return name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
  }

  /** The codec of a file's suffix, in either letter case, or null. */
  getCodec(file: Path): CompressionCodec | null {
    const name = file.getName().toLowerCase();
    return this.#codecs.find((codec) => name.endsWith(codec.getDefaultExtension().toLowerCase())) ?? null;
  }

  /** The codec with this full class name, or null. */
  getCodecByClassName(name: string): CompressionCodec | null {
    return this.#codecs.find((codec) => javaNameOf(codec.constructor as Class) === name) ?? null;
  }

  /** The codec with this name, such as `gzip`, `GzipCodec` or the full one, or null. */
  getCodecByName(name: string): CompressionCodec | null {
    const short = (text: string): string => text.toLowerCase().replace(/codec$/, '');
    return (
      this.getCodecByClassName(name) ??
      this.#codecs.find((codec) => short(codec.constructor.name) === short(name)) ??
      null
    );
  }
}
