import { useTranslation } from 'react-i18next';
import type { Diagnostic } from '../../games/core/faults';
import { formatDiagnostic } from '../../records';

/** The field and the value at fault in a record or a save. */
export function DiagnosticText({ diagnostic }: { diagnostic: Diagnostic }) {
  const { t } = useTranslation('records');
  return <p>{formatDiagnostic(t, diagnostic)}</p>;
}
