import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { XmlElement } from '@rgrove/parse-xml';
import { isFile } from '../../util/files.node.js';
import type { Artifact, MavenRepositories } from './repositories.js';
import type { Repository } from './settings.js';
import { elementsAt, interpolate, readXml, textAt } from './xml.js';

/** A `dependency` element. What it leaves out may come from `dependencyManagement`. */
export interface Dependency {
  group: string;
  name: string;
  version: string | undefined;
  classifier: string | undefined;
  type: string;
  scope: string | undefined;
  systemPath: string | undefined;
  isOptional: boolean;
  /** Each as `group:name`, where either may be `*`. */
  exclusions: string[];
}

export function keyOf({ group, name, type, classifier = '' }: Dependency): string {
  return [group, name, type, classifier].join(':');
}

/** A POM with what it inherits. Of its profiles, those that are active by default count. */
export class Pom {
  /** The project and its profiles, and then its ancestors': the first to have something wins. */
  private readonly sections: XmlElement[];

  private constructor(
    readonly folder: string,
    private readonly root: XmlElement,
    parent?: Pom,
  ) {
    const profiles = elementsAt(root, 'profiles/profile').filter(
      (each) => textAt(each, 'activation/activeByDefault') === 'true',
    );
    this.sections = [...profiles, root, ...(parent?.sections ?? [])];
  }

  /** Reads a POM without its ancestors, which needs no repository. */
  static alone(file: string): Pom {
    return new Pom(dirname(file), readXml(file));
  }

  static async read(file: string, repositories: MavenRepositories, heirs: string[] = []): Promise<Pom> {
    if (heirs.includes(resolve(file))) throw new Error(`${file} is its own ancestor.`);
    const own = Pom.alone(file);
    const [group, name, version] = ['groupId', 'artifactId', 'version'].map((tag) =>
      own.text(own.root, `parent/${tag}`),
    );
    if (!group || !name || !version) return own;
    const beside = join(own.folder, textAt(own.root, 'parent/relativePath') ?? '..');
    const local = [beside, join(beside, 'pom.xml')].find(
      (each) => isFile(each) && Pom.alone(each).id === `${group}:${name}`,
    );
    const parent = local ?? (await repositories.fileOf({ group, name, version, extension: 'pom' }));
    return new Pom(own.folder, own.root, await Pom.read(parent, repositories, [...heirs, resolve(file)]));
  }

  static async of(artifact: Omit<Artifact, 'extension'>, repositories: MavenRepositories): Promise<Pom> {
    return Pom.read(await repositories.fileOf({ ...artifact, classifier: undefined, extension: 'pom' }), repositories);
  }

  /** `group:name` */
  get id(): string {
    return `${this.property('project.groupId')}:${this.property('project.artifactId')}`;
  }

  get modules(): string[] {
    return elementsAt(this.root, 'modules/module')
      .map(({ text }) => join(this.folder, text.trim()))
      .map((path) => (isFile(path) ? path : join(path, 'pom.xml')));
  }

  get sourceFolder(): string {
    return this.pathAt(this.all('build')[0], 'sourceDirectory') ?? join(this.folder, 'src/main/java');
  }

  get resourceFolders(): string[] {
    const named = this.all('build/resources/resource').flatMap((each) => this.pathAt(each, 'directory') ?? []);
    return (named.length > 0 ? named : [join(this.folder, 'src/main/resources')]).filter((each) => existsSync(each));
  }

  get encoding(): string | undefined {
    const compiler = this.all('build/plugins/plugin').find(
      (each) => textAt(each, 'artifactId') === 'maven-compiler-plugin',
    );
    const named = this.text(compiler, 'configuration/encoding');
    return named && !named.includes('${') ? named : this.property('project.build.sourceEncoding');
  }

  get repositories(): Repository[] {
    return this.all('repositories/repository')
      .map((each) => ({ id: this.text(each, 'id') ?? '', url: this.text(each, 'url') ?? '' }))
      .filter(({ url }) => URL.canParse(url));
  }

  get dependencies(): Dependency[] {
    return this.all('dependencies/dependency').map((each) => this.dependencyOf(each));
  }

  /** Its `dependencyManagement` by {@link keyOf}, with that of the POMs that it imports. */
  async managed(repositories: MavenRepositories, importers: string[] = []): Promise<Map<string, Dependency>> {
    const entries = this.all('dependencyManagement/dependencies/dependency').map((each) => this.dependencyOf(each));
    const all = entries.filter(({ scope }) => scope !== 'import');
    for (const { scope, group, name, version = '' } of entries) {
      if (scope !== 'import' || importers.includes(`${group}:${name}`)) continue;
      const imported = await Pom.of({ group, name, version }, repositories);
      all.push(...(await imported.managed(repositories, [...importers, this.id])).values());
    }
    return new Map(all.reverse().map((each) => [keyOf(each), each]));
  }

  private dependencyOf(element: XmlElement): Dependency {
    return {
      group: this.text(element, 'groupId') ?? '',
      name: this.text(element, 'artifactId') ?? '',
      // `[1.2]` is a range of one version.
      version: this.text(element, 'version')?.replace(/^\[([^,]*)\]$/, '$1'),
      classifier: this.text(element, 'classifier'),
      type: this.text(element, 'type') ?? 'jar',
      scope: this.text(element, 'scope'),
      systemPath: this.pathAt(element, 'systemPath'),
      isOptional: this.text(element, 'optional') === 'true',
      exclusions: elementsAt(element, 'exclusions/exclusion').map(
        (each) => `${this.text(each, 'groupId')}:${this.text(each, 'artifactId')}`,
      ),
    };
  }

  private all(path: string): XmlElement[] {
    return this.sections.flatMap((section) => elementsAt(section, path));
  }

  private text(element: XmlElement | undefined, path: string): string | undefined {
    const text = textAt(element, path);
    return (text && interpolate(text, (name) => this.property(name))) || undefined;
  }

  private pathAt(element: XmlElement | undefined, path: string): string | undefined {
    const text = this.text(element, path);
    return text && resolve(this.folder, text);
  }

  private property(name: string): string | undefined {
    if (['basedir', 'project.basedir'].includes(name)) return resolve(this.folder);
    const path = /^(?:project|pom)\.(.+)/.exec(name)?.[1].replaceAll('.', '/');
    const field = path && (textAt(this.root, path) ?? textAt(this.root, `parent/${path}`));
    return field || this.all(`properties/${name}`)[0]?.text.trim();
  }
}
