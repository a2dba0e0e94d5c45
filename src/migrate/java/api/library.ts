import { readdirSync, readFileSync } from 'node:fs';
import { Library } from '../../../java-source/model/library.js';
import { Sources } from '../../../java-source/model/sources.js';
import type { JavaParser } from '../../../java-source/syntax/parser.js';
import type { ClassTable } from '../../../java-source/tables.js';
import { jdkTables } from '../../../port/jdk/index.js';
import { packageFile } from '../../../util/package-file.node.js';
import { HADOOP } from './counterparts.js';

/** As much of other libraries as it takes to follow a JobConf through a check, or a collector through a test. */
const OTHER_LIBRARIES: readonly ClassTable[] = [
  {
    java: 'class org.mockito.Mockito',
    rows: ['mock(Class<T>)', 'spy(T)', 'verify(T)', 'verify(T, Object)']
      .map((call) => `static <T> T ${call}`)
      .concat(['verifyNoMoreInteractions', 'verifyZeroInteractions'].map((name) => `static void ${name}(Object...)`)),
  },
  { java: 'class com.google.common.base.Preconditions', rows: ['static <T> T checkNotNull(T, Object...)'] },
  ...['MapDriver', 'ReduceDriver', 'MapReduceDriver'].flatMap((name) =>
    ['mrunit', 'mrunit.mapreduce'].map((home) => ({ java: `class ${HADOOP}${home}.${name}`, rows: [] })),
  ),
];

/** What jobs use of the JDK, though the porter has no table of it. Their methods must be known to be the JDK's. */
const MORE_OF_THE_JDK: readonly ClassTable[] = [
  { java: 'class java.lang.Thread implements Runnable', rows: ['void run()', 'void start()', 'void interrupt()'] },
  { java: 'interface java.util.concurrent.Callable<V>', rows: ['V call() throws Exception'] },
  ...['Runtime', 'ClassLoader', 'ProcessBuilder', 'Process'].map((name) => ({
    java: `class java.lang.${name}`,
    rows: [],
  })),
];

/** The JDK, and Hadoop's real signatures, as `scripts/hadoop-signatures.ts` wrote them down. */
export function loadLibrary(): Library {
  const tables = readFileSync(packageFile('assets/hadoop-signatures.txt'), 'utf8')
    .replace(/(?<=[ (<,])\.(?=[a-z])/g, HADOOP)
    .replace(/<[^<>]*>\.(?=[A-Z])/g, '.')
    .replaceAll('"', "'")
    .trim()
    .split(/\n(?! )/)
    .map((text): ClassTable => {
      const [java, ...rows] = text.split('\n  ');
      return { java, rows };
    });
  return new Library([...jdkTables, ...MORE_OF_THE_JDK, ...tables, ...OTHER_LIBRARIES]);
}

/** The classes that a migration can add to a project. */
export function loadSupport(library: Library, parser: JavaParser): Sources {
  const folder = packageFile('assets/java-support');
  const files = readdirSync(folder).map((path) =>
    parser.parseInPlace({ path, text: readFileSync(`${folder}/${path}`, 'utf8') }),
  );
  return new Sources(files, library, parser);
}
