// What MDN's compatibility data says of the oldest browsers.
import { createRequire } from 'node:module';
import { OLDEST, versionNumber } from './oldest.js';

const data = createRequire(import.meta.url)('@mdn/browser-compat-data');

/** "≤37" means that nobody has checked an earlier version. */
const numberOf = (version) => versionNumber(version.replace('≤', ''));

function holdsAt(version, { version_added: added, version_removed: removed, ...statement }) {
  if (statement.flags || statement.alternative_name || !added || added === 'preview') return false;
  return numberOf(added) <= version && !(removed && numberOf(removed) <= version);
}

/** The node of the data at a path such as `api.Element.checkVisibility`. */
export const featureAt = (path) => path.split('.').reduce((node, key) => node?.[key], data);

export const namesUnder = (path) =>
  Object.keys(featureAt(path)).filter((key) => key !== '__compat');

/**
 * Those of the oldest browsers that lack a feature: none, if the data does not know it.
 * `isGiven` says whether the code also uses the feature with a vendor's prefix.
 */
export function browsersWithout(path, isGiven = () => false) {
  const support = featureAt(path)?.__compat?.support;
  if (!support) return [];
  const has = ([browser, version]) =>
    [support[browser]]
      .flat()
      .some(
        (each) => holdsAt(versionNumber(version), each) && (!each.prefix || isGiven(each.prefix)),
      );
  return Object.entries(OLDEST)
    .filter((oldest) => !has(oldest))
    .map((oldest) => oldest.join(' '));
}
