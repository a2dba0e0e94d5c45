import type { Configuration } from '../../../conf/index.js';
import { Path } from '../../../fs/index.js';
import { fileKind, SEQUENCE_FILE } from '../../../io/bytes/file-kinds.js';
import { openInput } from './input-file.js';

/** Whether a file only helps to find the records of a MapFile, which are in the file `data` beside it. */
export function isMapFileIndex(file: Path, conf: Configuration): boolean {
  return ['index', 'bloom'].includes(file.getName()) && isMapFile(file.getParent() as Path, conf);
}

/** Whether a folder has the two SequenceFiles of a MapFile. */
export function isMapFile(folder: Path, conf: Configuration): boolean {
  return ['data', 'index'].every((name) => {
    const file = new Path(folder, name);
    if (!file.getFileSystem(conf).isFile(file)) return false;
    const { stream, head } = openInput(file, conf);
    stream.close();
    return fileKind(head) === SEQUENCE_FILE;
  });
}
