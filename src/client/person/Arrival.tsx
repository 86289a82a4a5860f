// What happens when a personal link is opened. Its code stays in the address until that is settled.
import { useId } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import type { PersonSummary } from '../../person-protocol';
import { Button, Dialog, toast } from '../../ui';
import { Note } from '../parts/Card';
import { problemOf, sayProblem } from '../problems';
import { rememberedName } from '../stored-name';
import { useAction } from '../useAction';
import { useQuery } from '../useQuery';
import { enter, lookUp } from './actions';
import styles from './person.module.css';
import { storedPerson } from './stored-person';
import { syncPerson } from './sync';

/** `code` is `null` for a link that was cut short. */
export function Arrival({ code }: { code: string | null }) {
  const { t } = useTranslation('person');
  const [, navigate] = useLocation();
  const { run, isBusy } = useAction();
  // A key of its own, or a link that is opened again would get the answer of the last time.
  const attempt = useId();
  const dismiss = () => navigate('/me', { replace: true });

  async function become(owner: PersonSummary, merge = false) {
    await enter(code!, owner, merge);
    toast(owner.name ? t('arrival.welcome', { name: owner.name }) : t('arrival.welcomeBack'));
    navigate('/', { replace: true });
  }

  const { value, problem } = useQuery(code && ['arrival', code, attempt], async () => {
    await syncPerson();
    const owner = await lookUp(code!).catch((error) => {
      if (problemOf(error).code !== 'noSuchPerson') throw error;
    });
    if (!owner) return 'unknown';
    const present = storedPerson.read();
    if (present && present.id !== owner.id) return owner;
    await become(owner);
    return null;
  });

  if (!value || value === 'unknown') {
    const fault = code ? value && t('client:problem.noSuchPerson') : t('enter.malformed');
    return (
      <Dialog size="sm" title={t('arrival.opening')} onClose={dismiss}>
        <p role="status">{fault ?? (problem ? sayProblem(problem) : t('loading'))}</p>
      </Dialog>
    );
  }

  const name = value.name || t('client:guest');
  const present = rememberedName() || t('client:guest');
  const choose = (merge: boolean) => () => run(() => become(value, merge));
  return (
    <Dialog title={t('arrival.title', { name })} onClose={isBusy ? undefined : dismiss}>
      <div className={styles.stack}>
        <p>{t('arrival.holds', { tables: value.tables, games: value.games })}</p>
        <p>{t('arrival.occupied', { present })}</p>
        <Button variant="primary" onPress={choose(false)}>
          {t('others.switch', { name })}
        </Button>
        <Note>{t('arrival.switchHelp', { present })}</Note>
        <Button onPress={choose(true)}>{t('arrival.merge')}</Button>
        <Note>{t('arrival.mergeHelp')}</Note>
      </div>
    </Dialog>
  );
}
