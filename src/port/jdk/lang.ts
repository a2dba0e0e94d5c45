import type { ClassTable } from '../../java-source/tables.js';
import { each } from './rows.js';

/** The core of `java.lang`. */
export const langTables: readonly ClassTable[] = [
  {
    java: 'class java.lang.Object',
    type: 'unknown',
    test: '$0 !== null',
    rows: [
      'new() => ({})',
      'String toString() => @str($this)',
      'boolean equals(Object?) => @equals($this, $0)',
      'int hashCode() => @hashCode($this)',
      'Class<?> getClass() => @getClass($this)',
    ],
  },
  {
    java: 'interface java.lang.Comparable<T>',
    type: 'unknown',
    test: '@isComparable($0)',
    rows: ['int compareTo(T) => @compare($this, $0)'],
  },
  { java: 'interface java.lang.Cloneable', type: 'unknown', rows: [] },
  { java: 'interface java.io.Serializable', type: 'unknown', rows: [] },
  { java: 'interface java.lang.AutoCloseable', type: '@Closeable', rows: ['void close()'] },
  { java: 'interface java.io.Closeable extends AutoCloseable', type: '@Closeable', rows: ['void close()'] },
  {
    java: 'interface java.lang.Iterable<T>',
    type: 'Iterable<$0>',
    test: '@isIterable($0)',
    rows: [
      'Iterator<T> iterator() => @iteratorOf($this)',
      'void forEach(Consumer<T>) => @forEach($this, $0)',
      'Spliterator<T> spliterator() => $this',
    ],
  },
  {
    java: 'interface java.util.Iterator<E>',
    test: "@hasMethods($0, 'hasNext', 'next')",
    type: '@JavaIterator<$0>',
    rows: [
      'boolean hasNext()',
      'E next()',
      'void remove() => @removeCurrent($this)',
      'void forEachRemaining(Consumer<E>) => @forEach(@iterate($this), $0)',
    ],
  },
  {
    java: 'interface java.util.Enumeration<E>',
    type: '@JavaIterator<$0>',
    rows: ['boolean hasMoreElements() => $this.hasNext()', 'E nextElement() => $this.next()'],
  },
  {
    java: 'class java.lang.Enum<E> implements Comparable<E>',
    type: '@JavaEnum',
    value: '@JavaEnum',
    rows: [
      'static <T> T valueOf(Class<T>, String) => @enumNamed($0, $1)',
      'String name()',
      'int ordinal()',
      'int compareTo(E)',
      'String toString()',
    ],
  },
  {
    java: 'class java.lang.ThreadLocal<T>',
    rows: [
      'new()',
      'static <A> ThreadLocal<A> withInitial(Supplier<A>) => @ThreadLocal.withInitial$T($0)',
      'T initialValue()',
      'T get()',
      'void set(T)',
      'void remove()',
    ],
  },
  {
    java: 'class java.lang.System',
    rows: [
      'static PrintStream out',
      'static PrintStream err',
      'static InputStream in',
      'static void exit(int)',
      'static long currentTimeMillis()',
      'static long nanoTime()',
      "static String lineSeparator() => '\\n'",
      'static String? getenv(String)',
      'static String? getProperty(String)',
      'static String getProperty(String, String)',
      [
        'static String? setProperty(String, String)',
        ({ args }) =>
          /^(hadoop|log4j|java\.security)/i.test(`${args[0].constant}`)
            ? '$this.setProperty($0, $1)'
            : { refused: 'a system property that the driver sets does not reach the tasks; use the Configuration' },
      ],
      'static void arraycopy(Object, int, Object, int, int) => @arraycopy($0, $1, $2, $3, $4)',
      'static int identityHashCode(Object?) => @identityHashCode($0)',
      'static void gc() => undefined',
      'static void runFinalization() => undefined',
    ],
  },
  {
    java: 'class java.lang.Runtime',
    rows: [
      'static Runtime getRuntime()',
      'int availableProcessors()',
      ...each('maxMemory totalMemory freeMemory', (name) => [
        `long ${name}()`,
        () => ({ template: `$this.${name}()`, differs: "this figure is of JavaScript's heap" }),
      ]),
      'void gc() => undefined',
      'void runFinalization() => undefined',
      'void exit(int) => @System.exit($0)',
    ],
  },
  {
    java: 'class java.util.Objects',
    type: 'never',
    rows: [
      'static boolean equals(Object?, Object?) => @equals($0, $1)',
      'static int hashCode(Object?) => @hashCode($0)',
      'static int hash(Object?...) => @Arrays.hashCode<unknown>($0)',
      'static String toString(Object?) => @str($0)',
      'static String toString(Object?, String) => @str(((value, fallback) => value ?? fallback)($0, $1))',
      'static boolean isNull(Object?) => $0 === null',
      'static boolean nonNull(Object?) => $0 !== null',
      'static <T> T requireNonNull(T?) => @nonNull($0)',
      'static <T> T requireNonNull(T?, String) => @nonNull($0, $1)',
      'static <T> T requireNonNullElseGet(T?, Supplier<T>) => @nonNull(@Optional.ofNullable($0).orElseGet($1))',
      'static <T> T requireNonNullElse(T?, T) => @nonNull(((value, fallback) => value ?? fallback)($0, $1))',
    ],
  },
];
