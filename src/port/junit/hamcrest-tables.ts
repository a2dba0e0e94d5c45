import type { ClassTable, Row } from '../../java-source/tables.js';

/** The matchers of each of Hamcrest's classes. A row without a template is the method of that name. */
const MATCHERS: Readonly<Record<string, readonly string[]>> = {
  'core.Is': ['is(Object?)', 'isA(Class<?>) => $this.instanceOf($0)'],
  'core.IsEqual': ['equalTo(Object?)', 'equalToObject(Object?) => $this.equalTo($0)'],
  'core.IsNot': ['not(Object?)'],
  'core.IsAnything': ['anything()'],
  'core.IsNull': ['nullValue', 'notNullValue'].flatMap((name) => [`${name}()`, `${name}(Class<?>) => $this.${name}()`]),
  'core.IsSame': ['sameInstance(Object?)', 'theInstance(Object?) => $this.sameInstance($0)'],
  'core.IsInstanceOf': ['instanceOf(Class<?>)', 'any(Class<?>) => $this.instanceOf($0)'],
  'core.AllOf': ['allOf(Matcher<?>...)'],
  'core.AnyOf': ['anyOf(Matcher<?>...)'],
  'core.CombinableMatcher': ['both(Matcher<?>) => $0', 'either(Matcher<?>) => $0'],
  'core.StringContains': ['containsString(String)'],
  'core.StringStartsWith': ['startsWith(String)'],
  'core.StringEndsWith': ['endsWith(String)'],
  'core.Every': ['everyItem(Matcher<?>)'],
  'core.IsCollectionContaining': ['hasItem(Object?) => $this.hasItems($0)', 'hasItems(Object?...)'],
  'object.HasToString': ['hasToString(Object)'],
  'text.IsEqualIgnoringCase': ['equalToIgnoringCase(String)'],
  'text.MatchesPattern': ['matchesPattern(String)'],
  'text.IsEmptyString': [
    ...['emptyString', 'isEmptyString'].map((name) => `${name}() => $this.equalTo('')`),
    ...['emptyOrNullString', 'isEmptyOrNullString'].map((name) => `${name}() => $this.anyOf('', null)`),
  ],
  'number.IsCloseTo': ['closeTo(double, double)'],
  'number.OrderingComparison': [
    ...['greaterThan', 'lessThan'].flatMap((name) => [`${name}(Object)`, `${name}OrEqualTo(Object)`]),
    'comparesEqualTo(Object)',
  ],
  'collection.IsIterableContainingInOrder': ['contains(Object?...)'],
  'collection.IsIterableContainingInAnyOrder': ['containsInAnyOrder(Object?...)'],
  'collection.IsCollectionWithSize': ['hasSize(Object)'],
  'collection.IsIterableWithSize': ['iterableWithSize(Object) => $this.hasSize($0)'],
  'collection.IsEmptyCollection': ['empty() => $this.hasSize(0)'],
  'collection.IsEmptyIterable': ['emptyIterable() => $this.hasSize(0)'],
  'collection.IsArrayWithSize': ['arrayWithSize(Object) => $this.hasSize($0)', 'emptyArray() => $this.hasSize(0)'],
  'collection.IsMapWithSize': ['aMapWithSize(Object) => $this.hasSize($0)', 'anEmptyMap() => $this.hasSize(0)'],
  'collection.ArrayMatching': [
    'arrayContaining(Object?...) => $this.contains(...$0)',
    'arrayContainingInAnyOrder(Object?...) => $this.containsInAnyOrder(...$0)',
    'hasItemInArray(Object?) => $this.hasItems($0)',
  ],
  'collection.IsMapContaining': [
    'hasEntry(Object?, Object?)',
    'hasKey(Object?) => $this.hasEntry($0, $this.anything())',
    'hasValue(Object?) => $this.hasEntry($this.anything(), $0)',
  ],
  'collection.IsIn': [
    ...['in', 'isIn'].map((name) => `${name}(Collection<?>) => $this.anyOf(...$0)`),
    ...['oneOf', 'isOneOf'].map((name) => `${name}(Object?...) => $this.anyOf(...$0)`),
  ],
};

function factories(name: string, matchers: readonly string[]): ClassTable {
  const rows = matchers.map((matcher): Row => `static Matcher<?> ${matcher}`);
  return { java: `class org.hamcrest.${name}`, module: 'dualmr/testing', type: 'never', value: '@Matchers', rows };
}

/** Hamcrest's common matchers. */
export const hamcrestTables: readonly ClassTable[] = [
  {
    java: 'interface org.hamcrest.Matcher<T>',
    module: 'dualmr/testing',
    type: '@Matcher',
    rows: ['boolean matches(Object?)', 'Matcher<T> and(Matcher<?>)', 'Matcher<T> or(Matcher<?>)'],
  },
  ...['CoreMatchers', 'Matchers'].map((name) => factories(name, Object.values(MATCHERS).flat())),
  ...Object.entries(MATCHERS).map(([name, matchers]) => factories(name, matchers)),
];
