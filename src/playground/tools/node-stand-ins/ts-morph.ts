import { InMemoryFileSystemHost, Project as OnDisk, type ProjectOptions } from 'ts-morph';
import { files } from './fs.js';

export { ts } from 'ts-morph';

/** A project that sees the files of `fs.ts`. */
export class Project extends OnDisk {
  constructor(options: ProjectOptions) {
    const fileSystem = new InMemoryFileSystemHost();
    for (const [path, content] of files) fileSystem.writeFileSync(path, content as string);
    super({ ...options, fileSystem });
  }
}
