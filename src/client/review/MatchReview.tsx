// The reviews of matches that this site knows: an online table's, and a saved local game's.
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'wouter';
import { readRecord, toPlaythrough, writeRecord, type RecordFile } from '../../records';
import type { SeatInfo } from '../../ui';
import { fetchTable, request, tablePath } from '../api';
import { restore } from '../local/restore';
import { localPath, UnreadableSave } from '../local/save';
import { describeLocalSeats } from '../local/seats';
import { readSaveText } from '../local/save-store';
import { Loading, NoSuchTable } from '../pages/messages';
import { Page } from '../parts/Page';
import { isGone, sayProblem } from '../problems';
import { useQuery } from '../useQuery';
import { describeSeats } from '../table/seating';
import styles from './pages.module.css';
import { asFile } from './review';
import { Viewer } from './Viewer';

function NoReview({ topic, href }: { topic: 'running' | 'unreadable'; href: string }) {
  const { t } = useTranslation('review');
  return (
    <Page title={t(`${topic}.title`)}>
      <div className={styles.column}>
        <h1>{t(`${topic}.title`)}</h1>
        <p>{t(`${topic}.text`)}</p>
        <Link href={href}>{t(`${topic}.link`)}</Link>
      </div>
    </Page>
  );
}

function Finished({ id, record, seats }: { id: string; record: RecordFile; seats: SeatInfo[] }) {
  const source = useMemo(() => asFile(record, id), [record, id]);
  const playthrough = useMemo(() => toPlaythrough(readRecord(source.bytes)), [source]);
  return <Viewer source={source} playthrough={playthrough} known={seats} />;
}

async function fetchMatch(id: string) {
  const table = await fetchTable(id);
  const path = `/tables/${encodeURIComponent(id)}/record`;
  return { table, record: table.finished ? await request<RecordFile>(path) : null };
}

export function TableReview({ id }: { id: string }) {
  const { t } = useTranslation();
  const { value, problem } = useQuery(['review', id], () => fetchMatch(id));
  if (problem && isGone(problem)) return <NoSuchTable />;
  if (!value) return <Loading text={problem && sayProblem(problem)} />;
  if (!value.record) return <NoReview topic="running" href={tablePath(id)} />;
  return <Finished id={id} record={value.record} seats={describeSeats(t, value.table)} />;
}

function readSaved(id: string) {
  try {
    const { save, descriptor, match } = restore(readSaveText(id));
    return { save, record: match.state.ctx.gameover ? writeRecord(descriptor, match) : null };
  } catch (error) {
    if (error instanceof UnreadableSave) return null;
    throw error;
  }
}

export function LocalReview({ id }: { id: string }) {
  const { t } = useTranslation();
  const saved = useMemo(() => readSaved(id), [id]);
  if (!saved) return <NoReview topic="unreadable" href="/review" />;
  if (!saved.record) return <NoReview topic="running" href={localPath(id)} />;
  return <Finished id={id} record={saved.record} seats={describeLocalSeats(t, saved.save.seats)} />;
}
