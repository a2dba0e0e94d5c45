import { dualmr } from '../port/support.js';

const PRIMITIVES = /^(void|boolean|byte|short|char|int|long|float|double)$/;

/** The classes that `dualmr port --list` prints, each with its qualified name, header and rows. */
async function listedClasses() {
  const { stdout } = await dualmr(['port', '--list']);
  return stdout
    .trim()
    .split(/\n(?! )/)
    .map((text) => {
      const [header, ...rows] = text.split('\n').map((line) => line.trim());
      const [, name, variables = ''] = /^\w+ ([\w.]+)(?:<(.*?)>)?/.exec(header);
      return { name, variables: variables.split(', '), rows };
    });
}

/**
 * Java that uses every member in the Hadoop tables, one method for each, with parameters of the listed types and a
 * result of the listed type. A class or type variable stands as `Text`.
 */
export async function javaUsingEveryRow() {
  const classes = await listedClasses();
  const methods = classes
    .filter(({ name }) => /^org\.apache\.hadoop\.|^java\.io\.Data(In|Out)put$/.test(name))
    .flatMap((owner) => owner.rows.map((row) => use(row, owner, classes)))
    .map((method, i) => method.replace('METHOD', `use${i}`));
  return `class Rows {\n${methods.join('\n')}\n}\n`;
}

function use(row, owner, classes) {
  const [, isStatic, own = '', head, parameters] = /^(static )?(?:<(.*?)> )?([^(]*)(?:\((.*)\))?$/.exec(row);
  const variables = [...owner.variables, ...own.split(', ')];
  const qualified = (type) =>
    type.replace(/\w+(\.\w+)*/g, (word) => {
      if (PRIMITIVES.test(word)) return word;
      return variables.includes(word) ? 'org.apache.hadoop.io.Text' : nearest(word, owner.name, classes);
    });
  const raw = (type) =>
    qualified(type)
      .replace(/^java.lang.(Class|Enum)<.*>/, 'java.lang.$1')
      .replace('...', '[]');
  const types = (parameters?.match(/[^,<\s]+(<.*?>+\.*)?/g) ?? []).map(raw);
  const self =
    owner.name + (owner.variables[0] && !/\.Context$/.test(owner.name) ? qualified(`<${owner.variables}>`) : '');
  const declared = [`${self} self`, ...types.map((type, i) => `${type} p${i}`)].join(', ');
  const args = parameters === undefined ? '' : `(${types.map((_, i) => `p${i}`).join(', ')})`;
  const [, result, name] = /^(?:(.*) )?(\w+)$/.exec(head);
  const call = name === 'new' ? `new ${self}${args}` : `${isStatic ? owner.name : 'self'}.${name}${args}`;
  const type = result ? raw(result) : self;
  return `${type} METHOD(${declared}) throws Exception { ${type === 'void' ? '' : 'return '}${call}; }`;
}

/** The class that a table means by a simple name: the one whose package is most like its own. */
function nearest(word, within, classes) {
  const score = (name) => name.split('.').findIndex((part, i) => part !== within.split('.')[i]) - name.length / 1000;
  const named = classes
    .map(({ name }) => name)
    .filter((name) => name === word || name.replace(/^[a-z0-9.]*/, '') === word);
  return named.sort((a, b) => (b === within) - (a === within) || score(b) - score(a))[0] ?? word;
}
