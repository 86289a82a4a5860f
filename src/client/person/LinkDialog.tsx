import { useEffect, useId } from 'react';
import { useTranslation } from 'react-i18next';
import { personalPath } from '../../recovery-code';
import { Dialog } from '../../ui';
import { Note } from '../parts/Card';
import { askToPersist } from '../persist';
import { sayProblem } from '../problems';
import { Share } from '../table/sharing';
import { useQuery } from '../useQuery';
import { fetchCode } from './actions';
import styles from './person.module.css';
import { updatePerson } from './stored-person';

/** The personal link and the recovery code. Show them only on request: a screen may be shared. */
export function LinkDialog({ onClose }: { onClose(): void }) {
  const { t } = useTranslation('person');
  // Its own key, so that no earlier dialog's code shows, which may have been revoked since.
  const { value: code, problem } = useQuery(['code', useId()], fetchCode);
  useEffect(askToPersist, []);
  useEffect(() => {
    if (code) updatePerson({ knowsLink: true });
  }, [code]);
  return (
    <Dialog title={t('link.title')} onClose={onClose}>
      <div className={styles.stack}>
        <p>{t('link.keep')}</p>
        {code ? (
          <Share path={personalPath(code)} label={t('link.label')}>
            <Note>{t('link.code')}</Note>
            <p className={styles.code} data-testid="recovery-code" translate="no">
              {code}
            </p>
          </Share>
        ) : (
          <p role="status">{problem ? sayProblem(problem) : t('loading')}</p>
        )}
        <Note>{t('link.warning')}</Note>
      </div>
    </Dialog>
  );
}
