/**
 * The format of the tables that describe library classes (the JDK's, Hadoop's) to the porter.
 * A member that has no row is reported as unported, never guessed.
 *
 * How Java's values are held in ported code:
 *
 * | Java                                  | TypeScript                                                        |
 * |---------------------------------------|-------------------------------------------------------------------|
 * | `int`, `short`, `byte` and their boxes | `number`, always whole and in range, never -0                     |
 * | `long`, `Long`                        | `bigint`, always in range                                         |
 * | `double`, `float`                     | `number`; a float is rounded to 32 bits                           |
 * | `Double`, `Float`                     | objects of those classes, as they print and hash unlike a `number` |
 * | `char`, `Character`                   | a `string` of one UTF-16 unit                                     |
 * | `String`, `boolean`, `Boolean`        | `string`, `boolean`                                               |
 * | `byte[]`; any other array             | `Uint8Array`, read back signed; a plain array                     |
 * | `null`                                | `null`, never `undefined`                                         |
 * | `Object`                              | `unknown`                                                         |
 * | `Iterable`; `Iterator`                | JavaScript's `Iterable`; an object with `hasNext` and `next`      |
 * | a library's functional interface      | a plain function                                                  |
 * | exceptions, collections, enums        | classes of `dualmr/java`                                          |
 *
 * So a value of unknown static type still tells how Java would print, hash and compare it.
 */

/** A library class. */
export interface ClassTable {
  /**
   * Its Java header, with the qualified name: `class java.util.ArrayList<E> implements List<E>`. A nested class is
   * `interface java.util.Map.Entry<K, V>`. Here and in rows, other classes go by simple name (`Map.Entry`): that of
   * the same package, else the only one so named. Write any other in full.
   */
  readonly java: string;
  /**
   * The TypeScript type, where `$0`, `$1`… are the type arguments: `string`,
   * `(value: $0) => $1`. By default the class of the same name in `module`, with the same type arguments.
   */
  readonly type?: string;
  /** The class as a value, for `new`, `extends`, `X.class` and static rows. By default `@Name`, unless `type` is set. */
  readonly value?: string;
  /**
   * The test for `$0 instanceof` this class, such as `typeof $0 === 'string'`. By default `$0 instanceof` the value; for
   * an interface without one, that `$0` has its methods.
   */
  readonly test?: string;
  /** How that test may differ from Java's, as a phrase. */
  readonly testDiffers?: string;
  /** Where `@name` is imported from; `dualmr/java` by default. */
  readonly module?: string;
  /** For an interface held as a plain function: the name of its one abstract method. */
  readonly functional?: string;
  /** Whether the library waits for its methods, so that a lambda or an override of one may be `async`. */
  readonly isAwaited?: boolean;
  /** Whether it takes its type arguments from the class that it is nested in, as `Mapper.Context` does. */
  readonly inner?: boolean;
  /** The qualified name of the class that a subclass extends in its place, where overloads have names of their own. */
  readonly extendedAs?: string;
  /** Its constructors, methods and fields. Those of its supertypes are inherited unless a row repeats them. */
  readonly rows: readonly Row[];
}

/**
 * One member: its Java signature without parameter names, then ` => ` and a template, unless TypeScript says the same.
 *
 * - `'new(int)'`, `'boolean add(E)'`, `'static int MAX_VALUE => 2147483647'`
 * - `'int length() => $this.length'`
 * - `'static <T> List<T> asList(T...) => @Arrays.asList($0)'`
 * - `'V? get(Object)'`: a `?` marks a result that may be null, or a parameter whose TypeScript type admits null.
 * - `'static int MONDAY = 2'`: a constant that keeps its name; one whose template is a literal is a constant too.
 * - `'long~ getLen()'`, `'void set(long*)'`: TypeScript has a `number` for this `long`, or takes a `bigint` as well.
 *   A `List<T>~` is an array.
 *
 * Write `T` for `? extends T` and `? super T`, and `?` for any type.
 *
 * In a template, `$this` is the receiver and `$0`, `$1`… are the arguments, already converted to the parameters' types.
 * Use each at most once, in order, and never in a branch. One that is left out is still evaluated if it can have an
 * effect. For a variable-arity parameter, `$0` is an array and `...$0` its items; a row with
 * no template passes the items. `@name` imports a name from the table's module, and `@java:name` from `dualmr/java`.
 * `$$` and `@@` are the plain characters. `$this` is the class in a static row or a constructor's.
 * `$T` is the result's type arguments with their brackets (`new @ArrayList$T()`). Needless parentheses are tidied away.
 *
 * A pair gives a function instead, for code that depends on constant arguments or on static types. It returns a
 * template, a {@link Refusal} or a {@link Caveat}.
 */
export type Row = string | readonly [signature: string, template: (call: Call) => string | Refusal | Caveat];

/** What a row's function may know of a call. */
export interface Call {
  /** The receiver, if there is one. */
  readonly receiver: Argument | undefined;
  /** The arguments as written; those of a variable-arity parameter one by one. `$raw0`… is one, not boxed or widened. */
  readonly args: readonly Argument[];
}

/** An argument before conversion to its parameter's type. */
export interface Argument {
  /** Its erased static type: `int`, `java.lang.String`, `char[]`, `null`. */
  readonly type: string;
  /** Its value, if it is a constant expression. */
  readonly constant: string | number | bigint | boolean | undefined;
}

/** A call that differs harmlessly, or as JVMs do among themselves. It is ported, and noted with its file and line. */
export interface Caveat {
  readonly template: string;
  /** How it may differ, as a phrase: `Math.exp may differ from a JVM's in the last bit`. */
  readonly differs: string;
  /** Whether it can change what a job writes, so that it is reported as more than a note. */
  readonly changesOutput?: boolean;
}

/** A call whose Java behaviour cannot be kept. It is reported with its file and line. */
export interface Refusal {
  /** Why, as a phrase: `a possessive quantifier has no JavaScript form`. */
  readonly refused: string;
}
