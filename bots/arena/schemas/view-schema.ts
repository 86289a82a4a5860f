// A view has no zod schema, and each card adds its fields to the type from its own file. So its
// JSON Schema is read from the compiler, which alone knows the whole type.
import { resolve } from 'node:path';
import { dequal } from 'dequal';
import ts from 'typescript';

type Schema = Record<string, unknown>;

const { TypeFlags: Flags } = ts;

const pascalCase = (name: string) =>
  name.replace(/(?:^|-)(\w)/g, (_, letter: string) => letter.toUpperCase());

/** A file that is never written. Its other exports give their names to parts of the schema. */
const entryOf = (game: string) => `
  import type { ${pascalCase(game)} as T } from './rules';
  import type * as core from '../core';
  export type * from './rules';
  export type Root = core.PlayView<T>;
  export type Task = core.Task<T>;
  export type Wish = T['topics']['wish'];
  export type Deed = T['topics']['deed'];
  export type Reason = T['topics']['reason'];`;

const partsOf = (type: ts.Type) => (type.isUnion() ? type.types : [type]);

class SchemaWriter {
  readonly definitions: Record<string, Schema> = {};

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly named: { name: string; parts: ts.Type[] }[],
  ) {}

  schemaOf(type: ts.Type): Schema {
    const all = partsOf(type).filter(({ flags }) => !(flags & Flags.Undefined));
    const parts = all.filter(({ flags }) => !(flags & Flags.Null));
    if (parts.length === 0) return all.length === 0 ? { not: {} } : { type: 'null' };
    const schema = this.referenceTo(parts) ?? this.unionOf(parts);
    return parts.length < all.length ? { anyOf: [schema, { type: 'null' }] } : schema;
  }

  private referenceTo(parts: ts.Type[]): Schema | undefined {
    if (parts.length === 1 && !(parts[0].flags & Flags.Object)) return undefined;
    const name = this.named.find(
      (each) => each.parts.length === parts.length && parts.every((p) => each.parts.includes(p)),
    )?.name;
    if (!name) return undefined;
    this.definitions[name] ??= this.unionOf(parts);
    return { $ref: `#/$defs/${name}` };
  }

  private unionOf(parts: ts.Type[]): Schema {
    const isLiteral = ({ flags }: ts.Type) => flags & Flags.Literal;
    const values = parts
      .filter(isLiteral)
      .map((part) => JSON.parse(this.checker.typeToString(part)))
      .sort();
    const choices = parts.filter((part) => !isLiteral(part)).map((part) => this.partOf(part));
    // The compiler's own order changes with edits elsewhere.
    choices.sort((a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1));
    if (dequal(values, [false, true])) choices.push({ type: 'boolean' });
    else if (values.length > 0)
      choices.push(values.length > 1 ? { enum: values } : { const: values[0] });
    return choices.length === 1 ? choices[0] : { anyOf: choices };
  }

  private partOf(type: ts.Type): Schema {
    const { checker } = this;
    if (type.flags & Flags.String) return { type: 'string' };
    if (type.flags & Flags.Number) return { type: 'number' };
    if (checker.isArrayType(type)) {
      return { type: 'array', items: this.schemaOf(type.getNumberIndexType()!) };
    }
    if (type.flags & (Flags.Object | Flags.Intersection) && !checker.isTupleType(type)) {
      return this.objectOf(type);
    }
    throw new Error(`A view holds ${checker.typeToString(type)}, which has no JSON Schema yet.`);
  }

  private objectOf(type: ts.Type): Schema {
    const { checker } = this;
    const fields = type.getProperties().sort((a, b) => (a.name < b.name ? -1 : 1));
    const properties = fields.map((field) => {
      const description = ts.displayPartsToString(field.getDocumentationComment(checker));
      const schema = this.schemaOf(checker.getTypeOfSymbol(field));
      return [field.name, { ...(description && { description }), ...schema }] as const;
    });
    const required = fields
      .filter(({ flags }) => !(flags & ts.SymbolFlags.Optional))
      .map(({ name }) => name);
    const [, first] = properties[0] ?? [];
    if (required.length === 0 && fields[1] && properties.every(([, is]) => dequal(is, first))) {
      const propertyNames = { enum: fields.map(({ name }) => name) };
      return { type: 'object', propertyNames, additionalProperties: first };
    }
    const rest = type.getStringIndexType();
    const additionalProperties = rest ? this.schemaOf(rest) : false;
    return {
      type: 'object',
      properties: Object.fromEntries(properties),
      required,
      additionalProperties,
    };
  }
}

/** The schema of each game's view. It reads the source, from the root of a checkout. */
export function viewSchemas(games: string[]): Schema[] {
  const entries = games.map((game) => resolve('src/games', game, 'schema-entry.ts'));
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(
    { ...config.compilerOptions, lib: ['ES2023'], types: [] },
    '.',
  );
  const host = ts.createCompilerHost(options);
  host.readFile = (file) => {
    const game = games[entries.indexOf(resolve(file))];
    return game ? entryOf(game) : ts.sys.readFile(file);
  };
  // No other library has a part in a view, and reading them would take seconds.
  host.fileExists = (file) => !/node_modules\/(?!zod\/)/.test(file) && ts.sys.fileExists(file);
  const program = ts.createProgram(entries, options, host);
  const checker = program.getTypeChecker();

  return entries.map((entry) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(entry)!)!;
    const exported = checker.getExportsOfModule(module).map((symbol) => ({
      name: symbol.name,
      parts: partsOf(checker.getDeclaredTypeOfSymbol(symbol)),
    }));
    const root = exported.find(({ name }) => name === 'Root')!;
    const writer = new SchemaWriter(
      checker,
      exported.filter((each) => each !== root),
    );
    return { ...writer.schemaOf(root.parts[0]), $defs: writer.definitions };
  });
}
