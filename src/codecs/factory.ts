import type { Configuration } from '../conf/configuration.js';
import type { Path } from '../fs/path.js';
import { isUtf8 } from '../io/bytes/utf8.js';
import { newConfigured } from '../io/configured.js';
import { type Class, javaNameOf } from '../java-base/classes.js';
import { ClassNotFoundException, IOException } from '../java-base/errors.js';
import { BZip2Codec } from './bzip2/codec.js';
import type { CompressionCodec } from './codec.js';
import { Lz4Codec, SnappyCodec } from './framed.js';
import { DefaultCodec, DeflateCodec, GzipCodec } from './zlib.js';
import { ZStandardCodec } from './zstandard.js';

const BUILT_IN: Class<CompressionCodec>[] = [
  DefaultCodec,
  DeflateCodec,
  GzipCodec,
  BZip2Codec,
  SnappyCodec,
  Lz4Codec,
  ZStandardCodec,
];
/** Packages whose codecs have suffixes that go with their names. */
const WELL_KNOWN = /^(org\.apache|com)\.hadoop\./;
const JAVA_CLASS = /^[a-z]\w*(\.[\w$]+)+$/;

/** Finds codecs: those that `io.compression.codecs` names, then the built-in ones. */
export class CompressionCodecFactory {
  /** The listed Java classes that are not here. A cluster lists every codec that any of its jobs may need. */
  readonly #missing: string[] = [];
  readonly #codecs: CompressionCodec[];

  /** @param conf Where to find `io.compression.codecs`. */
  constructor(conf: Configuration) {
    const own = conf.getTrimmedStringCollection('io.compression.codecs').flatMap((name) => {
      try {
        return conf.getClassByName<CompressionCodec>(name);
      } catch (error) {
        if (!(error instanceof ClassNotFoundException && JAVA_CLASS.test(name))) throw error;
        this.#missing.push(name);
        return [];
      }
    });
    this.#codecs = [...own, ...BUILT_IN].map((cls) => newConfigured(cls, conf));
  }

  /** The name without the suffix, if it has it. */
  static removeSuffix(name: string, suffix: string): string {
    return name.endsWith(suffix) ? name.slice(0, name.length - suffix.length) : name;
  }

  /** The codec of a file's suffix, in either letter case, or null. It throws if that codec is listed but missing. */
  getCodec(file: Path): CompressionCodec | null {
    const name = file.getName().toLowerCase();
    const found = this.#codecs.find((codec) => name.endsWith(codec.getDefaultExtension().toLowerCase()));
    const needed = !found && this.#missing.find((className) => isNamedAfter(className, name));
    if (needed) throw missingCodec(file, needed);
    return found ?? null;
  }

  /** @internal Throws for a file that starts as no text does, if a missing codec may have its suffix. */
  refuseIfPacked(file: Path, head: Uint8Array): void {
    const suspect = this.#missing.find((className) => !WELL_KNOWN.test(className));
    const isRareControl = (byte: number): boolean => byte >= 0x0e && byte < 0x1b;
    if (suspect && head.some(isRareControl) && !isUtf8(head)) throw missingCodec(file, suspect);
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

/** A missing class cannot tell its suffix, but its name does: `.br` is BrotliCodec's and `.lzo_deflate` LzoCodec's. */
function isNamedAfter(className: string, fileName: string): boolean {
  const [, suffix] = /\.([a-z\d]{2,})(?:_\w+)?$/.exec(fileName) ?? [];
  return suffix !== undefined && className.toLowerCase().startsWith(suffix, className.lastIndexOf('.') + 1);
}

/** The refusal of a file whose codec the cluster has and dualmr does not. */
function missingCodec(file: Path, className: string): IOException {
  return new IOException(
    `${file} seems to need ${className}, which io.compression.codecs lists but dualmr does not have. ` +
      "Unpack the file, or export a codec with that javaName from the job's module.",
  );
}
