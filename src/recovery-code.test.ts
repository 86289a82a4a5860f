import { findRecoveryCode, personalPath } from './recovery-code';

const CODE = 'K7QM-2XWD-9HFA-1150-0PNE-R8VG';

test.each([
  CODE,
  ' k7qm 2xwd 9hfa 1150 0pne r8vg\n',
  'K7QMZXWD9HFAlISOoPNERBUG',
  'K7QM–2XWD—9HFA\u00a01150\u200b0PNE.R8VG',
  `https://cordon.example${personalPath(CODE)}`,
  `Keep this: <http://192.168.0.2:8000${personalPath(CODE.toLowerCase())}>.`,
  `My code is ${CODE}, see you`,
])('%j is read as the code', (text) => expect(findRecoveryCode(text)).toBe(CODE));

test.each(['', 'K7QM-2XWD', CODE.slice(1), `${CODE}A`, CODE.replace('K', 'Ø')])(
  '%j is no code',
  (text) => expect(findRecoveryCode(text)).toBeNull(),
);
