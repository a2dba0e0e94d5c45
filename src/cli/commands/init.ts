import { lstatSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import type { Command } from 'commander';
import { messageOf } from '../../java-base/errors.js';
import { isFile } from '../../util/files.node.js';
import { packageFile } from '../../util/package-file.node.js';
import { ARCHIVE, additionsTo, dependsOn, newManifest, type UserManifest } from '../init/manifest.js';
import { packOwnPackage } from '../init/own-package.js';

const TEMPLATE = packageFile('assets/init');

type NewFile = [name: string, content: () => string | Buffer];

export function define(command: Command): void {
  command
    .description('Makes a project with a job, sample input and a test. It changes no file that exists.')
    .argument('[folder]', 'where to make it', '.')
    .addHelpText('after', '\nExample:\n  dualmr init my-job')
    .action(init);
}

function init(folder: string): void {
  const manifest = manifestIn(folder);
  const files: NewFile[] = [['package.json', () => newManifest(basename(resolve(folder)))], ...templateFiles()];
  if (!manifest || !dependsOn(manifest, 'dualmr')) files.push([ARCHIVE, packOwnPackage]);
  for (const [name] of files) refuseFileAbove(resolve(folder, name));
  for (const [name, content] of files) {
    const path = join(folder, name);
    const exists = lstatSync(path, { throwIfNoEntry: false });
    mkdirSync(dirname(path), { recursive: true });
    if (!exists) writeFileSync(path, content(), { flag: 'wx' });
    console.log(`${exists ? 'kept ' : 'wrote'} ${name}`);
  }
  console.log(
    `\nNext:\n${nextSteps(folder, manifest)
      .map((step) => `  ${step}\n`)
      .join('')}`,
  );
}

function templateFiles(): NewFile[] {
  const names = readdirSync(TEMPLATE, { recursive: true, encoding: 'utf8' }).sort();
  return (
    names
      .filter((name) => isFile(join(TEMPLATE, name)))
      // npm packs no file named .gitignore.
      .map((name) => [name === 'gitignore' ? '.gitignore' : name, () => readFileSync(join(TEMPLATE, name))])
  );
}

function manifestIn(folder: string): UserManifest | undefined {
  const file = join(folder, 'package.json');
  try {
    return isFile(file) ? { ...JSON.parse(new TextDecoder().decode(readFileSync(file))) } : undefined;
  } catch (error) {
    throw new Error(`Cannot read ${file}: ${messageOf(error)}`);
  }
}

/** So that a project is not left half made. */
function refuseFileAbove(path: string): void {
  for (let above = dirname(path); above !== dirname(above); above = dirname(above))
    if (isFile(above)) throw new Error(`${relative('.', above)} is a file, where the project needs a folder.`);
}

function nextSteps(folder: string, manifest: UserManifest | undefined): string[] {
  const additions = manifest ? additionsTo(manifest) : [];
  if (manifest && manifest.type !== 'module' && isStrictAboutModules(folder)) additions.unshift('type=module');
  return [
    resolve(folder) !== resolve('.') && `cd ${quoted(folder.replace(/^-/, './-'))}`,
    additions.length > 0 && `npm pkg set ${additions.map(quoted).join(' \\\n    ')}`,
    'npm install',
    'npm test',
    'npm start',
  ].filter((step) => step !== false);
}

/** Whether `import` is an error there outside an ES module, as under the tsconfig.json of `tsc --init`. */
function isStrictAboutModules(folder: string): boolean {
  return /^\s*"module":\s*"node/im.test(readFileSync(join(folder, 'tsconfig.json'), 'utf8'));
}

function quoted(word: string): string {
  return /^[\w@.:=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
