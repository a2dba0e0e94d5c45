import type { Random } from '../../../bench/data/random.js';

const TYPES_BY_PACKAGE = {
  'java.io': 'BufferedReader DataInput DataOutput IOException InputStreamReader OutputStream',
  'java.util': 'ArrayList Arrays Collections Iterator LinkedHashMap List Locale Map',
  'org.apache.hadoop.conf': 'Configuration',
  'org.apache.hadoop.fs': 'FileStatus Path',
  'org.apache.hadoop.io': 'LongWritable RawComparator Text WritableComparable WritableComparator',
  'org.apache.hadoop.mapred': `Counters FileInputFormat FileOutputCommitter FileOutputFormat FileSplit
    InvalidInputException InvalidJobConfException JobClient JobConf JobContext KeyValueTextInputFormat MapReduceBase
    MapRunner Mapper OutputCollector Partitioner RecordReader Reducer Reporter RunningJob TextOutputFormat`,
  'org.apache.hadoop.mapred.lib': `ChainMapper ChainReducer IdentityReducer InputSampler KeyFieldBasedComparator
    LongSumReducer MultipleInputs MultipleOutputs MultipleTextOutputFormat NullOutputFormat
    TokenCountMapper TotalOrderPartitioner`,
};

/** A class being written. Members are Java text without indentation. */
export class JavaClass {
  readonly members: string[] = [];
  private base?: JavaClass;

  constructor(
    private readonly source: Source,
    readonly name: string,
    private parent?: string,
    private readonly implemented?: string,
    private readonly kind = 'class',
  ) {}

  add(...members: string[]): this {
    this.members.push(...members);
    return this;
  }

  /** An abstract class between this one and its parent, made on first use. */
  baseClass(): JavaClass {
    this.base ??= this.source.declare(`Abstract${this.name}`, this.parent, undefined, 'abstract class');
    this.parent = this.base.name;
    return this.base;
  }

  text(modifiers: string): string {
    const parent = this.parent ? ` extends ${this.parent}` : '';
    const implemented = this.implemented ? ` implements ${this.implemented}` : '';
    return `${modifiers} ${this.kind} ${this.name}${parent}${implemented} {\n${this.members.join('\n\f\n')}\n}`;
  }
}

/** The classes of one program, and the random choices that shape them. */
export class Source {
  private readonly classes: JavaClass[] = [];
  private readonly uses = new Map<string, number>();
  private shared?: JavaClass;

  constructor(
    readonly packageName: string,
    readonly random: Random,
  ) {}

  /** Runs one of `ways`. */
  oneOf<T>(...ways: (() => T)[]): T {
    return this.random.pick(ways)();
  }

  chance(probability: number): boolean {
    return this.random.next() < probability;
  }

  /** A name that the program does not have yet. */
  fresh(stem: string): string {
    const count = (this.uses.get(stem) ?? 0) + 1;
    this.uses.set(stem, count);
    return `${stem}${count}`;
  }

  declare(stem: string, parent?: string, implemented?: string, kind?: string): JavaClass {
    const declared = new JavaClass(this, this.fresh(`${stem}_`).replace(/_1$|_/, ''), parent, implemented, kind);
    this.classes.push(declared);
    return declared;
  }

  /** The class of static helpers and constants that the program's jobs share. */
  utilities(): JavaClass {
    this.shared ??= this.declare('Utilities');
    return this.shared;
  }

  /** The source files by path: one for each class, or one with all the others nested in `main`. */
  files(main: JavaClass): Record<string, string> {
    const nested = this.chance(0.3);
    const wildcards = this.chance(0.3);
    if (nested) main.add(...this.classes.filter((type) => type !== main).map((type) => type.text('public static')));
    return Object.fromEntries(
      (nested ? [main] : this.classes).map((type) => {
        const body = indent(type.text('public'));
        const sections = [`package ${this.packageName};`, imports(body, wildcards), body];
        return [`${this.packageName}/${type.name}.java`, `${sections.filter(Boolean).join('\n\n')}\n`];
      }),
    );
  }
}

function imports(body: string, wildcards: boolean): string {
  const words = new Set(body.match(/(?<![.\w])\w+/g));
  return Object.entries(TYPES_BY_PACKAGE)
    .flatMap(([name, types]) => {
      const used = types.split(/\s+/).filter((type) => words.has(type));
      return (wildcards && used.length > 0 ? ['*'] : used).map((type) => `import ${name}.${type};`);
    })
    .join('\n');
}

/** Indents by braces. Empty lines, which empty slots leave, go; a form feed stands for one that stays. */
function indent(text: string): string {
  let depth = 0;
  return text
    .split('\n')
    .filter((line) => /[^ ]/.test(line))
    .map((raw) => {
      const line = raw.trim();
      if (line.startsWith('}')) depth--;
      const indented = line && '  '.repeat(depth) + line;
      if (line.endsWith('{')) depth++;
      return indented;
    })
    .join('\n');
}
