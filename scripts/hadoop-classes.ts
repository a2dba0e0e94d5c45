/** Writes assets/hadoop-classes.txt from Hadoop's jars: the classes that `dualmr diff` knows to exist. */
import { writeFileSync } from 'node:fs';
import { hadoopClasses } from './hadoop/classes.js';

writeFileSync(new URL('../assets/hadoop-classes.txt', import.meta.url), await hadoopClasses());
