import { Send } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { TestResult } from '../../notice-protocol';
import { Button, toast } from '../../ui';
import { useAction } from '../useAction';

export function TestButton({ label, send }: { label: string; send(): Promise<TestResult> }) {
  const { t } = useTranslation('notices');
  const { run } = useAction();
  const test = () => run(async () => toast(t(`result.${(await send()).result}`)));
  return (
    <Button size="sm" icon={Send} onPress={test}>
      {label}
    </Button>
  );
}
