import { className } from '../../java/lang/class.js';
import { compare, str } from '../../java/lang/object.js';
import { isInstance } from '../../java/lang/reflection.js';
import { equalsIgnoreCase } from '../../java/lang/string.js';
import { JavaMap } from '../../java/util/map.js';
import { Pattern } from '../../java/util/regex.js';
import type { AnyClass } from '../../java-base/classes.js';
import { check, type Message } from './failures.js';
import { isDeeplyEqual, show } from './values.js';

/** A test of a value that can say what it asks for, as in Hamcrest. */
export class Matcher {
  /** Takes the words and the test. */
  constructor(
    /** What it asks for, after the word "expected". */
    readonly description: string,
    /** Whether a value passes. */
    readonly matches: (actual: unknown) => boolean,
  ) {}

  /** Asks for this and the other. */
  and(other: Matcher): Matcher {
    return Matchers.allOf(this, other);
  }

  /** Asks for this or the other. */
  or(other: Matcher): Matcher {
    return Matchers.anyOf(this, other);
  }

  /** The description. */
  toString(): string {
    return this.description;
  }
}

/** Fails unless the value matches. */
export function assertThat(actual: unknown, matcher: Matcher, message?: Message): void {
  check(matcher.matches(actual), message, () => `expected ${matcher}, but was ${show(actual)}`);
}

/** Hamcrest's common matchers. Wherever one takes a matcher, any other value stands for `equalTo` that value. */
export class Matchers {
  /** The same as its argument. A class also matches its instances, as in Hamcrest 1. */
  static is(wanted: unknown): Matcher {
    if (wanted instanceof Matcher) return wanted;
    const equal = Matchers.equalTo(wanted);
    return typeof wanted === 'function' ? equal.or(Matchers.instanceOf(wanted as AnyClass)) : equal;
  }

  /** An equal value, or an array with equal items. */
  static equalTo(wanted: unknown): Matcher {
    return new Matcher(show(wanted), (actual) => isDeeplyEqual(actual, wanted));
  }

  /** Whatever does not match. */
  static not(unwanted: unknown): Matcher {
    const matcher = matcherOf(unwanted);
    return new Matcher(`not ${matcher}`, (actual) => !matcher.matches(actual));
  }

  /** Every value. */
  static anything(): Matcher {
    return new Matcher('anything', () => true);
  }

  /** Null. */
  static nullValue(): Matcher {
    return Matchers.equalTo(null);
  }

  /** Anything but null. */
  static notNullValue(): Matcher {
    return Matchers.not(null);
  }

  /** This very object. */
  static sameInstance(wanted: unknown): Matcher {
    return new Matcher(`the very object ${show(wanted)}`, (actual) => actual === wanted);
  }

  /** An instance of the class. */
  static instanceOf(type: AnyClass<unknown>): Matcher {
    return ofPresent(`an instance of ${className(type)}`, (actual) => isInstance(type, actual));
  }

  /** What matches each. */
  static allOf(...all: unknown[]): Matcher {
    const matchers = all.map(matcherOf);
    return new Matcher(matchers.join(' and '), (actual) => matchers.every((each) => each.matches(actual)));
  }

  /** What matches one at least. */
  static anyOf(...any: unknown[]): Matcher {
    const matchers = any.map(matcherOf);
    return new Matcher(matchers.join(' or '), (actual) => matchers.some((each) => each.matches(actual)));
  }

  /** An object whose text matches. */
  static hasToString(text: unknown): Matcher {
    return ofPart('the text', text, str);
  }

  /** A string with this part. */
  static containsString(part: string): Matcher {
    return ofText(`a string with ${show(part)}`, (actual) => actual.includes(part));
  }

  /** A string with this start. */
  static startsWith(start: string): Matcher {
    return ofText(`a string that starts with ${show(start)}`, (actual) => actual.startsWith(start));
  }

  /** A string with this end. */
  static endsWith(end: string): Matcher {
    return ofText(`a string that ends with ${show(end)}`, (actual) => actual.endsWith(end));
  }

  /** This string in any letter case. */
  static equalToIgnoringCase(wanted: string): Matcher {
    return ofText(`${show(wanted)} in any case`, (actual) => equalsIgnoreCase(actual, wanted));
  }

  /** A string that a Java regular expression matches as a whole. */
  static matchesPattern(regex: string): Matcher {
    return ofText(`a string like ${show(regex)}`, (actual) => Pattern.compile(regex).matcher(actual).matches());
  }

  /** A value above the bound. */
  static greaterThan(bound: unknown): Matcher {
    return ofOrder('more than', bound, (order) => order > 0);
  }

  /** A value at or above the bound. */
  static greaterThanOrEqualTo(bound: unknown): Matcher {
    return ofOrder('at least', bound, (order) => order >= 0);
  }

  /** A value below the bound. */
  static lessThan(bound: unknown): Matcher {
    return ofOrder('less than', bound, (order) => order < 0);
  }

  /** A value at or below the bound. */
  static lessThanOrEqualTo(bound: unknown): Matcher {
    return ofOrder('at most', bound, (order) => order <= 0);
  }

  /** A value that ties with this one. */
  static comparesEqualTo(other: unknown): Matcher {
    return ofOrder('a tie with', other, (order) => order === 0);
  }

  /** A `Double` that differs by `error` at most. */
  static closeTo(wanted: number, error: number): Matcher {
    const isClose = (actual: unknown): boolean => Math.abs(Number(str(actual)) - wanted) - error <= 0;
    return ofPresent(`a number within ${error} of ${wanted}`, isClose);
  }

  /** A collection or array with an item that matches, for each of these. */
  static hasItems(...wanted: unknown[]): Matcher {
    const matchers = wanted.map(matcherOf);
    return ofItems(`items with ${matchers.join(' and ')}`, (items) =>
      matchers.every(({ matches }) => items.some(matches)),
    );
  }

  /** A collection all of whose items match. */
  static everyItem(matcher: Matcher): Matcher {
    return ofItems(`only items that are ${matcher}`, (items) => items.every(matcher.matches));
  }

  /** A collection or array of just these items, in this order. */
  static contains(...wanted: unknown[]): Matcher {
    const matchers = wanted.map(matcherOf);
    return ofItems(
      `the items ${matchers.join(', ')}`,
      (items) => items.length === matchers.length && items.every((item, i) => matchers[i].matches(item)),
    );
  }

  /** A collection or array of just these items. Each item takes the first matcher that it can. */
  static containsInAnyOrder(...wanted: unknown[]): Matcher {
    const matchers = wanted.map(matcherOf);
    return ofItems(`the items ${matchers.join(', ')} in any order`, (items) => {
      const left = new Set(matchers.keys());
      const takesOne = (item: unknown): boolean => left.delete([...left].find((i) => matchers[i].matches(item)) ?? -1);
      return items.every(takesOne) && left.size === 0;
    });
  }

  /** A collection, array or map whose number of items matches. */
  static hasSize(size: unknown): Matcher {
    return ofPart('the size', size, (actual) =>
      actual instanceof JavaMap ? actual.size() : [...(actual as Iterable<unknown>)].length,
    );
  }

  /** A map with an entry whose key and value match. */
  static hasEntry(key: unknown, value: unknown): Matcher {
    const [keys, values] = [matcherOf(key), matcherOf(value)];
    return ofPresent(`a map from ${keys} to ${values}`, (actual) =>
      [...(actual as JavaMap<unknown, unknown>).entrySet()].some(
        (entry) => keys.matches(entry.getKey()) && values.matches(entry.getValue()),
      ),
    );
  }
}

function matcherOf(wanted: unknown): Matcher {
  return wanted instanceof Matcher ? wanted : Matchers.equalTo(wanted);
}

function ofPresent(description: string, test: (actual: unknown) => boolean): Matcher {
  return new Matcher(description, (actual) => actual !== null && test(actual));
}

function ofText(description: string, test: (actual: string) => boolean): Matcher {
  return new Matcher(description, (actual) => typeof actual === 'string' && test(actual));
}

function ofItems(description: string, test: (items: unknown[]) => boolean): Matcher {
  return ofPresent(description, (actual) => test([...(actual as Iterable<unknown>)]));
}

function ofOrder(relation: string, bound: unknown, test: (order: number) => boolean): Matcher {
  return ofPresent(`${relation} ${show(bound)}`, (actual) => test(compare(actual, bound)));
}

function ofPart(name: string, wanted: unknown, partOf: (actual: unknown) => unknown): Matcher {
  const matcher = matcherOf(wanted);
  return ofPresent(`${name} to be ${matcher}`, (actual) => matcher.matches(partOf(actual)));
}
