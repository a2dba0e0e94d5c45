import type { ClassTable } from '../../java-source/tables.js';
import { each } from './rows.js';
/** Classes as values. `emit/reflection.ts` sees to it that those which are sought by name can be found. */
export const reflectionTables: readonly ClassTable[] = [
  {
    java: 'class java.lang.Class<T>',
    type: '@Class<$0>',
    rows: [
      'static Class<?> forName(String) => @forName<any>($0)',
      'static Class<?> forName(String, boolean, ClassLoader?) => @forName<any>($0)',
      'String getName() => @className($this)',
      'String getSimpleName() => @simpleName($this)',
      ...['Package getPackage()', 'String getPackageName()'].map(
        (member) => `${member} => @className($this).replace(/\\.?[^.]*$$/, '')`,
      ),
      "String getCanonicalName() => @className($this).replaceAll('$$', '.')",
      'ClassLoader getClassLoader() => ({})',
      ...each(
        'getConstructor getDeclaredConstructor',
        (name) => `Constructor<T> ${name}(Class<?>...) => @getConstructor($this, $0)`,
      ),
      'T[] getEnumConstants() => ($this as any).values()',
      'T newInstance() => new $this()',
      'boolean isInstance(Object?) => @isInstance($this, $0)',
      'boolean isAssignableFrom(Class<?>) => @isAssignableFrom($this, $0)',
      '<U> Class<U> asSubclass(Class<U>) => @asSubclass<any>($this, $0)',
      'T cast(Object?) => @castTo($this, $0)',
      'boolean isArray() => @isArrayClass($this)',
      [
        'Class<?>? getComponentType()',
        () => ({ template: '@componentType($this)', differs: 'this is Object for every array but one of bytes' }),
      ],
    ],
  },
  {
    java: 'class java.lang.reflect.Array',
    type: 'never',
    rows: ['static Object newInstance(Class<?>, int) => @newArrayOfClass($0, $1)'],
  },
  { java: 'class java.lang.Package', type: 'string', rows: ['String getName() => $this'] },
  // There is one loader, so an object that stands for it holds nothing.
  {
    java: 'class java.lang.ClassLoader',
    type: 'object',
    rows: ['static ClassLoader getSystemClassLoader() => ({})', 'Class<?> loadClass(String) => @forName<any>($0)'],
  },
  {
    java: 'class java.lang.reflect.Constructor<T>',
    rows: ['T newInstance(Object?...) => $this(...$0)', 'void setAccessible(boolean) => undefined'],
  },
];
