import type { LineSource } from './data/data-set.js';
import * as dirty from './data/dirty.js';
import { javaOnDualmr, javaOnHadoop, migratedJava, portedLibrary } from './java-source.js';
import type { Case } from './program.js';

/** A class of `jobs/java` on so many megabytes. One on the old API also runs after `dualmr migrate`. */
function javaJob(main: string, api: 'old' | 'new', shows: string, source: LineSource, megabytes: number): Case {
  const file = `bench/jobs/java/${main}.java`;
  return {
    name: main,
    title: `${main}: ${shows}, ${megabytes} MB`,
    inputs: [{ source, bytes: megabytes * 1e6 }],
    programs: [
      javaOnDualmr(`${api} API`, file),
      ...(api === 'old' ? [migratedJava(file)] : []),
      portedLibrary(file),
      javaOnHadoop(file),
    ],
  };
}

/** The Java jobs whose profiles guide the tuning of `dualmr/java`. */
export const javaJobs: Case[] = [
  javaJob('HourlyTraffic', 'new', 'a pattern, dates, longs', dirty.requests, 100),
  javaJob('StoreRevenue', 'new', 'numbers, printed errors, a Writable', dirty.receipts, 100),
  javaJob('WeatherExtremes', 'old', 'split at blanks, floats, a logger', dirty.weather, 80),
  javaJob('InvertedIndex', 'new', 'replaceAll, maps, StringBuilder', dirty.posts, 40),
  javaJob('CallMinutes', 'old', 'a date format a line, stack traces', dirty.calls, 60),
  javaJob('UserSessions', 'new', 'a composite key, longs', dirty.ratings, 30),
  javaJob('TrendingTags', 'new', 'Calendar, String.format, maps', dirty.posts, 100),
  javaJob('RatingStats', 'old', 'doubles, formatted dates, lists', dirty.ratings, 40),
];

/** Jobs that are never profiled or tuned on, so that they tell what a user's own job can expect. */
export const unseenJavaJobs: Case[] = [
  javaJob('FlightDelays', 'new', 'strict dates, nested Writables', dirty.flights, 60),
  javaJob('BasketPairs', 'old', 'sets, lists, a combiner', dirty.baskets, 30),
  javaJob('LogDigest', 'new', 'patterns, dates, logged exceptions', dirty.events, 80),
  javaJob('TaxiTips', 'old', 'Calendar, formatted doubles', dirty.rides, 60),
];
