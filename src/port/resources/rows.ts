import type { Row } from '../../java-source/tables.js';

/** The folder, within the output, for the files of the class path. */
export const RESOURCES = 'resources';

const loaderRows = (prefix: string, method: string): Row[] => [
  `${prefix}URL? ${method}(String) => @java:getResource($0)`,
  `${prefix}InputStream? ${method}AsStream(String) => @java:getResourceAsStream($0)`,
];

/** A name that starts at the root is the same for every class. */
function classRow(result: string, method: string): Row {
  return [
    `${result}? ${method}(String)`,
    ({ args: [{ constant }] }) =>
      typeof constant === 'string' && /^\/[\w./ -]*$/.test(constant)
        ? `@${method}('${constant.slice(1)}')`
        : `@${method}(@resourceName($this, $0))`,
  ];
}

/** The members that find files on the class path, by the class that has them. */
export const resourceRows: Readonly<Record<string, readonly Row[]>> = {
  'java.lang.Class': [classRow('URL', 'getResource'), classRow('InputStream', 'getResourceAsStream')],
  'java.lang.ClassLoader': [...loaderRows('', 'getResource'), ...loaderRows('static ', 'getSystemResource')],
  'java.net.URL': [
    'InputStream openStream() => @openStream($this)',
    'URI toURI() => new @URI($this.toString())',
    'String toExternalForm() => $this.toString()',
  ],
  'org.apache.hadoop.conf.Configuration': [
    ...['String', 'Path', 'InputStream'].map((type) => `void addResource(${type}) => $this.addOptionalResource($0)`),
    'void addResource(URL) => $this.addOptionalResource(@java:openStream($0))',
    'static void addDefaultResource(String)',
    'URL? getResource(String) => @java:getResource($0)',
    'InputStream? getConfResourceAsInputStream(String) => @java:getResourceAsStream($0)',
    'Reader? getConfResourceAsReader(String) => ((found) => found && new @java:InputStreamReader(found))(@java:getResourceAsStream($0))',
  ],
};
