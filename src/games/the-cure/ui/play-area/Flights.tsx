import { useEffect, useRef } from 'react';
import type { Color } from '../../rules';
import { InfectionDie } from '../art/Dice';
import { FLIGHT_MS, type Flight, type Spot } from '../logic/pacing';
import { useBoard } from '../context';
import styles from './PlayArea.module.css';

/** The middle of where a spot keeps that color, as a CSS translation that centers a die there. */
function locate(spot: Spot, color: Color): string | undefined {
  const own = document.querySelector(`[data-spot="${spot}"]`);
  // On a phone, the players are in a sheet that is mostly closed.
  const place = own?.getClientRects().length ? own : document.querySelector('[data-spot="dock"]');
  const box = (place?.querySelector(`[data-color="${color}"]`) ?? place)?.getBoundingClientRect();
  return box && `calc(${box.x + box.width / 2}px - 50%) calc(${box.y + box.height / 2}px - 50%)`;
}

function FlyingDie({ color, from, to, delay }: Flight) {
  const die = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const path = [from, to].map((spot) => ({ translate: locate(spot, color), opacity: 1 }));
    const flight = die.current!.animate(path, {
      delay,
      duration: FLIGHT_MS,
      easing: 'ease-in-out',
    });
    return () => flight.cancel();
  }, [color, from, to, delay]);
  return (
    <span ref={die} className={styles.flight}>
      <InfectionDie color={color} />
    </span>
  );
}

export function Flights() {
  return useBoard().flights.map((flight, index) => <FlyingDie key={index} {...flight} />);
}
