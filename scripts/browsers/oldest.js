// The oldest browsers that Cordon supports, in the forms that its tools take.
import { readFileSync } from 'node:fs';

/** Versions, by the names that MDN's compatibility data gives to browsers. */
export const OLDEST = JSON.parse(
  readFileSync(new URL('../../browsers.json', import.meta.url), 'utf8'),
);

/** Vite's name and Lightning CSS's name for each engine. The other browsers share these engines. */
const ENGINES = {
  safari: ['safari', 'safari'],
  safari_ios: ['ios', 'ios_saf'],
  chrome: ['chrome', 'chrome'],
  edge: ['edge', 'edge'],
  firefox: ['firefox', 'firefox'],
};

/** A version as one number that can be compared, packed as Lightning CSS packs it. */
export function versionNumber(version) {
  const [major, minor = 0] = version.split('.').map(Number);
  return (major << 16) | (minor << 8);
}

const engines = Object.entries(ENGINES).map(([browser, names]) => [...names, OLDEST[browser]]);

export const BUILD_TARGETS = engines.map(([name, , version]) => name + version);
export const STYLE_TARGETS = Object.fromEntries(
  engines.map(([, name, version]) => [name, versionNumber(version)]),
);
