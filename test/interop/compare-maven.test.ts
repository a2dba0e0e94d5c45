import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { basename, join } from 'node:path';
import AdmZip from 'adm-zip';
import { afterAll, expect, test } from 'vitest';
import { hadoopClasspath } from '../../scripts/hadoop/index.js';
import { project, write } from '../port/support.js';
import { comparerIn, lists } from './compare-support.js';

const folder = project();
const compare = comparerIn(folder);

const needs = (name, more = '') =>
  `<dependency><groupId>org.test</groupId><artifactId>${name}</artifactId>${more}</dependency>`;
const at = (version) => `<version>${version}</version>`;
const pom = (name, body) =>
  `<project><groupId>org.test</groupId><artifactId>${name}</artifactId>${at(1)}${body}</project>`;
const managing = (entry) => `<dependencyManagement><dependencies>${entry}</dependencies></dependencyManagement>`;
const reference = (name) => `$\{${name}}`;

const POMS = {
  'parent-1': `<properties><direct.version>2</direct.version></properties>
    ${managing(needs('bom', `${at(1)}<type>pom</type><scope>import</scope>`))}`,
  'bom-1': managing(needs('managed', at(3))),
  'direct-2': `<dependencies>${needs('managed', at(1))}${needs('near', at(9))}${needs('excluded', at(1))}
    ${needs('optional', `${at(1)}<optional>true</optional>`)}${needs('own', at(reference('project.version')))}</dependencies>`,
};

const files = new Map((await hadoopClasspath()).map((jar) => [basename(jar), readFileSync(jar)]));
const requests = [];
let damaged;

function fileOf(name) {
  if (name.endsWith('.sha1'))
    return createHash('sha1')
      .update(fileOf(name.slice(0, -5)))
      .digest('hex');
  const [, id, artifact, extension] = /^((.*)-.*)\.(\w+)$/.exec(name);
  if (extension === 'pom') return pom(artifact, POMS[id] ?? '');
  return files.get(name) ?? new AdmZip().toBuffer();
}

const mirror = createServer(({ url, headers }, response) => {
  const name = basename(url);
  requests.push(name);
  if (headers.authorization !== `Basic ${btoa('team:secret')}`) response.writeHead(401).end();
  else response.end(name === damaged ? 'damaged' : fileOf(name));
}).listen(0, '127.0.0.1');
await once(mirror, 'listening');
afterAll(() => mirror.close());

const exclusion =
  '<exclusions><exclusion><groupId>*</groupId><artifactId>excluded</artifactId></exclusion></exclusions>';
write(folder, {
  'home/.m2/settings.xml': `<settings>
    <mirrors><mirror><id>office</id><mirrorOf>*</mirrorOf><url>http://127.0.0.1:${mirror.address().port}/maven/</url></mirror></mirrors>
    <servers><server><id>office</id><username>team</username><password>${reference('env.WORD')}</password></server></servers>
  </settings>`,
  'app/pom.xml': pom(
    'app',
    `<parent><groupId>org.test</groupId><artifactId>parent</artifactId>${at(1)}</parent>
    <dependencies>${needs('direct', at(reference('direct.version')) + exclusion)}${needs('near', at(1))}
    ${needs('tests', `${at(1)}<scope>test</scope>`)}</dependencies>`,
  ),
  'app/src/main/java/shop/Lists.java': lists,
  'app/src/test/java/ListsTest.java': 'not compiled',
  small: 'a 1\n',
  'expected/part-00000': 'a\t1,\n',
});
const env = { HOME: join(folder, 'home'), XDG_CACHE_HOME: '', HADOOP_HOME: '', MVNW_REPOURL: '', WORD: 'secret' };
const prove = () => compare(['app', '--against', 'expected'], { env });

test("Hadoop and a POM's libraries come from the user's mirror, checked and once", async () => {
  damaged = 'hadoop-streaming-3.4.2.jar';
  expect(await prove()).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/streaming-3.4.2.jar: its checksum is/),
  });

  damaged = undefined;
  expect(await prove()).toMatchObject({
    stdout: 'Equal: 1 record.\n',
    stderr: expect.stringContaining('Fetching lz4-java'),
  });
  const libraries = requests.filter((name) => name.endsWith('.jar') && !files.has(name));
  expect(libraries).toEqual(['direct-2.jar', 'near-1.jar', 'managed-3.jar', 'own-1.jar']);

  requests.length = 0;
  expect((await prove()).status).toBe(0);
  expect(requests).toEqual([]);
});
