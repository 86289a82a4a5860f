import { createInstance } from 'i18next';
import { readFileSync } from 'node:fs';
import { grammar } from '../../core/grammar';
import { legalMoves, ROLES, EVENTS } from '../rules';
import { player, scenario } from '../testing/scenario';
import { describePlan } from './plan-words';

function translatorOf(lng) {
  const file = (folder) =>
    JSON.parse(readFileSync(`src/games/${folder}/locales/${lng}.json`, 'utf8'));
  const i18n = createInstance().use(grammar);
  i18n.init({
    lng,
    resources: {
      [lng]: { core: file('core'), game: { ...file('pandemic'), ...file('pandemic/ui') } },
    },
    fallbackNS: 'core',
    initAsync: false,
  });
  return { t: i18n.getFixedT(lng, 'game'), nameOf: (seat) => ['Ada', 'Bo'][seat] };
}

/** One move of each name and shape, from a table for each role and event. */
const samples = new Map(
  EVENTS.flatMap((event, index) => {
    const role = ROLES[index];
    const view = scenario({
      rules: { brink: true },
      players: [player(role, [event, 'lima']), player(ROLES.at(index - 1), ['paris'])],
      cubes: { atlanta: { blue: 1 }, miami: { blue: 1, red: 1 } },
      playerDiscard: ['atlanta'],
      infectionDiscard: ['cairo'],
      mobileHospital: role === 'medic',
    }).view(0);
    return legalMoves(view, 0).map((move) => [`${move.name} ${Object.keys(move)}`, { view, move }]);
  }),
);

test.each(['en', 'de', 'nl', 'da'])('each move is a whole phrase in %s', (language) => {
  const translator = translatorOf(language);
  const phrases = [...samples.values()].flatMap(({ view, move }) =>
    describePlan(translator, view, 0, [move]),
  );
  expect(phrases.length).toBeGreaterThan(20);
  expect(phrases.filter((text) => /[{}[\]]|undefined|\w\.[a-z]/.test(text))).toEqual([]);
});
