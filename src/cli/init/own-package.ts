import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { create } from 'tar';
import { packageFile } from '../../util/package-file.node.js';

interface Manifest {
  version: string;
  files: string[];
  engines: Record<string, string>;
  devDependencies: Record<string, string>;
}

export const OWN_MANIFEST: Manifest = JSON.parse(readFileSync(packageFile('package.json'), 'utf8'));

/** This copy of dualmr as an archive that a package manager installs, whether it is a clone or was installed. */
export function packOwnPackage(): Buffer {
  const folder = mkdtempSync(join(tmpdir(), 'dualmr-pack-'));
  try {
    // Copied first, because pnpm keeps equal files as links to each other, which an installer would leave out.
    for (const name of [...OWN_MANIFEST.files, 'README.md', 'LICENSE'].filter((name) => existsSync(packageFile(name))))
      cpSync(packageFile(name), join(folder, 'package', name), { recursive: true, dereference: true });
    // Its scripts build from sources, which do not travel.
    writeFileSync(join(folder, 'package/package.json'), JSON.stringify({ ...OWN_MANIFEST, scripts: {} }, null, 2));
    const file = join(folder, 'package.tgz');
    create({ file, cwd: folder, gzip: true, portable: true, noMtime: true, sync: true }, ['package']);
    return readFileSync(file);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
