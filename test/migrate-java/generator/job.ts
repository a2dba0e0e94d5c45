import { Scope, type Use, type Variable } from './indirections.js';
import type { JavaClass, Source } from './source.js';

/** A mapper or a reducer, with slots for statements. */
export class Task {
  /** Statements that see `JobConf conf`. */
  readonly configure: string[] = [];
  /** Statements that start each call, and see its parameters and `StringBuilder note`, which reaches the output. */
  readonly call: string[] = [];
  readonly close: string[] = [];
  /** The scope of `configure`, which can throw nothing. */
  readonly configuring: Scope;
  /** The scope of the other callbacks. */
  readonly running: Scope;

  constructor(
    private readonly source: Source,
    readonly type: JavaClass,
  ) {
    this.configuring = new Scope(source, type);
    this.running = new Scope(source, type, 'throws IOException');
  }

  /** Declares a field and returns its name. */
  field(type: string, stem: string, initial?: string): string {
    const name = this.source.fresh(stem);
    this.type.add(`private ${type} ${name}${initial ? ` = ${initial}` : ''};`);
    return name;
  }

  /** Statements that add an expression about `subject` to the note. */
  noting(subject: Variable, expression: Use): string {
    return this.running.through(subject, (name) => `note.append(' ').append(${expression(name)});`, [
      'StringBuilder note',
    ]);
  }

  /** Keeps the task's JobConf in a field, and returns the field's name. */
  keepConf(): string {
    const field = this.field('JobConf', 'settings');
    this.configure.push(`${field} = conf;`);
    return field;
  }

  finish(callback: string): void {
    const method = (head: string, body: string[]): string[] =>
      body.length > 0 ? [`@Override\npublic void ${head} {\n${body.join('\n')}\n}`] : [];
    this.type.add(
      ...method('configure(JobConf conf)', this.configure),
      callback,
      ...method('close() throws IOException', this.close),
    );
  }
}

/**
 * A job that traits shape. Left alone, it maps lines "WORD NUMBER" to the number by word, and lists each word's
 * numbers, sorted so that the order of map tasks does not show. Its driver sees `Path in`, `Path out`, and
 * `StringBuilder report`, which is printed and written to a file.
 */
export class Job {
  readonly mapper: Task;
  readonly reducer: Task;
  readonly driver: Scope;
  /** The map output key's class, and how to make one of `String word` and `int number`. */
  key = { type: 'Text', make: 'new Text(word)' };
  /** Below `in`. With one file there is one map task, so equal keys keep their order. */
  input: 'all' | 'all/a.txt' = 'all';
  hasOutputPath = true;
  /** Statements that see `JobConf conf`, before it is submitted. */
  readonly setUp: string[] = [];
  /** The statements that register the mapper, and the reducer, if not the usual ones. */
  mapSide?: string;
  reduceSide?: string;
  /** The statements that submit `conf`. */
  submit = 'JobClient.runJob(conf);';
  readonly afterwards: string[] = [];
  /** Statements in the reducer's loop over values, and after it. */
  readonly eachValue: string[] = [];
  readonly afterValues: string[] = [];
  /** Whether the reducer stops after a group's first value. */
  readsOneValue = false;
  private readonly type: JavaClass;

  constructor(
    readonly source: Source,
    keyType: string,
  ) {
    this.key.type = keyType;
    const mapper = `Mapper<LongWritable, Text, ${keyType}, Text>`;
    this.mapper = new Task(source, source.declare('ParseMapper', 'MapReduceBase', mapper));
    const reducer = `Reducer<${keyType}, Text, Text, Text>`;
    this.reducer = new Task(source, source.declare('ListReducer', 'MapReduceBase', reducer));
    this.type = source.declare('Step');
    this.driver = new Scope(source, this.type, 'throws Exception');
  }

  /** Adds statements about the JobConf to the set-up. */
  configure(use: Use): void {
    this.setUp.push(this.driver.through('JobConf conf', use));
  }

  set(name: string, value: string): void {
    this.setUp.push(this.driver.setting(name, value));
  }

  /** Names a class to one of JobConf's setters, or at random to the `property` that the setter writes. */
  register(setter: string, name: string, bound: string, property?: string): void {
    const type = this.driver.classOf(name, bound);
    const key = property && this.source.chance(0.5) ? this.driver.text(property) : undefined;
    this.configure((conf) => (key ? `${conf}.set(${key}, ${type}.getName());` : `${conf}.${setter}(${type});`));
  }

  /** Writes the job's classes, and returns the name of its driver. */
  finish(): string {
    const { key, source } = this;
    this.mapper.finish(`public void map(LongWritable offset, Text line, OutputCollector<${key.type}, Text> output,
      Reporter reporter) throws IOException {
      String[] fields = line.toString().split(" ");
      String word = fields[0];
      int number = Integer.parseInt(fields[1]);
      StringBuilder note = new StringBuilder();
      ${this.mapper.call.join('\n')}
      reporter.incrCounter("${this.type.name}", "lines", 1);
      output.collect(${key.make}, new Text(fields[1] + note));
    }`);
    this.reducer.finish(`public void reduce(${key.type} key, Iterator<Text> values, OutputCollector<Text, Text> output,
      Reporter reporter) throws IOException {
      String label = key.toString();
      StringBuilder note = new StringBuilder();
      ${this.reducer.call.join('\n')}
      List<String> seen = new ArrayList<String>();
      ${this.readsOneValue ? 'if' : 'while'} (values.hasNext()) {
        seen.add(values.next().toString());
        ${this.eachValue.join('\n')}
      }
      ${this.afterValues.join('\n')}
      Collections.sort(seen);
      output.collect(new Text(label), new Text(seen.toString() + note));
    }`);
    const setUp = `conf.setJobName("${this.type.name}");
      conf.setMapOutputKeyClass(${key.type}.class);
      conf.setOutputKeyClass(Text.class);
      conf.setOutputValueClass(Text.class);
      ${this.mapSide ?? `conf.setMapperClass(${this.mapper.type.name}.class);`}
      ${this.reduceSide ?? `conf.setReducerClass(${this.reducer.type.name}.class);`}
      FileInputFormat.setInputPaths(conf, new Path(in, "${this.input}"));
      ${this.hasOutputPath ? 'FileOutputFormat.setOutputPath(conf, out);' : ''}
      ${this.setUp.join('\n')}`;
    const create = source.oneOf(
      () => `new JobConf(${this.type.name}.class)`,
      () => `new JobConf(new Configuration(), ${this.type.name}.class)`,
      () => {
        const subclass = source.declare('AppConf', 'JobConf');
        subclass.add(`public ${subclass.name}() {\nsuper(${subclass.name}.class);\nset("app.team", "data");\n}`);
        return `new ${subclass.name}()`;
      },
    );
    const prepare = source.oneOf(
      () => `JobConf conf = ${create};\n${setUp}`,
      () => {
        this.type.add(`private JobConf createJob(Path in, Path out) throws Exception {
          JobConf conf = ${create};\n${setUp}\nreturn conf;
        }`);
        return 'JobConf conf = createJob(in, out);';
      },
    );
    this.type.add(`void run(Path in, Path out, StringBuilder report) throws Exception {
      ${[prepare, this.submit, ...this.afterwards].join('\n')}
    }`);
    return this.type.name;
  }
}

/** A part of a job that only one trait can decide. */
export type Part = 'keys' | 'input' | 'mapper' | 'reducer' | 'partitions' | 'output' | 'submission';

/** A way to depend on something that the two APIs do differently. */
export interface Trait {
  /** The parts that it changes or relies on. Traits share a job only if they have none in common. */
  claims: Part[];
  /** The map output key's class, if not Text. */
  keyType?(source: Source): string;
  apply(job: Job): void;
}

/** The claims of a trait that shares its job with no other. */
export const WHOLE_JOB: Part[] = ['keys', 'input', 'mapper', 'reducer', 'partitions', 'output', 'submission'];
