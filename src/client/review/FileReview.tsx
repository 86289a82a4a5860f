import { FileUp } from 'lucide-react';
import { Suspense, useMemo, useState } from 'react';
import { DropZone, FileTrigger, isFileDropItem } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { navigate, useHistoryState } from 'wouter/use-browser-location';
import { InvalidRecord, LARGEST_RECORD_BYTES } from '../../records';
import { Button } from '../../ui';
import { Page } from '../parts/Page';
import { Fault } from './Fault';
import { isPlayable, open, type Opened } from './open-record';
import styles from './pages.module.css';
import { writeBookmark } from './bookmark';
import type { RecordSource } from './review';
import { Viewer } from './Viewer';

function Picker() {
  const { t } = useTranslation('review');
  const [failure, setFailure] = useState<{ opened: Opened; fileName: string } | null>(null);

  async function take(fileName: string, file: File | Promise<File>) {
    let bytes;
    try {
      // One byte past the limit is enough to refuse a file of any size.
      bytes = new Uint8Array(await (await file).slice(0, LARGEST_RECORD_BYTES + 1).arrayBuffer());
    } catch (error) {
      return setFailure({ fileName, opened: new InvalidRecord('unreadable', String(error)) });
    }
    const opened = open(bytes);
    if (!isPlayable(opened)) return setFailure({ fileName, opened });
    // Another file may have had this name.
    writeBookmark(fileName, 0);
    navigate('/review', { state: { imported: { bytes, fileName } } });
  }

  return (
    <Page title={t('import.title')}>
      <div className={styles.column}>
        <h1>{t('import.title')}</h1>
        <p>{t('import.text')}</p>
        <DropZone
          className={styles.drop}
          aria-label={t('import.drop')}
          data-testid="drop-zone"
          onDrop={({ items }) => {
            const item = items.find(isFileDropItem);
            if (item) void take(item.name, item.getFile());
          }}
        >
          <FileTrigger onSelect={(files) => files?.[0] && take(files[0].name, files[0])}>
            <Button variant="primary" size="lg" icon={FileUp}>
              {t('import.choose')}
            </Button>
          </FileTrigger>
          <p>{t('import.drop')}</p>
        </DropZone>
        <Suspense>{failure && <Fault {...failure} />}</Suspense>
        <p className={styles.note}>{t('import.privacy')}</p>
      </div>
    </Page>
  );
}

/** The file lives in the tab's history: it outlasts a reload, and takes no room from the saves. */
export function FileReview() {
  const source = useHistoryState<{ imported?: RecordSource } | null>()?.imported;
  const opened = useMemo(() => source && open(source.bytes), [source]);
  if (!source || !opened || !isPlayable(opened)) return <Picker />;
  return <Viewer source={source} playthrough={opened} />;
}
