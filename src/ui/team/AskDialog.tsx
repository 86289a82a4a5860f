import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Dialog } from '../Dialog';
import { useShellContext } from '../shell/context';
import styles from './ask.module.css';
import { AskOptions } from './AskOptions';
import type { Subject } from './definition';
import { allSubjects, nameOfSubject } from './subjects';

/** Every subject in one list, for those who do not point. */
function AnySubject() {
  const board = useShellContext();
  const { t, i18n } = useTranslation('ui');
  const id = useId();
  const subjects = allSubjects(board);
  const [chosen, choose] = useState(JSON.stringify(subjects.seat[0]));

  const { compare } = new Intl.Collator(i18n.language);
  function optionOf(subject: Subject) {
    const name = nameOfSubject(board, subject);
    const holder = subject.kind === 'item' ? subject.holder : null;
    const text = holder === null ? name : `${name} (${board.nameOf(holder)})`;
    return { value: JSON.stringify(subject), text };
  }
  const groups = Object.entries(subjects).map(([kind, all]) => {
    const options = all.map(optionOf);
    if (kind === 'place') options.sort((a, b) => compare(a.text, b.text));
    return { kind, options };
  });
  // A card can leave its hand while the dialog is open.
  const values = groups.flatMap(({ options }) => options.map(({ value }) => value));
  const current = values.includes(chosen) ? chosen : values[0];

  return (
    <div className={styles.form}>
      <div className={styles.about}>
        <label htmlFor={id}>{t('team.about')}</label>
        <select id={id} autoFocus value={current} onChange={({ target }) => choose(target.value)}>
          {groups.map(({ kind, options }) => (
            <optgroup key={kind} label={t(`team.subjects.${kind}`)}>
              {options.map(({ value, text }) => (
                <option key={value} value={value}>
                  {text}
                </option>
              ))}
            </optgroup>
          ))}
        </select>
      </div>
      <AskOptions subject={JSON.parse(current) as Subject} />
      <p className={styles.aside}>{t('team.pointingHelp')}</p>
    </div>
  );
}

/** Without a `subject`, the player chooses one. */
export function AskDialog({ subject }: { subject: Subject | null }) {
  const board = useShellContext();
  const { t } = useTranslation('ui');
  const title = subject ? <bdi>{nameOfSubject(board, subject)}</bdi> : t('team.ask');
  return (
    <Dialog size="sm" title={title} onClose={board.team.close} data-testid="ask">
      {subject ? <AskOptions subject={subject} /> : <AnySubject />}
    </Dialog>
  );
}
