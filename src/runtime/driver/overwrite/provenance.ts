import { type FileStatus, type FileSystem, Path } from '../../../fs/index.js';

// An output folder does not say who wrote it, so this goes by evidence. A job's folder has `_SUCCESS`, and all else in
// it is named as tasks name their files and is no newer than that mark. Where a job chooses other names, or leaves no
// mark, a list of what it wrote is kept beside the folder, so that the folder itself stays as Hadoop writes it.

const SUCCESS = '_SUCCESS';
/** Such as `part-00003`, `errors-m-00000.gz`, or the two files in a MapFile's folder. */
const TASK_FILE =
  /(^|\/)(part|[^/]+-[mr])-\d{5,}(\.(avro|csv|jsonl|parquet|deflate|gz|bz2|lz4|snappy|zst))*(\/(data|index))?$/;

type Entry = [name: string, status: FileStatus];

/** Why a folder cannot be taken for a job's output and nothing else, or undefined if it can. */
export function whyNotOutput(fileSystem: FileSystem, folder: Path): string | undefined {
  if (!fileSystem.isDirectory(folder)) return 'it is a file';
  const entries = entriesIn(fileSystem, folder);
  const doubt = doubtAbout(entries);
  if (!doubt || !fileSystem.exists(listOf(folder))) return doubt;

  const stream = fileSystem.open(listOf(folder));
  const written = new Set(new TextDecoder().decode(stream.readAllBytes()).split('\n'));
  stream.close();
  const stranger = entries.find((entry) => !written.has(printOf(entry)));
  return stranger && `${stranger[0]} was added or changed after the job that wrote it`;
}

/** Makes sure that a folder which a job has just written will be known as such. */
export function noteOutput(fileSystem: FileSystem, folder: Path): void {
  fileSystem.delete(listOf(folder), false);
  const entries = entriesIn(fileSystem, folder);
  if (!doubtAbout(entries)) return;
  const stream = fileSystem.create(listOf(folder));
  stream.write(new TextEncoder().encode(entries.map(printOf).join('\n')));
  stream.close();
}

/** A hidden path beside a folder. */
export function besideFolder(folder: Path, purpose: string): Path {
  return new Path(folder, `../.${folder.getName()}.dualmr-${purpose}`);
}

function listOf(folder: Path): Path {
  return besideFolder(folder, 'files');
}

function doubtAbout(entries: Entry[]): string | undefined {
  const mark = entries.find(([name]) => name === SUCCESS)?.[1];
  if (!mark) return `it has no ${SUCCESS}, the mark of a finished job`;
  const stranger = entries.find(([name]) => name !== SUCCESS && !TASK_FILE.test(name));
  if (stranger) return `it holds ${stranger[0]}, which no job is known to have written`;
  const newer = entries.find(([, status]) => status.getModificationTime() > mark.getModificationTime());
  return newer && `${newer[0]} was added or changed after the job that wrote it`;
}

/** The files and empty folders under a folder. A file's checksums count as part of it. */
function entriesIn(fileSystem: FileSystem, folder: Path, prefix: string = ''): Entry[] {
  const statuses = fileSystem.listStatus(folder);
  const checksums = new Set(statuses.map((status) => `.${status.getPath().getName()}.crc`));
  return statuses.flatMap((status): Entry[] => {
    const name = status.getPath().getName();
    if (checksums.has(name)) return [];
    const within = status.isDirectory() ? entriesIn(fileSystem, status.getPath(), `${prefix}${name}/`) : [];
    return within.length > 0 ? within : [[prefix + name, status]];
  });
}

function printOf([name, status]: Entry): string {
  return JSON.stringify([name, status.getLen(), status.getModificationTime()]);
}
