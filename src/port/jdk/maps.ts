import type { ClassTable, Row } from '../../java-source/tables.js';
import { each } from './rows.js';

const HASHED: Row[] = ['new()', 'new(int)', 'new(int, float)', 'new(Map<K, V>)'];

function mapOf(count: number): Row {
  const pairs = Array.from({ length: count }, (_, index) => `[$${2 * index}, $${2 * index + 1}]`);
  return `static <A, B> Map<A, B> of(${pairs.map(() => 'A, B').join(', ')}) => @mapOf$T([${pairs.join(', ')}])`;
}

/** The maps. */
export const mapTables: readonly ClassTable[] = [
  {
    java: 'interface java.util.Map<K, V>',
    type: '@JavaMap<$0, $1>',
    value: '@JavaMap',
    rows: [
      'int size()',
      'boolean isEmpty()',
      'V? get(Object?)',
      'V getOrDefault(Object?, V)',
      'boolean containsKey(Object?)',
      'boolean containsValue(Object?)',
      'V? put(K, V)',
      'void putAll(Map<K, V>)',
      'V? putIfAbsent(K, V)',
      'V? replace(K, V)',
      'V? remove(Object?)',
      'boolean remove(Object?, Object?) => $this.removeIfEqual($0, $1)',
      'boolean replace(K, V, V) => $this.replaceIfEqual($0, $1, $2)',
      'void clear()',
      'V? compute(K, BiFunction<K, V, V>)',
      'V computeIfAbsent(K, Function<K, V>)',
      'V? computeIfPresent(K, BiFunction<K, V, V>)',
      'V? merge(K, V, BiFunction<V, V, V>)',
      'void replaceAll(BiFunction<K, V, V>)',
      'void forEach(BiConsumer<K, V>)',
      'Set<K> keySet()',
      'Collection<V> values()',
      'Set<Map.Entry<K, V>> entrySet()',
      'String toString()',
      ...Array.from({ length: 11 }, (_, count) => mapOf(count)),
      'static <A, B> Map<A, B> ofEntries(Map.Entry<A, B>...) => @mapOf$T($0)',
      'static <A, B> Map<A, B> copyOf(Map<A, B>) => @mapOf$T($0.entrySet())',
      'static <A, B> Map.Entry<A, B> entry(A, B) => new @MapEntry$T($0, $1)',
    ],
  },
  {
    java: 'interface java.util.Map.Entry<K, V>',
    type: '@MapEntry<$0, $1>',
    value: '@MapEntry',
    rows: [
      'K getKey()',
      'V getValue()',
      'V setValue(V)',
      ...Object.entries({ Key: 'A', Value: 'B' }).flatMap(([part, type]) => [
        `static <A, B> Comparator<Map.Entry<A, B>> comparingBy${part}() => @comparingBy${part}$T()`,
        `static <A, B> Comparator<Map.Entry<A, B>> comparingBy${part}(Comparator<${type}>) => @comparingBy${part}$T($0)`,
      ]),
    ],
  },
  {
    java: 'class java.util.AbstractMap<K, V> implements Map<K, V>',
    type: '@JavaMap<$0, $1>',
    value: '@AbstractMap',
    rows: ['new()', 'boolean equals(Object?)', 'int hashCode()'],
  },
  ...['SimpleEntry', 'SimpleImmutableEntry'].map((name) => ({
    java: `class java.util.AbstractMap.${name}<K, V> implements Map.Entry<K, V>`,
    type: '@MapEntry<$0, $1>',
    value: '@MapEntry',
    rows: ['new(K, V)', 'new(Map.Entry<K, V>) => @MapEntry.copyOf($0)'],
  })),
  {
    java: 'class java.util.HashMap<K, V> implements Map<K, V>, Cloneable, Serializable',
    rows: [...HASHED, 'Object clone() => new @HashMap($this)'],
  },
  {
    java: 'class java.util.LinkedHashMap<K, V> extends HashMap<K, V>',
    rows: [
      ...HASHED,
      'new(int, float, boolean)',
      'boolean removeEldestEntry(Map.Entry<K, V>)',
      'Object clone() => new @LinkedHashMap($this)',
    ],
  },
  {
    java: 'class java.util.WeakHashMap<K, V> implements Map<K, V>',
    type: '@HashMap<$0, $1>',
    rows: [
      [
        'new()',
        () => ({
          template: 'new @HashMap$T()',
          differs: 'a WeakHashMap keeps all its entries here, and lists them in the order of a HashMap',
          changesOutput: true,
        }),
      ],
    ],
  },
  {
    java: 'class java.util.Hashtable<K, V> implements Map<K, V>, Cloneable, Serializable',
    rows: [
      'new()',
      'new(int)',
      'new(Map<K, V>)',
      'boolean contains(Object) => $this.containsValue($0)',
      'Enumeration<K> keys() => $this.keySet().iterator()',
      'Enumeration<V> elements() => $this.values().iterator()',
    ],
  },
  { java: 'interface java.util.concurrent.ConcurrentMap<K, V> extends Map<K, V>', type: '@JavaMap<$0, $1>', rows: [] },
  {
    java: 'class java.util.concurrent.ConcurrentHashMap<K, V> implements ConcurrentMap<K, V>, Serializable',
    rows: ['new()', 'new(int)'],
  },
  {
    java: 'interface java.util.SortedMap<K, V> extends Map<K, V>',
    type: '@TreeMap<$0, $1>',
    value: '@TreeMap',
    rows: [
      'K firstKey()',
      'K lastKey()',
      'Comparator<K>? comparator()',
      'SortedMap<K, V> headMap(K)',
      'SortedMap<K, V> tailMap(K)',
      'SortedMap<K, V> subMap(K, K) => $this.between($0, $1)',
    ],
  },
  {
    java: 'interface java.util.NavigableMap<K, V> extends SortedMap<K, V>',
    type: '@TreeMap<$0, $1>',
    value: '@TreeMap',
    rows: [
      ...each('first last pollFirst pollLast', (name) => `Map.Entry<K, V>? ${name}Entry()`),
      ...each('lower floor ceiling higher', (name) => [`Map.Entry<K, V>? ${name}Entry(K)`, `K? ${name}Key(K)`]),
      'NavigableMap<K, V> descendingMap()',
      'NavigableSet<K> navigableKeySet() => new @TreeSet$T($this)',
      'NavigableSet<K> descendingKeySet() => new @TreeSet$T($this.descendingMap())',
      'NavigableMap<K, V> headMap(K, boolean)',
      'NavigableMap<K, V> tailMap(K, boolean)',
      'NavigableMap<K, V> subMap(K, boolean, K, boolean)',
    ],
  },
  {
    java: 'class java.util.TreeMap<K, V> implements NavigableMap<K, V>, Cloneable, Serializable',
    rows: [
      'new()',
      'new(Comparator<K>?)',
      'new(Map<K, V>)',
      'new(SortedMap<K, V>) => @TreeMap.copyOf($0)',
      'Object clone() => @TreeMap.copyOf($this)',
    ],
  },
  {
    java: 'class java.util.EnumMap<K, V> implements Map<K, V>',
    type: '@TreeMap<$0, $1>',
    rows: [
      'new(Class<K>) => new @TreeMap$T()',
      'new(EnumMap<K, V>) => @TreeMap.copyOf($0)',
      'new(Map<K, V>) => new @TreeMap$T($0)',
    ],
  },
  {
    java: 'class java.util.Properties implements Map<Object, Object>',
    rows: [
      'new()',
      'void load(InputStream)',
      'void load(Reader)',
      'String? getProperty(String)',
      'String getProperty(String, String)',
      'Object? setProperty(String, String) => $this.put($0, $1)',
      'Set<String> stringPropertyNames()',
      'Enumeration<?> propertyNames()',
    ],
  },
];
