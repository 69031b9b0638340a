interface Edit { problem_id: string | null; message: string }
interface Outdated { problem_id: string; submission_ids: string[] }
interface Queue {
  sandbox: 'namespaces' | 'landlock' | 'none';
  workers: number; waiting: number; longest_wait_s: number;
  broker: string | null; worker_warnings: WorkerWarning[]; running: QueuedJob[];
  errors: { submission_id: string; problem_id: string; message: string; machine: boolean }[];
  faults: string[]; waiting_edits: Edit[]; outdated: Outdated[];
  sealed: { time: string; by: 'start' | 'reload'; changes: Edit[] };
}

interface ReloadEffect { kind: string; message: string; count: number; problem_id: string | null }
interface ReloadTimes {
  start_time: string | null; freeze_time: string | null; end_time: string | null;
  duration: string; freeze: string;
}
interface Reload {
  warnings: string[]; changes: Edit[]; outdated: Outdated[]; effects: ReloadEffect[]; stamp: string;
  ranks: { team_id: string; before: number; after: number }[];
  before: ReloadTimes; after: ReloadTimes;
}

interface LogEntry {
  id: string; time: string; username: string | null; action: string; details: Record<string, any>;
}

interface Team { window_begin?: string | null }
