import { join } from 'node:path';
import { expect, test } from 'vitest';
import { withScratch } from '../../scripts/hadoop/index.js';
import { generateProgram, traitNames } from '../migrate-java/generator/index.js';
import { comparePrograms, writeProgram } from '../migrate-java/harness.js';

const program = (name, body) => ({
  main: `${name}.Main`,
  files: {
    [`${name}/Main.java`]: `package ${name};
      import java.nio.file.*;
      public class Main {
        public static void main(String[] args) throws Exception {
          Path out = Files.createDirectories(Paths.get(args[1]));
          ${body}
        }
      }`,
  },
  input: { unused: '' },
  traits: [],
});
const write = (name, byte) => `Files.write(out.resolve("${name}"), new byte[] { '${byte}' });`;

test('the harness finds each kind of difference, and goes on after a program that exits or does not compile', () =>
  withScratch(async (scratch) => {
    const bodies = {
      broken: ['', 'missing();'],
      bytes: [write('part-00000', 'a'), write('part-m-00000', 'b')],
      exits: ['System.exit(0);', 'System.exit(3);'],
      prints: ['System.out.print(out);', 'System.out.print("other");'],
      renamed: [write('part-00000', 'a'), write('part-r-00000', 'a')],
      thrower: ['', 'throw new Error();'],
    };
    for (const [name, [before, after]] of Object.entries(bodies)) {
      await writeProgram(join(scratch, 'before', name), program(name, before));
      await writeProgram(join(scratch, 'after', name), program(name, after));
    }
    const counting = generateProgram(traitNames.indexOf('conf changed after submission'));
    const files = Object.entries(counting.files).map(([path, text]) => [
      path,
      text.replace('"Step", "lines", 1', '"Step", "lines", 2'),
    ]);
    await writeProgram(join(scratch, 'before', 'counts'), counting);
    await writeProgram(join(scratch, 'after', 'counts'), { ...counting, files: Object.fromEntries(files) });

    const compared = await comparePrograms(join(scratch, 'before'), join(scratch, 'after'));
    expect(Object.fromEntries(compared.map(({ name, differences }) => [name, differences]))).toEqual({
      broken: [expect.stringMatching(/^does not compile after:.*missing\(\)/s)],
      bytes: ['file part-00000: "a" became "b"'],
      counts: [expect.stringMatching(/^counter Step\/lines: (24 became 48|16 became 32)$/)],
      exits: ['status: 0 became 3'],
      prints: ['stdout: "{run}/output" became "other"'],
      renamed: [],
      thrower: ['status: 0 became 1'],
    });
  }));
