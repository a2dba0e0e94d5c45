import { IOException } from '../java-base/errors.js';
import { meaningOf } from './meaning.js';
import type { Shape, ShapeField, StructShape } from './schema.js';

/** A field of what a job reads. One that has a fallback is not in the file, and one that is hidden is not returned. */
export interface ProjectedField extends ShapeField {
  fallback?: () => unknown;
  isHidden?: boolean;
}

/** The named columns, such as `user.name`. A name reaches through lists and maps to the records in them. */
export function withColumns<S extends Shape>(shape: S, names: readonly string[], prefix: string = ''): S {
  if (shape.kind === 'list' || shape.kind === 'map') return { ...shape, item: withColumns(shape.item, names, prefix) };
  const fields = shape.kind === 'record' ? shape.fields : [];
  const chosen = new Map<ShapeField, string[] | undefined>();
  for (const name of names) {
    const whole = fields.find((field) => field.name === name);
    const field = whole ?? fields.find((outer) => name.startsWith(`${outer.name}.`));
    if (!field) {
      const others = fields.length > 0 ? ` It has ${fields.map((other) => prefix + other.name).join(', ')}.` : '';
      throw new IOException(`It has no column ${prefix}${name}.${others}`);
    }
    const isWhole = whole || (chosen.has(field) && !chosen.get(field));
    chosen.set(field, isWhole ? undefined : [...(chosen.get(field) ?? []), name.slice(field.name.length + 1)]);
  }
  const kept = [...chosen].map(([field, inner]) =>
    inner ? { ...field, shape: withColumns(field.shape, inner, `${prefix}${field.name}.`) } : field,
  );
  return { ...shape, fields: kept };
}

/**
 * The fields of another schema, in its order. One that the file lacks has its default, or is null if it may be.
 *
 * @param isLenient Whether any field may be null, as when a projection has left it out.
 */
export function asShape(shape: Shape, wanted: Shape, isLenient: boolean, path: string = ''): Shape {
  if (shape.kind !== wanted.kind)
    throw new IOException(`Its column ${path} is a ${shape.kind}, and a ${wanted.kind} in the job's schema.`);
  if (shape.kind === 'list' || shape.kind === 'map')
    return { ...shape, item: asShape(shape.item, (wanted as typeof shape).item, isLenient, path) };
  if (shape.kind === 'value') {
    // Older writers leave strings unmarked.
    const [own, asked] = [shape.column.node, (wanted as typeof shape).column.node];
    const isUnmarked = own.element.type === asked.element.type && meaningOf(own.element).kind === 'stored';
    if (!isUnmarked || own.element.type === 'FIXED_LEN_BYTE_ARRAY') return shape;
    return { ...shape, column: { ...shape.column, node: asked } };
  }
  const own = new Map(
    (shape.fields as ProjectedField[]).flatMap((field) => (field.isHidden ? [] : [[field.name, field]])),
  );
  const fields = (wanted as StructShape).fields.map((field): ProjectedField => {
    const { name, node, shape: inner } = field;
    const place = path ? `${path}.${name}` : name;
    const found = [name, ...(node.avro?.aliases ?? [])].map((each) => own.get(each)).find(Boolean);
    own.delete(found?.name as string);
    if (found?.fallback) return { ...found, name };
    if (found) return { ...found, name, shape: asShape(found.shape, inner, isLenient, place) };
    const fallback = node.avro?.fallback ?? (inner.isOptional || isLenient ? (): null => null : undefined);
    if (fallback) return { ...field, fallback };
    throw new IOException(`It has no column ${place}, to which the job's schema gives no default.`);
  });
  // Only a column's levels tell whether a nested record is there.
  const needsColumn = path !== '' && fields.every((field) => field.fallback);
  const stored = (shape.fields as ProjectedField[]).find((field) => !field.fallback) as ProjectedField;
  return { ...shape, fields: needsColumn ? [...fields, { ...stored, isHidden: true }] : fields };
}
