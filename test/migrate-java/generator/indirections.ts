import type { JavaClass, Source } from './source.js';

/** A variable, as it is declared: `Text key`. */
export type Variable = `${string} ${string}`;

/** Statements about the variable called `name`. */
export type Use = (name: string) => string;

const nameOf = (variable: Variable): string => variable.slice(variable.lastIndexOf(' ') + 1);
const typeOf = (variable: Variable): string => variable.slice(0, variable.lastIndexOf(' '));

/** A method's body, with ways to say a thing in it that mean the same and are harder to see through. */
export class Scope {
  constructor(
    private readonly source: Source,
    private readonly owner: JavaClass,
    /** The method's `throws` clause, which its helpers repeat. */
    private readonly thrown = '',
    private readonly isStatic = false,
  ) {}

  /** An expression for a string. */
  text(value: string): string {
    const { source } = this;
    const quoted = JSON.stringify;
    const cut = value.lastIndexOf('.') + 1 || value.length >> 1;
    const [head, tail] = [quoted(value.slice(0, cut)), quoted(value.slice(cut))];
    return source.oneOf(
      () => quoted(value),
      () => this.value('String', quoted(value)),
      () => this.value('String', `${this.constant('String', head)} + ${tail}`),
      () => `(${this.value('String', head)} + ${tail})`,
      () => `String.format("%s%s", ${head}, ${tail})`,
      () => `${this.constant('String[]', `{ "unused", ${quoted(value)} }`)}[1]`,
    );
  }

  /** An expression for the class `name`, as a `Class<? extends bound>`. */
  classOf(name: string, bound: string): string {
    return this.value(`Class<? extends ${bound}>`, `${name}.class`);
  }

  /** Statements that set a property of the JobConf `conf`. */
  setting(name: string, value: string): string {
    const pair = `${this.text(name)}, ${JSON.stringify(value)}`;
    const row = this.source.fresh('setting');
    const write = this.source.oneOf<Use>(
      () => (conf) => `${conf}.set(${pair});`,
      () => (conf) => `${conf}.set(${pair});`,
      () => (conf) =>
        `for (String[] ${row} : ${this.constant('String[][]', `{ { "app.owner", "reports" }, { ${pair} } }`)}) {
          ${conf}.set(${row}[0], ${row}[1]);
        }`,
      () => (conf) =>
        `Map<String, String> ${row}s = new LinkedHashMap<String, String>();
        ${row}s.put(${pair});
        for (Map.Entry<String, String> ${row} : ${row}s.entrySet()) {
          ${conf}.set(${row}.getKey(), ${row}.getValue());
        }`,
    );
    return this.through(this.source.random.pick(['JobConf conf', 'Configuration conf'] as const), write);
  }

  /** `use` of `subject`, behind up to two indirections. It may also name `others`, and nothing else of the method. */
  through(subject: Variable, use: Use, others: Variable[] = [], depth = this.source.random.below(3)): string {
    const [type, name] = [typeOf(subject), nameOf(subject)];
    if (depth === 0) return use(name);
    const { source, owner, thrown } = this;
    const alias = source.fresh('ref');
    const inside = (scope: Scope): string => scope.through(`${type} ${alias}`, use, others, depth - 1);
    const aliased = (expression: string): string => `${type} ${alias} = ${expression};\n${inside(this)}`;
    const helper = (home: JavaClass, modifiers: string, receiver = ''): string => {
      const method = source.fresh('handle');
      const body = inside(new Scope(source, home, thrown, modifiers.includes('static')));
      home.add(`${modifiers} void ${method}(${[`${type} ${alias}`, ...others].join(', ')}) ${thrown} {\n${body}\n}`);
      return `${receiver}${method}(${[name, ...others.map(nameOf)].join(', ')});`;
    };
    const anywhere = [
      () => aliased(name),
      () => helper(owner, 'private static'),
      () => helper(source.utilities(), 'static', `${source.utilities().name}.`),
      () => {
        const method = source.fresh('checked');
        owner.add(`private static <T> T ${method}(T value) {
          if (value == null) throw new IllegalArgumentException();
          return value;
        }`);
        return aliased(`${method}(${name})`);
      },
      () => {
        const list = source.fresh('pending');
        return `List<${type}> ${list} = new ArrayList<${type}>();\n${list}.add(${name});\n${aliased(`${list}.get(0)`)}`;
      },
      () => {
        const action = source.declare('Action', undefined, undefined, 'interface');
        action.add(`void apply(${type} subject) ${thrown};`);
        const variable = source.fresh('action');
        const body = source.oneOf(
          () => `${alias} -> {\n${inside(this)}\n}`,
          () => `new ${action.name}() {\npublic void apply(${type} ${alias}) ${thrown} {\n${inside(this)}\n}\n}`,
        );
        return `${action.name} ${variable} = ${body};\n${variable}.apply(${name});`;
      },
    ];
    const inInstances = [
      () => helper(owner, 'private'),
      () => helper(owner.baseClass(), 'protected'),
      () => {
        const field = source.fresh('current');
        owner.add(`private ${type} ${field};`);
        return `${field} = ${name};\n${this.through(`${type} ${field}`, use, others, depth - 1)}`;
      },
    ];
    return source.oneOf(...anywhere, ...(this.isStatic ? [] : inInstances));
  }

  /** `expression` itself, or a constant or a factory that gives it. */
  private value(type: string, expression: string): string {
    return this.source.oneOf(
      () => expression,
      () => this.constant(type, expression),
      () => {
        const [home, method] = [this.source.utilities(), this.source.fresh('lookUp')];
        home.add(`static ${type} ${method}() {\nreturn ${expression};\n}`);
        return `${home.name}.${method}()`;
      },
    );
  }

  // All constants share a class, so each is initialised after those that it is made from.
  private constant(type: string, expression: string): string {
    const [home, name] = [this.source.utilities(), this.source.fresh('CONSTANT_')];
    home.add(`static final ${type} ${name} = ${expression};`);
    return `${home.name}.${name}`;
  }
}
