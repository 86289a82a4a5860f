// Each form asks for the targets of one kind of move, and `build` turns them into that move.
import { useState } from 'react';
import { Button, spotlit } from '../../../../ui';
import { percent } from '../../../../ui/team/chance';
import type { Seat } from '../../../core';
import { byColor, diceAt, facesOf, readyDice, samplesOf, type Color } from '../../rules';
import type { DieFace, Move, Place, Region } from '../../rules';
import { FaceTile, InfectionDie } from '../art/Dice';
import { rescueChance } from '../logic/purchases';
import { tokensNamed } from '../logic/spotlight';
import { useBoard } from '../context';
import styles from './Dialogs.module.css';
import { DicePicker, MoveDialog, RegionChoice, SeatChoice, tokensOf, usePicking } from './parts';
import type { FormProps, Token } from './parts';

type Form<Targets> = FormProps & { build(targets: Targets): Move };

export const colorsOf = (tokens: { color: Color }[]) => tokens.map(({ color }) => color);

type Flight = { pawn: Seat; to: Region };

export function PawnForm({ build, flight, ...dialog }: Form<Flight> & { flight?: Flight }) {
  const { view, spotlight, say } = useBoard();
  const [pawn, setPawn] = useState(
    spotlight && 'pawn' in spotlight ? spotlight.pawn : (flight?.pawn ?? view.current),
  );
  const [to, setTo] = useState(flight?.to ?? null);
  return (
    <MoveDialog {...dialog} move={to && build({ pawn, to })}>
      <SeatChoice label={say('errand.pawn')} value={pawn} onChange={setPawn} />
      <RegionChoice label={say('errand.destination')} pawn={pawn} value={to} onChange={setTo} />
    </MoveDialog>
  );
}

export function DiceForm<At extends Place>({
  places,
  most,
  build,
  ...dialog
}: Form<Token<At>[]> & { places: readonly At[]; most: number }) {
  const { view, spotlight, say } = useBoard();
  const picking = usePicking(
    places.flatMap((place) => tokensOf(place, diceAt(view, place))),
    most,
  );
  return (
    <MoveDialog {...dialog} move={picking.chosen.length ? build(picking.chosen) : null}>
      {places.map((place) => (
        <DicePicker
          key={place}
          label={say('errand.from', { place })}
          picking={picking}
          at={place}
          wanted={tokensNamed(picking.tokens, spotlight)}
        />
      ))}
    </MoveDialog>
  );
}

export function CourierForm({ build, ...dialog }: Form<{ from: Seat; to: Seat; colors: Color[] }>) {
  const { view, spotlight, say } = useBoard();
  const asked = spotlight?.name === 'courier' ? spotlight : undefined;
  const holder = view.players.findIndex(
    ({ samples }, seat) => samples.length && seat !== view.current,
  );
  const [from, setFrom] = useState(asked?.from ?? (holder === -1 ? view.current : holder));
  const [to, setTo] = useState(
    asked?.to ?? (holder === -1 ? (view.current + 1) % view.players.length : view.current),
  );
  const picking = usePicking(
    tokensOf(
      'samples',
      byColor((color) => samplesOf(view.players[from], color)),
    ),
    Infinity,
  );
  const colors = colorsOf(picking.chosen);
  return (
    <MoveDialog {...dialog} move={colors.length ? build({ from, to, colors }) : null}>
      <SeatChoice label={say('errand.sender')} value={from} onChange={setFrom} />
      <DicePicker
        label={say('errand.samples')}
        picking={picking}
        wanted={tokensNamed(picking.tokens, asked)}
      />
      <SeatChoice label={say('errand.receiver')} value={to} onChange={setTo} />
    </MoveDialog>
  );
}

export function FacesForm({ most, build, ...dialog }: Form<DieFace[]> & { most: number }) {
  const { view, spotlight, say, words } = useBoard();
  const asked = spotlight?.name === 'steadyHands' ? spotlight.dice : [];
  const [turned, setTurned] = useState<DieFace[]>([]);
  const faces = [...new Set(facesOf(view.players[view.current].role))].filter(
    (face) => face !== 'biohazard',
  );
  const turn = (to: DieFace) => {
    const others = turned.filter(({ die }) => die !== to.die);
    setTurned(view.dice[to.die].face === to.face ? others : [...others, to].slice(-most));
  };
  return (
    <MoveDialog {...dialog} move={turned.length ? build(turned) : null}>
      {readyDice(view).map((die) => {
        const label = say('board.dock.die', { number: die + 1, face: view.dice[die].face });
        const showing = (turned.find((other) => other.die === die) ?? view.dice[die]).face;
        return (
          <div
            key={die}
            className={styles.picker}
            role="group"
            aria-label={label}
            data-seat={view.current}
          >
            <b>{label}</b>
            <div>
              {faces.map((face) => (
                <Button
                  key={face}
                  variant="bare"
                  className={styles.token}
                  aria-label={words.face(face)}
                  tip={words.face(face)}
                  selected={face === showing}
                  {...spotlit(
                    face !== showing && asked.some((to) => to.die === die && to.face === face),
                  )}
                  onPress={() => turn({ die, face })}
                >
                  <FaceTile face={face} />
                </Button>
              ))}
            </div>
          </div>
        );
      })}
      {readyDice(view).length === 0 && <p>{say('errand.noUnspentDice')}</p>}
    </MoveDialog>
  );
}

export function CureDieForm({ build, ...dialog }: Form<number>) {
  const { view, spotlight, say } = useBoard();
  const { color, rolls } = view.cureRoll!;
  const [chosen, setChosen] = useState(
    spotlight?.name === 'secondOpinion' ? spotlight.index : rolls.indexOf(rolls.toSorted()[0]),
  );
  return (
    <MoveDialog {...dialog} move={build(chosen)}>
      <div className={styles.picker} role="group" aria-label={say('errand.rollAgain')}>
        <b>{say('errand.rollAgain')}</b>
        <div>
          {rolls.map((pips, index) => (
            <Button
              key={index}
              variant="bare"
              className={styles.token}
              aria-label={String(pips)}
              selected={index === chosen}
              onPress={() => setChosen(index)}
            >
              <InfectionDie color={color} pips={pips} />
            </Button>
          ))}
        </div>
      </div>
      <p>{say('errand.rescue', { chance: percent(rescueChance(view, chosen)) })}</p>
    </MoveDialog>
  );
}
