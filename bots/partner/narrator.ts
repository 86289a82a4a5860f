import type { AnyFact, AnyView, GameDescriptor, Said, Seat, Words } from '../../src/games/core';
import { englishTranslator } from '../../src/games/core/english';
import type { Assignment } from '../../src/games/core/talk';
import { sayAssignment, sayRemark } from '../../src/games/core/talk/words';
import type { Translator } from '../../src/games/core/words';

/** Puts a game's talk into English. */
export class Narrator {
  private readonly translator: Translator;
  private readonly words: Words;

  constructor(game: GameDescriptor, talkPhrases: object, view: AnyView) {
    const english = { ...game.english, ...talkPhrases };
    this.translator = englishTranslator({ ...game, english });
    this.words = game.words(this.translator, view);
  }

  name(seat: Seat): string {
    return this.translator.nameOf(seat);
  }

  task(task: Assignment): string {
    return `“${sayAssignment(this.translator, this.words, task)}”`;
  }

  said({ seat, remark }: Pick<Said, 'seat' | 'remark'>): string {
    return `${this.name(seat)}: “${sayRemark(this.translator, this.words, remark)}”`;
  }

  fact(fact: AnyFact): string | null {
    return this.words.fact(fact);
  }
}
