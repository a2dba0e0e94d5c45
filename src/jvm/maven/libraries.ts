import { messageOf } from '../../java-base/errors.js';
import { type Dependency, keyOf, Pom } from './pom.js';
import { MavenRepositories } from './repositories.js';

/** The parts of Hadoop that whichever Hadoop runs the job brings itself. */
const HADOOP =
  /^org\.apache\.hadoop:hadoop-(client|common|core|hdfs|mapred$|mapreduce-client|yarn|streaming|auth|annotations|mini)/;

export interface Libraries {
  jars: string[];
  /** Why some could not be had. A job may well do without them. */
  problems: string[];
}

/**
 * The jars that a project's modules depend on, less Hadoop and what only tests use. As in Maven, the version nearest to
 * the project wins, unless the project manages it.
 *
 * @param throughHadoop Whether to include what the project gets only through Hadoop, such as Guava.
 */
export async function librariesOf(modules: readonly Pom[], throughHadoop: boolean): Promise<Libraries> {
  const repositories = new MavenRepositories(modules.flatMap((pom) => pom.repositories));
  const own = new Set(modules.map(({ id }) => id));
  const libraries: Libraries = { jars: [], problems: [] };
  const queue: { dependency: Dependency; pinned: Map<string, Dependency> }[] = [];
  const attempt = (step: Promise<void>): Promise<unknown> =>
    step.catch((error) => libraries.problems.push(messageOf(error)));

  const enqueue = async (pom: Pom, via?: (typeof queue)[0]): Promise<void> => {
    const managed = await pom.managed(repositories);
    for (const declared of pom.dependencies) {
      const [rule, pin] = [managed, via?.pinned].map((each) => each?.get(keyOf(declared)));
      const scope = declared.scope ?? rule?.scope ?? 'compile';
      const inherited = via?.dependency.exclusions ?? [];
      const isPassedOn =
        ['compile', 'runtime'].includes(scope) && !declared.isOptional && !isExcluded(declared, inherited);
      if (via ? !isPassedOn : scope === 'test') continue;
      const version = pin?.version ?? declared.version ?? rule?.version;
      const exclusions = [...inherited, ...declared.exclusions, ...(rule?.exclusions ?? [])];
      queue.push({ dependency: { ...declared, version, exclusions }, pinned: via?.pinned ?? managed });
    }
  };

  const add = async (entry: (typeof queue)[0]): Promise<void> => {
    const { group, name, version = '', classifier, type, systemPath } = entry.dependency;
    const isHadoop = HADOOP.test(`${group}:${name}`);
    if (own.has(`${group}:${name}`) || (isHadoop && !throughHadoop)) return;
    if (systemPath) return void libraries.jars.push(systemPath);
    if (!isHadoop && ['jar', 'bundle'].includes(type))
      libraries.jars.push(await repositories.fileOf({ group, name, version, classifier, extension: 'jar' }));
    await enqueue(await Pom.of({ group, name, version }, repositories), entry);
  };

  for (const pom of modules) await attempt(enqueue(pom));
  const seen = new Set<string>();
  // The queue grows meanwhile, so that nearer dependencies come first.
  for (const entry of queue) {
    if (seen.has(keyOf(entry.dependency))) continue;
    seen.add(keyOf(entry.dependency));
    await attempt(add(entry));
  }
  return libraries;
}

function isExcluded({ group, name }: Dependency, exclusions: string[]): boolean {
  return [`${group}:${name}`, `${group}:*`, `*:${name}`, '*:*'].some((pattern) => exclusions.includes(pattern));
}
