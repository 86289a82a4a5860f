import type { i18n as I18n, ThirdPartyModule } from 'i18next';

const FORMS = ['inflected', 'to', 'from', 'in'];

const capital = (word: string) => word.charAt(0).toUpperCase() + word.slice(1);

function addFormats(i18n: I18n) {
  const formatter = i18n.services.formatter!;
  formatter.add('capital', capital);
  for (const form of FORMS)
    formatter.add(form, (word: string, lng, { ns }) =>
      i18n.t([`form.${form}.${word}`, `form.${form}.other`], { lng, ns, replace: { word } }),
    );
}

/**
 * Lets a sentence ask for a form of a word, such as `{{color, inflected}}`, which its language
 * lists under `form`. So the code that fills a sentence needs to know no grammar.
 */
export const grammar: ThirdPartyModule = { type: '3rdParty', init: addFormats };
