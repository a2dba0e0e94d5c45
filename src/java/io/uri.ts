import { IllegalArgumentException } from '../../java-base/errors.js';
import { MalformedURLException, URISyntaxException } from '../lang/exceptions.js';
import { Charset, getBytes, newString } from './charset.js';

const PARTS = /^(?:([^:/?#]*):)?(?:\/\/([^/?#]*))?([^?#]*)(?:\?([^#]*))?(?:#(.*))?$/s;
const SERVER = /^(?:[^@]*@)?(\[[^\]]*\]|[^:@]*)(?::(\d*))?$/;
const HOST =
  /^(?:\[.*\]|(?:\d{1,3}\.){3}\d{1,3}|(?:[a-z\d](?:[a-z\d-]*[a-z\d])?\.)+[a-z](?:[a-z\d-]*[a-z\d])?\.?|[a-z\d](?:[a-z\d-]*[a-z\d])?\.?)$/i;

function percentDecoded(text: string, charset?: Charset | string): string {
  return text.replace(/(?:%[\da-f]{2})+/gi, (run) =>
    newString(
      Uint8Array.from(run.slice(1).split('%'), (hex) => Number.parseInt(hex, 16)),
      charset,
    ),
  );
}

/** A reference cut into its parts, which keep their escapes. */
export abstract class Reference {
  /** @internal */ readonly parts: Record<'scheme' | 'authority' | 'path' | 'query' | 'fragment', string | null>;
  readonly #text: string;

  constructor(text: string) {
    const [, scheme = null, authority, path, query = null, fragment = null] = PARTS.exec(
      text.toString(),
    ) as RegExpExecArray;
    this.parts = { scheme, authority: authority || null, path, query, fragment };
    this.#text = text;
  }

  /** The host and port, or null. */
  getAuthority(): string | null {
    return this.parts.authority;
  }

  /** The host, or null. */
  getHost(): string | null {
    return SERVER.exec(this.parts.authority ?? '')?.[1] ?? null;
  }

  /** The port, or -1. */
  getPort(): number {
    return Number((this.getHost() && SERVER.exec(this.parts.authority ?? '')?.[2]) || -1);
  }

  /** The text. */
  toString(): string {
    return this.#text;
  }
}

/** Java's `URI`, which refuses spaces and other characters that need an escape. */
export class URI extends Reference {
  /** Parses a URI. */
  constructor(text: string) {
    super(text);
    const { scheme, authority, path, fragment } = this.parts;
    const illegal = /[\p{Cc}\p{Z}"<>\\^`{|}]|%(?![\da-f]{2})/iu.exec(text);
    const malformed =
      (scheme !== null && (!/^[a-z][a-z\d+.-]*$/i.test(scheme) || /^[^:]*:(#|$)/.test(text))) ||
      fragment?.includes('#');
    const noAuthority = authority === null && /^([^/]*:)?\/\/$/.test(text);
    if (illegal || malformed || noAuthority || (!this.#isOpaque() && /[[\]]/.test(path ?? ''))) {
      throw new URISyntaxException(
        `${illegal ? `Illegal character at index ${illegal.index}` : 'Malformed URI'}: ${text}`,
      );
    }
  }

  /** Parses a URI, and throws an unchecked exception. */
  static create(text: string): URI {
    try {
      return new URI(text);
    } catch (error) {
      throw error instanceof URISyntaxException ? new IllegalArgumentException(error.message, error) : error;
    }
  }

  /** The URI with these parts, in which what may not stand in a URI is escaped. */
  static of(parts: {
    getScheme(): string | null;
    getAuthority(): string | null;
    getPath(): string;
    getFragment?(): string | null;
  }): URI {
    const escaped = (text: string): string => text.replace(/[\p{Cc}\p{Z}"#%<>?[\\\]^`{|}]/gu, encodeURIComponent);
    const [scheme, authority, fragment] = [parts.getScheme(), parts.getAuthority(), parts.getFragment?.()];
    const origin = (scheme ? `${scheme}:` : '') + (authority ? `//${authority}` : '');
    return new URI(origin + escaped(parts.getPath()) + (fragment ? `#${escaped(fragment)}` : ''));
  }

  /** The scheme, or null. */
  getScheme(): string | null {
    return this.parts.scheme;
  }

  override getHost(): string | null {
    const host = super.getHost();
    return host !== null && HOST.test(host) ? host : null;
  }

  /** The path or the query with its escapes, or null. */
  getRaw(part: 'path' | 'query'): string | null {
    return this.#isOpaque() ? null : this.parts[part];
  }

  /** The path without escapes. It is null for a URI such as `mailto:a@b`. */
  getPath(): string {
    return this.#decoded(this.getRaw('path')) as string;
  }

  /** The query without escapes, or null. */
  getQuery(): string | null {
    return this.#decoded(this.getRaw('query'));
  }

  /** What follows `#`, without escapes, or null. */
  getFragment(): string | null {
    return this.#decoded(this.parts.fragment);
  }

  /** Whether the other is a URI with the same text. */
  equals(other: unknown): boolean {
    return other instanceof URI && `${other}` === `${this}`;
  }

  #isOpaque(): boolean {
    return this.parts.scheme !== null && `${this}`[this.parts.scheme.length + 1] !== '/';
  }

  #decoded(part: string | null): string | null {
    return part && percentDecoded(part);
  }
}

/** Java's `URL`, to take apart only. */
export class JavaURL extends Reference {
  /** Parses a URL. */
  constructor(text: string) {
    super(text.trim());
    const known = /^(?:https?|ftp|file|mailto)$/.test(this.getProtocol());
    if (!known)
      throw new MalformedURLException(
        this.parts.scheme ? `unknown protocol: ${this.getProtocol()}` : `no protocol: ${text}`,
      );
    if (this.getHost() === null) throw new MalformedURLException(`Invalid port in ${text}`);
  }

  /** The scheme in lower case. */
  getProtocol(): string {
    return this.parts.scheme?.toLowerCase() ?? '';
  }

  /** The path. */
  getPath(): string {
    return this.parts.path ?? '';
  }

  /** The query, or null. */
  getQuery(): string | null {
    return this.parts.query;
  }

  /** The path and the query. */
  getFile(): string {
    return this.getPath() + (this.parts.query === null ? '' : `?${this.parts.query}`);
  }

  /** What follows `#`, or null. */
  getRef(): string | null {
    return this.parts.fragment;
  }

  override toString(): string {
    return (
      this.getProtocol() +
      super
        .toString()
        .slice(this.getProtocol().length)
        .replace(/^:\/\/(?![^/?#])/, ':')
    );
  }
}

/** `URLDecoder.decode`. */
export function urlDecode(text: string, charset?: Charset | string): string {
  if (/%(?![\da-f]{2})/i.test(text))
    throw new IllegalArgumentException('URLDecoder: Illegal hex characters in escape (%) pattern');
  return percentDecoded(text.replaceAll('+', ' '), Charset.from(charset));
}

/** `URLEncoder.encode`. */
export function urlEncode(text: string, charset?: Charset | string): string {
  const encoding = Charset.from(charset);
  const escaped = (byte: number): string => `%${byte.toString(16).toUpperCase().padStart(2, '0')}`;
  return text
    .replace(/[^\w.* -]+/g, (run) => Array.from(getBytes(run, encoding), escaped).join(''))
    .replaceAll(' ', '+');
}
