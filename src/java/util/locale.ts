import { unported } from '../lang/caught.js';

/** One of the locales that write numbers as the United States do. The default is always `US`. */
export class Locale {
  /** English in the United States. */
  static readonly US: Locale = /* @__PURE__ */ new Locale('en_US');
  /** English. */
  static readonly ENGLISH: Locale = /* @__PURE__ */ new Locale('en');
  /** No language. It has only the short names of months and days. */
  static readonly ROOT: Locale = /* @__PURE__ */ new Locale('');
  /** English in the United Kingdom. Its dates are ported only as digits. */
  static readonly UK: Locale = /* @__PURE__ */ new Locale('en_GB');
  /** Chinese in China. Its dates are ported only as digits. */
  static readonly CHINA: Locale = /* @__PURE__ */ new Locale('zh_CN');

  private constructor(private readonly tag: string) {}

  /** Throws unless the locale behaves as the default does, since tasks would not learn of another. */
  static setDefault(locale: Locale): void {
    if (locale !== Locale.US && locale !== Locale.ENGLISH) unported(`making "${locale}" the default locale`);
  }

  /** The code of its language, as `en`. */
  getLanguage(): string {
    return this.tag.slice(0, 2);
  }

  /** The language and country, as `en_US`. */
  toString(): string {
    return this.tag;
  }
}
