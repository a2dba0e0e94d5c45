import type { ClassTable, Row } from '../../java-source/tables.js';
import { NUMBER_TYPES } from './functions.js';
import { each } from './rows.js';

const BOXES = { int: 'Integer', long: 'Long', double: 'Double' };

/** What each collector gives. */
const COLLECTORS = {
  'toList()': 'List<T>',
  'toUnmodifiableList() => @listOf': 'List<T>',
  'toSet()': 'Set<T>',
  'counting()': 'Long',
  'joining()': 'String',
  'joining(CharSequence)': 'String',
  'joining(CharSequence, CharSequence, CharSequence)': 'String',
  'minBy(Comparator<T>)': 'Optional<T>',
  'maxBy(Comparator<T>)': 'Optional<T>',
  'reducing(BinaryOperator<T>) => @Collectors.reducingAll($0)': 'Optional<T>',
  'reducing(U, Function<T, U>, BinaryOperator<U>)': 'U',
  'reducing(T, BinaryOperator<T>) => @Collectors.reducing($0, (item) => item, $1)': 'T',
  'mapping(Function<T, U>, Collector<U, ?, R>)': 'R',
  'flatMapping(Function<T, Stream<U>>, Collector<U, ?, R>)': 'R',
  'filtering(Predicate<T>, Collector<T, ?, R>)': 'R',
  'collectingAndThen(Collector<T, ?, U>, Function<U, R>)': 'R',
  'groupingBy(Function<T, K>)': 'Map<K, List<T>>',
  'groupingBy(Function<T, K>, Collector<T, ?, R>)': 'Map<K, R>',
  'partitioningBy(Predicate<T>)': 'Map<Boolean, List<T>>',
  'partitioningBy(Predicate<T>, Collector<T, ?, R>)': 'Map<Boolean, R>',
  'toMap(Function<T, K>, Function<T, U>)': 'Map<K, U>',
  'toMap(Function<T, K>, Function<T, U>, BinaryOperator<U>)': 'Map<K, U>',
};

function variablesOf(signature: string): string {
  return [...new Set(`T ${signature}`.match(/\b[A-Z]\b/g))].join(', ');
}

function optionalRows(item: string, consumer: string, supplier: string): Row[] {
  return [
    'boolean isPresent()',
    'boolean isEmpty()',
    `${item} orElse(${item})`,
    `${item} orElseGet(${supplier})`,
    `${item} orElseThrow()`,
    `<X extends Throwable> ${item} orElseThrow(Supplier<X>)`,
    `void ifPresent(${consumer})`,
    `void ifPresentOrElse(${consumer}, Runnable) => $this.ifPresent($0, $1)`,
  ];
}

/** The rows that all streams share. `of` names a functional interface for this kind of item. */
function streamRows(stream: string, item: string, optional: string, of: (kind: string) => string): Row[] {
  return [
    ...each('filter takeWhile dropWhile', (name) => `${stream} ${name}(${of('Predicate')})`),
    ...each('anyMatch allMatch noneMatch', (name) => `boolean ${name}(${of('Predicate')})`),
    `${stream} peek(${of('Consumer')})`,
    `${stream} distinct()`,
    `${stream} sorted()`,
    `${stream} limit(long)`,
    `${stream} skip(long)`,
    `${stream} sequential() => $this`,
    `void forEach(${of('Consumer')})`,
    `void forEachOrdered(${of('Consumer')}) => $this.forEach($0)`,
    'long count()',
    `${optional} findFirst()`,
    `${optional} findAny() => $this.findFirst()`,
    `${optional} reduce(${of('BinaryOperator')})`,
    `${item} reduce(${item}, ${of('BinaryOperator')}) => $this.fold${item === 'T' ? '' : `<${item === 'long' ? 'bigint' : 'number'}>`}($0, $1)`,
  ];
}

function numberTables(type: keyof typeof BOXES, Name: string): ClassTable[] {
  const stream = `${Name}Stream`;
  const one = type === 'long' ? '1n' : '1';
  const ranges = [
    `static ${stream} range(${type}, ${type}) => @${type}Range($0, $1)`,
    `static ${stream} rangeClosed(${type}, ${type}) => @${type}Range($0, $1 + ${one})`,
    'DoubleStream asDoubleStream() => $this.mapToDouble(Number)',
  ];
  const [held, sum] = [type === 'long' ? 'bigint' : 'number', type === 'double' ? 'double' : 'long'];
  return [
    {
      java: `class java.util.Optional${Name}`,
      type: `@Optional<${held}>`,
      rows: [
        ...optionalRows(type, `${Name}Consumer`, `${Name}Supplier`),
        `${type} getAs${Name}() => $this.get()`,
        `static Optional${Name} of(${type}) => @${type}Stream([$0]).findFirst()`,
        `static Optional${Name} empty() => @${type}Stream([]).findFirst()`,
      ],
    },
    {
      java: `class java.util.${Name}SummaryStatistics`,
      type: `@SummaryStatistics<${held}, ${sum === 'long' ? 'bigint' : 'number'}>`,
      value: `@${Name}SummaryStatistics`,
      rows: [
        `new() => new @${Name}SummaryStatistics()`,
        `void accept(${type})`,
        'long getCount()',
        `${sum} getSum()`,
        `${type} getMin()`,
        `${type} getMax()`,
        'double getAverage()',
      ],
    },
    {
      java: `interface java.util.stream.${stream} extends AutoCloseable`,
      type: `@${stream}`,
      rows: [
        `static ${stream} of(${type}...) => @${type}Stream($0)`,
        `static ${stream} concat(${stream}, ${stream}) => $0.concat($1)`,
        `static ${stream} iterate(${type}, ${Name}UnaryOperator) => @${type}Stream(@Stream.iterate<${held}>($0, () => true, $1))`,
        `static ${stream} iterate(${type}, ${Name}Predicate, ${Name}UnaryOperator) => @${type}Stream(@Stream.iterate<${held}>($0, $1, $2))`,
        `static ${stream} generate(${Name}Supplier) => @${type}Stream(@Stream.generate<${held}>($0))`,
        `static ${stream} empty() => @${type}Stream([])`,
        ...(type === 'double' ? [] : ranges),
        ...(type === 'int' ? ['LongStream asLongStream() => $this.mapToLong(BigInt)'] : []),
        ...streamRows(stream, type, `Optional${Name}`, (kind) => Name + kind),
        `${stream} map(${Name}UnaryOperator)`,
        `${stream} flatMap(${Name}Function<${stream}>)`,
        `<U> Stream<U> mapToObj(${Name}Function<U>)`,
        `<R> R collect(Supplier<R>, Obj${Name}Consumer<R>, BiConsumer<R, R>) => $this.collectInto($0, $1)`,
        ...NUMBER_TYPES.filter(([other]) => other !== type).map(
          ([, Other]) => `${Other}Stream mapTo${Other}(${Name}To${Other}Function)`,
        ),
        `Stream<${BOXES[type]}> boxed()`,
        `${type} sum()`,
        'OptionalDouble average()',
        `Optional${Name} min()`,
        `Optional${Name} max()`,
        `${Name}SummaryStatistics summaryStatistics()`,
        `${type}[] toArray()`,
      ],
    },
  ];
}

/** Sequential streams, their collectors, and `Optional`. */
export const streamTables: readonly ClassTable[] = [
  {
    java: 'class java.util.Optional<T>',
    rows: [
      'static <A> Optional<A> of(A) => @Optional.of$T($0)',
      'static <A> Optional<A> ofNullable(A?) => @Optional.ofNullable$T($0)',
      'static <A> Optional<A> empty() => @Optional.empty$T()',
      ...optionalRows('T', 'Consumer<T>', 'Supplier<T>'),
      'T get()',
      'Stream<T> stream() => @Stream.of($this.map((value) => [value]).orElse([]))',
      'Optional<T> or(Supplier<Optional<T>>)',
      'Optional<T> filter(Predicate<T>)',
      '<U> Optional<U> map(Function<T, U>)',
      '<U> Optional<U> flatMap(Function<T, Optional<U>>)',
    ],
  },
  { java: 'interface java.util.Spliterator<T>', type: 'Iterable<$0>', rows: [] },
  {
    java: 'class java.util.stream.StreamSupport',
    type: 'never',
    rows: [
      [
        'static <T> Stream<T> stream(Spliterator<T>, boolean)',
        ({ args }) =>
          args[1].constant === false ? '@Stream.of($0)' : { refused: 'a parallel stream has no fixed order of work' },
      ],
    ],
  },
  {
    java: 'interface java.util.stream.Stream<T> extends AutoCloseable',
    rows: [
      'static <A> Stream<A> of(A...) => @Stream.of$T($0)',
      'static <A> Stream<A> empty() => @Stream.of$T([])',
      'static <A> Stream<A> ofNullable(A?) => @Stream.of$T(@Optional.ofNullable($0).map((item) => [item]).orElse([]))',
      'static <A> Stream<A> generate(Supplier<A>) => @Stream.generate$T($0)',
      'static <A> Stream<A> concat(Stream<A>, Stream<A>) => $0.concat($1)',
      'static <A> Stream<A> iterate(A, UnaryOperator<A>) => @Stream.iterate$T($0, () => true, $1)',
      'static <A> Stream<A> iterate(A, Predicate<A>, UnaryOperator<A>)',
      ...streamRows('Stream<T>', 'T', 'Optional<T>', (kind) => `${kind}<T>`),
      'Stream<T> sorted(Comparator<T>)',
      '<R> Stream<R> map(Function<T, R>)',
      '<R> Stream<R> flatMap(Function<T, Stream<R>>)',
      ...NUMBER_TYPES.flatMap(([type, Name]) => [
        `${Name}Stream mapTo${Name}(To${Name}Function<T>)`,
        `${Name}Stream flatMapTo${Name}(Function<T, ${Name}Stream>) => @${type}Stream($this.flatMap($0))`,
      ]),
      'Optional<T> min(Comparator<T>)',
      'Optional<T> max(Comparator<T>)',
      '<U> U reduce(U, BiFunction<U, T, U>, BinaryOperator<U>) => $this.fold($0, $1)',
      '<R> R collect(Collector<T, ?, R>)',
      '<R> R collect(Supplier<R>, BiConsumer<R, T>, BiConsumer<R, R>) => $this.collectInto($0, $1)',
      'List<T> toList()',
      'Object[] toArray()',
      'T[] toArray(IntFunction<T[]>) => $this.toArray()',
      'Iterator<T> iterator()',
    ],
  },
  ...NUMBER_TYPES.flatMap(([type, Name]) => numberTables(type, Name)),
  { java: 'interface java.util.stream.Collector<T, A, R>', type: '@Collector<$0, $2>', rows: [] },
  {
    java: 'class java.util.stream.Collectors',
    rows: [
      ...Object.entries(COLLECTORS).map(
        ([signature, result]) => `static <${variablesOf(signature + result)}> Collector<T, ?, ${result}> ${signature}`,
      ),
      ...NUMBER_TYPES.flatMap(([type, Name]) => [
        `static <T> Collector<T, ?, ${BOXES[type]}> summing${Name}(To${Name}Function<T>)`,
        `static <T> Collector<T, ?, Double> averaging${Name}(To${Name}Function<T>) => @Collectors.averaging${type === 'double' ? Name : 'Long'}($0)`,
        `static <T> Collector<T, ?, ${Name}SummaryStatistics> summarizing${Name}(To${Name}Function<T>)`,
      ]),
      'static <T, C extends Collection<T>> Collector<T, ?, C> toCollection(Supplier<C>)',
      'static <T, K, R, M extends Map<K, R>> Collector<T, ?, M> groupingBy(Function<T, K>, Supplier<M>, Collector<T, ?, R>) => @Collectors.groupingInto($0, $1, $2)',
      'static <T, K, U, M extends Map<K, U>> Collector<T, ?, M> toMap(Function<T, K>, Function<T, U>, BinaryOperator<U>, Supplier<M>)',
    ],
  },
];
