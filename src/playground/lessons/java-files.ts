/** One of the Java files that an editor holds. Each after the first begins with a line such as `// File: Sum.java`. */
export interface JavaPart {
  path: string;
  text: string;
  /** How many of the editor's lines come before it. */
  linesBefore: number;
}

const HEADING = /^\/\/ File: ([\w$]+\.java)\n/m;

export function splitJava(source: string): JavaPart[] {
  const [first, ...others] = source.split(HEADING);
  const name = first.match(/^public\s+(?:\w+\s+)*?class\s+([\w$]+)/m)?.[1] ?? 'Main';
  const parts = [{ path: `${name}.java`, text: first, linesBefore: 0 }];
  for (let i = 0; i < others.length; i += 2) {
    const { text, linesBefore } = parts[parts.length - 1];
    parts.push({ path: others[i], text: others[i + 1], linesBefore: linesBefore + text.split('\n').length });
  }
  return parts.filter(({ text }) => text.trim() !== '');
}

export function joinJava(files: readonly { path: string; text: string }[]): string {
  if (files.length === 1) return files[0].text;
  return files.map(({ path, text }) => `// File: ${path}\n${text.trimEnd()}\n`).join('\n');
}
