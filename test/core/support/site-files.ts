export const property = (name, value, more = '') =>
  `<property><name>${name}</name><value>${value}</value>${more}</property>`;
export const document = (...content) =>
  `<configuration xmlns:xi="http://www.w3.org/2001/XInclude">${content.join('\n')}</configuration>`;

const one = (content, properties) => ({ files: { 'x.xml': content }, properties });

/** Odd files, of which the first is loaded, and what Hadoop finds in them. test/interop checks that. */
export const SITE_FILES = {
  'unknown elements and stray text': one(
    document('<description>ours</description>', 'text', property('a', 1, '<tag>X</tag><note/>'), '<?sort?>'),
    { a: '1' },
  ),
  'properties in groups': one(document(`<group><more>${property('a', 1)}</more></group>`), { a: '1' }),
  'another root': one(`<settings>${property('a', 1)}</settings>`, { a: '1' }),
  'a prefix on every element': one(
    '<h:configuration xmlns:h="urn:h"><h:property><h:name>a</h:name><h:value>1</h:value></h:property></h:configuration>',
    { a: '1' },
  ),
  'empty elements': one(
    document(
      '<property/>',
      property('', ''),
      '<property><value>2</value></property>',
      property('a', ''),
      '<xi:include/>',
    ),
    {},
  ),
  'no properties': one('<configuration/>', {}),
  'repeated fields': one(document(property('a', 1, '<value/>'), property('b', 1, '<value>2</value>')), {
    a: '1',
    b: '2',
  }),
  'an empty attribute': one(document(property('a', 1), '<property name="a" value=""/>'), { a: '' }),
  'markup in a value': one(document(property('a', 'x<!-- no -->y<![CDATA[<&>]]><b>z</b>')), { a: 'xy<&>z' }),
  'a final that is not exactly true': one(
    document(
      ...['yes', 'TRUE', ' true ', ''].flatMap((word, i) => [property(i, 1, `<final>${word}</final>`), property(i, 2)]),
    ),
    { 0: '2', 1: '2', 2: '2', 3: '2' },
  ),
  'a final without a value': one(document(property('a', '', '<final>true</final>'), property('a', 2)), {}),
  'entities of its own': one(
    `<!DOCTYPE configuration [<!ENTITY host "nn"> <!ENTITY uri 'hdfs://&host;:8020'> <!ENTITY unused SYSTEM "none">
      <!ENTITY more "${property('b', '&host;')}">]>${document(property('a', '&uri;<![CDATA[&host;]]>&amp;'), '&more;')}`,
    { a: 'hdfs://nn:8020&host;&', b: 'nn' },
  ),
  'an include that starts from the first file': {
    files: {
      'x.xml': document('<xi:include href="sub/y.xml"/>'),
      'sub/y.xml': document('<xi:include href="sub/z.xml"/>'),
      'sub/z.xml': property('a', 1),
    },
    properties: { a: '1' },
  },
};
