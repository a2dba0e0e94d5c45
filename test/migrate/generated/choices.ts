/** Seeded choices for one generated program, and the declarations that they have added to it. */
export class Draft {
  /** What stands at the top level, before the classes. */
  declarations = [];
  /** The names of the choices made, to describe the program by. */
  traits = [];
  #state;
  #names = 0;

  constructor(seed) {
    this.#state = Math.imul(seed, 0x9e3779b1);
  }

  #random() {
    this.#state = (this.#state + 0x6d2b79f5) | 0;
    let bits = Math.imul(this.#state ^ (this.#state >>> 15), this.#state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  }

  chance(probability) {
    return this.#random() < probability;
  }

  /** One of an object's values. If that is a function, its result. */
  pick(options) {
    const names = Object.keys(options);
    const name = names[Math.floor(this.#random() * names.length)];
    this.traits.push(name);
    return typeof options[name] === 'function' ? options[name]() : options[name];
  }

  /** Adds a declaration under a new name, and returns the name. */
  declare(stem, define) {
    const name = `${stem}${this.#names++}`;
    this.declarations.push(define(name));
    return name;
  }

  /** An expression for a string. */
  text(value) {
    const cut = 1 + Math.floor(this.#random() * (value.length - 1));
    const [head, tail] = [value.slice(0, cut), value.slice(cut)];
    return this.pick({
      literal: `'${value}'`,
      constant: () => this.declare('NAME', (name) => `const ${name} = '${value}';`),
      property: () => `${this.declare('NAMES', (name) => `const ${name} = { it: '${value}', other: 'x' };`)}.it`,
      element: () => `${this.declare('NAMES', (name) => `const ${name} = ['x', '${value}'];`)}[1]`,
      concatenated: `('${head}' + '${tail}')`,
      built: () =>
        `${this.declare('name', (name) => `function ${name}(end: string) { return \`${head}\${end}\`; }`)}('${tail}')`,
      joined: `['${head}', '${tail}'].join('')`,
    });
  }

  /** An expression for `body`, which uses the variables in `types`, but reaches them in some roundabout way. */
  hide(types, body) {
    const names = Object.keys(types).join(', ');
    const typed = Object.entries(types)
      .map(([name, type]) => `${name}: ${type}`)
      .join(', ');
    return this.pick({
      inline: body,
      helper: () => `${this.declare('help', (name) => `function ${name}(${typed}) { return ${body}; }`)}(${names})`,
      alias: () => {
        const helper = this.declare('help', (name) => `const ${name} = (${typed}) => ${body};`);
        return `${this.declare('alias', (name) => `const ${name} = ${helper};`)}(${names})`;
      },
      destructured: () =>
        `${this.declare('help', (name) => `function ${name}({ ${names} }: { ${typed} }) { return ${body}; }`)}({ ${names} })`,
      table: () => `${this.declare('table', (name) => `const ${name} = { go: (${typed}) => ${body} };`)}.go(${names})`,
      static: () =>
        `${this.declare('Util', (name) => `class ${name} { static go(${typed}) { return ${body}; } }`)}.go(${names})`,
      object: () =>
        `new ${this.declare('Tool', (name) => `class ${name} { go(${typed}) { return ${body}; } }`)}().go(${names})`,
    });
  }

  /** A class with these members, which may be inherited. */
  exported(name, parent, members) {
    const heritage = parent && `extends ${parent}`;
    return this.pick({
      own: `export class ${name} ${heritage} {\n${members}\n}`,
      inherited: `export abstract class ${name}Base ${heritage} {\n${members}\n}\nexport class ${name} extends ${name}Base {}`,
    });
  }

  /** A statement that sets a property of `conf`. */
  setting(property, value) {
    return this.pick({
      set: () => `conf.set(${this.text(property)}, '${value}');`,
      helped: () => `${this.hide({ conf: 'JobConf' }, `conf.set('${property}', '${value}')`)};`,
      entries: `for (const [name, value] of Object.entries({ '${property}': '${value}', 'a.b': 'c' })) conf.set(name, value);`,
      pairs: `[['${property}', '${value}']].forEach(([name, value]) => conf.set(name, value));`,
      filled: `{ const all = new Map<string, string>(); all.set('${property}', '${value}'); for (const [name, value] of all) conf.set(name, value); }`,
    });
  }

  /** A statement that gives `conf` a class. */
  choice(setter, property, cls) {
    return this.pick({
      setter: `conf.${setter}(${cls});`,
      helped: () => `${this.hide({ conf: 'JobConf' }, `conf.${setter}(${cls})`)};`,
      aliased: `{ const same = conf; const chosen = ${cls}; same.${setter}(chosen); }`,
      listed: `for (const each of [conf].filter(Boolean)) each.${setter}(${cls});`,
      conditional: `if (input) conf.${setter}(${cls});`,
      skipped: `if (!input) conf.${setter}(${cls});`,
      named: () => `conf.setClass(${this.text(property)}, ${cls});`,
      tabled: `for (const [name, cls] of Object.entries({ '${property}': ${cls} })) conf.setClass(name, cls);`,
    });
  }
}
