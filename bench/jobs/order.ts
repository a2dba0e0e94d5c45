// The record of the Avro and Parquet jobs.
import type { Text } from 'dualmr';

export interface Order {
  id: number;
  customer: string;
  city: string;
  item: string;
  quantity: number;
  price: number;
  at: string | number;
  note: string | null;
}

const record = (name: string, fields: Record<string, unknown>): object => ({
  type: 'record',
  name,
  fields: Object.entries(fields).map(([field, type]) => ({ name: field, type })),
});

export const CITY_AND_ID = record('CityAndId', { city: 'string', id: 'long' });
export const ORDER = record('Order', {
  id: 'long',
  customer: 'string',
  city: 'string',
  item: 'string',
  quantity: 'int',
  price: 'double',
  at: { type: 'long', logicalType: 'timestamp-millis' },
  note: ['null', 'string'],
});

export function parse(line: Text): Order {
  const [id, customer, city, item, quantity, price, at, note] = line.toString().split('\t');
  return {
    id: Number(id),
    customer,
    city,
    item,
    quantity: Number(quantity),
    price: Number(price),
    at: Number(at),
    note: note || null,
  };
}
