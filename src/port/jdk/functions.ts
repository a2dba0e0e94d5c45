import type { ClassTable, Row } from '../../java-source/tables.js';

/** The primitive types that have their own streams and functions, each with its part of their names. */
export const NUMBER_TYPES = [
  ['int', 'Int'],
  ['long', 'Long'],
  ['double', 'Double'],
] as const;

const PRIMITIVES: Record<string, string> = {
  void: 'void',
  boolean: 'boolean',
  int: 'number',
  long: 'bigint',
  double: 'number',
};

/** An interface whose TypeScript type follows from its one abstract method. */
function functional(header: string, method: string, ...rows: Row[]): ClassTable {
  const variables = /<(.*?)>/.exec(header)?.[1].split(', ') ?? [];
  const [result, name, ...parameters] = method.match(/\w+/g) as string[];
  const typeOf = (java: string): string => PRIMITIVES[java] ?? `$${variables.indexOf(java)}`;
  const names = parameters.length === 1 ? ['value'] : ['a', 'b'];
  return {
    java: `interface java.${header}`,
    type: `(${parameters.map((java, index) => `${names[index]}: ${typeOf(java)}`).join(', ')}) => ${typeOf(result)}`,
    functional: name,
    rows: [`${method} => $this(${parameters.map((_, index) => `$${index}`).join(', ')})`, ...rows],
  };
}

/** The functional interfaces, which are held as plain functions. */
export const functionTables: readonly ClassTable[] = [
  functional('lang.Runnable', 'void run()'),
  functional('util.concurrent.Callable<V>', 'V call()'),
  functional('util.function.Supplier<T>', 'T get()'),
  functional('util.function.BooleanSupplier', 'boolean getAsBoolean()'),
  functional('util.function.Consumer<T>', 'void accept(T)'),
  functional('util.function.BiConsumer<T, U>', 'void accept(T, U)'),
  functional(
    'util.function.Function<T, R>',
    'R apply(T)',
    'static <A> Function<A, A> identity() => (value) => value',
    '<V> Function<T, V> andThen(Function<R, V>) => @andThen($this, $0)',
    '<A> Function<A, R> compose(Function<A, T>) => @compose($this, $0)',
  ),
  functional('util.function.BiFunction<T, U, R>', 'R apply(T, U)'),
  functional(
    'util.function.UnaryOperator<T> extends Function<T, T>',
    'T apply(T)',
    'static <A> UnaryOperator<A> identity() => (value) => value',
  ),
  functional(
    'util.function.BinaryOperator<T> extends BiFunction<T, T, T>',
    'T apply(T, T)',
    'static <A> BinaryOperator<A> minBy(Comparator<A>) => @lesserBy$T($0)',
    'static <A> BinaryOperator<A> maxBy(Comparator<A>) => @greaterBy$T($0)',
  ),
  functional(
    'util.function.Predicate<T>',
    'boolean test(T)',
    'Predicate<T> negate() => @not($this)',
    'static <A> Predicate<A> not(Predicate<A>) => @not($0)',
    'Predicate<T> and(Predicate<T>) => @both($this, $0)',
    'Predicate<T> or(Predicate<T>) => @either($this, $0)',
  ),
  functional('util.function.BiPredicate<T, U>', 'boolean test(T, U)'),
  ...NUMBER_TYPES.flatMap(([type, Name]) => [
    functional(`util.function.${Name}Function<R>`, `R apply(${type})`),
    functional(`util.function.To${Name}Function<T>`, `${type} applyAs${Name}(T)`),
    functional(
      `util.function.${Name}Predicate`,
      `boolean test(${type})`,
      `${Name}Predicate negate() => @not($this)`,
      `${Name}Predicate and(${Name}Predicate) => @both($this, $0)`,
      `${Name}Predicate or(${Name}Predicate) => @either($this, $0)`,
    ),
    functional(`util.function.${Name}Consumer`, `void accept(${type})`),
    functional(`util.function.Obj${Name}Consumer<T>`, `void accept(T, ${type})`),
    functional(`util.function.To${Name}BiFunction<T, U>`, `${type} applyAs${Name}(T, U)`),
    functional(`util.function.${Name}Supplier`, `${type} getAs${Name}()`),
    functional(`util.function.${Name}UnaryOperator`, `${type} applyAs${Name}(${type})`),
    functional(`util.function.${Name}BinaryOperator`, `${type} applyAs${Name}(${type}, ${type})`),
    ...NUMBER_TYPES.filter(([other]) => other !== type).map(([other, Other]) =>
      functional(`util.function.${Name}To${Other}Function`, `${other} applyAs${Other}(${type})`),
    ),
  ]),
  {
    java: 'interface java.util.Comparator<T>',
    type: '@Comparator<$0>',
    functional: 'compare',
    rows: [
      'int compare(T, T) => $this($0, $1)',
      'Comparator<T> reversed() => @reversed($this)',
      'Comparator<T> thenComparing(Comparator<T>) => @thenComparing($this, $0)',
      '<U> Comparator<T> thenComparing(Function<T, U>) => @thenComparing($this, @comparing($0))',
      '<U> Comparator<T> thenComparing(Function<T, U>, Comparator<U>) => @thenComparing($this, @comparing($0, $1))',
      'static <A, U> Comparator<A> comparing(Function<A, U>) => @comparing$T($0)',
      'static <A, U> Comparator<A> comparing(Function<A, U>, Comparator<U>) => @comparing($0, $1)',
      ...NUMBER_TYPES.flatMap(([type, Name]) => {
        const make = type === 'double' ? '@comparingDouble' : '@comparing';
        return [
          `static <A> Comparator<A> comparing${Name}(To${Name}Function<A>) => ${make}$T($0)`,
          `Comparator<T> thenComparing${Name}(To${Name}Function<T>) => @thenComparing($this, ${make}$T($0))`,
        ];
      }),
      'static <A> Comparator<A> naturalOrder() => @compare',
      'static <A> Comparator<A> reverseOrder() => @reversed$T()',
      'static <A> Comparator<A> nullsFirst(Comparator<A>) => @nullsFirst$T($0)',
      'static <A> Comparator<A> nullsLast(Comparator<A>) => @nullsLast$T($0)',
    ],
  },
];
