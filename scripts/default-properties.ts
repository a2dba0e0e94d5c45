import { readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { parseXml, XmlElement } from '@rgrove/parse-xml';
import type { Plugin } from 'esbuild';

/** Builds the default configuration files into the code as data, which saves every program from parsing them. */
export const defaultProperties: Plugin = {
  name: 'default properties',
  setup(builder): void {
    builder.onLoad({ filter: /-default\.xml$/ }, ({ path }) => {
      const elementsOf = (parent: XmlElement): XmlElement[] =>
        parent.children.filter((child) => child instanceof XmlElement);
      const properties = elementsOf(parseXml(readFileSync(path, 'utf8')).root as XmlElement).map((property) => ({
        ...Object.fromEntries(elementsOf(property).map((field) => [field.name, field.text])),
        source: basename(path),
      }));
      return { contents: JSON.stringify(properties), loader: 'json' };
    });
  },
};
