type WorkerMode = 'active' | 'drained' | 'disabled';

interface QueuedJob {
  kind: 'submission' | 'rejudge' | 'trial'; submission_id: string | null; team_id: string | null;
  problem_id: string; language_id: string; worker: string | null; seconds: number;
}
interface WaitingJob extends QueuedJob { has_worker: boolean }
interface WorkerWarning {
  kind: 'speed' | 'compiler' | 'settings' | 'release' | 'sandbox' | 'no_worker' | 'no_language'
    | 'fault' | 'problem' | 'broker';
  worker: string | null; language_id: string | null; found: string | null; usual: string | null;
}
interface Machine {
  name: string; mode: WorkerMode; slots: number; work_ms: number | null; judged: number;
  state: 'ready' | 'fetching' | 'withdrawn' | 'finishing' | 'incompatible' | 'gone';
  languages: { id: string; version: string | null }[]; running: QueuedJob[];
}
interface Fleet {
  broker: string | null; connected: boolean; usual_work_ms: number | null; workers: Machine[];
  warnings: WorkerWarning[]; waiting: number; longest_waiting: WaitingJob[];
}
