import type { Upgrade } from '../core/upgrade';

/** The fields that came with On the Brink, as they stand at a table without it. */
export const addExpansionFields: Upgrade = {
  state: (state) => ({
    eventsLeftOut: 0,
    pendingCards: [],
    justCured: null,
    usedArchive: false,
    usedConsult: false,
    usedCollect: false,
    wasGeneralist: false,
    travelBan: null,
    mobileHospital: false,
    specialOrders: [],
    strain: null,
    strainEffects: [],
    lostCubes: 0,
    treatedThisTurn: [],
    extraFlip: false,
    ...state,
  }),
};
