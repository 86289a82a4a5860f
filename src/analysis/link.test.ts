import { LONGEST_LINK, MOST_STEPS, packLink, unpackLink } from '.';
import { cureSetup, pandemicSetup, step } from './testing/setups';

const STUDY = {
  setup: pandemicSetup(),
  steps: [
    step('drive', [], { to: 'chicago' }),
    step('endActions', ['london', 'epidemic', 'lima', 'chicago', 'seoul']),
  ],
};
/** People keep links, so every later version must read this one. */
const VERSION_1 =
  '1.ePncxj3v7ZYxEoAwEAI_ZKXvyVPyd2M4uJNGZ5zRxpQpaA4WvnKj-BRIYcKRvJtehTYpRWUnHkMMLLi0rTt5PElWjL71JLSsfnyCIeNrCq_9JfefeJvVQaKRwCoFAVV4Cih5L_yxehKrWv2YBEushTjR5UJQn5epwKTYmdt4O8fJSdg';

function causeOf(link) {
  try {
    return unpackLink(link);
  } catch (error) {
    return error.diagnostic.code;
  }
}

test('a link of version 1 opens', () => expect(unpackLink(VERSION_1)).toMatchObject(STUDY));

test.each([
  STUDY,
  { setup: cureSetup(), steps: [step('roll', Array(7).fill('fly'))] },
  { setup: pandemicSetup({ playerDiscard: ['paris'] }), steps: [] },
])('a study comes back from a short link: %#', (study) => {
  const link = packLink(study);
  expect(link).toMatch(/^1\.[\w-]{1,400}$/);
  expect(unpackLink(link)).toEqual(study);
});

test('a link that is cut or changed anywhere never opens as another position', () => {
  const link = packLink(STUDY);
  for (let at = 2; at < link.length; at += 7) {
    expect(causeOf(link.slice(0, at))).toBe('link.damaged');
    const changed = causeOf(
      link.slice(0, at) + (link[at] === 'A' ? 'g' : 'A') + link.slice(at + 1),
    );
    expect(['link.damaged', STUDY]).toContainEqual(changed);
  }
});

test.each(['.', ').', ',', '%22', '%20'])('a link opens with "%s" after it', (tail) =>
  expect(unpackLink(packLink(STUDY) + tail)).toEqual(STUDY),
);

test.each([
  ['link.damaged', ''],
  ['link.damaged', packLink({ setup: { ...STUDY.setup, game: 'chess' }, steps: [] })],
  ['link.damaged', packLink({ setup: pandemicSetup({ outbreaks: 99 }), steps: [] })],
  ['link.damaged', packLink({ ...STUDY, steps: [step('endActions', ['paris'])] })],
  ['link.newer', '2.abc'],
  ['link.tooLong', `1.${'A'.repeat(LONGEST_LINK)}`],
])('a bad link says why: %s, %#', (cause, link) => expect(causeOf(link)).toBe(cause));

test('a line past the limit gets no link', () => {
  expect(packLink({ ...STUDY, steps: Array(MOST_STEPS + 1).fill(step('pass')) })).toBeNull();
});
