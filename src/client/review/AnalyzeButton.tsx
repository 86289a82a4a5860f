import { Microscope } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { navigate } from 'wouter/use-browser-location';
import { lineAt } from '../../analysis';
import type { Playthrough } from '../../records';
import { Button, toast } from '../../ui';
import { boardAddress } from '../analysis/address';

/** Opens the position after `at` moves on the analysis board. */
export function AnalyzeButton({ playthrough, at }: { playthrough: Playthrough; at: number }) {
  const { t } = useTranslation('review');
  function open() {
    const address = boardAddress(lineAt(playthrough, at));
    if (address) navigate(address);
    else toast(t('analyze.tooLong'));
  }
  return (
    <Button size="sm" variant="quiet" icon={Microscope} tip={t('analyze.tip')} onPress={open}>
      {t('analyze.open')}
    </Button>
  );
}
