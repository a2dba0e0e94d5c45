/** Writes a Java class that calls each JDK member the porter knows with random arguments. */
import { DISPLAYS, SPECIAL_VALUES, THROWS_OTHERWISE, UNTESTED, VALUES } from './samples.js';

const PACKAGES =
  'io math net nio nio.charset security text time time.format time.temporal util util.concurrent util.concurrent.atomic util.function util.regex util.stream util.zip';

/** Type variables stand for strings, and those for values and results for integers. */
function concrete(type) {
  return type
    .replace(/\b[ETKA]\b/g, 'String')
    .replace(/\b[VBUR]\b/g, 'Integer')
    .replace(/<\?>/, '<String>')
    .replace('...', '[]');
}

function splitParameters(list) {
  return list.match(/(?:[^,<]|<(?:[^<>]|<(?:[^<>]|<[^<>]*>)*>)*>)+/g)?.map((type) => concrete(type.trim())) ?? [];
}

function display(type, variable) {
  const code = DISPLAYS.find(([pattern]) => pattern.test(type))?.[1] ?? '$';
  return code.replaceAll('$', variable);
}

function declare(type, variable, code) {
  return code && `${type} ${variable} = ${code.replace(/\$(?=\.)|\breceiver\b/g, variable)};`;
}

/** The statements that try one member, or undefined if some type has no samples. */
function trialOf(owner, signature, name) {
  const [, isStatic, result, member, list] = /^(static )?(?:<.*?> (?=[\w.]+[ <[]))?(?:(.*) )?(\w+)(?:\((.*)\))?$/.exec(
    signature,
  );
  const ownerType = concrete(owner);
  const raw = owner.replace(/<.*/, '');
  const special = Object.assign(
    {},
    ...SPECIAL_VALUES.filter(([pattern]) => pattern.test(name)).map(([, values]) => values),
  );
  const parameters = splitParameters(list ?? '');
  const hasReceiver = !isStatic && member !== 'new';
  const setUp = parameters.map((type, index) =>
    declare(type, `a${index}`, special[index] || special[type] || VALUES[type]),
  );
  if (hasReceiver) setUp.unshift(declare(ownerType, 'receiver', VALUES[ownerType]));
  const resultType = member === 'new' ? ownerType : result === 'Enumeration<?>' ? result : concrete(result);
  if (setUp.includes(undefined) || /\b[CMX]\b/.test(signature)) return undefined;

  const callee = member === 'new' ? `new ${ownerType}` : `${hasReceiver ? 'receiver' : raw}.${member}`;
  const call = callee + (list === undefined ? '' : `(${parameters.map((_, index) => `a${index}`).join(', ')})`);
  const changeable = [
    ...parameters.map((type, index) => [type, `a${index}`]),
    ...(hasReceiver ? [[ownerType, 'receiver']] : []),
  ].filter(([type]) => !/Stream|^[a-z]+$|Formatter|Reader$/.test(type));
  const shown = [...(resultType === 'void' ? [] : [[resultType, 'result']]), ...changeable]
    .map(([type, variable]) => display(type, variable))
    .filter(Boolean);
  // The porter reports that the last digit of these may differ.
  if (/^(Math .* exp|StrictMath .* log10|\w*Math .* (sin|cos|tan|cbrt|pow))\(/.test(name)) shown[0] = '(float) result';
  const statement = resultType === 'void' ? `${call};` : `${resultType} result = ${call};`;
  const body = `${statement} return ${shown.join(' + " " + ') || '""'};`;
  const guarded = THROWS_OTHERWISE.test(name) ? `try { ${body} } catch (Exception e) { return "throws"; }` : body;
  return `${setUp.join(' ')} ${guarded}`;
}

/** Reads the output of `dualmr port --list`. Gives the class `Members`, and the members that it leaves out. */
export function membersClass(catalogue) {
  const methods = [];
  const untried = [];
  for (const table of catalogue.trim().split(/\n(?! )/)) {
    const [header, ...signatures] = table.split('\n  ');
    const [, packageName, owner] = /([a-z][a-z\d.]*)\.([A-Z][\w.]*(?:<.*?>)?)/.exec(header);
    if (!/^java\./.test(packageName) || /^Data(In|Out)put$/.test(owner)) continue;
    const calls = signatures.flatMap((signature) => {
      const name = `${owner.replace(/<.*/, '')} ${signature}`;
      const trial = UNTESTED.test(name) ? undefined : trialOf(owner, signature, name);
      if (!trial) untried.push(name);
      return trial ? `    Cases.run("${name}", 1, () -> { ${trial} });\n` : [];
    });
    if (calls.length > 0) methods.push(calls.join(''));
  }
  const source = `${PACKAGES.split(' ')
    .map((name) => `import java.${name}.*;\n`)
    .join('')}
public class Members {
  static void all() {
${methods.map((_, index) => `    table${index}();\n`).join('')}  }
${methods.map((calls, index) => `\n  static void table${index}() {\n${calls}  }\n`).join('')}}
`;
  return { source, untried };
}
