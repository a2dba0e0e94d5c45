import type { ClassTable, Row } from '../../java-source/tables.js';
import { NUMBER_TYPES } from './functions.js';
import { each } from './rows.js';

const SIZED: Row[] = ['new()', 'new(int)', 'new(Collection<E>)'];

/** What `Arrays` must be told about the items of an array. */
interface Item {
  zero?: string;
  order?: string;
  text?: string;
  hash?: string;
}

const ITEMS: Record<string, Item> = {
  T: {},
  boolean: { zero: 'false' },
  char: { zero: "'\\0'" },
  short: { zero: '0', order: '(a, b) => a - b' },
  int: { zero: '0' },
  long: { zero: '0n' },
  float: { zero: '0', order: '@Float.compare', text: '@floatToString', hash: '@Float.floatToIntBits' },
  double: { zero: '0', order: '@Double.compare', text: '@doubleToString', hash: '@Double.hashCode' },
};

/** The function that `setAll` takes for each type that has one. */
const GENERATORS: Record<string, string> = {
  T: 'IntFunction<T>',
  int: 'IntUnaryOperator',
  long: 'IntToLongFunction',
  double: 'IntToDoubleFunction',
};

function arrayRows(type: string, { zero, order, text, hash }: Item): Row[] {
  const head = type === 'T' ? 'static <T>' : 'static';
  const call = (name: string, ...args: (string | undefined)[]): string =>
    `@Arrays.${name}(${args.filter((arg) => arg).join(', ')})`;
  const ordering = [
    `${head} void sort(${type}[]) => ${call('sort', '$0', order)}`,
    `${head} void sort(${type}[], int, int) => ${call('sortRange', '$0, $1, $2', order)}`,
    `${head} int binarySearch(${type}[], int, int, ${type}) => ${call('searchRange', '$0, $1, $2, $3', order)}`,
    `${head} int compare(${type}[], ${type}[]) => ${call('compare', '$0, $1', order)}`,
    `${head} int binarySearch(${type}[], ${type}) => ${call('binarySearch', '$0, $1', order)}`,
  ];
  return [
    ...(type === 'boolean' ? [] : ordering),
    ...(type in GENERATORS ? [`${head} void setAll(${type}[], ${GENERATORS[type]})`] : []),
    `${head} void fill(${type}[], ${type}) => $0.fill($1)`,
    `${head} void fill(${type}[], int, int, ${type})`,
    `${head} ${type}[] copyOf(${type}[], int) => ${call('copyOf', '$0, $1', zero)}`,
    `${head} ${type}[] copyOfRange(${type}[], int, int) => ${call('copyOfRange', '$0, $1, $2', zero)}`,
    `${head} boolean equals(${type}[]?, ${type}[]?) => ${call('equals', '$0, $1', order && 'Object.is')}`,
    `${head} int hashCode(${type}[]?) => ${call('hashCode', '$0', hash)}`,
    `${head} String toString(${type}[]?) => ${call('toText', '$0', text)}`,
  ];
}

function deepToString(itemType: string): string | { refused: string } {
  if (itemType === 'byte') return { refused: 'Arrays.deepToString of bytes is not ported' };
  const text = ITEMS[itemType]?.text;
  return `@Arrays.deepToString($0${text ? `, ${text}` : ''})`;
}

/** Lists, sets and queues. */
export const collectionTables: readonly ClassTable[] = [
  {
    java: 'interface java.util.Collection<E> extends Iterable<E>',
    value: '@Collection',
    rows: [
      'int size()',
      'boolean isEmpty()',
      'boolean contains(Object?)',
      'boolean containsAll(Collection<?>)',
      'boolean add(E)',
      'boolean addAll(Collection<E>)',
      'boolean remove(Object?)',
      'boolean removeAll(Collection<?>)',
      'boolean retainAll(Collection<?>)',
      'boolean removeIf(Predicate<E>)',
      'void clear()',
      'Iterator<E> iterator()',
      'void forEach(Consumer<E>)',
      'Object[] toArray() => $this.toObjects()',
      '<T> T[] toArray(T[]) => $this.toArrayOf($0)',
      'E[] toArray(IntFunction<E[]>) => [...$this]',
      'Stream<E> stream() => @Stream.of($this)',
      'String toString()',
    ],
  },
  {
    java: 'interface java.util.List<E> extends Collection<E>',
    value: '@List',
    rows: [
      'E get(int)',
      'E set(int, E)',
      'void add(int, E) => $this.addAt($0, $1)',
      'boolean addAll(int, Collection<E>) => $this.addAllAt($0, $1)',
      'E remove(int) => $this.removeAt($0)',
      'int indexOf(Object?)',
      'int lastIndexOf(Object?)',
      'void sort(Comparator<E>?)',
      'void replaceAll(UnaryOperator<E>)',
      'List<E> subList(int, int)',
      'ListIterator<E> listIterator() => $this.listIterator(0)',
      'ListIterator<E> listIterator(int)',
      'static <T> List<T> of(T...) => @listOf$T($0)',
      'static <T> List<T> copyOf(Collection<T>) => @listOf$T($0)',
    ],
  },
  {
    java: 'class java.util.AbstractCollection<E> implements Collection<E>',
    type: '@Collection<$0>',
    value: '@Collection',
    rows: ['new()'],
  },
  {
    java: 'class java.util.AbstractList<E> extends AbstractCollection<E> implements List<E>',
    type: '@List<$0>',
    value: '@List',
    rows: ['new()', 'boolean equals(Object?)', 'int hashCode()'],
  },
  {
    java: 'class java.util.AbstractSet<E> extends AbstractCollection<E> implements Set<E>',
    type: '@JavaSet<$0>',
    value: '@JavaSet',
    rows: ['new()', 'boolean equals(Object?)', 'int hashCode()'],
  },
  // It only says which way through a list is faster.
  {
    java: 'interface java.util.RandomAccess',
    type: 'unknown',
    test: '$0 instanceof @List && !($0 instanceof @LinkedList)',
    rows: [],
  },
  {
    java: 'interface java.util.ListIterator<E> extends Iterator<E>',
    rows: [
      'boolean hasPrevious()',
      'E previous()',
      'int nextIndex()',
      'int previousIndex() => $this.nextIndex() - 1',
      'void remove()',
      'void set(E)',
      'void add(E)',
    ],
  },
  {
    java: 'class java.util.ArrayList<E> implements List<E>, Cloneable, Serializable',
    rows: [
      ...SIZED,
      'Object clone() => new @ArrayList($this)',
      'void ensureCapacity(int) => void [$this, $0]',
      'void trimToSize() => undefined',
    ],
  },
  {
    java: 'class java.util.Vector<E> implements List<E>, Cloneable, Serializable',
    rows: [
      ...SIZED,
      'void addElement(E) => $this.add($0)',
      'E elementAt(int) => $this.get($0)',
      'void insertElementAt(E, int) => ((list, item, index) => list.addAt(index, item))($this, $0, $1)',
      'void setElementAt(E, int) => ((list, item, index) => list.set(index, item))($this, $0, $1)',
      'E firstElement()',
      'Object clone() => new @Vector($this)',
      'E lastElement()',
      'boolean removeElement(Object?) => $this.remove($0)',
      'void removeElementAt(int) => $this.removeAt($0)',
      'void removeAllElements() => $this.clear()',
      'Enumeration<E> elements() => $this.iterator()',
    ],
  },
  {
    java: 'class java.util.Stack<E> extends Vector<E>',
    rows: ['new()', 'E push(E)', 'E pop()', 'E peek()', 'boolean empty() => $this.isEmpty()'],
  },
  {
    java: 'interface java.util.Queue<E> extends Collection<E>',
    type: '@Queue<$0>',
    rows: ['boolean offer(E)', 'E? peek()', 'E? poll()', 'E element()', 'E remove() => $this.removeFirst()'],
  },
  { java: 'class java.util.AbstractQueue<E> extends AbstractCollection<E> implements Queue<E>', rows: ['new()'] },
  {
    java: 'interface java.util.Deque<E> extends Queue<E>',
    rows: [
      'void addFirst(E)',
      'void addLast(E)',
      'boolean offerFirst(E) => $this.addFirst($0)',
      'boolean offerLast(E) => $this.addLast($0)',
      'void push(E) => $this.addFirst($0)',
      'E pop() => $this.removeFirst()',
      'E getFirst() => $this.element()',
      'E getLast()',
      'E? peekFirst() => $this.peek()',
      'E? peekLast()',
      'E? pollFirst() => $this.poll()',
      'E? pollLast()',
      'E removeFirst()',
      'E removeLast()',
      'Iterator<E> descendingIterator()',
    ],
  },
  {
    java: 'class java.util.LinkedList<E> implements List<E>, Deque<E>, Cloneable, Serializable',
    rows: ['new()', 'new(Collection<E>)', 'Object clone() => new @LinkedList($this)'],
  },
  { java: 'class java.util.ArrayDeque<E> implements Deque<E>, Cloneable, Serializable', rows: [...SIZED] },
  {
    java: 'class java.util.PriorityQueue<E> implements Queue<E>, Serializable',
    rows: [...SIZED, 'new(Comparator<E>?)', 'new(int, Comparator<E>?)'],
  },
  {
    java: 'interface java.util.Set<E> extends Collection<E>',
    type: '@JavaSet<$0>',
    value: '@JavaSet',
    rows: [
      'static <T> Set<T> of(T...) => @setOf$T($0)',
      'static <T> Set<T> copyOf(Collection<T>) => @setOf$T(new @LinkedHashSet($0))',
    ],
  },
  {
    java: 'class java.util.HashSet<E> implements Set<E>, Cloneable, Serializable',
    rows: [...SIZED, 'new(int, float)'],
  },
  { java: 'class java.util.LinkedHashSet<E> extends HashSet<E>', rows: [...SIZED, 'new(int, float)'] },
  {
    java: 'interface java.util.SortedSet<E> extends Set<E>',
    type: '@TreeSet<$0>',
    value: '@TreeSet',
    rows: [
      'E first()',
      'E last()',
      'Comparator<E>? comparator()',
      'SortedSet<E> headSet(E)',
      'SortedSet<E> tailSet(E)',
      'SortedSet<E> subSet(E, E) => $this.between($0, $1)',
    ],
  },
  {
    java: 'interface java.util.NavigableSet<E> extends SortedSet<E>',
    type: '@TreeSet<$0>',
    value: '@TreeSet',
    rows: [
      ...each('lower floor ceiling higher', (name) => `E? ${name}(E)`),
      'E? pollFirst()',
      'E? pollLast()',
      'NavigableSet<E> descendingSet()',
      'Iterator<E> descendingIterator() => $this.descendingSet().iterator()',
      'NavigableSet<E> headSet(E, boolean)',
      'NavigableSet<E> tailSet(E, boolean)',
      'NavigableSet<E> subSet(E, boolean, E, boolean)',
    ],
  },
  {
    java: 'class java.util.TreeSet<E> implements NavigableSet<E>, Cloneable, Serializable',
    rows: [
      'new()',
      'new(Comparator<E>?)',
      'new(Collection<E>)',
      'new(SortedSet<E>) => @TreeSet.copyOf($0)',
      'Object clone() => @TreeSet.copyOf($this)',
    ],
  },
  {
    java: 'class java.util.EnumSet<E> implements Set<E>, Cloneable, Serializable',
    rows: [
      'static <T> EnumSet<T> noneOf(Class<T>) => @EnumSet.noneOf$T($0)',
      'static <T> EnumSet<T> allOf(Class<T>) => @EnumSet.allOf$T($0)',
      'static <T> EnumSet<T> of(T...) => @EnumSet.from$T($0)',
      'static <T> EnumSet<T> copyOf(Collection<T>) => @EnumSet.from$T($0)',
      'static <T> EnumSet<T> range(T, T) => @EnumSet.range$T($0, $1)',
      'static <T> EnumSet<T> complementOf(EnumSet<T>)',
      'EnumSet<E> clone() => @EnumSet.from($this)',
    ],
  },
  {
    java: 'class java.util.BitSet implements Cloneable, Serializable',
    rows: [
      'new()',
      'new(int)',
      'boolean get(int)',
      'void set(int)',
      'void set(int, boolean)',
      'void clear()',
      'void clear(int)',
      'static BitSet valueOf(byte[])',
      'static BitSet valueOf(long[])',
      'BitSet get(int, int) => $this.slice($0, $1)',
      'void set(int, int) => $this.setRange($0, $1)',
      'void set(int, int, boolean) => $this.setRange($0, $1, $2)',
      'void clear(int, int) => $this.setRange($0, $1, false)',
      'void flip(int)',
      'void flip(int, int)',
      ...each('or and xor andNot', (name) => `void ${name}(BitSet)`),
      'boolean intersects(BitSet)',
      'int cardinality()',
      'int length()',
      'boolean isEmpty() => $this.length() === 0',
      'int nextSetBit(int)',
      'int nextClearBit(int)',
      'int previousSetBit(int) => $this.previousBit($0, true)',
      'int previousClearBit(int) => $this.previousBit($0, false)',
      'IntStream stream() => @intStream($this.indexes())',
      'byte[] toByteArray()',
      'long[] toLongArray()',
      'Object clone() => $this.slice()',
    ],
  },
  {
    java: 'class java.util.Collections',
    rows: [
      'static <T> void sort(List<T>) => $0.sort()',
      'static <T> void sort(List<T>, Comparator<T>?) => $0.sort($1)',
      ...each('min max', (name) => [
        `static <T> T ${name}(Collection<T>)`,
        `static <T> T ${name}(Collection<T>, Comparator<T>?)`,
      ]),
      'static void reverse(List<?>)',
      'static void rotate(List<?>, int)',
      'static <T> void fill(List<T>, T)',
      'static void swap(List<?>, int, int)',
      'static void shuffle(List<?>)',
      'static void shuffle(List<?>, Random)',
      'static <T> int binarySearch(List<T>, T)',
      'static <T> int binarySearch(List<T>, T, Comparator<T>?)',
      'static int frequency(Collection<?>, Object?)',
      'static boolean disjoint(Collection<?>, Collection<?>)',
      'static <T> boolean addAll(Collection<T>, T...) => $0.addAll($1)',
      'static <T> List<T> nCopies(int, T)',
      'static <T> Comparator<T> reverseOrder() => @reversed$T()',
      'static <T> Comparator<T> reverseOrder(Comparator<T>?) => @reversed$T($0)',
      'static <T> List<T> emptyList() => @listOf$T([])',
      'static <T> Set<T> emptySet() => @setOf$T([])',
      'static <K, V> Map<K, V> emptyMap() => @mapOf$T([])',
      'static <T> Iterator<T> emptyIterator() => @iteratorOf$T([])',
      'static <T> List<T> singletonList(T) => @Collections.nCopies$T(1, $0)',
      'static <T> Set<T> singleton(T) => @setOf$T([$0])',
      'static <K, V> Map<K, V> singletonMap(K, V) => @mapOf$T([[$0, $1]])',
      'static <T> List<T> unmodifiableList(List<T>)',
      'static <T> Set<T> unmodifiableSet(Set<T>)',
      'static <T> Collection<T> unmodifiableCollection(Collection<T>) => @Collections.unmodifiableSet($0)',
      'static <K, V> Map<K, V> unmodifiableMap(Map<K, V>)',
      'static <T> ArrayList<T> list(Enumeration<T>) => new @ArrayList$T(@iterate($0))',
      'static <T> Enumeration<T> enumeration(Collection<T>) => $0.iterator()',
      'static <T> List<T> synchronizedList(List<T>) => $0',
      'static <T> Set<T> synchronizedSet(Set<T>) => $0',
      'static <K, V> Map<K, V> synchronizedMap(Map<K, V>) => $0',
    ],
  },
  {
    java: 'class java.util.Arrays',
    rows: [
      'static <T> List<T> asList(T...) => @Arrays.asList$T($0)',
      ...Object.entries(ITEMS).flatMap(([type, item]) => arrayRows(type, item)),
      'static <T> void sort(T[], Comparator<T>?)',
      'static <T> void sort(T[], int, int, Comparator<T>?) => @Arrays.sortRange($0, $1, $2, $3)',
      'static <T> int binarySearch(T[], T, Comparator<T>?)',
      'static byte[] copyOf(byte[], int) => @Arrays.copyOfBytes($0, $1)',
      'static byte[] copyOfRange(byte[], int, int) => @Arrays.copyOfByteRange($0, $1, $2)',
      'static void fill(byte[], byte) => $0.fill($1)',
      'static boolean equals(byte[]?, byte[]?)',
      'static int hashCode(byte[]) => @Arrays.hashCode(@signedBytes($0))',
      'static String toString(byte[]) => @Arrays.toText(@signedBytes($0))',
      ['static String deepToString(Object[]?)', ({ args }) => deepToString(args[0].type.replaceAll('[]', ''))],
      'static <T> Stream<T> stream(T[]) => @Stream.of($0)',
      'static <T> Stream<T> stream(T[], int, int) => @Stream.of(@Arrays.asList($0).subList($1, $2))',
      ...NUMBER_TYPES.flatMap(([type, Name]) => [
        `static ${Name}Stream stream(${type}[]) => @${type}Stream($0)`,
        `static ${Name}Stream stream(${type}[], int, int) => @${type}Stream(@Arrays.asList($0).subList($1, $2))`,
      ]),
    ],
  },
];
