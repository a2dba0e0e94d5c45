import type { LineSource } from './data-set.js';
import { ENGLISH, prose } from './prose.js';
import type { Random } from './random.js';

const JUNK = ['', 'N/A', 'null', '-', '?', '12x'];
const SPOILT_SHARE = 0.06;
const START = Date.UTC(2022, 0, 1);
const TWO_YEARS = 730 * 86_400_000;

/** Lines of fields. Of the spoilt ones, a quarter are cut short and the others have junk for a field. */
function dirty(separator: string, row: (random: Random) => (index: number) => (string | number)[]): LineSource {
  return (random) => {
    const fieldsAt = row(random);
    return (index) => {
      const fields = fieldsAt(index);
      if (random.next() >= SPOILT_SHARE) return fields.join(separator);
      const at = random.below(fields.length);
      return (random.below(4) === 0 ? fields.slice(0, at) : fields.with(at, random.pick(JUNK))).join(separator);
    };
  };
}

const anyTime = (random: Random): number => START + random.below(TWO_YEARS);
/** Such as `2022-03-14 09:26:53`. */
const stamp = (time: number): string => new Date(time).toISOString().slice(0, 19).replace('T', ' ');
/** The weekday, day, month, year and time of day, as in an HTTP header. */
const named = (time: number): string[] => new Date(time).toUTCString().split(/,? /);
const amount = (random: Random, limit: number): string => (random.below(limit * 100) / 100).toFixed(2);
/** A number below `limit`, of which the small ones are far commoner. */
const popular = (random: Random, limit: number): number => Math.floor(limit ** random.next());

/** A web server's log, in the combined format. */
export const requests = dirty(' ', (random) => (index) => {
  const [, day, month, year, clock] = named(START + index * 9000 + random.below(9000));
  return [
    `10.${random.below(256)}.${random.below(256)}.${random.below(256)} - -`,
    `[${day}/${month}/${year}:${clock}`,
    `${random.pick(['+0000', '-0500', '+0100'])}]`,
    `"${random.pick(['GET', 'GET', 'POST'])} /shop/item/${popular(random, 50_000)} HTTP/1.1"`,
    random.pick([200, 200, 200, 304, 404, 500]),
    random.below(12) === 0 ? '-' : random.below(90_000),
    '"Mozilla/5.0"',
  ];
});

/** `receipt,time,store,product,units,price`. */
export const receipts = dirty(',', (random) => (index) => [
  index,
  stamp(anyTime(random)),
  `store-${random.below(800)}`,
  `product-${popular(random, 20_000)}`,
  1 + random.below(9),
  amount(random, 200),
]);

/** Station, day, time, temperature, pressure, wind and quality, in padded columns. */
export const weather = dirty(' ', (random) => () => [
  `USW${10_000 + random.below(3000)}`,
  stamp(anyTime(random)).slice(0, 10).replaceAll('-', ''),
  `${random.below(24)}00`.padStart(5),
  (random.below(50) === 0 ? -9999 : (random.below(700) - 250) / 10).toFixed(1).padStart(8),
  (950 + random.below(1000) / 10).toFixed(1).padStart(8),
  (random.below(300) / 10).toFixed(1).padStart(6),
  random.pick([0, 1, 1, 1, 2, 5, 9]),
]);

/** Id, time, author and a text with hashtags, between tabs. */
export const posts = dirty('\t', (random) => {
  const sentence = prose(ENGLISH)(random, 1);
  return (index) => {
    const [weekday, day, month, year, clock] = named(anyTime(random));
    const tags = Array.from({ length: random.below(4) }, () => ` #Topic${popular(random, 5000)}`);
    const time = `${weekday} ${month} ${day} ${clock} +0000 ${year}`;
    return [9e14 + index, time, `user${popular(random, 2000)}`, sentence(index) + tags.join('')];
  };
});

/** `caller|called|start|end|kind`. */
export const calls = dirty('|', (random) => () => {
  const start = anyTime(random);
  const number = (): number => 9_660_000_000 + random.below(100_000);
  return [number(), number(), stamp(start), stamp(start + random.below(3e6)), random.pick(['STD', 'std', 'local'])];
});

/** `user::film::stars::seconds`. */
export const ratings = dirty('::', (random) => () => [
  random.below(70_000),
  popular(random, 30_000),
  (1 + random.below(10)) / 2,
  Math.floor(anyTime(random) / 1000),
]);

/** `date,airline,flight,from,to,departure,miles,delay`, with the codes in quotes. */
export const flights = dirty(',', (random) => () => {
  const day = new Date(anyTime(random));
  const airport = (): string => `"${random.text(3, 'ABDLOS')}"`;
  return [
    `${day.getUTCMonth() + 1}/${day.getUTCDate()}/${day.getUTCFullYear()}`,
    `"${random.text(2, 'ADUW')}"`,
    random.below(7000),
    airport(),
    airport(),
    random.below(24) * 100 + random.below(60),
    100 + random.below(2500),
    popular(random, 300) - 15,
  ];
});

/** A till, a time and a customer, then a colon and the items between semicolons. */
export const baskets = dirty('; ', (random) => (index) => [
  `till-${random.below(90)} ${START + index * 700} customer-${random.below(1e6)}: ${popular(random, 600)}`,
  ...Array.from({ length: 1 + random.below(6) }, () => popular(random, 600)),
]);

/** An application's log, as log4j writes it. */
export const events = dirty(' ', (random) => (index) => [
  stamp(START + index * 3000).slice(0, 10),
  `${stamp(START + index * 3000).slice(11)},${100 + random.below(900)}`,
  random.pick(['INFO ', 'INFO ', 'INFO ', 'WARN ', 'ERROR']),
  `[worker-${random.below(32)}]`,
  `com.example.${random.pick(['cart', 'billing', 'search'])}.${random.text(2, 'ABCDEFGH')}Service:`,
  random.pick([
    `Order ${random.below(1e7)} took ${random.below(900)} ms`,
    `Retry ${random.below(5)} of 5 for 10.0.${random.below(256)}.${random.below(256)}`,
    `Cache holds ${random.below(1e5)} entries`,
  ]),
]);

/** `ride,time,latitude,longitude,miles,fare,tip`. Some rides have no position. */
export const rides = dirty(',', (random) => (index) => {
  const [year, month, day, hour, minute, second] = stamp(anyTime(random)).split(/\D/);
  const clock = `${`${Number(hour) % 12 || 12}`.padStart(2, '0')}:${minute}:${second} ${Number(hour) < 12 ? 'AM' : 'PM'}`;
  const position = random.below(50) === 0 ? [0, 0] : [40.5 + random.next() / 2, -74.2 + random.next() / 2];
  const amounts = [amount(random, 20), (3 + random.below(6000) / 100).toFixed(2), amount(random, 12)];
  return [index, `${month}/${day}/${year} ${clock}`, ...position.map((degrees) => degrees.toFixed(6)), ...amounts];
});
