import { OWN_MANIFEST } from './own-package.js';

/** dualmr is on no registry, where its name may be anyone's. So a project carries the copy that made it. */
export const ARCHIVE: string = `vendor/dualmr-${OWN_MANIFEST.version}.tgz`;

const JOB = 'src/word-count.ts input output';
/** They come in the versions that dualmr is tested with: typedoc does not work with every TypeScript. */
const TOOLS = ['@types/node', 'tsx', 'typedoc', 'typescript'];

const SECTIONS = {
  scripts: {
    start: `dualmr run --overwrite ${JOB} && dualmr cat output`,
    watch: `dualmr run --watch ${JOB}`,
    test: 'tsx --test test/*.test.ts',
    typecheck: 'tsc --noEmit',
    // typedoc would empty the folder first, and one of that name may be the user's.
    docs: 'typedoc --plugin dualmr/typedoc --disableSources --cleanOutputDir false --entryPointStrategy expand --out reference src',
    playground: 'dualmr playground',
  },
  dependencies: { dualmr: `file:${ARCHIVE}` },
  devDependencies: Object.fromEntries(TOOLS.map((name) => [name, OWN_MANIFEST.devDependencies[name]])),
};

type Section = keyof typeof SECTIONS;

/** What matters here of a user's package.json. */
export type UserManifest = { type?: string } & { [section in Section]?: Record<string, string> };

export function newManifest(folderName: string): string {
  const words = folderName.toLowerCase().match(/[a-z\d]+/g) ?? [];
  // A package of dualmr's name would import itself.
  const name = ['', 'dualmr'].includes(words.join('-')) ? 'job' : words.join('-');
  const manifest = { name, version: '0.0.0', private: true, type: 'module', engines: OWN_MANIFEST.engines };
  return `${JSON.stringify({ ...manifest, ...SECTIONS }, null, 2)}\n`;
}

export function dependsOn(manifest: UserManifest, name: string): boolean {
  return name in { ...manifest.dependencies, ...manifest.devDependencies };
}

/** The arguments of `npm pkg set` that add what a manifest lacks. None changes a choice of the user's. */
export function additionsTo(manifest: UserManifest): string[] {
  const has = (section: string, name: string): boolean =>
    section === 'scripts' ? !/^$|no test specified/.test(manifest.scripts?.[name] ?? '') : dependsOn(manifest, name);
  return Object.entries(SECTIONS).flatMap(([section, entries]) =>
    Object.entries(entries).flatMap(([name, value]) => (has(section, name) ? [] : `${section}.${name}=${value}`)),
  );
}
