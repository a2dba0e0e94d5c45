import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { systemProperty } from '../../util/platform.node.js';
import { elementsAt, interpolate, readXml, textAt } from './xml.js';

/** A remote repository, by the id that settings know it by. */
export interface Repository {
  id: string;
  url: string;
}

/** Where a repository's files are really asked for. */
export interface Source {
  /** Without a password, so that it may be shown. */
  url: string;
  headers: Record<string, string>;
}

export const CENTRAL: Repository = { id: 'central', url: 'https://repo.maven.apache.org/maven2' };

/** What the user's `~/.m2/settings.xml` says about repositories. */
export class MavenSettings {
  private readonly root: XmlElement | undefined;

  constructor() {
    const file = join(homedir(), '.m2', 'settings.xml');
    this.root = existsSync(file) ? readXml(file) : undefined;
  }

  get localRepository(): string {
    return settingAt(this.root, 'localRepository') ?? join(homedir(), '.m2', 'repository');
  }

  /** The repository or its mirror, with the login of the `server` that has the same id. */
  sourceOf(repository: Repository): Source {
    const { id, url } = this.mirrorOf(repository) ?? repository;
    const address = new URL(url);
    const server = elementsAt(this.root, 'servers/server').find((each) => textAt(each, 'id') === id);
    const user = settingAt(server, 'username') ?? decodeURIComponent(address.username);
    const password = settingAt(server, 'password') ?? decodeURIComponent(address.password);
    address.username = address.password = '';
    const login = Buffer.from(`${user}:${password}`).toString('base64');
    return { url: address.href.replace(/\/+$/, ''), headers: user ? { authorization: `Basic ${login}` } : {} };
  }

  private mirrorOf({ id }: Repository): Repository | undefined {
    const { MVNW_REPOURL } = process.env;
    if (MVNW_REPOURL && id === CENTRAL.id) return { id: 'MVNW_REPOURL', url: MVNW_REPOURL };
    const mirrors = elementsAt(this.root, 'mirrors/mirror').map((mirror) => ({
      id: textAt(mirror, 'id') ?? '',
      url: settingAt(mirror, 'url') ?? '',
      of: (textAt(mirror, 'mirrorOf') ?? '').split(/\s*,\s*/),
    }));
    return (
      mirrors.find(({ of }) => of.join() === id) ??
      mirrors.find(({ of }) => !of.includes(`!${id}`) && of.some((each) => [id, '*', 'external:*'].includes(each)))
    );
  }
}

function settingAt(parent: XmlElement | undefined, path: string): string | undefined {
  const text = textAt(parent, path);
  return text && interpolate(text, systemProperty);
}
