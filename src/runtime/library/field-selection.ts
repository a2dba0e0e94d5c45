import type { Configuration } from '../../conf/index.js';
import { Text } from '../../io/index.js';
import { IllegalArgumentException } from '../../java-base/errors.js';
import { JavaRegex } from '../../java-base/regex/index.js';
import { readsPlainLines } from './plain-lines.js';

/** The properties of field selection. */
export class FieldSelectionHelper {
  /** What stands between fields: a regular expression to split at, and the text to join with. */
  static readonly DATA_FIELD_SEPARATOR: string = 'mapreduce.fieldsel.data.field.separator';
  /** The mapper's choice of fields, such as `4,0:1-3,7-`. */
  static readonly MAP_OUTPUT_KEY_VALUE_SPEC: string = 'mapreduce.fieldsel.map.output.key.value.fields.spec';
  /** The reducer's choice of fields. */
  static readonly REDUCE_OUTPUT_KEY_VALUE_SPEC: string = 'mapreduce.fieldsel.reduce.output.key.value.fields.spec';
}

const MAX_FIELD = 1 << 20;

interface FieldList {
  numbers: number[];
  /** Where an open range such as `7-` starts. */
  restFrom?: number;
}

type Output = (key: Text, value: Text) => void;

/** Builds keys and values from numbered fields, like `cut`. */
export class FieldSelector {
  private readonly separator: string;
  private readonly regex: JavaRegex;
  private readonly ignoresKey: boolean;
  private readonly mapFields: [key: FieldList, value: FieldList];
  private readonly reduceFields: [key: FieldList, value: FieldList];

  constructor(conf: Configuration) {
    this.separator = conf.get(FieldSelectionHelper.DATA_FIELD_SEPARATOR, '\t');
    this.regex = new JavaRegex(this.separator);
    this.ignoresKey = readsPlainLines(conf);
    this.mapFields = parseSpec(conf, FieldSelectionHelper.MAP_OUTPUT_KEY_VALUE_SPEC);
    this.reduceFields = parseSpec(conf, FieldSelectionHelper.REDUCE_OUTPUT_KEY_VALUE_SPEC);
  }

  map(key: unknown, value: unknown, output: Output): void {
    // Hadoop puts no separator between an input key and its value.
    const fields = this.split(this.ignoresKey ? `${value}` : `${key}${value}`);
    const [first = new Text(), second = new Text()] = this.mapFields.flatMap((list) => this.join(fields, list) ?? []);
    output(first, second);
  }

  /** A part for which no field is chosen is null, which text output leaves out. */
  reduce(key: Text, values: Iterable<Text>, output: Output): void {
    const prefix = `${key}${this.separator}`;
    for (const value of values) {
      const fields = this.split(`${prefix}${value}`);
      output(this.join(fields, this.reduceFields[0]) as Text, this.join(fields, this.reduceFields[1]) as Text);
    }
  }

  /** Cuts as Java's `String.split` does, which drops empty fields at the end. */
  private split(text: string): string[] {
    const fields: string[] = [];
    let start = 0;
    for (let match = this.regex.findNext(text, null); match; match = this.regex.findNext(text, match)) {
      if (match.index > 0 || match[0]) fields.push(text.slice(start, match.index));
      start = match.index + match[0].length;
    }
    fields.push(text.slice(start));
    return fields.slice(0, fields.findLastIndex(Boolean) + 1);
  }

  private join(fields: string[], { numbers, restFrom }: FieldList): Text | null {
    if (numbers.length === 0 && restFrom === undefined) return null;
    const chosen = numbers.map((number) => fields[number] ?? '').concat(fields.slice(restFrom ?? fields.length));
    return new Text(chosen.join(this.separator));
  }
}

function parseSpec(conf: Configuration, property: string): [key: FieldList, value: FieldList] {
  const spec = conf.get(property, '0-:');
  const [key, value] = [0, 1].map((side) => {
    const list: FieldList = { numbers: [] };
    for (const item of (spec.split(':')[side] ?? '').split(',').filter(Boolean)) {
      const [whole, from, dash, to] = /^(\d*)(-?)(\d*)$/.exec(item) ?? [];
      if (!whole || Number(to) > MAX_FIELD)
        throw new IllegalArgumentException(`${property} must look like 4,0:1-3,7- and not ${JSON.stringify(spec)}.`);
      if (dash && !to) list.restFrom = Number(from);
      else for (let number = Number(from); number <= Number(to || from); number++) list.numbers.push(number);
    }
    return list;
  });
  // An open range counts for values only.
  return [{ numbers: key.numbers }, value];
}
