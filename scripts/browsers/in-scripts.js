// Finds the built-ins and DOM features that code uses. It asks TypeScript what a name belongs to,
// since the text `place.checkVisibility()` does not say that `place` is an element.
import { relative } from 'node:path';
import ts from 'typescript';
import { browsersWithout, featureAt, namesUnder } from './support.js';

const ROOTS = ['api', 'javascript.builtins', 'javascript.builtins.Intl'];

/** Every name that some browser lacks somewhere. No other name is worth asking about. */
const SUSPECTS = new Set(
  ROOTS.flatMap((root) => namesUnder(root).map((owner) => `${root}.${owner}`))
    .flatMap((path) => [path, ...namesUnder(path).map((member) => `${path}.${member}`)])
    .filter((path) => browsersWithout(path).length > 0)
    .map((path) => path.match(/([^.]+?)(_static)?$/)[1]),
);

/** MDN's name for one of TypeScript's interfaces. */
const mdnName = (name) =>
  name
    .replace(/^Readonly(?=Array|Set|Map)|Constructor$/, '')
    .replace(/^IteratorObject$/, 'Iterator');

/** The interface, namespace or variable in whose declaration a member stands. */
function declarerOf(member) {
  const isOwner = (node) =>
    ts.isInterfaceDeclaration(node) ||
    ts.isModuleDeclaration(node) ||
    ts.isVariableDeclaration(node);
  return ts.findAncestor(member.parent, isOwner)?.name.text;
}

/** A type and all that it extends. MDN lists a mixin's members under the types that include it. */
function lineageOf(type) {
  const parents = type.isUnionOrIntersection() ? type.types : (type.getBaseTypes() ?? []);
  return [type.symbol?.name, ...parents.flatMap(lineageOf)];
}

/** The value that `name` is taken from, by a dot or by destructuring. */
function holderOf(name) {
  const { parent } = name;
  if (ts.isPropertyAccessExpression(parent) && parent.name === name) return parent.expression;
  const isTaken = ts.isBindingElement(parent) && (parent.propertyName ?? parent.name) === name;
  return isTaken && ts.isObjectBindingPattern(parent.parent) ? parent.parent : undefined;
}

function pathsOfName(program, name) {
  const checker = program.getTypeChecker();
  const holder = holderOf(name);
  const type =
    holder && checker.getApparentType(checker.getTypeAtLocation(holder).getNonNullableType());
  const symbol = type ? type.getProperty(name.text) : checker.getSymbolAtLocation(name);
  const builtIn = symbol?.declarations?.find((each) =>
    program.isSourceFileDefaultLibrary(each.getSourceFile()),
  );
  if (!builtIn) return [];
  const declarer = declarerOf(builtIn);
  if (!declarer) return [...ROOTS, 'api.Window'].map((root) => `${root}.${name.text}`);
  const owners = [declarer, ...(type ? lineageOf(type) : [])].filter(Boolean).map(mdnName);
  return ROOTS.flatMap((root) => owners.map((owner) => `${root}.${owner}.${name.text}`)).flatMap(
    (path) => [path, `${path}_static`],
  );
}

function pathsOfTag({ tagName, attributes }) {
  const tag = tagName.getText();
  if (!/^[a-z]+$/.test(tag)) return [];
  const names = attributes.properties.flatMap(({ name }) => name?.getText().toLowerCase() ?? []);
  const element = `html.elements.${tag}`;
  return [
    element,
    ...names.flatMap((name) => [`${element}.${name}`, `html.global_attributes.${name}`]),
  ];
}

/** The features that `root` uses, as `{ node, path }`. Types are left out, since they never run. */
function* usesIn(program, root) {
  if (ts.isPartOfTypeNode(root) && !ts.isExpressionWithTypeArguments(root)) return;
  if (ts.isIdentifier(root) && SUSPECTS.has(root.text)) {
    const path = pathsOfName(program, root).find(featureAt);
    if (path) yield { node: root, path };
  }
  if (ts.isJsxOpeningLikeElement(root))
    for (const path of pathsOfTag(root)) yield { node: root, path };
  const children = [];
  root.forEachChild((child) => void children.push(child));
  for (const child of children) yield* usesIn(program, child);
}

/** What `entries` and all that they import use, and some browser lacks. */
export function lackedInScripts(entries) {
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  const program = ts.createProgram(entries, options);
  // Making the checker links each node to its parent.
  program.getTypeChecker();
  const isOwn = (source) => !source.isDeclarationFile && /\.tsx?$/.test(source.fileName);
  return program
    .getSourceFiles()
    .filter(isOwn)
    .flatMap((source) =>
      [...usesIn(program, source)].map(({ node, path }) => ({
        file: relative('.', source.fileName),
        line: source.getLineAndCharacterOfPosition(node.getStart()).line + 1,
        path,
        browsers: browsersWithout(path),
      })),
    )
    .filter(({ browsers }) => browsers.length > 0);
}
