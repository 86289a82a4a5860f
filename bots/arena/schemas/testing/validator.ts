import { readFileSync } from 'node:fs';
import { Validator } from '@cfworker/json-schema';

/** Gives a function that returns a value if it fits the published schema, and otherwise throws. */
export function validator(name) {
  const schema = JSON.parse(readFileSync(`schemas/${name}.schema.json`, 'utf8'));
  const checker = new Validator(schema, '2020-12');
  return (value) => {
    const { valid, errors } = checker.validate(JSON.parse(JSON.stringify(value)));
    if (valid) return value;
    const last = JSON.stringify(errors.slice(-3), null, 2);
    throw new Error(`It does not fit ${name}. Has \`npm run build:schemas\` been run?\n${last}`);
  };
}
