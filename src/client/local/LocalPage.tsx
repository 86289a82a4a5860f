import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { syntaxDiagnostic } from '../../records';
import { Button } from '../../ui';
import { Message } from '../pages/messages';
import { downloadJson } from '../parts/download';
import { DiagnosticText } from '../review/DiagnosticText';
import { OpenGame } from './OpenGame';
import { restore, type Restored } from './restore';
import { UnreadableSave } from './save';
import { readSaveText } from './save-store';

function open(id: string): Restored | UnreadableSave {
  try {
    return restore(readSaveText(id));
  } catch (error) {
    if (error instanceof UnreadableSave) return error;
    throw error;
  }
}

function Unreadable({ id, error }: { id: string; error: UnreadableSave }) {
  const { t } = useTranslation('local');
  const { fault, diagnostic = syntaxDiagnostic(readSaveText(id) ?? '') } = error;
  return (
    <Message topic={`local:fault.${fault}`}>
      {fault === 'damaged' && diagnostic && <DiagnosticText diagnostic={diagnostic} />}
      {fault !== 'missing' && (
        <Button onPress={() => downloadJson(readSaveText(id) ?? '', `cordon-save-${id}.json`)}>
          {t('fault.download')}
        </Button>
      )}
    </Message>
  );
}

export default function LocalPage({ id }: { id: string }) {
  const [opened, setOpened] = useState(() => open(id));
  if (opened instanceof UnreadableSave) return <Unreadable id={id} error={opened} />;
  return <OpenGame id={id} restored={opened} reopen={() => setOpened(open(id))} />;
}
