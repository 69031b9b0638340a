interface Outcome { verdict: Verdict | null; score: number }
interface VerdictChange {
  submission_id: string; team_id: string | null; problem_id: string; before: Outcome; after: Outcome;
}
interface RejudgingSummary {
  id: string; time: string; submission_id: string | null; problem_id: string | null;
  team_id: string | null; language_id: string | null; verdict: Verdict | null;
  worker: string | null; status: 'running' | 'ready' | 'outdated' | 'applied' | 'cancelled';
  total: number; done: number; spared: number;
}
interface Rejudging extends RejudgingSummary {
  changes: VerdictChange[];
  ranks: { team_id: string; before: number; after: number }[];
}
