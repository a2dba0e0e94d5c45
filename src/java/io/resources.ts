import { placesOf } from '../../conf/class-path.js';
import type { DataInputStream } from '../../io/streams/data-streams.js';
import type { AnyClass } from '../../java-base/classes.js';
import { unported } from '../lang/caught.js';
import { className } from '../lang/class.js';
import { MissingResourceException } from '../lang/exceptions.js';
import { Locale } from '../util/locale.js';
import { JavaFile } from './file.js';
import { Properties } from './properties.js';
import { InputStreamReader } from './readers.js';
import { FileInputStream } from './streams.js';
import { JavaURL, URI } from './uri.js';

/** `ClassLoader.getResource`: the first file or folder of this name on the class path, or null. */
export function getResource(name: string): JavaURL | null {
  const files = placesOf(name).flatMap(({ scheme, pathname }) => (scheme === 'file' ? new JavaFile(pathname) : []));
  const found = files.find((file) => file.exists());
  return found ? new JavaURL(`${found.toURI()}`) : null;
}

/** `ClassLoader.getResourceAsStream`. */
export function getResourceAsStream(name: string): DataInputStream | null {
  const url = getResource(name);
  return url && openStream(url);
}

/** The name on the class path that `Class.getResource` means: one in the class's package, unless it starts with `/`. */
export function resourceName(type: AnyClass<unknown>, name: string): string {
  return name.startsWith('/')
    ? name.slice(1)
    : className(type)
        .replace(/[^.]*$/, '')
        .replaceAll('.', '/') + name;
}

/** `URL.openStream`, for a `file:` URL. */
export function openStream(url: JavaURL): DataInputStream {
  if (url.getProtocol() !== 'file') unported(`reading ${url}, which is no file: URL`);
  return new FileInputStream(new URI(`${url}`).getPath());
}

/** Texts by their keys, from the `.properties` files of one name on the class path. */
export class ResourceBundle {
  private constructor(private readonly layers: readonly { locale: Locale; texts: Properties }[]) {}

  /** The bundle for one of the English locales, with those of fewer parts behind it. */
  static getBundle(name: string, locale: Locale = Locale.US): ResourceBundle {
    const chain = [Locale.US, Locale.ENGLISH, Locale.ROOT];
    if (!chain.includes(locale)) unported(`a resource bundle for "${locale}"`);
    const layersFrom = (first: Locale): { locale: Locale; texts: Properties }[] =>
      chain.slice(chain.indexOf(first)).flatMap((each) => {
        const stream = getResourceAsStream(
          `${[name.replaceAll('.', '/'), `${each}`].filter(Boolean).join('_')}.properties`,
        );
        if (!stream) return [];
        const texts = new Properties();
        texts.load(new InputStreamReader(stream));
        stream.close();
        return { locale: each, texts };
      });
    const own = layersFrom(locale);
    // Java tries the default locale before it settles for the file that has none.
    const layers = locale === Locale.ENGLISH && own[0]?.locale !== locale ? layersFrom(Locale.US) : own;
    if (layers.length === 0)
      throw new MissingResourceException(`Can't find bundle for base name ${name}, locale ${locale}`);
    return new ResourceBundle(layers);
  }

  /** The locale of the first file that was found. */
  getLocale(): Locale {
    return this.layers[0].locale;
  }

  /** The text for a key. */
  getString(key: string): string {
    const text = this.layers.map(({ texts }) => texts.getProperty(key)).find((each) => each !== null);
    if (text !== undefined) return text;
    throw new MissingResourceException(`Can't find resource for bundle java.util.PropertyResourceBundle, key ${key}`);
  }
}
