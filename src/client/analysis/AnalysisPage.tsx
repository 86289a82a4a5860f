import { useEffect, useReducer, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, Route, Switch } from 'wouter';
import { BadLink, blankSetup, checkSetup, followSteps, unpackLink } from '../../analysis';
import type { Diagnostic } from '../../games/core/faults';
import { useStored } from '../../ui/stored';
import { GAME_UIS } from '../games';
import { NotFound } from '../pages/messages';
import { Page } from '../parts/Page';
import { titleOf } from '../parts/settings';
import { DiagnosticText } from '../review/DiagnosticText';
import pages from '../review/pages.module.css';
import { editorAddress, lastAddress } from './address';
import { Editor } from './Editor';
import { LineBoard } from './LineBoard';
import styles from './start.module.css';

function Start({ fault }: { fault?: Diagnostic }) {
  const { t } = useTranslation(['analysis', 'records']);
  const last = useStored(lastAddress);
  return (
    <Page title={t('title')}>
      <div className={pages.column}>
        <h1>{t('title')}</h1>
        {fault && (
          <div className={pages.fault} role="alert">
            <strong>{t('badLink.title')}</strong>
            <DiagnosticText diagnostic={fault} />
          </div>
        )}
        <p>{t('start.text')}</p>
        {GAME_UIS.map(({ name, Cover }) => (
          <Link key={name} href={editorAddress(blankSetup(name))!} className={styles.game}>
            <Cover />
            <strong>{titleOf(t, name)}</strong>
            <span>{t('start.new')}</span>
          </Link>
        ))}
        {last && <Link href={last}>{t('start.last')}</Link>}
        <p className={pages.note}>{t('start.note')}</p>
      </div>
    </Page>
  );
}

function read(link: string) {
  try {
    const { setup, steps } = unpackLink(link);
    const { line } = checkSetup(setup);
    return { setup, line: line && followSteps(line, steps) };
  } catch (error) {
    if (error instanceof BadLink) return error;
    throw error;
  }
}

/** An impossible position opens in the editor, which says what is wrong with it. */
function Linked({ isEditing }: { isEditing: boolean }) {
  const [opened] = useState(() => read(location.hash.slice(1)));
  if (opened instanceof BadLink) return <Start fault={opened.diagnostic} />;
  if (isEditing || !opened.line) return <Editor opened={opened.setup} isRefused={!isEditing} />;
  return <LineBoard opened={opened.line} />;
}

export default function AnalysisPage() {
  // A link that is pasted or followed here may differ only after the #, and so loads no page.
  const [visit, countVisit] = useReducer((count: number) => count + 1, 0);
  useEffect(() => {
    const listening = new AbortController();
    // The router sends the second.
    for (const type of ['popstate', 'pushState']) addEventListener(type, countVisit, listening);
    return () => listening.abort();
  }, []);
  return (
    <Switch key={visit}>
      <Route path="/analysis">{() => <Start />}</Route>
      <Route path="/analysis/setup">{() => <Linked isEditing />}</Route>
      <Route path="/analysis/board">{() => <Linked isEditing={false} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
