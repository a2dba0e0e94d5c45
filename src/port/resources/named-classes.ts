/** Finds the classes that settings name. Hadoop loads those although no code leads to them. */
import { existsSync, readFileSync, statSync } from 'node:fs';
import { filesUnder } from '../java-files.js';

/** A larger XML file is a job's data. */
const MAX_SETTINGS_BYTES = 1 << 20;
const IN_PACKAGE = /(?<![\p{L}\d_$./])(?:[\p{Ll}_][\p{L}\d_]*\.)+\p{Lu}[\p{L}\d_$]*/gu;
/** A name without a package looks like any word, so it counts only as a whole value, or as an item of one. */
const WHOLE_VALUE = /(?<=[=,]|<value>)\s*(\p{Lu}[\p{L}\d_$]*)(?=[ \t]*(?:[,<]|$))/gmu;

/** What may be the name of a class in some texts, each once. Hadoop's own are left out. */
export function classNamesIn(texts: readonly string[]): string[] {
  const names = texts.flatMap((text) => [
    ...(text.match(IN_PACKAGE) ?? []),
    ...Array.from(text.matchAll(WHOLE_VALUE), ([, name]) => name),
  ]);
  return [...new Set(names)].filter((name) => !/^org\.apache\.hadoop\.(?!examples\.)/.test(name)).sort();
}

/** Whether a path leads to an XML or properties file that may hold settings. */
export function isSettingsFile(path: string): boolean {
  if (!/\.(xml|properties)$/i.test(path) || !existsSync(path)) return false;
  const stats = statSync(path);
  return stats.isFile() && stats.size <= MAX_SETTINGS_BYTES;
}

/** The files of settings below some folders. */
export function settingsFilesUnder(folders: readonly string[]): string[] {
  return filesUnder(folders.filter(existsSync), isSettingsFile);
}

/** What may be the name of a class in some files. */
export function classNamesInFiles(files: readonly string[]): string[] {
  return classNamesIn(files.map((file) => readFileSync(file, 'utf8')));
}
