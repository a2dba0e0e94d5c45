import { placesOf } from '../../conf/class-path.js';
import type { DataInputStream } from '../../io/streams/data-streams.js';
import type { AnyClass } from '../../java-base/classes.js';
import { unported } from '../lang/caught.js';
import { className } from '../lang/class.js';
import { JavaFile } from './file.js';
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
