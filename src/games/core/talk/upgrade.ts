import type { GameTypes } from '../types';
import type { Upgrade } from '../upgrade';

interface TalkOfVersion1 {
  remarks: object[];
  wishes: object[];
}

/** Adds the team plan. An open request counts as unanswered, so that its bot says where it stands. */
export const addTeamPlan: Upgrade = {
  state(state) {
    const { talk, turn } = state as GameTypes['state'] & { talk: TalkOfVersion1 };
    const upgraded = {
      remarks: talk.remarks.map((said, index) => ({ ...said, id: index + 1, turn })),
      wishes: talk.wishes.map((wish) => ({ ...wish, status: 'asked', firm: false, since: turn })),
      plan: [],
      unwanted: [],
      lastId: talk.remarks.length,
      reviewedIn: 0,
    };
    return { ...state, talk: upgraded };
  },
};
