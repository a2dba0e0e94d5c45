import type { ClassTable, Row } from '../../java-source/tables.js';
import { each } from './rows.js';

const LEVELS = ['TRACE', 'DEBUG', 'INFO', 'WARN', 'ERROR', 'FATAL'];
const JDK_LEVELS: Record<string, string> = {
  OFF: 'OFF',
  SEVERE: 'ERROR',
  WARNING: 'WARN',
  INFO: 'INFO',
  CONFIG: 'DEBUG',
  FINE: 'DEBUG',
  FINER: 'TRACE',
  FINEST: 'TRACE',
  ALL: 'TRACE',
};

function getters(head: string): Row[] {
  return each('String Class<?>', (name) => `static ${head}(${name}) => new @Logger($0)`);
}

function factory(name: string, head: string): ClassTable {
  return { java: `class ${name}`, type: 'never', rows: getters(head) };
}

function logger(java: string, ...rows: Row[]): ClassTable {
  const perLevel = LEVELS.flatMap((level) => [
    `void ${level.toLowerCase()}(Object?, Object?...)`,
    `boolean is${level[0]}${level.slice(1).toLowerCase()}Enabled() => $this.isEnabled('${level}')`,
  ]);
  return { java, type: '@Logger', rows: [...perLevel, ...rows] };
}

function levels(packageName: string, names: Record<string, string>): ClassTable {
  return {
    java: `class ${packageName}.Level`,
    type: '@LogLevel',
    rows: Object.entries(names).map(([name, level]) => `static Level ${name} => '${level}'`),
  };
}

/** What sets up log4j's output. The loggers here always write to standard error. */
function log4jSettings(): ClassTable[] {
  const ignored = (signature: string): Row => [
    signature,
    () => ({ template: 'undefined', differs: 'the log goes to standard error' }),
  ];
  const part = (header: string, ...members: string[]): ClassTable => ({
    java: `class org.apache.log4j.${header}`,
    type: 'object',
    rows: members.map((member) => (member.startsWith('new') ? `${member} => ({})` : `void ${member} => undefined`)),
  });
  const configurator = (name: string, ...members: string[]): ClassTable => ({
    java: `class org.apache.log4j.${name}Configurator`,
    type: 'never',
    rows: members.map((member) =>
      member.endsWith('()') ? `static void ${member} => undefined` : ignored(`static void ${member}`),
    ),
  });
  return [
    part('Layout'),
    part('SimpleLayout extends Layout', 'new()'),
    part('PatternLayout extends Layout', 'new()', 'new(String)'),
    part('TTCCLayout extends Layout', 'new()', 'setDateFormat(String)'),
    part('Appender', 'setName(String)', 'setThreshold(Level)'),
    part('ConsoleAppender extends Appender', 'new(Layout)'),
    part('FileAppender extends Appender', 'new(Layout, String)', 'new(Layout, String, boolean)'),
    configurator('Basic', 'configure()', 'resetConfiguration()', 'configure(Appender)'),
    configurator('Property', 'configure(String)', 'configure(Properties)'),
  ];
}

/** The libraries that cannot be ported from their sources: the loggers, and args4j. */
export const libraryTables: readonly ClassTable[] = [
  logger('interface org.apache.commons.logging.Log'),
  factory('org.apache.commons.logging.LogFactory', 'Log getLog'),
  logger('interface org.slf4j.Logger'),
  factory('org.slf4j.LoggerFactory', 'Logger getLogger'),
  ...['org.apache.log4j', 'org.apache.logging.log4j'].flatMap((name) => [
    logger(
      `class ${name}.Logger`,
      ...getters('Logger getLogger'),
      "static Logger getRootLogger() => new @Logger('root')",
      'void setLevel(Level)',
    ),
    factory(`${name}.LogManager`, 'Logger getLogger'),
    levels(name, { ALL: 'TRACE', ...Object.fromEntries(['OFF', ...LEVELS].map((level) => [level, level])) }),
  ]),
  ...log4jSettings(),
  levels('java.util.logging', JDK_LEVELS),
  {
    java: 'class java.util.logging.Logger',
    rows: [
      'static Logger getLogger(String) => new @Logger($0)',
      "static Logger getGlobal() => new @Logger('global')",
      'void setLevel(Level)',
      'boolean isLoggable(Level) => $this.isEnabled($0)',
      'void log(Level, String?, Object?...)',
      ...each(
        'severe warning info config fine finer finest',
        (name) => `void ${name}(String?) => $this.${JDK_LEVELS[name.toUpperCase()].toLowerCase()}($0)`,
      ),
    ],
  },
  ...['Option', 'Argument'].map((name) => ({ java: `interface org.kohsuke.args4j.${name}`, type: 'never', rows: [] })),
  {
    java: 'class org.kohsuke.args4j.CmdLineParser',
    rows: [
      'new(Object)',
      'new(Object, ParserProperties)',
      'void parseArgument(String...) => $this.parseArgument($0)',
      'void parseArgument(Collection<String>)',
      'void printUsage(OutputStream)',
      'void printSingleLineUsage(OutputStream)',
      'ParserProperties getProperties()',
      'void setUsageWidth(int) => $this.getProperties().with({ usageWidth: $0 })',
    ],
  },
  {
    java: 'class org.kohsuke.args4j.ParserProperties',
    rows: [
      'static ParserProperties defaults() => new @ParserProperties()',
      'ParserProperties withUsageWidth(int) => $this.with({ usageWidth: $0 })',
      'ParserProperties withAtSyntax(boolean) => $this.with({ atSyntax: $0 })',
      'ParserProperties withShowDefaults(boolean) => $this.with({ showDefaults: $0 })',
    ],
  },
  {
    java: 'class org.kohsuke.args4j.CmdLineException extends Exception',
    rows: ['new(CmdLineParser, String)', 'CmdLineParser getParser()'],
  },
];
