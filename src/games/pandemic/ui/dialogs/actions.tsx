import { Button, isMove, spotlit } from '../../../../ui';
import { CITIES, type City, type MoveNamed } from '../../rules';
import { compareCards } from '../logic/controls';
import { guessesNamed } from '../logic/guesses';
import { clickOn } from '../logic/offers';
import { priceOf } from '../logic/orders';
import { isPlayingEvent } from '../logic/selection';
import { describeCost } from '../phrases';
import { CardButton, CardRow, CubeCount } from '../pieces';
import { useSeat } from '../context';
import { Guesses } from './Guesses';
import { Section, Sheet } from './Sheet';

/** The map's destinations as a list, grouped by what they cost. */
export function TravelDialog() {
  const board = useSeat();
  const { t, offers, selection, follow, spotlight } = board;
  const best = (city: City) => offers.get(city)![0];
  const price = (city: City) => priceOf(best(city));
  const cities = CITIES.filter((city) => offers.has(city)).sort((a, b) => price(a) - price(b));
  const prices = [...new Set(cities.map(price))];

  return (
    <Sheet
      title={t('board.travel.title', { context: isPlayingEvent(selection) ? 'event' : undefined })}
      lead={isPlayingEvent(selection) ? undefined : t('board.travel.lead')}
      size="lg"
    >
      {prices.map((each) => {
        const group = cities.filter((city) => price(city) === each);
        const count = best(group[0]).cards.length;
        const cards = count > 0 ? t('board.travel.cards', { count }) : '';
        return (
          <Section key={each} title={`${describeCost(board, best(group[0]))} ${cards}`.trim()}>
            <CardRow>
              {group.map((city) => (
                <CardButton
                  key={city}
                  card={city}
                  corner={<CubeCount city={city} />}
                  {...spotlit(
                    isMove(best(city).moves[0], spotlight) && best(city).moves.length === 1,
                  )}
                  onPress={() => follow(clickOn(city, selection.tool, offers.get(city)))}
                />
              ))}
            </CardRow>
          </Section>
        );
      })}
    </Sheet>
  );
}

export function ShareDialog() {
  const { t, view, seat, scene, legal, nameOf, playOrWarn, spotlight } = useSeat();
  const shares = legal.filter((move) => move.name === 'give' || move.name === 'take');
  const guesses = guessesNamed(view, seat, 'take');
  const partner = (move: MoveNamed<'give' | 'take'>) =>
    move.name === 'give' ? move.to : move.from;
  return (
    <Sheet title={t('board.share.title')} lead={t('board.share.lead')}>
      {scene.players.flatMap((_, other) =>
        (['give', 'take'] as const).map((name) => {
          const moves = shares
            .filter((move) => move.name === name && partner(move) === other)
            .sort((a, b) => compareCards(a.card, b.card));
          return (
            moves.length > 0 && (
              <Section key={name + other} title={t(`board.share.${name}`, { name: nameOf(other) })}>
                <CardRow>
                  {moves.map((move) => (
                    <CardButton
                      key={move.card}
                      card={move.card}
                      {...spotlit(isMove(move, spotlight))}
                      onPress={() => playOrWarn(move)}
                    />
                  ))}
                </CardRow>
              </Section>
            )
          );
        }),
      )}
      {scene.players.map((_, other) => (
        <Guesses key={other} moves={guesses} from={other} />
      ))}
    </Sheet>
  );
}

export function EndTurnDialog() {
  const { t, view, playOrWarn, dispatch } = useSeat();
  return (
    <Sheet
      size="sm"
      title={t('board.endTurn.title')}
      lead={t('board.endTurn.lead', { count: view.actionsLeft })}
      footer={
        <>
          <Button onPress={() => dispatch({ type: 'cancel' })}>{t('board.endTurn.stay')}</Button>
          <Button variant="primary" autoFocus onPress={() => playOrWarn({ name: 'endActions' })}>
            {t('board.endTurn.confirm')}
          </Button>
        </>
      }
    />
  );
}
