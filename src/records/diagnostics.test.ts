import { readFileSync } from 'node:fs';
import { createInstance } from 'i18next';
import { player, recordOf } from '../games/pandemic/testing/scenario';
import { recordOf as cureRecordOf } from '../games/the-cure/testing/scenario';
import { readRecord, replay, formatDiagnostic } from '.';
import english from './locales/en.json';

function flawIn(file) {
  const text = typeof file === 'string' ? file : JSON.stringify(file);
  try {
    replay(readRecord(new TextEncoder().encode(text)));
  } catch (error) {
    return error.flaw;
  }
}

function inGerman(diagnostic) {
  const i18n = createInstance();
  const translation = JSON.parse(readFileSync('src/records/locales/de.json', 'utf8'));
  const settings = { initAsync: false, interpolation: { escapeValue: false } };
  i18n.init({ lng: 'de', resources: { de: { translation } }, ...settings });
  return formatDiagnostic(i18n.t, diagnostic);
}

test.each([
  ['', 'Die Datei ist leer.'],
  ['{\r\n  "format": 1,\r\n}', 'Der erste Fehler steht in Zeile 3 bei Zeichen 1.'],
  ['// mine\n{}', 'Der erste Fehler steht in Zeile 1 bei Zeichen 1.'],
  ['[]', 'erwartet wird ein Objekt, gefunden wurde […].'],
  ['{}', 'format: das fehlt.'],
  [{ format: '1' }, 'format: gefunden wurde "1", möglich ist aber nur: 1.'],
  [recordOf({ turn: 1.5 }), 'position.turn: erwartet wird eine ganze Zahl, gefunden wurde 1.5.'],
  [recordOf({ cubes: 3 }), 'position.cubes: erwartet wird ein Objekt, gefunden wurde 3.'],
  [recordOf({ moves: [3] }), 'moves[0]: erwartet wird eine Liste, gefunden wurde 3.'],
  [recordOf({ cubes: { atlantis: {} } }), 'position.cubes: "atlantis" ist hier unbekannt.'],
  [
    recordOf({ stations: ['Lyma'] }),
    'position.stations[0]: "Lyma" ist hier unbekannt; möglich sind zum Beispiel "san-francisco", "chicago", "atlanta".',
  ],
  [recordOf({ outbreaks: 9 }), 'position.outbreaks: gefunden wurde 9, höchstens geht 7.'],
  [
    recordOf({ players: [player('medic')] }),
    'position.players: die Länge der Liste ist 1, nötig ist mindestens 2.',
  ],
  [recordOf({ chance: { seed: true } }), 'chance.seed: true ist hier nicht möglich.'],
  [recordOf({ current: 2 }), 'position.current: es gibt keinen Platz 2.'],
  [cureRecordOf({ cured: ['red', 'red'] }), 'position.cured: "red" steht zweimal da.'],
  [
    cureRecordOf({ chance: { faces: ['helicopter'] }, moves: [[0, 'roll']] }),
    expect.stringMatching(/^in chance\.faces steht "helicopter", dort kann aber nur \["/),
  ],
])('a diagnostic can be said in another language: %#', (file, sentence) => {
  expect(inGerman(flawIn(file))).toEqual(sentence);
});

test('JSON that is cut short and too deep to follow is still refused as such', () => {
  const bytes = new TextEncoder().encode('['.repeat(1_000_000));
  expect(() => readRecord(bytes)).toThrow(expect.objectContaining({ fault: 'notJson' }));
});

test('every fault of a position has a sentence', () => {
  const files = [
    'core/faults',
    'pandemic/position-faults',
    'pandemic/analysis/fill',
    'pandemic/analysis/piles',
    'the-cure/position-faults',
  ];
  const source = files.map((file) => readFileSync(`src/games/${file}.ts`, 'utf8')).join();
  const codes = [...source.matchAll(/yield \[[^;]*?, '(\w+)'[,\]]/g)].map(([, code]) => code);
  expect(codes).toHaveLength(source.match(/yield \[/g).length);
  expect(codes.filter((code) => !english[code])).toEqual([]);
});
