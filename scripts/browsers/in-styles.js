// Finds the CSS features that remain after the build has rewritten what it can, such as nesting.
import { readFileSync } from 'node:fs';
import { parse, walk } from 'css-tree';
import { transform } from 'lightningcss';
import { STYLE_TARGETS } from './oldest.js';
import { browsersWithout, namesUnder } from './support.js';

/** MDN lists a function as a type, or under the type that it gives. */
const TYPES = ['css.types', ...namesUnder('css.types').map((type) => `css.types.${type}`)];

function pathsOf(node, property) {
  switch (node.type) {
    case 'Atrule':
      return [`css.at-rules.${node.name}`];
    case 'Feature':
      return [`css.at-rules.${node.kind}.${node.name}`];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`css.selectors.${node.name}`];
    case 'Declaration':
      return [`css.properties.${node.property}`];
    case 'Identifier':
      return [`css.properties.${property}.${node.name}`];
    case 'Dimension':
      return [`css.types.length.${node.unit}`];
    case 'Function': {
      const variant = node.children.first?.name === 'from' ? '.relative_syntax' : '';
      return [...TYPES, `css.properties.${property}`].map(
        (root) => `${root}.${node.name}${variant}`,
      );
    }
    default:
      return [];
  }
}

/** What a style sheet uses, and some browser lacks. */
export function lackedInStyles(file) {
  const source = { filename: file, code: readFileSync(file), cssModules: /\.module\./.test(file) };
  const css = transform({ ...source, targets: STYLE_TARGETS }).code.toString();
  const paths = new Set();
  walk(parse(css, { parseCustomProperty: true }), function (node) {
    for (const path of pathsOf(node, this.declaration?.property)) paths.add(path);
  });
  return (
    [...paths]
      // A name with a vendor's prefix is meant for some browsers only.
      .filter((path) => !/\.-(webkit|moz)-/.test(path))
      .map((path) => {
        const isGiven = (prefix) => css.includes(prefix + path.split('.').at(-1));
        return { file, path, browsers: browsersWithout(path, isGiven) };
      })
      .filter(({ browsers }) => browsers.length > 0)
  );
}
