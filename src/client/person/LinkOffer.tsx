// Offers the personal link where a person begins something that lasts, until they have answered.
import { KeyRound } from 'lucide-react';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Button } from '../../ui';
import { useStored } from '../../ui/stored';
import { Card } from '../parts/Card';
import { askToPersist } from '../persist';
import { Notice } from '../table/Notice';
import { LinkDialog } from './LinkDialog';
import styles from './person.module.css';
import { storedPerson, updatePerson } from './stored-person';

const decline = () => updatePerson({ knowsLink: true });

export function useIsLinkOffered(): boolean {
  const person = useStored(storedPerson);
  return person !== null && !person.isShutOut && !person.knowsLink;
}

/** `asNotice` is for below a table. */
export function LinkOffer({ asNotice = false }: { asNotice?: boolean }) {
  const { t } = useTranslation('person');
  const isOffered = useIsLinkOffered();
  const [isOpen, setOpen] = useState(false);
  useEffect(askToPersist, []);
  if (!isOffered && !isOpen) return null;
  const show = (
    <>
      <Button variant="primary" size="sm" onPress={() => setOpen(true)}>
        {t('link.show')}
      </Button>
      {isOpen && <LinkDialog onClose={() => setOpen(false)} />}
    </>
  );
  return asNotice ? (
    <Notice role="status" icon={KeyRound} text={t('offer.seat')} onDismiss={decline}>
      {show}
    </Notice>
  ) : (
    <Card title={t('link.title')}>
      <p>{t('link.about')}</p>
      <div className={styles.buttons}>
        {show}
        <Button variant="quiet" size="sm" onPress={decline}>
          {t('offer.decline')}
        </Button>
      </div>
    </Card>
  );
}
