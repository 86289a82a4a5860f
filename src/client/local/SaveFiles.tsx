import { Download, FileUp } from 'lucide-react';
import { useState } from 'react';
import { FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { downloadJson } from '../parts/download';
import { askToPersist } from '../persist';
import styles from '../person/person.module.css';
import { exportSaves, importSaves, SAVE_FILE_LIMITS, UnreadableSaveFile } from './save-file';
import { useSavedGames } from './saved-games';

export function SaveFiles() {
  const { t } = useTranslation('local');
  const count = useSavedGames().length;
  const [report, setReport] = useState('');

  async function take(file: File) {
    try {
      // One byte past the limit is enough to refuse a file of any size.
      const bytes = await file.slice(0, SAVE_FILE_LIMITS.bytes + 1).arrayBuffer();
      const { added, known, full } = importSaves(new Uint8Array(bytes));
      const outcome = t('file.imported', { added, known });
      setReport(full > 0 ? `${outcome} ${t('file.full', { full })}` : outcome);
      askToPersist();
    } catch (error) {
      setReport(t(`file.${error instanceof UnreadableSaveFile ? error.fault : 'unknown'}`));
    }
  }

  return (
    <div className={styles.buttons}>
      <Button
        size="sm"
        icon={Download}
        whyNot={count === 0 ? t('file.none') : null}
        onPress={() => downloadJson(exportSaves(), 'cordon-saves.json')}
      >
        {t('file.export')}
      </Button>
      <FileTrigger onSelect={(files) => files?.[0] && take(files[0])}>
        <Button size="sm" icon={FileUp}>
          {t('file.import')}
        </Button>
      </FileTrigger>
      <p role="status">{report}</p>
    </div>
  );
}
