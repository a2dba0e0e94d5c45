import { Path } from '../../fs/index.js';
import { hashBytes } from '../../io/bytes/bytes.js';
import type { KeyBytes } from '../model/observer.js';
import type { Task } from '../model/task.js';

const ID_BYTES = 48;

/** A short text that stands for a serialized key. */
export function keyIdOf(bytes: Uint8Array): string {
  return `${hashBytes(bytes, 0, bytes.length)}:${btoa(String.fromCharCode(...bytes.subarray(0, ID_BYTES)))}`;
}

// The first groups of a large job rarely come from its first lines. So map tasks leave the keys of their sample in
// the scratch folder, and reduce tasks keep the groups of those keys. Tasks that share no folder find none.

function folderOf(task: Task): Path {
  return new Path(task.newScratchFile().getParent() as Path, 'traced-keys');
}

export function leaveSampledKeys(task: Task, keyIds: string[]): void {
  const file = task.scratchFileSystem.create(new Path(folderOf(task), task.conf.get('mapreduce.task.id', '')));
  file.write(new TextEncoder().encode(keyIds.join('\n')));
  file.close();
}

/** The keys that the map tasks have left. */
export class SampledKeys {
  /** These rule out almost every other key, without the cost of its id. */
  private readonly hashes: Set<number>;

  private constructor(private readonly ids: Set<string>) {
    this.hashes = new Set(Array.from(ids, (id) => Number.parseInt(id, 10)));
  }

  static find(task: Task): SampledKeys | undefined {
    const [fileSystem, folder] = [task.scratchFileSystem, folderOf(task)];
    const files = fileSystem.exists(folder) ? fileSystem.listStatus(folder) : [];
    const ids = files.flatMap((status) => {
      const file = fileSystem.open(status.getPath());
      const text = new TextDecoder().decode(file.readAllBytes());
      file.close();
      return text.split('\n');
    });
    return ids.length > 0 ? new SampledKeys(new Set(ids)) : undefined;
  }

  has({ bytes, start, end }: KeyBytes): boolean {
    const hash = hashBytes(bytes, start, end - start);
    return this.hashes.has(hash) && this.ids.has(keyIdOf(bytes.subarray(start, end)));
  }
}
