import type { Configuration } from '../../../conf/index.js';
import { splitList } from '../../../conf/values.js';
import { type FileStatus, Path, type PathFilter } from '../../../fs/index.js';
import type { Class } from '../../../java-base/classes.js';
import { IOException } from '../../../java-base/errors.js';
import { confOf, type JobSettings, qualified } from '../../model/job-settings.js';
import { appendToList } from '../../model/list-property.js';
import { ReflectionUtils } from '../../model/reflection-utils.js';
import { isMapFile, isMapFileIndex } from './map-files.js';

const PATHS = 'mapreduce.input.fileinputformat.inputdir';
const FILTER = 'mapreduce.input.pathFilter.class';
const RECURSIVE = 'mapreduce.input.fileinputformat.input.dir.recursive';
const IGNORE_FOLDERS = 'mapreduce.input.fileinputformat.input.dir.nonrecursive.ignore.subdirs';

/** The job's input paths name nothing to read. */
export class InvalidInputException extends IOException {
  /** The class's name in Hadoop. */
  static override readonly javaName: string = 'org.apache.hadoop.mapred.InvalidInputException';
}

/** What differs between the formats that list files. */
export interface ListingRules {
  /** The API's own class of error for input that is missing. */
  Invalid?: typeof InvalidInputException;
  /** Whether a MapFile's folder stands for its records, without their index. */
  mapFiles?: boolean;
}

/** Replaces the job's input paths. Text is cut at the commas outside braces. */
export function setInputPaths(job: JobSettings, ...paths: (Path | string)[]): void {
  confOf(job).unset(PATHS);
  for (const path of paths) addInputPaths(job, path);
}

/** Adds to the job's input paths. Text is cut at the commas outside braces. */
export function addInputPaths(job: JobSettings, paths: Path | string): void {
  for (const path of typeof paths === 'string' ? cutAtCommas(paths) : [paths]) addInputPath(job, new Path(path));
}

/** Adds a file, a folder or a pattern to the job's input. */
export function addInputPath(job: JobSettings, path: Path): void {
  const conf = confOf(job);
  appendToList(conf, PATHS, qualified(conf, path));
}

/** The job's input paths. */
export function getInputPaths(job: JobSettings): Path[] {
  return splitList(confOf(job).get(PATHS, '')).map((path) => new Path(path));
}

/** Sets a filter that input files must pass, besides not being hidden. */
export function setInputPathFilter(job: JobSettings, filter: Class<PathFilter>): void {
  confOf(job).setClass(FILTER, filter);
}

/** Sets whether folders inside input folders are read. */
export function setInputDirRecursive(job: JobSettings, recursive: boolean): void {
  confOf(job).setBoolean(RECURSIVE, recursive);
}

/** The files to read: paths in the order given, and each folder's entries by name. */
export function listInputFiles(conf: Configuration, rules: ListingRules = {}): FileStatus[] {
  const paths = getInputPaths(conf);
  if (paths.length === 0) throw new IOException('No input paths specified in job. Call FileInputFormat.addInputPath.');
  const filterClass = conf.getClass<PathFilter>(FILTER);
  const userFilter = filterClass && ReflectionUtils.newInstance(filterClass, conf);
  const filter: PathFilter = { accept: (path) => !isHidden(path) && (userFilter?.accept(path) ?? true) };
  const [recursive, ignoreFolders] = [conf.getBoolean(RECURSIVE, false), conf.getBoolean(IGNORE_FOLDERS, false)];

  const expand = (status: FileStatus, named: boolean): FileStatus[] => {
    const path = status.getPath();
    if (status.isFile()) return rules.mapFiles && isMapFileIndex(path, conf) ? [] : [status];
    const within = (wanted: PathFilter): FileStatus[] =>
      path
        .getFileSystem(conf)
        .listStatus(path, wanted)
        .flatMap((entry) => expand(entry, false));
    if (rules.mapFiles && isMapFile(path, conf)) return within(VISIBLE);
    if (named || recursive) return within(filter);
    if (ignoreFolders) return [];
    throw new IOException(`Not a file: ${path}\nTo read folders inside the input, set ${RECURSIVE}=true.`);
  };

  const problems: string[] = [];
  const files = paths.flatMap((path) => {
    const fileSystem = path.getFileSystem(conf);
    const matches = fileSystem.globStatus(path, filter);
    const why = isHidden(path) && fileSystem.exists(path) ? ' (names that start with _ or . are hidden)' : '';
    if (!matches) problems.push(`Input path does not exist: ${path}${why}`);
    else if (matches.length === 0) problems.push(`Input Pattern ${path} matches 0 files${why}`);
    return (matches ?? []).flatMap((match) => expand(match, true));
  });
  if (problems.length > 0) throw new (rules.Invalid ?? InvalidInputException)(problems.join('\n'));
  return files.map((file) => file.getPath().getFileSystem(conf).withReadableLength(file));
}

export const VISIBLE: PathFilter = { accept: (path) => !isHidden(path) };

function isHidden(path: Path): boolean {
  return /^[_.]/.test(path.getName());
}

function cutAtCommas(list: string): string[] {
  const paths = [''];
  let depth = 0;
  for (const character of list) {
    if (character === '{' || character === '}') depth += character === '{' ? 1 : -1;
    if (character === ',' && depth <= 0) paths.push('');
    else paths[paths.length - 1] += character;
  }
  return paths;
}
