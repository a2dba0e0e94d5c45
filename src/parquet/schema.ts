import type { SchemaElement } from 'hyparquet';
import type { AvroType } from '../avro/schema.js';
import { IllegalArgumentException } from '../java-base/errors.js';

export type { SchemaElement };

/** Levels are kept in bytes. */
const MAX_DEPTH = 200;

/** A schema as Parquet has it: groups and primitives, each required, optional or repeated. */
export interface SchemaNode {
  element: SchemaElement;
  children: SchemaNode[];
  /** What the Avro schema that it was made of adds. */
  avro?: { type: AvroType; aliases?: string[]; fallback?: () => unknown };
}

/**
 * A primitive of the schema. Each of its values has two levels: the definition level counts the optional and repeated
 * nodes on its path that are present, and the repetition level tells at which repeated node it starts a new item.
 */
export interface Column {
  index: number;
  path: string[];
  node: SchemaNode;
  maxDefinition: number;
  maxRepetition: number;
}

interface Nullable {
  isOptional: boolean;
  /** The definition level from which the value is not null. One more, and a list or a map is not empty. */
  level: number;
}

export type LeafShape = Nullable & { kind: 'value'; column: Column };
export type StructShape = Nullable & { kind: 'record'; node: SchemaNode; fields: ShapeField[] };
export type ListShape = Nullable & { kind: 'list'; repetition: number; item: Shape };
export type MapShape = Nullable & { kind: 'map'; repetition: number; key: Shape; item: Shape };

/** A schema as a job sees it, with the groups that only wrap lists and maps taken out. */
export type Shape = LeafShape | StructShape | ListShape | MapShape;

export interface ShapeField {
  name: string;
  node: SchemaNode;
  shape: Shape;
}

/** The tree of a footer's list, in which each group is followed by its children. */
export function treeOf(elements: readonly SchemaElement[]): SchemaNode {
  let next = 0;
  const take = (): SchemaNode => {
    const node: SchemaNode = { element: elements[next++], children: [] };
    while (node.children.length < (node.element.num_children ?? 0)) node.children.push(take());
    return node;
  };
  return take();
}

export function elementsOf({ element, children }: SchemaNode): SchemaElement[] {
  return [
    children.length > 0 ? { ...element, num_children: children.length } : element,
    ...children.flatMap(elementsOf),
  ];
}

/** The columns under a shape, in the file's order. */
export function columnsOf(shape: Shape): Column[] {
  if (shape.kind === 'value') return [shape.column];
  if (shape.kind === 'record') return shape.fields.flatMap((field) => columnsOf(field.shape));
  return shape.kind === 'map' ? [...columnsOf(shape.key), ...columnsOf(shape.item)] : columnsOf(shape.item);
}

interface Place {
  path: string[];
  level: number;
  repetition: number;
}

export function shapeOf(root: SchemaNode): StructShape {
  let columns = 0;

  const inside = ({ path, level, repetition }: Place, { element }: SchemaNode): Place => {
    if (path.length === MAX_DEPTH) throw new IllegalArgumentException(`The schema is over ${MAX_DEPTH} levels deep.`);
    return {
      path: [...path, element.name],
      level: level + Number(element.repetition_type !== 'REQUIRED'),
      repetition: repetition + Number(isRepeated(element)),
    };
  };

  const field = (node: SchemaNode, outer: Place): Shape => {
    const place = inside(outer, node);
    const own = content(node, place, node.element.repetition_type === 'OPTIONAL');
    if (!isRepeated(node.element)) return own;
    return { kind: 'list', isOptional: false, level: outer.level, repetition: place.repetition, item: own };
  };

  const struct = (node: SchemaNode, place: Place, isOptional: boolean): StructShape => {
    const fields = node.children.map((child) => ({
      name: child.element.name,
      node: child,
      shape: field(child, place),
    }));
    return { kind: 'record', isOptional, level: place.level, node, fields };
  };

  const content = (node: SchemaNode, place: Place, isOptional: boolean): Shape => {
    const { element, children } = node;
    const { path, level } = place;
    if (children.length === 0) {
      if (!element.type) throw new IllegalArgumentException(`The group ${path.join('.')} has no fields.`);
      const column = { index: columns++, path, node, maxDefinition: level, maxRepetition: place.repetition };
      return { kind: 'value', isOptional, level, column };
    }
    const [entry] = children;
    const annotation = element.logical_type?.type ?? element.converted_type ?? '';
    if (children.length > 1 || !isRepeated(entry.element) || !/^(LIST|MAP)/.test(annotation))
      return struct(node, place, isOptional);
    const within = inside(place, entry);
    const collection = { isOptional, level, repetition: within.repetition };
    const [first, second] = entry.children;
    if (annotation !== 'LIST' && entry.children.length === 2)
      return { ...collection, kind: 'map', key: field(first, within), item: field(second, within) };
    return {
      ...collection,
      kind: 'list',
      item: isItem(entry, node) ? content(entry, within, false) : field(first, within),
    };
  };

  return struct(root, { path: [], level: 0, repetition: 0 }, false);
}

function isRepeated(element: SchemaElement): boolean {
  return element.repetition_type === 'REPEATED';
}

/** Older writers make the repeated node of a list its item, where today it only wraps that. */
function isItem({ element, children }: SchemaNode, list: SchemaNode): boolean {
  return (
    children.length !== 1 ||
    isRepeated(children[0].element) ||
    element.name === 'array' ||
    element.name === `${list.element.name}_tuple`
  );
}
