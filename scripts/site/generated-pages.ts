import { readdirSync, readFileSync } from 'node:fs';
import { type Api, CLASSES, guideFile, MEMBERS, MODULES, type Pair, PROPERTIES } from '../../src/api-map/index.js';
import { DEPRECATED_NAMES } from '../../src/conf/deprecated-names.js';
import { parseConfiguration } from '../../src/conf/xml.js';

const DEFAULTS = 'assets/conf';

function table(headings: string[], rows: string[][]): string {
  const line = (cells: string[]): string => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  const lines = [headings, headings.map(() => '---'), ...rows].map(line);
  return `<div class="names">\n\n${lines.join('\n')}\n\n</div>`;
}

function code(text: string | null | undefined): string {
  return text?.trim() ? `\`${text}\`` : '';
}

function pairTable(pairs: readonly Pair[], show: (name: string, api: Api) => string): string {
  const side = (pair: Pair, api: Api): string => (pair[api] ? show(pair[api], api) : 'none');
  const rows = pairs.map((pair) => [
    side(pair, 'old'),
    side(pair, 'new'),
    `${pair.differs} [Guide](${guideFile(pair.guide)})`,
  ]);
  return table(['Old', 'New', 'What differs'], rows);
}

/** The whole old-to-new map. */
export function comparisonPage(): string {
  const link = (name: string, api: Api): string => `{@link ${MODULES[api]}!${name} ${name}}`;
  return [
    '# Old and new',
    `Each name of \`${MODULES.old}\` beside its counterpart in \`${MODULES.new}\`. \`dualmr diff NAME\` shows the same in a terminal.`,
    '## Classes and interfaces',
    pairTable(CLASSES, link),
    '## Methods',
    pairTable(MEMBERS, link),
    '## Properties',
    pairTable(PROPERTIES, code),
  ].join('\n\n');
}

/** The properties of the default XML files. */
export function propertiesPage(): string {
  const sections = readdirSync(DEFAULTS).flatMap((file) => {
    const properties = parseConfiguration(readFileSync(`${DEFAULTS}/${file}`), file, () => undefined);
    const rows = properties.map(({ name, value, description = '' }) => {
      const oldNames = [...DEPRECATED_NAMES].flatMap(([old, current]) =>
        current === name ? `<br>Old: ${code(old)}` : [],
      );
      const text = description.replace(/\s+/g, ' ').replace(/[<*_{]/g, (mark) => `&#${mark.charCodeAt(0)};`);
      return [code(name) + oldNames.join(''), value?.trim() ? code(value) : code(value && JSON.stringify(value)), text];
    });
    return [`## ${file}`, table(['Property', 'Default', 'Meaning'], rows)];
  });
  const introduction = `Set these with \`-D name=value\`, in a \`-site.xml\` file, or in code: see [Configuration](${guideFile('configuration')}).`;
  return ['# Properties', introduction, ...sections].join('\n\n');
}
