/** Finds the files of the program around one Java file, much as javac does on a source path. */
import { readFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { type JavaFile, packageOf } from '../class-path.js';
import { readAnyText, readText } from '../files.js';
import { mainRootOf, moduleOf, sourceRootOf } from '../layout.js';
import { resourcesBeside } from '../resources/folders.js';
import { classNamesInFiles } from '../resources/named-classes.js';
import type { Inputs } from './inputs.js';

/** The first word of a name such as `org.example.Parser` or `org.example.*`, in code or in a string. */
const TOP_PACKAGE = /(?<![\w$.])([a-z_]\w*)(?=(?:\.[a-z_]\w*)*\.[A-Z*])/g;
const BUILD_FILES = ['pom.xml', 'build.gradle', 'build.gradle.kts'];

/** What belongs to the program around a file. */
interface Found {
  /** Its source roots, nearest first. */
  readonly roots: string[];
  /** The files in them that it may use. The first is the given one. */
  readonly files: JavaFile[];
  /** The classes that its resources or its command name. */
  readonly configured: string[];
}

/** @param named The classes that the command names. */
export function findProgram(path: string, named: readonly string[], encoding: string, inputs: Inputs): Found {
  inputs.note('file', resolve(path));
  const main = { path, text: readText(path, encoding) };
  const root = sourceRootOf(main);
  const module = moduleOf(root);
  const roots = [...new Set([root, ...(module ? [module, ...modulesBeside(module, inputs)].map(mainRootOf) : [])])];

  const files = new Map<string, JavaFile>();
  const settings = resourcesBeside(roots).flatMap((folder) => inputs.note('settings', folder));
  const configured = [...new Set([...named, ...classNamesInFiles(settings)])];
  const packages = new Set(configured.join(' ').match(TOP_PACKAGE));
  const add = (within: string, file: string, text?: string): void => {
    if (files.has(file)) return;
    // Two roots may have a file of one name.
    const target = join(within === root ? '' : `root${roots.indexOf(within)}`, relative(within, file));
    const found = { path: text === undefined ? relative('.', file) : path, text: text ?? readAnyText(file, encoding) };
    files.set(file, { ...found, target: target.replace(/java$/i, 'ts') });
    for (const [, name] of `${packageOf(found)}X ${found.text}`.matchAll(TOP_PACKAGE)) packages.add(name);
  };
  add(root, resolve(path), main.text);
  // A root may be a folder where the user keeps much else, so below it only what a package names is looked at.
  for (const within of dirname(resolve(path)) === root ? roots : [])
    for (const file of inputs.note('package', within)) add(within, file);
  for (const name of packages) {
    for (const within of /^javax?$/.test(name) ? [] : roots)
      for (const file of inputs.note('tree', join(within, name))) add(within, file);
  }
  return { roots, files: [...files.values()], configured };
}

/**
 * The modules beside one that it depends on, directly or not. If its build file names no dependency at all, that may
 * be any of them.
 */
function modulesBeside(module: string, inputs: Inputs): string[] {
  const buildOf = (folder: string): string | undefined => {
    const [file] = BUILD_FILES.flatMap((name) => inputs.note('file', join(folder, name)));
    return file && readFileSync(file, 'utf8').replace(/<parent>.*?<\/parent>/s, '');
  };
  const parent = dirname(module);
  const settings = ['settings.gradle', 'settings.gradle.kts'].flatMap((name) =>
    inputs.note('file', join(parent, name)),
  );
  if (buildOf(parent) === undefined && settings.length === 0) return [];
  const others = inputs.note('modules', parent).filter((each) => each !== module);
  const builds = new Map([module, ...others].map((each) => [each, buildOf(each) ?? '']));
  if (!/dependenc/.test(builds.get(module) ?? '')) return others;
  const isNamedIn = (build: string, other: string): boolean => {
    const artifact = /<artifactId>.*?<\/artifactId>/.exec(builds.get(other) ?? '')?.[0];
    return build.includes(artifact ?? `:${basename(other)}`);
  };
  const used = new Set([module]);
  for (const each of used) for (const other of others) if (isNamedIn(builds.get(each) ?? '', other)) used.add(other);
  return [...used].slice(1);
}
