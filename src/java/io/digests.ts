import { NO_BYTES } from '../../io/bytes/bytes.js';
import { DataOutputBuffer } from '../../io/bytes/data-output.js';
import { crc32, type DigestAlgorithm, digest } from '../../io/bytes/digest.node.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { base64 } from '../../util/platform.node.js';
import { NoSuchAlgorithmException } from '../lang/exceptions.js';
import { checkRegion } from '../lang/string.js';
import { newString } from './charset.js';

const ALGORITHMS: ReadonlyMap<string, DigestAlgorithm> = /* @__PURE__ */ new Map([
  ['MD5', 'md5'],
  ['SHA', 'sha1'],
  ['SHA1', 'sha1'],
  ['SHA256', 'sha256'],
  ['SHA384', 'sha384'],
  ['SHA512', 'sha512'],
]);

function bytesOf(data: Uint8Array | number, offset = 0, length?: number): Uint8Array {
  if (typeof data === 'number') return Uint8Array.of(data);
  checkRegion(offset, length ?? 0, data.length);
  return data.subarray(offset, offset + (length ?? data.length));
}

/** MD5, SHA-1 or SHA-2. */
export class MessageDigest {
  /** Made only for `update`, since jobs ask for a new digest for each record. */
  #input: DataOutputBuffer | undefined;

  private constructor(private readonly algorithm: DigestAlgorithm) {}

  /** The digest with a name, such as `MD5` or `SHA-256`. */
  static getInstance(name: string): MessageDigest {
    const algorithm = ALGORITHMS.get(name.toUpperCase().replace('-', ''));
    if (!algorithm) throw new NoSuchAlgorithmException(`${name} MessageDigest not available`);
    return new MessageDigest(algorithm);
  }

  /** Takes in a byte, or a range of bytes. */
  update(data: Uint8Array | number, offset?: number, length?: number): void {
    this.#input ??= new DataOutputBuffer();
    this.#input.write(bytesOf(data, offset, length));
  }

  /** Takes in any last bytes, gives the digest, and starts again. */
  digest(bytes?: Uint8Array): Uint8Array {
    if (bytes && !this.#input) return digest(this.algorithm, bytes);
    this.update(bytes ?? NO_BYTES);
    const result = digest(this.algorithm, (this.#input as DataOutputBuffer).getData());
    this.reset();
    return result;
  }

  /** Starts again. */
  reset(): void {
    this.#input?.reset();
  }
}

/** The checksum of gzip and zip. */
export class CRC32 {
  #value = 0;

  /** Takes in a byte, or a range of bytes. */
  update(data: Uint8Array | number, offset?: number, length?: number): void {
    const bytes = bytesOf(data, offset, length);
    // For some empty arrays, Node's function starts the sum again.
    if (bytes.length > 0) this.#value = crc32(bytes, this.#value);
  }

  /** The checksum so far. */
  getValue(): bigint {
    return BigInt(this.#value);
  }

  /** Starts again. */
  reset(): void {
    this.#value = 0;
  }
}

/** One of the encoders or decoders of Java's `Base64`. */
export class Base64 {
  /** @param urlSafe Whether `-` and `_` stand for `+` and `/`. */
  constructor(
    private readonly urlSafe: boolean = false,
    private readonly padded: boolean = true,
  ) {}

  /** The same encoder without `=` at the end. */
  withoutPadding(): Base64 {
    return new Base64(this.urlSafe, false);
  }

  /** Bytes as text. */
  encodeToString(bytes: Uint8Array): string {
    const padded = base64(bytes);
    const text = this.padded ? padded : padded.replaceAll('=', '');
    return this.urlSafe ? text.replaceAll('+', '-').replaceAll('/', '_') : text;
  }

  /** Text as bytes. */
  decode(source: string | Uint8Array): Uint8Array {
    const text = typeof source === 'string' ? source : newString(source);
    const digits = text.replace(/={1,2}$/, '');
    const length = text === digits ? digits.length % 4 !== 1 : text.length % 4 === 0;
    if (!length || (this.urlSafe ? /[^\w-]/ : /[^a-z\d+/]/i).test(digits))
      throw new IllegalArgumentException('Illegal base64 text');
    return Uint8Array.from(atob(digits.replaceAll('-', '+').replaceAll('_', '/')), (char) => char.charCodeAt(0));
  }
}
