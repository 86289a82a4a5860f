import { klona } from 'klona/json';
import { ChevronRight, CircleHelp, Eraser, TriangleAlert, Undo2 } from 'lucide-react';
import { useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { navigate } from 'wouter/use-browser-location';
import { blankSetup, checkSetup, type Setup } from '../../analysis';
import { findGame } from '../../games';
import type { Diagnostic } from '../../games/core/faults';
import { Button, REPEATS, SeatToken, toast, useAnnounce } from '../../ui';
import { EditingContext, type AnySetup, type Editing } from '../../ui/setup';
import { useArrivalFocus } from '../../ui/useArrivalFocus';
import { findGameUi } from '../games';
import { Logo } from '../parts/Logo';
import { titleOf } from '../parts/settings';
import { useLazy } from '../parts/useLazy';
import { useTitle } from '../parts/useTitle';
import { boardAddress, editorAddress, useAddress } from './address';
import styles from './editor.module.css';
import { LinkButton } from './LinkButton';
import { sayProblem } from './problems';
import { TableStep } from './TableStep';
import { useSeatNames } from './useSeatNames';

const TABLE = 'table';

const scrollToMiddle = (tab: HTMLElement | null) =>
  void tab?.scrollIntoView({ block: 'nearest', inline: 'center' });

/** `isRefused`: the position was to be analyzed, so the editor opens at what is wrong with it. */
export function Editor({ opened, isRefused }: { opened: Setup; isRefused?: boolean }) {
  const game = findGameUi(opened.game)!;
  const ui = useLazy(game.analysis);
  const [versions, setVersions] = useState([opened]);
  const setup = versions.at(-1)! as Setup & AnySetup;
  const { translator } = useSeatNames(game.name, setup.position.players);
  const { t } = translator;
  const words = findGame(game.name)!.words(translator, setup as never);
  const { problems, warnings, line } = checkSetup(setup);

  const names = [TABLE, ...ui.steps.map(({ name }) => name)];
  function stepsOf({ field = '' }: Diagnostic) {
    const mending = ui.steps.filter(({ fields }) => fields.test(field));
    return mending.length > 0 ? mending.map(({ name }) => name) : [TABLE];
  }
  const within = (name: string, found: Diagnostic[]) =>
    found.filter((each) => stepsOf(each).includes(name));
  const [step, setStep] = useState(() => {
    const first = isRefused ? stepsOf(problems[0])[0] : TABLE;
    return names.find((name) => name === history.state) ?? first;
  });
  const Body = ui.steps.find(({ name }) => name === step)?.Body;

  const address = editorAddress(setup);
  useAddress(address, step);
  const title = `${t('analysis:title')}: ${titleOf(t, game.name)}`;
  useTitle(title);
  const main = useArrivalFocus();

  const change = (next: AnySetup) => setVersions([...versions, next as Setup]);
  const editing: Editing = {
    ...translator,
    setup,
    view: line && line.views[0],
    words,
    tokenOf: (seat, size) => (
      <SeatToken seat={seat} size={size}>
        <game.RoleSymbol role={setup.position.players[seat].role} size={24} />
      </SeatToken>
    ),
    edit(mutate) {
      const next = klona(setup);
      mutate(next.position);
      change(next);
    },
  };

  const say = (problem: Diagnostic) => sayProblem(game.name, words, problem);
  const announce = useAnnounce();
  function analyze() {
    if (line) return navigate(boardAddress(line)!);
    setStep(stepsOf(problems[0])[0]);
    announce(say(problems[0]));
  }
  function clear() {
    change(blankSetup(game.name) as Setup & AnySetup);
    toast(t('analysis:editor.cleared'));
  }
  const quiet = { variant: 'quiet', size: 'sm' } as const;
  const next = names[names.indexOf(step) + 1];

  return (
    <main ref={main} className={styles.editor} data-testid="editor">
      <div className={styles.menu}>
        <Logo />
        <h1>{title}</h1>
        <Button
          {...quiet}
          {...REPEATS}
          icon={Undo2}
          aria-label={t('analysis:editor.undo')}
          whyNot={versions.length > 1 ? null : t('analysis:editor.nothingToUndo')}
          onPress={() => setVersions(versions.slice(0, -1))}
        />
        <Button {...quiet} icon={Eraser} aria-label={t('analysis:editor.clear')} onPress={clear} />
        <LinkButton address={address} />
        <Button size="sm" variant="primary" onPress={analyze}>
          {t('analysis:editor.analyze')}
        </Button>
      </div>
      <Tabs
        className={styles.steps}
        selectedKey={step}
        onSelectionChange={(key) => setStep(String(key))}
      >
        <div className={styles.tabs}>
          <TabList aria-label={t('analysis:editor.steps')}>
            {names.map((name) => (
              <Tab key={name} id={name} ref={name === step ? scrollToMiddle : undefined}>
                {t(`${game.name}/analysis:step.${name}`)}
                {within(name, problems).length > 0 && (
                  <TriangleAlert size={15} role="img" aria-label={t('analysis:editor.problem')} />
                )}
                {within(name, warnings).length > 0 && (
                  <CircleHelp
                    size={15}
                    role="img"
                    aria-label={t('analysis:editor.warning')}
                    data-warning
                  />
                )}
              </Tab>
            ))}
          </TabList>
          <Button
            size="sm"
            icon={ChevronRight}
            aria-label={t('analysis:editor.next')}
            onPress={next ? () => setStep(next) : analyze}
          />
        </div>
        <TabPanel key={step} id={step} className={styles.step}>
          <EditingContext value={editing}>
            {Body ? <Body /> : <TableStep game={game} ui={ui} onChange={change} />}
          </EditingContext>
        </TabPanel>
      </Tabs>
      {/* Below the step, so that a new problem moves nothing under the finger. */}
      <div className={styles.problems} role="status" data-testid="problems">
        {within(step, [...problems, ...warnings]).map((each, index) => (
          <p key={index} data-warning={warnings.includes(each) || undefined}>
            {say(each)}
          </p>
        ))}
      </div>
    </main>
  );
}
