import { useTranslation } from 'react-i18next';
import type { Flaw } from '../../games/core/faults';
import { sayFlaw } from '../../records';

/** The field and the value at fault in a record or a save. */
export function FlawText({ flaw }: { flaw: Flaw }) {
  const { t } = useTranslation('records');
  return <p>{sayFlaw(t, flaw)}</p>;
}
