import { defineLastingCard, isStrainCity } from './virulent-strain';

declare module '../../rules/state' {
  interface CardFields {
    /** This turn's Infect step has flipped a strain city. */
    extraFlip: boolean;
  }
}

declare module '../../rules/facts' {
  interface Facts {
    extraFlip: unknown;
  }
}

export const rateEffect = defineLastingCard({
  id: 'rate-effect',
  onInfect({ G, enact }, city) {
    if (G.extraFlip || !isStrainCity(G, city) || G.cures[G.strain!] === 'eradicated') return;
    enact({ type: 'extraFlip' });
  },
  extraFlips: (view) => (view.extraFlip ? 1 : 0),
  fields: { extraFlip: { initial: false, lastsOneTurn: true } },
  changes: {
    extraFlip(view) {
      view.extraFlip = true;
    },
  },
});
