import type { SyntaxNode } from '../java-source/syntax/node.js';
import type { ClassPath } from './class-path.js';
import { type Problem, unknownIn } from './problem.js';

/** The Maven artifacts of packages that jobs often use. */
const ARTIFACTS: Readonly<Record<string, string>> = {
  'com.google.common': 'com.google.guava:guava',
  'com.google.gson': 'com.google.code.gson:gson',
  'it.unimi.dsi.fastutil': 'it.unimi.dsi:fastutil',
  'org.apache.commons.cli': 'commons-cli:commons-cli',
  'org.apache.commons.codec': 'commons-codec:commons-codec',
  'org.apache.commons.collections': 'commons-collections:commons-collections',
  'org.apache.commons.csv': 'org.apache.commons:commons-csv',
  'org.apache.commons.io': 'commons-io:commons-io',
  'org.apache.commons.lang': 'commons-lang:commons-lang',
  'org.apache.commons.lang3': 'org.apache.commons:commons-lang3',
  'org.apache.commons.math': 'org.apache.commons:commons-math',
  'org.apache.commons.math3': 'org.apache.commons:commons-math3',
  'org.apache.mahout.math': 'org.apache.mahout:mahout-math',
  'org.joda.time': 'joda-time:joda-time',
  'org.json': 'org.json:json',
  'org.kohsuke.args4j': 'args4j:args4j',
  'tl.lin.data': 'tl.lin:lintools-datatypes',
};

/** What the porter's tables are for. Sources are no cure there, as a rule. */
const PLATFORM = /^(javax?|sun|org\.w3c|org\.xml|org\.apache\.hadoop(?!\.(hbase|hive)\.))\./;

/** If a message tells of a class whose library was not given, that library's package and the cure. */
export function missingLibrary(
  message: string,
  node: SyntaxNode,
  classPath: ClassPath,
): Pick<Problem, 'package' | 'cure'> | undefined {
  const name = unknownIn(message);
  if (name === undefined || name.includes('(')) return undefined;
  const candidates = /^[a-z].*\./.test(name) ? [name.replace(/\.[A-Z].*/, '')] : wildcardsOf(node, name);
  const missing = candidates.find((each) => !PLATFORM.test(`${each}.`) && !classPath.hasPackage(each));
  if (missing === undefined) return undefined;
  const known = Object.keys(ARTIFACTS).find((prefix) => `${missing}.`.startsWith(`${prefix}.`));
  const jar = known ? `the sources jar of ${ARTIFACTS[known]}` : 'its sources';
  return { package: known ?? missing, cure: `name ${jar} with --sources` };
}

/** The packages from which a file may take a class by its simple name. */
function wildcardsOf(node: SyntaxNode, name: string): string[] {
  if (!/^[A-Z]\w*$/.test(name)) return [];
  const imports = (node.ancestors().at(-1) ?? node).ofType('import_declaration');
  return imports.flatMap(({ text }) => /^import\s+([a-z\d_.]+)\.\*/.exec(text)?.[1] ?? []);
}
