import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { SourceMap } from 'node:module';
import { join } from 'node:path';
import AdmZip from 'adm-zip';
import { describe, expect, test } from 'vitest';
import { dualmr, project, typeErrors, write } from './support.js';

const root = project();
let count = 0;

/** Ports the `src` of some files in a folder of their own. Only some tests pay for the type check. */
async function port(files, ...options) {
  const cwd = join(root, String(count++));
  write(cwd, files);
  const flags = options.includes('typed')
    ? options.filter((each) => each !== 'typed')
    : [...options, '--no-type-check'];
  const result = await dualmr(['port', 'src', '--out', 'out', ...flags], cwd);
  return {
    ...result,
    cwd,
    read: (name) => readFileSync(join(cwd, 'out', name), 'utf8'),
    written: () =>
      readdirSync(join(cwd, 'out'), { recursive: true })
        .filter((name) => name.endsWith('.ts'))
        .sort(),
    run: (name, ...args) => dualmr(['run', join('out', name), ...args], cwd),
  };
}

const HADOOP = 'import org.apache.hadoop.io.*; import org.apache.hadoop.mapreduce.*;';

/** A driver whose mapper's code is on line 2, and whose own is on line 3. */
const driver = (name, { members = '', map = '', main = '' } = {}) => `${HADOOP} public class ${name} { ${members}
  public static class M extends Mapper<Object, Text, Text, Text> { protected void map(Object k, Text v, Context c) throws java.io.IOException { ${map} } }
  public static void main(String[] args) throws Exception { Job job = Job.getInstance(); job.setMapperClass(M.class); ${main}
    job.waitForCompletion(true); } }`;

/** Each driver's blockers, as `File.java:line`. */
function blockers({ stdout }) {
  const places = (problems) => problems.map(({ file, line }) => `${file.replace(/.*\//, '')}:${line}`);
  return Object.fromEntries(JSON.parse(stdout).drivers.map((each) => [each.class, places(each.blockers)]));
}

describe.concurrent('--main', () => {
  test('ports what is reached, and does not even parse the rest', async () => {
    const { status, stdout, written, read, run } = await port(
      {
        'src/App.java': `public class App { static Unmade none; public static void main(String[] args) {
          Shape shape = new Square();
          System.out.println(shape.describe() + " " + Limits.MOST + " " + Registry.names + " " + (none == null ? 0 : none.size()));
        } }`,
        'src/Shape.java': `abstract class Shape { abstract int sides(); String describe() { return "sides: " + sides(); }
          void draw() { com.acme.Screen.show(this); } }
          class Circle extends Shape { int sides() { return com.acme.Infinity.VALUE; } }`,
        'src/Square.java': `class Square extends Shape { static { Registry.names.add("square"); }
          int sides() { return 4; } String describe() { return super.describe() + "!"; } }`,
        'src/Limits.java': 'class Limits { static final int MOST = 3; static { com.acme.Native.load(); } }',
        'src/Registry.java': `class Registry { static java.util.List<String> names = new java.util.ArrayList<>();
          static boolean unread = names.add("first"); }`,
        'src/Unmade.java':
          'class Unmade { final int n; Unmade(int n) { this.n = n; } int size() { return com.acme.X.f(); } }',
        'src/Broken.java': 'class Broken { int',
        'src/Foreign.java': Buffer.from('class Foreign { String s = "é"; }', 'latin1'),
      },
      '--main',
      'App',
      'typed',
    );
    expect(status, stdout).toBe(0);
    expect(written()).toEqual(['App.ts', 'Limits.ts', 'Registry.ts', 'Shape.ts', 'Square.ts', 'Unmade.ts']);
    expect(read('Shape.ts')).not.toMatch(/draw|Circle/);
    expect((await run('App.ts')).stdout).toBe('sides: 4! 3 [first, square] 0\n');
  });

  test('takes reflection at its worst', async () => {
    const { status, stdout, run, written } = await port(
      {
        'src/p/App.java': `package p; public class App {
          static <T> T make(String name, Class<T> type) throws Exception { return Class.forName(name).asSubclass(type).newInstance(); }
          public static void main(String[] args) throws Exception { System.out.println(make(args[0], Greeter.class).greet()); } }`,
        'src/p/Greeter.java': 'package p; public interface Greeter { String greet(); }',
        'src/p/Polite.java':
          'package p; public class Polite implements Greeter { public String greet() { return "hello"; } }',
        'src/p/Other.java': 'package p; public class Other { Other() { com.acme.X.f(); } }',
      },
      '--main',
      'p.App',
    );
    expect(status, stdout).toBe(0);
    expect(written()).toEqual(['App.ts', 'Greeter.ts', 'Polite.ts']);
    expect((await run('App.ts', 'p.Polite')).stdout).toBe('hello\n');
  });

  test('says which classes an unclear name may mean', async () => {
    const files = { 'src/a/X.java': 'package a; class X {}', 'src/b/X.java': 'package b; class X {}' };
    expect((await port(files, '--main', 'X')).stderr).toMatch(/a\.X in src\/a\/X.java\n.*b\.X in/);
    expect((await port(files, '--main', 'Y')).stderr).toContain('declare no class Y');
  });
});

describe.concurrent('verdicts', () => {
  test('a driver is blocked by just what it reaches', async () => {
    const result = await port(
      {
        'src/Fine.java': driver('Fine', { map: 'Shared.good();' }),
        'src/ByMapper.java': driver('ByMapper', { map: 'Shared.bad();' }),
        'src/ByName.java': driver('ByName', {
          main: 'job.getConfiguration().set("mapreduce.job.combine.class", "Named");',
        }),
        'src/ByKey.java': driver('ByKey', { main: 'job.setOutputKeyClass(Key.class);' }),
        'src/Chosen.java': driver('Chosen', {
          main: 'job.setReducerClass(Class.forName(args[0]).asSubclass(Reducer.class));',
        }),
        'src/Launcher.java':
          'class Launcher { public static void main(String[] args) throws Exception { Fine.main(args); } }',
        'src/NoDriver.java': 'class NoDriver { public static void main(String[] args) {} }',
        'src/Unreadable.java': driver('Unreadable', { map: 'int x = ;' }),
        'src/Shared.java':
          'class Shared { static void good() {}\n static void bad() { com.google.common.base.Strings.repeat("a", 2); } }',
        'src/Named.java': `${HADOOP} public class Named extends Reducer<Text, Text, Text, Text> { protected void setup(Context c) { new Thread().getState(); } }`,
        'src/Key.java': `${HADOOP} public class Key extends Text { public String toString() { return com.acme.X.f(); } }`,
      },
      '--check',
      '--json',
    );
    expect(blockers(result)).toEqual({
      Fine: [],
      Launcher: [],
      Chosen: [],
      ByMapper: ['Shared.java:2'],
      ByName: ['Named.java:1'],
      ByKey: ['Key.java:1'],
      Unreadable: ['Unreadable.java:2'],
    });
    const byName = Object.fromEntries(JSON.parse(result.stdout).drivers.map((each) => [each.class, each]));
    expect([byName.Fine.status, byName.ByKey.status]).toEqual(['ports', 'blocked']);
    expect(byName.Chosen.ifLoaded).toMatchObject([{ file: 'src/Named.java' }]);
    expect(byName.ByMapper.blockers[0]).toMatchObject({
      package: 'com.google.common',
      cure: expect.stringMatching(/com.google.guava:guava.*--sources/),
    });
    expect([result.status, existsSync(join(result.cwd, 'out'))]).toEqual([1, false]);
  });

  test('the report opens with the drivers, ranks the causes, and stays short', async () => {
    const uses = (code) => Array(20).fill(code).join('\n');
    const { stdout } = await port({
      'src/A.java': `import org.apache.commons.cli.*; ${driver('A', { main: uses('new Options();') })}`,
      'src/B.java': driver('B', { main: `${uses('new org.apache.commons.cli.Options();')} "".missing();` }),
      'src/C.java': driver('C'),
    });
    expect(stdout).toMatch(/^Ports \(1 of 3 drivers\):\n {2}C\nBlocked \(2 of 3 drivers\):\n {2}A, B\n/);
    expect(stdout).toMatch(
      / 2 {2}the package org.apache.commons.cli .*\n.*A.java:3 and 39 other places.* 1 {2}String.missing/s,
    );
    expect(stdout.match(/Run it.*/g)).toEqual(['Run it: dualmr run out/C.ts']);
    expect(stdout.split('\n').length).toBeLessThan(20);
  });

  test('a type error and a crash are reported at their Java lines, and cost no other driver', async () => {
    const result = await port(
      {
        'src/Fine.java': driver('Fine', { map: 'Shared.good();' }),
        'src/Mistyped.java': driver('Mistyped', { map: 'Shared.mistyped();' }),
        'src/Crashing.java': driver('Crashing', { map: 'Shared.crashing();' }),
        // No compiler would take these two.
        'src/Shared.java': `class Shared { static void good() {}
          static void mistyped() {
            final int once = 1; good();
            int unset; int sum = unset + once; }
          static void crashing() { good();
            java.util.function.Supplier<String> s = (a, b) -> a.trim(); } }`,
      },
      '--json',
      'typed',
    );
    expect(blockers(result)).toEqual({ Fine: [], Mistyped: ['Shared.java:4'], Crashing: ['Shared.java:6'] });
    expect(result.stdout).toContain("does not type-check: Variable 'unset' is used before being assigned");
    expect(result.stdout).toContain('the porter failed here');
    expect(typeErrors([join(result.cwd, 'out/Fine.ts')])).toEqual([]);
  });

  test('each of two classes of one name serves its own module', async () => {
    const module = (name) => ({
      [`src/${name}/p/App.java`]:
        'package p; class App { public static void main(String[] a) { System.out.println(Name.OF); } }',
      [`src/${name}/p/Name.java`]: `package p; class Name { static String OF = "${name}"; }`,
    });
    const { status, run } = await port({ ...module('one'), ...module('two') });
    expect([status, (await run('one/p/App.ts')).stdout, (await run('two/p/App.ts')).stdout]).toEqual([
      0,
      'one\n',
      'two\n',
    ]);
  });

  test('a call waits only for the overrides that its own driver makes', async () => {
    const result = await port(
      {
        'src/Sized.java': 'interface Sized { int size() throws java.io.IOException; }',
        'src/Local.java': 'class Local implements Sized { public int size() { return 3; } }',
        'src/Remote.java': `${HADOOP} class Remote extends Local { public int size() { try { Job.getInstance().waitForCompletion(true); } catch (Exception e) {} return 0; } }`,
        'src/InTask.java': driver('InTask', { map: 'Sized s = new Local(); s.size();' }),
        'src/InMain.java': driver('InMain', { main: 'Sized s = new Remote(); s.size();' }),
      },
      '--json',
      'typed',
    );
    expect(blockers(result)).toEqual({ InTask: [], InMain: [], Remote: [] });
    expect(result.read('InMain.ts')).toContain('await s.size()');
  });

  test('a static block that was not ported fails only those who use its class', async () => {
    const { run } = await port({
      'src/App.java': `class App { public static void main(String[] args) { if (args.length > 0) Loud.touch(); System.out.println("done"); } }
        class Loud { static { com.acme.Native.load(); } static void touch() {} }`,
    });
    expect((await run('App.ts')).stdout).toBe('done\n');
    expect((await run('App.ts', 'x')).stderr).toContain('App.java:2');
  });
});

describe.concurrent('libraries', () => {
  const app = {
    'src/App.java': `import com.acme.*; import static com.acme.Words.shout;
      class App { public static void main(String[] args) { System.out.println(shout("a") + Words.count(3, "b") / 2); } }`,
  };
  const words = `// Licensed by Zoë
    package com.acme;
    public class Words {
      public static final Object READY_MADE = Missing.make();
      public static String shout(String word) { return Marks.BANG + word; }
      public static int count(int times, String word) { return times * word.length(); }
      public static void unused(Unparsable other) { Thread.currentThread().getState(); } }`;
  const marks = 'package com.acme; class Marks { static final String BANG = "!"; }';

  test('--sources ports the reached members of jars and folders', async () => {
    const jar = new AdmZip();
    jar.addFile('com/acme/Words.java', Buffer.from(words, 'latin1'));
    jar.addFile('com/acme/Unparsable.java', Buffer.from('package com.acme; class Unparsable {'));
    const files = { ...app, 'acme.jar': jar.toBuffer(), 'lib/src/main/java/com/acme/Marks.java': marks };
    const { status, stdout, written, read, run } = await port(files, '--sources', 'acme.jar', '--sources', 'lib');
    expect(status, stdout).toBe(0);
    expect(written()).toEqual(['App.ts', 'libraries/com/acme/Marks.ts', 'libraries/com/acme/Words.ts']);
    expect(read('libraries/com/acme/Words.ts')).toMatch(/^\/\/ Licensed by Zo/);
    expect((await run('App.ts')).stdout).toBe('!a1\n');
  });

  test('a resource bundle is found among the resources, and a missing one throws', async () => {
    const { stdout, run } = await port({
      'src/main/java/App.java': `import java.util.*; class App { public static void main(String[] args) {
        ResourceBundle texts = ResourceBundle.getBundle("a.texts");
        System.out.println(texts.getString("one") + texts.getString("two") + texts.getLocale().getLanguage());
        try { ResourceBundle.getBundle("none", Locale.US); } catch (MissingResourceException e) { System.out.println("none"); } } }`,
      'src/main/resources/a/texts.properties': 'one=1\ntwo=2\n',
      'src/main/resources/a/texts_en.properties': 'two=é\n',
    });
    expect(stdout).toContain('App.java:2: may differ: a bundle');
    expect((await run('App.ts')).stdout).toBe('1éen\nnone\n');
  });

  test("a file in another encoding costs only itself, and a library's only if its code shows it", async () => {
    const { stdout } = await port(
      {
        ...app,
        'src/Foreign.java': Buffer.from('class Foreign {} // é', 'latin1'),
        'lib/Words.java': words,
        'lib/Marks.java': Buffer.from(marks.replace('!', '¡'), 'latin1'),
      },
      '--sources',
      'lib',
    );
    expect(stdout).toMatch(/Marks.java:1: this text is not in UTF-8.*Foreign.java:1: .*--encoding.*Ported 1 of 2/s);
  });

  test('a jar of classes is refused with the cure', async () => {
    const jar = new AdmZip();
    jar.addFile('com/acme/Words.class', Buffer.alloc(4));
    const { stderr } = await port({ ...app, 'acme.jar': jar.toBuffer() }, '--sources', 'acme.jar');
    expect(stderr).toContain('-sources.jar');
  });

  const module = (mark) => readFileSync(join(import.meta.dirname, 'fixtures/words.ts'), 'utf8').replace('?', mark);

  test('--module puts a TypeScript class in the place of a Java one', async () => {
    const files = { ...app, 'src/com/acme/Words.java': words, 'own/words.ts': module('?') };
    const option = ['--module', 'com.acme.Words=own/words.ts'];
    const { status, stdout, cwd, written, run } = await port(files, ...option, 'typed');
    expect(status, stdout).toBe(0);
    expect([written(), (await run('App.ts')).stdout]).toEqual([['App.ts'], '?a1\n']);
    for (const mark of '#%') {
      write(cwd, { 'own/words.ts': module(mark) });
      expect((await dualmr(['run', ...option, 'src/App.java'], cwd)).stdout).toBe(`${mark}a1\n`);
    }
  });

  test('a type of a module that Java lacks is refused at its line', async () => {
    const files = { ...app, 'words.ts': 'export class Words {\n static shout(word: RegExp): void {} }' };
    const { stderr } = await port(files, '--module', 'com.acme.Words=words.ts');
    expect(stderr).toContain('words.ts:2: RegExp has no counterpart');
  });
});

test('a source map leads from each formatted line to its Java statement', async () => {
  const { read } = await port(
    {
      'src/A.java': `class A {
        @Deprecated
        static int f(int n) {
          if (n > 100) return first("${'long '.repeat(20)}", "${'text '.repeat(20)}", n);
          else if (n == 7) n++;

          return n;
        }
        static int first(String a, String b, int n) { return 1; } }`,
    },
    '--source-maps',
  );
  const map = new SourceMap(JSON.parse(read('A.ts.map')));
  const lines = read('A.ts').split('\n');
  const origin = (text) =>
    map.findEntry(
      lines.findIndex((line) => line.includes(text)),
      0,
    );
  expect(['static f(', "'text ", '=== 7', 'return n', 'return 1'].map((text) => origin(text).originalLine + 1)).toEqual(
    [3, 4, 5, 7, 9],
  );
  expect(origin('return n').originalSource).toBe('../src/A.java');
});
