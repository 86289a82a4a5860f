import { klona } from 'klona/json';
import { ChevronRight, Eraser, TriangleAlert, Undo2 } from 'lucide-react';
import { useEffect, useRef, useState } from 'react';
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

export function Editor({ opened }: { opened: Setup }) {
  const game = findGameUi(opened.game)!;
  const ui = useLazy(game.analysis);
  const [versions, setVersions] = useState([opened]);
  const setup = versions.at(-1)! as Setup & AnySetup;
  const { translator } = useSeatNames(game.name, setup.position.players);
  const { t } = translator;
  const words = findGame(game.name)!.words(translator, setup as never);
  const { problems, warnings, line } = checkSetup(setup);

  const names = [TABLE, ...ui.steps.map(({ name }) => name)];
  const [step, setStep] = useState(() => names.find((name) => name === history.state) ?? TABLE);
  function stepsOf({ field = '' }: Diagnostic) {
    const mending = ui.steps.filter(({ fields }) => fields.test(field));
    return mending.length > 0 ? mending.map(({ name }) => name) : [TABLE];
  }
  const Body = ui.steps.find(({ name }) => name === step)?.Body;

  const address = editorAddress(setup);
  useAddress(address, step);
  const title = `${t('analysis:title')}: ${titleOf(t, game.name)}`;
  useTitle(title);
  const main = useArrivalFocus();
  const tabs = useRef<HTMLDivElement>(null);
  useEffect(() => {
    const tab = tabs.current!.querySelector('[aria-selected="true"]');
    tab?.scrollIntoView({ block: 'nearest', inline: 'center' });
  }, [step]);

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

  const say = (problem: Diagnostic) => `${sayProblem(game.name, words, problem)}.`;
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
        <div ref={tabs} className={styles.tabs}>
          <TabList aria-label={t('analysis:editor.steps')}>
            {names.map((name) => (
              <Tab key={name} id={name}>
                {t(`${game.name}/analysis:step.${name}`)}
                {problems.some((problem) => stepsOf(problem).includes(name)) && (
                  <TriangleAlert size={15} role="img" aria-label={t('analysis:editor.problem')} />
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
        {[...problems, ...warnings]
          .filter((each) => stepsOf(each).includes(step))
          .map((each, index) => (
            <p key={index} data-warning={warnings.includes(each) || undefined}>
              {say(each)}
            </p>
          ))}
      </div>
    </main>
  );
}
