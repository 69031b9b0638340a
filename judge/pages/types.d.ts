// The parts of the server's replies that the pages use. docs/api.md describes them.

type Verdict = 'AC' | 'PC' | 'WA' | 'TLE' | 'MLE' | 'OLE' | 'RE' | 'CE' | 'JE' | 'SKIP';
type JobStatus = 'queued' | 'judging' | 'judged';
type Role = 'public' | 'team' | 'staff' | 'jury' | 'student' | 'assistant' | 'teacher';

interface Account {
  id: string; username: string; type: 'team' | 'staff' | 'judge' | 'admin'; team_id?: string | null;
}
interface Member {
  id: string; username: string; type: 'student' | 'assistant' | 'teacher'; name: string;
  student_id: string | null; team_id?: undefined;
}
interface Session {
  contest_id?: string; course_id?: string; base: string; time: string;
  account: Account | Member | null; csrf_token: string | null;
}
interface Login { username: string; password: string }

interface Contest {
  name: string; start_time?: string | null; duration: string;
  scoreboard_freeze_duration?: string | null; scoreboard_type: 'pass-fail' | 'score';
  rules: 'icpc' | 'ioi' | 'oi'; practice_before: boolean; practice_after: boolean;
  penalty_time?: number; compile_penalty: boolean; scoreboard: 'public' | 'teams' | 'jury';
  end_time: string | null; paused_for: string; overtime: string; window: string | null;
  own_begin?: string | null; own_end?: string | null; printing: boolean;
  medals: Record<'gold' | 'silver' | 'bronze', number>;
  upsolving: Record<'tests' | 'hints' | 'solutions', boolean>;
}
type ContestState =
  Partial<Record<'started' | 'frozen' | 'ended' | 'thawed' | 'finalized' | 'paused', string | null>>;

interface Language { id: string; name: string; extensions: string[]; colouring: string[] }
interface Problem {
  id: string; label: string; name: string; ordinal: number; time_limit: number;
  memory_limit: number; max_score?: number; warm_up: boolean; output_only: boolean;
  rgb: string; color: string | null; translations: Record<string, string>;
}
interface Organization { id: string; name: string }
interface Division { id: string; name: string }
interface Team {
  id: string; name: string; organization_id?: string | null; group_ids: string[];
  disqualified: boolean; guest: boolean; location_name: string | null;
  extra_minutes?: number; window_start?: string | null;
}
interface Submission {
  id: string; team_id: string; problem_id: string; language_id: string; time: string;
  contest_time: string; practice: boolean; judged?: boolean; ignored?: boolean;
  samples?: 'passed' | 'failed' | 'none' | null; account_id?: string; judgement?: Judgement | null;
}
interface Judgement {
  id: string; submission_id: string; verdict: Verdict; score?: number | null; overridden: boolean;
}
interface Clarification {
  id: string; text: string; time: string; from_team_id?: string | null; to_team_id?: string | null;
  reply_to_id?: string | null; problem_id?: string | null;
  answered: boolean; withheld: boolean; closed_problem: 'warm-up' | 'withdrawn' | null;
}
interface FeedEvent { type: string; id: string | null; data: any; token?: string }

interface Results {
  score: { num_solved?: number; total_time?: number; score?: number }; problems: ScoreCell[];
}
interface Progress extends Results {
  rank: number | null; group_rank: number | null; ranked_teams: number | null;
  practice: Results | null; upsolving: Results | null;
}

interface Trial {
  id: string; status: JobStatus; verdict?: Verdict | null; message?: string;
  compile?: Compilation | null; cpu_ms?: number; memory_kib?: number; output?: string;
  output_cut?: boolean; errors?: string; conversation?: string; input_refused?: boolean;
}

// The pages' own.

type Child = Node | string | number | false | null | undefined | Child[];
type Attributes =
  Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>;

/** What the router gives a page. The signal is aborted when the visitor leaves it. */
interface Visit { id: string; query: URLSearchParams; signal: AbortSignal }

/** The part of CodeMirror's editor that is used. */
interface Editor {
  getValue(): string; setValue(text: string): void; somethingSelected(): boolean;
  getOption(name: string): unknown; setOption(name: string, value: unknown): void;
  posFromIndex(index: number): object; setCursor(position: object): void;
  execCommand(name: string): void; focus(): void; refresh(): void;
  on(event: string, handler: (editor: Editor, detail: any) => unknown): void;
}
type EditorMaker = (place: (element: HTMLElement) => void, options: object) => Editor;

interface Window {
  katex?: { render(tex: string, into: Element, options: object): void };
  CodeMirror?: {
    runMode(
      source: string, mode: string,
      onToken: (text: string, style?: string | null, line?: number) => void,
    ): void;
  };
}
