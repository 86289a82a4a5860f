import { Route, Switch } from 'wouter';
import { NotFound } from '../pages/messages';
import { FileReview } from './FileReview';
import { LocalReview, TableReview } from './MatchReview';

export default function ReviewPage() {
  return (
    <Switch>
      <Route path="/review" component={FileReview} />
      <Route path="/review/table/:id">{({ id }) => <TableReview id={id} />}</Route>
      <Route path="/review/local/:id">{({ id }) => <LocalReview id={id} />}</Route>
      <Route component={NotFound} />
    </Switch>
  );
}
