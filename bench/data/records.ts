import type { LineSource } from './data-set.js';
import type { Random } from './random.js';

const ALPHANUMERIC = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz';

/** The number of customers, and of graph nodes, at scale 1. */
export const CUSTOMERS = 200_000;
export const NODES = 2_000;

/** `prefix` and ten random characters, a tab, and a value. Keys all but surely differ, so one order is right. */
export function table(valueLength: number, prefix = ''): LineSource {
  return (random) => {
    const value = filler(random, valueLength);
    return () => `${prefix}${random.text(10, ALPHANUMERIC)}\t${value()}`;
  };
}

/** `station,time,reading` from 10,000 stations, in no order. */
export const readings: LineSource = (random) => () =>
  `station-${random.below(10_000)},${1_600_000_000 + random.below(100_000_000)},${random.below(900) - 400}`;

/** Ten words a line, of which eight on average are the same word. */
export const skewedWords: LineSource = (random) => () =>
  tenWords(() => (random.below(5) > 0 ? 'unknown' : `user${random.below(100_000)}`));

/** Ten words a line, and no word twice. */
export const distinctWords: LineSource = (random) => () => tenWords(() => random.text(12, ALPHANUMERIC));

/** `account,amount` for half a million 13-digit accounts. */
export const payments: LineSource = (random) => () =>
  `${4_000_000_000_000 + random.below(500_000) * 7919},${((1 + random.below(500_000)) / 100).toFixed(2)}`;

/** `id,name,city`, one line for each id. */
export const customers: LineSource = (random) => (id) =>
  `${id},${random.text(12, ALPHANUMERIC)},city-${random.below(500)}`;

/** `order,customer,item,quantity`. A few of the customers do not exist. */
export const orders: LineSource = (random, scale) => (order) =>
  `${order},${random.below(CUSTOMERS * scale * 1.02)},item-${random.below(50_000)},${1 + random.below(9)}`;

/** A web server's access log, in the common log format. */
export const accessLog: LineSource = (random) => (index) => {
  const host = `10.${random.below(256)}.${random.below(256)}.${random.below(256)}`;
  const time = `14/Mar/2024:${new Date(index * 20).toISOString().slice(11, 19)} +0000`;
  const page = `/${random.pick(['shop', 'blog', 'static', 'api/v2'])}/${random.text(8, ALPHANUMERIC)}`;
  const request = `${random.pick(['GET', 'GET', 'GET', 'POST'])} ${page} HTTP/1.1`;
  return `${host} - - [${time}] "${request}" ${random.pick([200, 200, 200, 304, 404])} ${random.below(90_000)}`;
};

/** A node, a tab, its label (at first the node itself), a space, and the three nodes that it links to. */
export const graph: LineSource = (random, scale) => (node) =>
  `${node}\t${node} ${Array.from({ length: 3 }, () => random.below(NODES * scale))}`;

/** Rising keys, each with so many lines, which together take 160 bytes. */
export function ledger(linesPerKey: number): LineSource {
  return (random) => {
    const value = filler(random, 160 / linesPerKey - 12);
    return (index) => `${`${Math.floor(index / linesPerKey)}`.padStart(10, '0')}\t${value()}`;
  };
}

/** An XML element of several lines for each order. */
export const xmlOrders: LineSource = (random) => (order) =>
  [
    `<order id="${order}">`,
    `  <customer>${random.text(12, ALPHANUMERIC)}</customer><city>city-${random.below(5000)}</city>`,
    `  <item quantity="${1 + random.below(9)}">item-${random.below(50_000)}</item>`,
    '</order>',
  ].join('\n');

function tenWords(word: () => string): string {
  return Array.from({ length: 10 }, word).join(' ');
}

/** Slices of one long random text, which are far quicker to make than fresh ones. */
function filler(random: Random, length: number): () => string {
  const starts = 1 << 20;
  const text = random.text(starts + length, ALPHANUMERIC);
  return () => {
    const start = random.below(starts);
    return text.slice(start, start + length);
  };
}

/** Sales as CSV under a header. A third of the rows have a quoted field, none with a line break. */
export const sales: LineSource = (random) => (index) => {
  if (index === 0) return 'order,customer,city,item,quantity,price,note';
  const note = random.pick(['', 'paid', '"left at the door, ""as agreed"""']);
  const who = `${random.text(10, ALPHANUMERIC)},city-${random.below(5000)}`;
  return `${index},${who},item-${random.below(50_000)},${1 + random.below(9)},${random.below(9999) / 100},${note}`;
};

/** Orders, with tabs between id, customer, city, item, quantity, price, time and note. */
export const timedOrders: LineSource = (random) => (index) => {
  const who = `${random.text(10, ALPHANUMERIC)}\tcity-${random.below(5000)}`;
  const what = `item-${random.below(50_000)}\t${1 + random.below(9)}\t${random.below(9999) / 100}`;
  return `${index}\t${who}\t${what}\t${1.7e12 + random.below(3e10)}\t${random.pick(['', '', 'paid', 'left at the door'])}`;
};
