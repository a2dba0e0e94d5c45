/** Runs the same Java on a real JVM and ported, and compares what it prints. */
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compileJava, runJava, withScratch } from '../../scripts/hadoop/index.js';
import { byCase, isRefusal, port, runPorted } from '../java/program.js';

/** Runs a class of `folder/java`. */
export async function runOnJvm(folder, main, args) {
  const sources = join(folder, 'jvm');
  cpSync(join(folder, 'java'), sources, { recursive: true });
  return (await runJava(main, args, { classpath: await compileJava([sources]), cwd: sources })).stdout;
}

/** The runs whose lines differ, other than by a refusal. */
export function differences(onJvm, ported) {
  const portedCases = byCase(ported);
  return Object.entries(byCase(onJvm)).flatMap(([name, lines]) =>
    lines.flatMap((jvm, index) => {
      const line = portedCases[name]?.[index] ?? 'missing';
      return line === jvm || isRefusal(line) ? [] : { name, jvm, ported: line };
    }),
  );
}

/**
 * Evaluates Java expressions in both ways, with `members` (fields, methods) in scope, and `java.util.*`.
 * Gives the porter's problems, and the expressions whose values or exceptions differ.
 */
export function compareExpressions(expressions, members = '') {
  const methods = expressions.map(
    (expression, index) => `  static void case${index}() {
    String result;
    try { result = "" + (${expression}); } catch (Exception e) { result = e.getClass().getName(); }
    System.out.println("${index}\\t" + Arrays.toString(result.chars().mapToObj(c -> c >= 32 && c < 127 ? "" + (char) c : "#" + c).toArray()).replace(", ", ""));
  }`,
  );
  const calls = expressions.map((_, index) => `case${index}();`).join('\n');
  const source = `import java.util.*;\npublic class Main {\n${members}\n${methods.join('\n')}\npublic static void main(String[] args) {\n${calls}\n}\n}\n`;
  return withScratch(async (folder) => {
    mkdirSync(join(folder, 'java'));
    writeFileSync(join(folder, 'java/Main.java'), source);
    const [onJvm, problems] = await Promise.all([runOnJvm(folder, 'Main', []), port(folder)]);
    const found = differences(onJvm, await runPorted(folder, 'Main', []));
    return {
      problems,
      differences: found.map((difference) => ({ ...difference, name: expressions[difference.name] })),
    };
  });
}
