import { COMPONENTS } from '../../api-map/settings.js';
import type { Configuration } from '../../conf/index.js';
import type { Class } from '../../java-base/classes.js';

/** A class whose instances have these methods, which is all that the two APIs' versions of a component share. */
type ClassWith<Method extends string> = Class<Record<Method, (...parameters: never[]) => unknown>>;

/** An InputFormat class of either API. */
export type InputFormatClass = ClassWith<'getSplits'>;
/** A Mapper class of either API. */
export type MapperClass = ClassWith<'map'>;
/** A Partitioner class of either API. */
export type PartitionerClass = ClassWith<'getPartition'>;
/** A Reducer class of either API. */
export type ReducerClass = ClassWith<'reduce'>;
/** An OutputFormat class of either API. */
export type OutputFormatClass = ClassWith<'getRecordWriter'>;
/** A RawComparator class. */
export type ComparatorClass = ClassWith<'compare'>;

/** Hadoop has two properties for each of these. Here either may name a class of either API. */
export type Component = Exclude<keyof typeof COMPONENTS, 'runner' | 'committer'>;

/** The classes that a job gets where it sets none. */
export type ComponentDefaults = Record<Exclude<Component, 'combiner'>, Class>;

export function componentClass<T = object>(conf: Configuration, component: Component): Class<T> | null {
  const [older, newer] = COMPONENTS[component].properties;
  return conf.getClass<T>(older) ?? conf.getClass<T>(newer);
}

/** Sets a component under one of its two properties, and clears the other so that the last choice stands. */
export function setComponentClass(
  conf: Configuration,
  component: Component,
  cls: Class,
  prefix: 'mapred' | 'mapreduce',
): void {
  for (const property of COMPONENTS[component].properties) {
    if (property.startsWith(`${prefix}.`)) conf.setClass(property, cls);
    else conf.unset(property);
  }
}

/** Sets each component that has no class yet. */
export function fillComponents(conf: Configuration, defaults: ComponentDefaults, prefix: 'mapred' | 'mapreduce'): void {
  for (const [component, cls] of Object.entries(defaults) as [Component, Class][]) {
    if (COMPONENTS[component].properties.every((property) => !conf.getRaw(property)))
      setComponentClass(conf, component, cls, prefix);
  }
}
